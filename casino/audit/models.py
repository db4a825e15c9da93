"""What the audit app stores: refusals, reports, uploaded sheets, checkpoints and game protection's results."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from django.db import models

from ledger.ids import new_id
from tables.models import Shift


class Refusal(models.Model):
    """A request that changed nothing. It is kept because what people tried is evidence too."""

    id = models.UUIDField(primary_key=True, default=new_id)
    at = models.DateTimeField(db_index=True)
    account = models.TextField()
    badge = models.TextField()
    role = models.TextField()
    request = models.TextField()
    table = models.TextField(null=True, db_index=True)
    code = models.TextField()
    detail = models.TextField()
    pointer = models.TextField(null=True)
    body = models.TextField()


class Report(models.Model):
    class Status(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    id = models.UUIDField(primary_key=True, default=new_id)
    kind = models.TextField()
    from_day = models.DateField()
    to_day = models.DateField()
    table = models.TextField(null=True)
    account = models.TextField(null=True)
    # The parameters that have no column of their own, so that a new kind of report needs no migration.
    other_parameters = models.JSONField(default=dict)
    scheduled = models.BooleanField(default=False)
    requested_by = models.TextField()
    requested_at = models.DateTimeField()
    status = models.TextField(choices=Status, default=Status.QUEUED)
    # When it was last queued or a part of it last finished; the sweep goes by this.
    stirred_at = models.DateTimeField()
    parts_total = models.IntegerField(default=0)
    parts_done = models.IntegerField(default=0)
    finished_at = models.DateTimeField(null=True)
    result = models.TextField(null=True)
    error = models.TextField(null=True)

    class Meta:
        indexes = (
            models.Index(
                fields=["stirred_at"], condition=models.Q(finished_at=None), name="unfinished_reports"
            ),
        )
        constraints = (
            models.UniqueConstraint(
                fields=["kind", "from_day"],
                condition=models.Q(scheduled=True),
                name="one_scheduled_report_a_day",
            ),
        )

    @property
    def days(self) -> tuple[date, date]:
        return self.from_day, self.to_day

    @property
    def parameters(self) -> dict[str, Any]:
        """What it was asked for with, besides its days: by name, and as written in JSON."""
        given = {"table": self.table, "account": self.account, **self.other_parameters}
        return {name: value for name, value in given.items() if value is not None}

    @parameters.setter
    def parameters(self, given: Mapping[str, Any]) -> None:
        others = dict(given)
        self.table = others.pop("table", None)
        self.account = others.pop("account", None)
        self.other_parameters = others

    def shifts(self, *, since: date | None = None) -> models.QuerySet[Shift]:
        shifts = Shift.objects.filter(gaming_day__range=(since or self.from_day, self.to_day))
        return shifts.filter(table__code=self.table) if self.table else shifts


class ReportPart(models.Model):
    """One task's share of a report. It is deleted once the report is put together."""

    report = models.ForeignKey(Report, models.CASCADE, "parts")
    key = models.TextField()
    attempts = models.IntegerField(default=0)
    result = models.TextField(null=True)


class Upload(models.Model):
    """A sheet that was reviewed or imported, and what came of it. The file itself is not kept."""

    id = models.UUIDField(primary_key=True, default=new_id)
    kind = models.TextField()
    name = models.TextField(null=True)
    sha256 = models.TextField()
    table = models.TextField(null=True)
    shift = models.UUIDField(null=True)
    at = models.DateTimeField()
    by = models.TextField()
    result = models.TextField()


class Sealed(models.Model):
    """A copy of each journal's last checkpoint, for lists. The one that counts is in the signer's folder."""

    journal = models.TextField(primary_key=True)
    table = models.ForeignKey(
        "tables.Table", models.DO_NOTHING, related_name="+", null=True, db_constraint=False
    )
    size = models.BigIntegerField()
    note = models.TextField()
    signed_at = models.DateTimeField()


class KeptOdds(models.Model):
    ruleset = models.OneToOneField("tables.RuleSet", models.PROTECT, primary_key=True, related_name="+")
    asked_at = models.DateTimeField()
    result = models.TextField(null=True)


class Study(models.Model):
    """A closed shoe's cards in order, to hold later shoes against."""

    shoe = models.OneToOneField("tables.Shoe", models.DO_NOTHING, related_name="+", db_constraint=False)
    table = models.ForeignKey("tables.Table", models.DO_NOTHING, "+", db_constraint=False, db_index=False)
    cards = models.TextField()

    class Meta:
        indexes = (models.Index(fields=["table", "id"], name="studies_by_table"),)


class Rating(models.Model):
    """One player's play from one shoe in one shift. Amounts are cents."""

    shoe = models.ForeignKey("tables.Shoe", models.DO_NOTHING, "+", db_constraint=False)
    gaming_day = models.DateField(db_index=True)
    player = models.TextField(db_index=True)
    rounds = models.IntegerField()
    seconds = models.IntegerField()
    bets = models.BigIntegerField()
    result = models.BigIntegerField()
    theoretical = models.BigIntegerField()
    departures = models.IntegerField()
    departures_cost = models.BigIntegerField()


class Theory(models.Model):
    """What one shoe's rounds in one shift should have won the house, and what they were due."""

    shift = models.ForeignKey("tables.Shift", models.DO_NOTHING, "+", db_constraint=False)
    gaming_day = models.DateField(db_index=True)
    studied_at = models.DateTimeField()
    rounds = models.IntegerField()
    win = models.BigIntegerField()
    variance = models.FloatField()
    due = models.BigIntegerField()


class KeptWatch(models.Model):
    """The evidence so far about one player, pair or table."""

    subject = models.TextField(primary_key=True)
    state = models.TextField()


class KeptLead(models.Model):
    finding = models.OneToOneField("tables.Finding", models.PROTECT, primary_key=True, related_name="+")
    lead = models.TextField()
