"""The journals, and the findings that follow from their records."""

from datetime import timedelta
from typing import Any

from django.db import models
from django.db.models.lookups import GreaterThan

from tables.models.floor import Shift, Table
from tables.models.play import Round, Shoe
from tables.models.players import by_player

HOUSE_JOURNAL = 0
# In the body of each record that has a shuffle. No text that a user sends has it, since quotes are escaped.
SHUFFLE_MARK = '"type":"shuffle"'

# The records that a day's reconciliation cannot reach through its shifts. An index finds them by the first
# gaming day in their own bytes, so that no edit of another column or table can hide them.
FOUND_BY_DAY = (
    models.Q(journal=HOUSE_JOURNAL) | models.Q(kind="shift_opened") | models.Q(body__contains='"corrects":')
)
DAY_IN_BODY = models.Func(
    "body",
    models.Value('"(?:gaming_)?day":"([0-9-]{10})"'),
    function="substring",
    output_field=models.TextField(),
)

# An index keeps equal values once. By the minute, a card takes a few bytes of one, and by its time about fifty.
MINUTE = models.Func(
    "time", template="date_bin('1 minute', %(expressions)s, 'epoch')", output_field=models.DateTimeField()
)
NEWEST_FIRST = (MINUTE.desc(), "-time")


def recorded_after(moment: Any) -> models.Q:
    """With a shift, this finds records by index."""
    return models.Q(GreaterThan(MINUTE, moment - timedelta(minutes=1)), time__gt=moment)


class Record(models.Model):
    """One line of a journal. `body` is the record; the other columns only help to find it."""

    pk = models.CompositePrimaryKey("journal", "number")
    journal = models.BigIntegerField(help_text="The table's id, or 0 for the house.")
    number = models.BigIntegerField()
    kind = models.TextField()
    time = models.DateTimeField()
    shift = models.UUIDField(null=True)
    subject = models.UUIDField(null=True, db_index=True)
    device = models.BigIntegerField(null=True, help_text="The account that sent it, if that is a device's.")
    body = models.TextField()

    class Meta:
        indexes = (
            models.Index("shift", MINUTE, name="record_by_shift"),
            models.Index("device", MINUTE, condition=models.Q(device__isnull=False), name="last_heard"),
            models.Index(models.F("kind"), DAY_IN_BODY, condition=FOUND_BY_DAY, name="record_by_day"),
            models.Index(
                fields=["time"], condition=models.Q(journal=HOUSE_JOURNAL), name="house_record_by_time"
            ),
            models.Index(
                fields=["journal", "number"], condition=models.Q(body__contains=SHUFFLE_MARK), name="shuffles"
            ),
        )


class Finding(models.Model):
    class Status(models.TextChoices):
        OPEN = "open"
        RESOLVED = "resolved"
        SUPERSEDED = "superseded"

    id = models.UUIDField(primary_key=True)
    table = models.ForeignKey(Table, models.DO_NOTHING, "findings", null=True, db_constraint=False)
    shift = models.ForeignKey(Shift, models.DO_NOTHING, "findings", null=True, db_constraint=False)
    shoe = models.ForeignKey(Shoe, models.DO_NOTHING, "findings", null=True, db_constraint=False)
    round = models.ForeignKey(Round, models.DO_NOTHING, "findings", null=True, db_constraint=False)
    subject = models.UUIDField(
        null=True, help_text="That of the record which raised it, such as an exchange."
    )
    gaming_day = models.DateField(db_index=True)
    code = models.TextField()
    seat = models.SmallIntegerField(null=True)
    rider = models.SmallIntegerField(null=True)
    amount = models.BigIntegerField(null=True)
    rule = models.TextField(null=True)
    detail = models.TextField()
    dealer = models.TextField(null=True)
    player = models.TextField(null=True)
    patron = models.UUIDField(null=True, help_text="Whose card that was, if the finding is about the person.")
    confidential = models.BooleanField(default=False, help_text="For auditors only: it may be about the pit.")
    raised_at = models.DateTimeField()
    raised_by = models.TextField()
    status = models.TextField(choices=Status, default=Status.OPEN)
    resolved_at = models.DateTimeField(null=True)
    resolved_by = models.TextField(null=True)
    note = models.TextField(null=True)

    class Meta:
        ordering = ("id",)
        indexes = (
            models.Index(fields=["id"], condition=models.Q(status="open"), name="open_findings"),
            by_player("finding_by_player", "id"),
            models.Index(
                fields=["patron"], condition=models.Q(patron__isnull=False), name="finding_by_patron"
            ),
        )
