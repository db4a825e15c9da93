"""Reports, and the parts that they are worked out in."""

import json
from collections.abc import Mapping
from datetime import date
from typing import Any

from django.db import models

from ledger.ids import new_id
from tables.models import Shift


class Report(models.Model):
    class Status(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    class Occasion(models.TextChoices):
        DAY_ENDED = "day_ended", "the day ended"
        COUNTED = "counted", "the last box was counted"
        SIGNED_OFF = "signed_off", "the day was signed off"

    id = models.UUIDField(primary_key=True, default=new_id)
    kind = models.TextField()
    from_day = models.DateField()
    to_day = models.DateField()
    table = models.TextField(null=True)
    account = models.TextField(null=True)
    # The parameters that have no column of their own, so that a new kind of report needs no migration.
    other_parameters = models.JSONField(default=dict)
    scheduled = models.BooleanField(default=False)
    # Why it was scheduled; and if for a count, how many figures the day's boxes had taken by then.
    occasion = models.TextField(choices=Occasion, null=True)
    counts = models.IntegerField(default=0, db_default=0)
    requested_by = models.TextField()
    requested_at = models.DateTimeField()
    status = models.TextField(choices=Status, default=Status.QUEUED)
    # Once it has started: the id of the report that has the parts. Identical reports share them.
    run = models.UUIDField(null=True)
    # When it was queued or a part of it last finished. Reports of the same length take turns by this.
    stirred_at = models.DateTimeField()
    parts_total = models.IntegerField(default=0)
    parts_done = models.IntegerField(default=0)
    finished_at = models.DateTimeField(null=True)
    result = models.TextField(null=True)
    error = models.TextField(null=True)
    # A cancelled report is `failed`, since programs wait for that or for `done`.
    cancelled_by = models.TextField(null=True)
    # Whether the activity feed has told that it is done.
    announced = models.BooleanField(default=False, db_default=False)

    class Meta:
        indexes = (
            models.Index(
                fields=["stirred_at"], condition=models.Q(finished_at=None), name="unfinished_reports"
            ),
            models.Index(
                fields=["announced", "finished_at"], condition=models.Q(status="done"), name="done_reports"
            ),
        )
        constraints = (
            models.UniqueConstraint(
                fields=["kind", "from_day", "occasion", "counts"],
                condition=models.Q(scheduled=True),
                name="one_report_an_occasion",
            ),
        )

    @property
    def days(self) -> tuple[date, date]:
        return self.from_day, self.to_day

    @property
    def question(self) -> str:
        """The same for identical reports, which may share their work."""
        return json.dumps(
            [self.kind, self.days, self.parameters, self.scheduled], sort_keys=True, default=str
        )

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
    """One step's share of a run. It is deleted once the run has ended."""

    report = models.ForeignKey(Report, models.CASCADE, "parts")
    key = models.TextField()
    attempts = models.IntegerField(default=0)
    result = models.TextField(null=True)

    class Meta:
        indexes = (
            models.Index(fields=["report", "id"], condition=models.Q(result=None), name="parts_to_do"),
        )
