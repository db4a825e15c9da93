"""Shoes, rounds and their results: views of the journal, kept for reading and searching.

Rows written for every card have no foreign-key constraints. They are written under the table's lock from
rows just read, and a check against a rule set would lock one row for the whole house.
"""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from django.db import models
from django.db.models.query_utils import DeferredAttribute

from ledger.ids import new_id
from tables.blackjack.views import RoundView
from tables.inference.inferred import Inferred
from tables.models.floor import RuleSet, Shift, Table
from tables.models.players import PlayerKey, by_player
from tables.values import codec

if TYPE_CHECKING:
    from tables.models.journal import Finding


class Shoe(models.Model):
    id = models.UUIDField(primary_key=True, default=new_id)
    table = models.ForeignKey(Table, models.PROTECT, "shoes")
    shift = models.ForeignKey(Shift, models.PROTECT, "shoes")
    # Later than `shift` when the table rolled into another shift with this shoe in use.
    last_shift = models.ForeignKey(Shift, models.PROTECT, "+")
    ruleset = models.ForeignKey(RuleSet, models.PROTECT, "+")
    from_sheet = models.BooleanField(
        default=False, help_text="Its `reference` is then the sheet's name for it."
    )
    cut_by = models.TextField(null=True)
    reference = models.TextField(null=True)
    opened_at = models.DateTimeField()
    closed_at = models.DateTimeField(null=True)
    studied = models.BooleanField(default=False, help_text="Game protection has looked at it.")
    # Secrets: the cards burned outside rounds, and the count of those and of all closed rounds.
    burned = models.JSONField(default=list)
    seen = models.JSONField(default=dict)

    class Meta:
        indexes = (models.Index(fields=["id"], condition=models.Q(studied=False), name="shoes_to_study"),)
        constraints = (
            models.UniqueConstraint(
                fields=["table"], condition=models.Q(closed_at=None), name="one_open_shoe"
            ),
        )


class _ViewOrReplay(DeferredAttribute):
    def __get__(self, round_: Any, model: Any = None) -> Any:
        return super().__get__(round_, model) or codec.encode(round_.view_in_play()).decode()

    def __set__(self, round_: "Round", text: str) -> None:
        vars(round_)[self.field.attname] = text


class ViewField(models.TextField):
    """The column is empty while the round is in play, so that a card only appends. It then reads as a replay."""

    descriptor_class = _ViewOrReplay


class Round(models.Model):
    class Status(models.TextChoices):
        IN_PLAY = "in_play"
        SETTLED = "settled"
        VOID = "void"

    id = models.UUIDField(primary_key=True)
    table = models.ForeignKey(Table, models.DO_NOTHING, "rounds", db_constraint=False, db_index=False)
    number = models.BigIntegerField()
    shift = models.ForeignKey(Shift, models.DO_NOTHING, "rounds", db_constraint=False)
    shoe = models.ForeignKey(
        Shoe, models.DO_NOTHING, "rounds", null=True, db_constraint=False, db_index=False
    )
    ruleset = models.ForeignKey(RuleSet, models.DO_NOTHING, "+", db_constraint=False, db_index=False)
    gaming_day = models.DateField()
    dealer = models.TextField(null=True)
    source = models.TextField()
    reference = models.TextField(null=True)
    fingerprint = models.TextField(null=True, help_text="Of a round from a sheet, so that it comes in once.")
    replaces = models.UUIDField(null=True)
    replaced_by = models.UUIDField(null=True)
    at = models.DateTimeField(db_index=True)
    recorded_at = models.DateTimeField()
    closed_at = models.DateTimeField(null=True)
    status = models.TextField(choices=Status)
    # Secrets are masked in it, so no reader of this table can leak one.
    view_json = ViewField()
    inferred_json = models.TextField(null=True)
    confidence = models.FloatField(null=True, help_text="That of `inferred_json`, to search by.")
    assumed = models.BooleanField(default=False, db_default=False, help_text="It has the standing bets.")

    view_in_play: ClassVar[Callable[["Round"], RoundView]]  # set in `tables.apps`

    class Meta:
        indexes = (
            models.Index(fields=["table", "id"], name="round_by_table"),
            models.Index(fields=["table", "at"], name="round_by_table_and_time"),
            models.Index(fields=["shoe", "number"], name="round_by_shoe"),
            models.Index(fields=["gaming_day", "id"], name="round_by_day"),
            models.Index(PlayerKey("dealer"), "id", name="round_by_dealer_key"),
            models.Index(
                fields=["reference"], condition=models.Q(reference__isnull=False), name="round_by_reference"
            ),
            models.Index(
                fields=["id"],
                condition=models.Q(status="void") | ~models.Q(source="live"),
                name="unusual_rounds",
            ),
            models.Index(
                fields=["fingerprint"], condition=models.Q(fingerprint__isnull=False), name="round_from_sheet"
            ),
            models.Index(
                fields=["id", "confidence"],
                condition=models.Q(confidence__isnull=False),
                name="inferred_rounds",
            ),
        )
        constraints = (
            models.UniqueConstraint(fields=["table", "number"], name="round_number"),
            models.UniqueConstraint(
                fields=["table"], condition=models.Q(status="in_play"), name="one_round_in_play"
            ),
        )

    @cached_property
    def view(self) -> RoundView:
        return codec.decode(self.view_json, RoundView)

    @property
    def inferred(self) -> Inferred | None:
        return codec.decode(self.inferred_json, Inferred) if self.inferred_json else None

    @cached_property
    def standing(self) -> list["Finding"]:
        """Its findings that are not superseded."""
        return [finding for finding in self.findings.all() if finding.status != "superseded"]


class WagerResult(models.Model):
    """Who won what in a closed round. `paid` is null where nobody saw the payout."""

    seat = models.SmallIntegerField()
    player = models.TextField(null=True)
    bet = models.BigIntegerField()
    wagered = models.BigIntegerField()
    due = models.BigIntegerField()
    paid = models.BigIntegerField(null=True)
    at = models.DateTimeField(
        null=True, help_text="The round's, so that an index has a player's rounds in order of time."
    )

    class Meta:
        abstract = True


class SeatResult(WagerResult):
    """Of a seat's own bets."""

    pk = models.CompositePrimaryKey("round_id", "seat")
    round = models.ForeignKey(Round, models.DO_NOTHING, "results", db_constraint=False, db_index=False)

    class Meta:
        indexes = (by_player("seat_by_player", "round"), by_player("seat_by_player_and_time", "at", "round"))


class RiderResult(WagerResult):
    """Of a back bet or a tip."""

    pk = models.CompositePrimaryKey("round_id", "seat", "rider")
    round = models.ForeignKey(Round, models.DO_NOTHING, "rider_results", db_constraint=False, db_index=False)
    rider = models.SmallIntegerField()
    kind = models.TextField()

    class Meta:
        indexes = (
            by_player("rider_by_player", "round"),
            by_player("rider_by_player_and_time", "at", "round"),
        )


class Draw(models.Model):
    """A card that a shoe sent. `record` is its number in the journal, and `position` its place in its round.

    One that a reading placed has no position, since another reading can move it.
    """

    class Status(models.TextChoices):
        WAITING = "waiting"
        PLACED = "placed"
        BURNED = "burned"
        UNPLACED = "unplaced"

    id = models.UUIDField(primary_key=True, default=new_id)
    table = models.ForeignKey(Table, models.DO_NOTHING, "draws", db_constraint=False, db_index=False)
    shoe = models.ForeignKey(Shoe, models.DO_NOTHING, "draws", db_constraint=False)
    round = models.ForeignKey(Round, models.DO_NOTHING, "draws", null=True, db_constraint=False)
    record = models.BigIntegerField()
    position = models.SmallIntegerField(null=True)
    card = models.TextField()
    sequence = models.BigIntegerField(null=True)
    status = models.TextField(choices=Status)
    secret = models.BooleanField(
        default=True, help_text="Until it has stopped waiting and that round is over."
    )
    gap = models.BooleanField(
        default=False, db_default=False, help_text="It was let wait although a card before it is missing."
    )
    at = models.DateTimeField(null=True)
    received_at = models.DateTimeField()

    class Meta:
        indexes = (
            models.Index(fields=["table", "record"], name="draw_by_table"),
            models.Index(fields=["table"], condition=models.Q(secret=True), name="secret_draws"),
        )
