"""The results of seats and riders, read as one list.

It is a view in the database, whose searches are planned as those of one table are. Written out in a query, an OR of
the two reads every round to find a rare player, and a UNION every result to find a common bet.
"""

from django.db import models

from tables.models.play import Round, WagerResult


class SeatOrRiderResult(WagerResult):
    """A `SeatResult`, whose `rider` is 0 and `kind` is `own`, or a `RiderResult`. It stores nothing."""

    pk = models.CompositePrimaryKey("round_id", "seat", "rider")
    round = models.ForeignKey(Round, models.DO_NOTHING, "+", db_constraint=False)
    rider = models.SmallIntegerField()
    kind = models.TextField()

    class Meta:
        managed = False


# Seats and back bets. A tip is the dealer's money, whoever put it down.
PLAYERS_RESULTS = SeatOrRiderResult.objects.exclude(kind="tip")
