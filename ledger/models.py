"""Accounts, entries and transfers. Triggers keep the balances and refuse every edit."""

from django.db import models


class Asset(models.TextChoices):
    CHIPS = "chips"
    CASH = "cash"
    MARKERS = "markers"


class Account(models.Model):
    code = models.TextField(primary_key=True, db_collation="C")
    asset = models.TextField(choices=Asset)
    balance = models.BigIntegerField(default=0)


class Entry(models.Model):
    id = models.UUIDField(primary_key=True)
    kind = models.TextField()
    posted_at = models.DateTimeField()
    day = models.DateField(db_index=True)
    period = models.UUIDField(null=True, db_index=True)
    subject = models.UUIDField(null=True, db_index=True)
    # The period that was already final when this entry put it right.
    corrects = models.UUIDField(null=True)
    memo = models.TextField()

    class Meta:
        indexes = (
            models.Index(
                fields=["corrects"], condition=models.Q(corrects__isnull=False), name="entry_corrects"
            ),
        )


class Transfer(models.Model):
    pk = models.CompositePrimaryKey("entry_id", "line")
    # The trigger that keeps the balances checks these three references, once a statement.
    entry = models.ForeignKey(Entry, models.DO_NOTHING, "transfers", db_constraint=False, db_index=False)
    source = models.ForeignKey(Account, models.DO_NOTHING, "+", db_constraint=False, db_index=False)
    target = models.ForeignKey(Account, models.DO_NOTHING, "+", db_constraint=False, db_index=False)
    line = models.SmallIntegerField()
    cents = models.BigIntegerField()
    purpose = models.TextField()
    party = models.SmallIntegerField(null=True)

    class Meta:
        indexes = (
            models.Index(fields=["source", "entry"], name="transfer_source"),
            models.Index(fields=["target", "entry"], name="transfer_target"),
        )
        constraints = (
            models.CheckConstraint(condition=models.Q(cents__gt=0), name="transfer_moves_something"),
            models.CheckConstraint(
                condition=~models.Q(source=models.F("target")), name="transfer_goes_somewhere"
            ),
        )
