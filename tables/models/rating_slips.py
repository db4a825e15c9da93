"""A supervisor's rating of a player by eye. Amounts are cents."""

from collections.abc import Sequence
from datetime import datetime

import msgspec
from django.db import models

from ledger.ids import new_id
from tables.models.floor import RuleSet, Shift, Table
from tables.models.players import PlayerKey, by_player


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

    # The statuses of one that holds its seat.
    SEATED = (Status.OPEN, Status.PAUSED)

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
    ending = models.TextField(null=True, help_text="What closed it.")
    closed_by = models.TextField(null=True)
    voided_at = models.DateTimeField(null=True)
    voided_by = models.TextField(null=True)
    reason = models.TextField(null=True, help_text="For the void.")
    warnings = models.JSONField(default=list)

    class Meta:
        indexes = (
            by_player("rating_slip_by_player", "id"),
            models.Index(PlayerKey("player"), name="rating_slips_in_order"),
        )
        constraints = (
            models.UniqueConstraint(
                fields=["table", "seat"],
                condition=models.Q(status__in=["open", "paused"]),
                name="one_rating_slip_a_seat",
            ),
        )

    @property
    def is_seated(self) -> bool:
        return self.status in self.SEATED

    @property
    def stretches(self) -> list[Stretch]:
        return msgspec.convert(self.played, list[Stretch])

    def play_by(self, now: datetime) -> tuple[float, float]:
        return play_of([self], now)


def play_of(slips: Sequence[RatingSlip], now: datetime) -> tuple[float, float]:
    """The seconds played, and the average bet over them. Without any, that is the last one given."""
    parts = [
        (max(((each.until or now) - each.since).total_seconds(), 0), each.average_bet)
        for slip in slips
        for each in slip.stretches
    ]
    seconds = sum(length for length, _ in parts)
    return seconds, sum(length * bet for length, bet in parts) / seconds if seconds else slips[-1].average_bet
