"""The stored idempotency keys."""

from django.conf import settings
from django.db import models


class IdempotencyKey(models.Model):
    """A POST that took effect, stored in the same commit. It names what was made and holds no answer."""

    pk = models.CompositePrimaryKey("account_id", "key")
    account = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.DO_NOTHING, "+", db_constraint=False, db_index=False
    )
    key = models.TextField()
    fingerprint = models.BinaryField()
    model = models.TextField()
    ids = models.TextField(help_text="Parted by spaces.")

    class Meta:
        app_label = "api"  # where its migrations are
