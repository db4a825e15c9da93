"""What game protection works out from the journals."""

from django.db import models

from tables.models.players import PlayerKey, by_player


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


class Rated(models.Model):
    """The ratings and the theoretical win hold a table's journal up to its record `through`, and no further."""

    table = models.OneToOneField(
        "tables.Table", models.DO_NOTHING, primary_key=True, related_name="+", db_constraint=False
    )
    through = models.BigIntegerField()


class Rating(models.Model):
    """One player's play in one shift, from one shoe or from none. Amounts are cents."""

    shift = models.ForeignKey("tables.Shift", models.DO_NOTHING, "+", null=True, db_constraint=False)
    shoe = models.ForeignKey(
        "tables.Shoe", models.DO_NOTHING, "+", null=True, db_constraint=False, db_index=False
    )
    gaming_day = models.DateField(db_index=True)
    player = models.TextField()
    rounds = models.IntegerField()
    seconds = models.IntegerField()
    bets = models.BigIntegerField()
    result = models.BigIntegerField()
    theoretical = models.BigIntegerField()
    departures = models.IntegerField()
    departures_cost = models.BigIntegerField()
    inferred_rounds = models.IntegerField(default=0, db_default=0)
    assumed_rounds = models.IntegerField(default=0, db_default=0)

    class Meta:
        indexes = (by_player("rating_by_player"), models.Index(PlayerKey("player"), name="ratings_in_order"))


class Theory(models.Model):
    """What one shift's rounds from one shoe, or from none, should have won the house, and what they were due.

    It takes in nothing after the shift's sign-off. `studied_at` is the time of the last record that it takes in.
    `coupon_wins` is what match-play coupons won, which is in `due` and not in `win`.
    """

    shift = models.ForeignKey("tables.Shift", models.DO_NOTHING, "+", db_constraint=False)
    shoe = models.ForeignKey(
        "tables.Shoe", models.DO_NOTHING, "+", null=True, db_constraint=False, db_index=False
    )
    gaming_day = models.DateField(db_index=True)
    studied_at = models.DateTimeField()
    rounds = models.IntegerField()
    win = models.BigIntegerField()
    variance = models.FloatField()
    due = models.BigIntegerField()
    coupon_wins = models.BigIntegerField(default=0, db_default=0)


class KeptWatch(models.Model):
    """The evidence so far about one player, pair or table. `subject` names a player by their key, or a patron."""

    subject = models.TextField(primary_key=True)
    state = models.TextField()


class KeptLead(models.Model):
    finding = models.OneToOneField("tables.Finding", models.PROTECT, primary_key=True, related_name="+")
    lead = models.TextField()
