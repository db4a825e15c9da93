"""What game protection works out from closed shoes."""

from django.db import models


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
