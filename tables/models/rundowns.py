"""Counts of a tray in mid-shift. Amounts are cents."""

from django.db import models

from ledger.ids import new_id
from tables.models.floor import Shift


class Rundown(models.Model):
    """It keeps what was answered when it was entered. What holds now is worked out on reading it."""

    id = models.UUIDField(primary_key=True, default=new_id)
    shift = models.ForeignKey(Shift, models.PROTECT, "rundowns")
    chips = models.JSONField()
    tray = models.BigIntegerField()
    at = models.DateTimeField()
    entered_at = models.DateTimeField()
    by = models.TextField()
    badge = models.TextField()
    reference = models.TextField(null=True)
    win_as_entered = models.BigIntegerField()
    variance_as_entered = models.BigIntegerField(null=True)
    voided_at = models.DateTimeField(null=True)
    voided_by = models.TextField(null=True)
    reason = models.TextField(null=True)
