"""Copies of the journals' checkpoints."""

from django.db import models


class Sealed(models.Model):
    """A copy of each journal's last checkpoint, for lists. The one that counts is in the signer's folder."""

    journal = models.TextField(primary_key=True)
    table = models.ForeignKey(
        "tables.Table", models.DO_NOTHING, related_name="+", null=True, db_constraint=False
    )
    size = models.BigIntegerField()
    note = models.TextField()
    signed_at = models.DateTimeField()
