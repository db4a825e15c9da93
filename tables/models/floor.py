"""The house, its rule sets and tables, and their shifts. Amounts are cents."""

from datetime import date, datetime, time
from functools import lru_cache
from zoneinfo import ZoneInfo

from django.db import models

from ledger.ids import new_id
from tables.blackjack.rules import Rules
from tables.values import codec, gaming_day
from tables.values.account_numbers import usual_account_numbers
from tables.values.names import RuleSetName

USUAL_ROUNDS_PER_HOUR = 60


def all_signers() -> list[str]:
    return ["cage", "security", "dealer"]


def usual_denominations() -> list[str]:
    return ["0.50", "1", "2.50", "5", "25", "100", "500", "1000"]


class House(models.Model):
    """The one row of settings. Its lock orders the house's journal."""

    id = models.SmallIntegerField(primary_key=True, default=1)
    name = models.TextField(default="Pitbook")
    time_zone = models.TextField()
    day_starts_at = models.TimeField(default=time(6))
    currency = models.TextField(default="USD")
    tray_threshold = models.BigIntegerField(default=25_00)
    drop_threshold = models.BigIntegerField(default=25_00)
    cash_log_from = models.BigIntegerField(default=3_000_00)
    cash_flag_above = models.BigIntegerField(default=10_000_00)
    denominations = models.JSONField(default=usual_denominations)
    slip_signers = models.JSONField(default=all_signers)
    enforce_credit = models.BooleanField(default=False)
    second_factor_roles = models.JSONField(default=list, db_default=[])
    hold_threshold = models.FloatField(default=3.0, help_text="In percentage points.")
    account_numbers = models.JSONField(default=usual_account_numbers)
    journal_length = models.BigIntegerField(default=0)
    slips_issued = models.BigIntegerField(default=0)
    markers_issued = models.BigIntegerField(default=0)

    class Meta:
        constraints = (models.CheckConstraint(condition=models.Q(id=1), name="one_house"),)

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    def gaming_day(self, moment: datetime) -> date:
        return gaming_day.day_of(moment, self.zone, self.day_starts_at)

    def start_of(self, day: date) -> datetime:
        return gaming_day.start_of(day, self.zone, self.day_starts_at)


@lru_cache(maxsize=256)
def _read_rules(text: str) -> Rules:
    return codec.decode(text, Rules)


class RuleSet(models.Model):
    """One version of a rule set. It never changes."""

    code = models.TextField()
    version = models.IntegerField()
    preset = models.TextField()
    rules_json = models.TextField()
    created_at = models.DateTimeField()
    created_by = models.TextField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["code", "version"], name="ruleset_version"),)

    @property
    def rules(self) -> Rules:
        return _read_rules(self.rules_json)

    @property
    def name(self) -> RuleSetName:
        return RuleSetName(self.code, self.version)


class Table(models.Model):
    """Its lock orders everything that happens at it, and its counters give the gapless numbers."""

    code = models.TextField(unique=True)
    ruleset = models.TextField()
    seats = models.SmallIntegerField()
    min_bet = models.BigIntegerField()
    max_bet = models.BigIntegerField(null=True)
    side_min_bet = models.BigIntegerField(null=True)
    side_max_bet = models.BigIntegerField(null=True)
    rounds_per_hour = models.SmallIntegerField(default=USUAL_ROUNDS_PER_HOUR)
    decisions = models.TextField(default="keyed", db_default="keyed")
    round_pause = models.FloatField(null=True)
    retired = models.BooleanField(default=False)
    journal_length = models.BigIntegerField(default=0)
    written_at = models.DateTimeField(null=True, help_text="The time of the journal's last record.")
    closed_at_record = models.BigIntegerField(
        default=0, help_text="Where a shoe or shift last closed: seal up to here soon."
    )
    rounds_dealt = models.BigIntegerField(default=0)
    # Who banked the last settled round, and how many in a row.
    banker = models.TextField(null=True)
    banker_run = models.IntegerField(default=0)


class Limits(models.Model):
    """How a table was set up from a moment on: a round entered late is judged by the limits of its time."""

    table = models.ForeignKey(Table, models.PROTECT, "history")
    since = models.DateTimeField(db_index=True)
    set_by = models.TextField()
    ruleset = models.TextField()
    seats = models.SmallIntegerField()
    min_bet = models.BigIntegerField()
    max_bet = models.BigIntegerField(null=True)
    side_min_bet = models.BigIntegerField(null=True)
    side_max_bet = models.BigIntegerField(null=True)
    rounds_per_hour = models.SmallIntegerField(default=USUAL_ROUNDS_PER_HOUR)
    decisions = models.TextField(default="keyed", db_default="keyed")
    round_pause = models.FloatField(null=True)
    retired = models.BooleanField()

    class Meta:
        indexes = (models.Index(fields=["table", "since"], name="limits_by_time"),)


class Shift(models.Model):
    class Status(models.TextChoices):
        OPEN = "open"
        CLOSED = "closed"
        COUNTED = "counted"

    class Coverage(models.TextChoices):
        FULL = "full"
        PARTIAL = "partial"
        NONE = "none"

    id = models.UUIDField(primary_key=True, default=new_id)
    table = models.ForeignKey(Table, models.PROTECT, "shifts")
    gaming_day = models.DateField(db_index=True)
    status = models.TextField(choices=Status, default=Status.OPEN)
    dealer = models.TextField(null=True)
    reference = models.TextField(null=True)
    opened_at = models.DateTimeField()
    opened_by = models.TextField()
    opener_badge = models.TextField()
    rolled_from = models.OneToOneField("self", models.PROTECT, related_name="rolled_into", null=True)
    game = models.TextField(help_text="The code of the table's rule set at the opener.")
    opener_chips = models.JSONField()
    opener = models.BigIntegerField()
    closed_at = models.DateTimeField(null=True)
    closed_by = models.TextField(null=True)
    closer_badge = models.TextField(null=True)
    closer_chips = models.JSONField(null=True)
    closer = models.BigIntegerField(null=True)
    coverage = models.TextField(choices=Coverage, default=Coverage.FULL)
    kept = models.JSONField(
        null=True, help_text="Who stays on an earlier minimum, by card key. Null until the pit sets limits."
    )
    standing_bets = models.JSONField(null=True, help_text="As the pit last set them, if it has.")
    coupons_counted = models.BigIntegerField(
        null=True, help_text="Null unless the agreed count gave coupons."
    )
    # Once signed off, the figures above and below never change; the three `_now` follow corrections.
    signed_off = models.BooleanField(default=False)
    opener_now = models.BigIntegerField()
    closer_now = models.BigIntegerField(null=True)
    cash_now = models.BigIntegerField(null=True)
    # Running sums (see `tables.accounting.sums`), so that a figure costs the same at any size.
    due = models.BigIntegerField(default=0)
    rulings = models.BigIntegerField(default=0)
    mispays = models.BigIntegerField(default=0)
    fills = models.BigIntegerField(default=0)
    credits = models.BigIntegerField(default=0)
    buy_ins = models.BigIntegerField(default=0)
    markers = models.BigIntegerField(default=0)
    cash = models.BigIntegerField(default=0)
    settled = models.BigIntegerField(default=0)
    payouts = models.BigIntegerField(default=0)
    observed = models.BigIntegerField(default=0)
    coupons = models.BigIntegerField(default=0, db_default=0)
    inferred = models.BigIntegerField(default=0, db_default=0)
    uncertain = models.BigIntegerField(default=0, db_default=0)
    uncertain_squares = models.BigIntegerField(default=0, db_default=0)
    assumed = models.BigIntegerField(default=0, db_default=0)

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=["table"], condition=models.Q(status="open"), name="one_open_shift"
            ),
        )

    @property
    def is_open(self) -> bool:
        return self.status == self.Status.OPEN
