"""The stored idempotency keys."""

from django.conf import settings
from django.db import models


class IdempotencyKey(models.Model):
    """A POST that took effect, stored in the same commit. It names what was made and holds no answer.

    Every card has one, so it is small: the key and the request are short digests.
    """

    pk = models.CompositePrimaryKey("account_id", "key")
    account = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.DO_NOTHING, "+", db_constraint=False, db_index=False
    )
    key = models.TextField()
    fingerprint = models.BinaryField()
    model = models.TextField(null=True, help_text="Null for rounds.")
    ids = models.TextField(null=True, help_text="Parted by spaces.")
    uuid = models.UUIDField(null=True, help_text="In the place of `ids`, if they are one UUID.")

    class Meta:
        app_label = "api"  # where its migrations are
