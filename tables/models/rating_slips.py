"""A supervisor's rating of a player by eye. Amounts are cents."""

from datetime import datetime

import msgspec
from django.db import models

from ledger.ids import new_id
from tables.models.floor import RuleSet, Shift, Table
from tables.models.players import by_player


class Stretch(msgspec.Struct, frozen=True):
    """Unbroken play at one average bet. It has no `until` while it goes on."""

    since: datetime
    until: datetime | None
    average_bet: int


class RatingSlip(models.Model):
    """It lies in one shift. A move or a roll closes it, and opens one that `follows` it."""

    class Status(models.TextChoices):
        OPEN = "open"
        PAUSED = "paused"
        CLOSED = "closed"
        VOID = "void"

    id = models.UUIDField(primary_key=True, default=new_id)
    table = models.ForeignKey(Table, models.PROTECT, "rating_slips")
    shift = models.ForeignKey(Shift, models.PROTECT, "rating_slips")
    gaming_day = models.DateField(db_index=True)
    ruleset = models.ForeignKey(RuleSet, models.PROTECT, "+", db_index=False)
    rounds_per_hour = models.SmallIntegerField()
    player = models.TextField()
    seat = models.SmallIntegerField(null=True)
    status = models.TextField(choices=Status, default=Status.OPEN)
    average_bet = models.BigIntegerField(help_text="The last that was given. Each stretch has its own.")
    played = models.JSONField(help_text="Its stretches, in order.")
    follows = models.OneToOneField("self", models.PROTECT, related_name="followed_by", null=True)
    opened_at = models.DateTimeField()
    closed_at = models.DateTimeField(null=True)
    by = models.TextField()
    reference = models.TextField(null=True)

    class Meta:
        indexes = (by_player("rating_slip_by_player", "id"),)

    @property
    def stretches(self) -> list[Stretch]:
        return msgspec.convert(self.played, list[Stretch])
