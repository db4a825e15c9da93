"""Uploaded sheets."""

from collections.abc import Sequence
from typing import Any

from django.db import models

from ledger.ids import new_id


class Upload(models.Model):
    """A sheet that was reviewed or imported, and what came of it. The file itself is not kept."""

    id = models.UUIDField(primary_key=True, default=new_id)
    kind = models.TextField()
    name = models.TextField(null=True)
    sha256 = models.TextField()
    table = models.TextField(null=True)
    shift = models.UUIDField(null=True)
    at = models.DateTimeField()
    by = models.TextField()
    result = models.TextField()


class MoveIn(models.Model):
    """An import of tables, staff or patrons, kept to answer a repeat. It holds nothing personal and no secret."""

    id = models.UUIDField(primary_key=True, default=new_id)
    kind = models.TextField()
    at = models.DateTimeField()
    by = models.TextField()
    result = models.TextField()

    # Set only on the instance that answers the sender. A dry run is never saved.
    is_dry_run = False
    passwords: Sequence[Any] = ()

    class Meta:
        verbose_name = "import"
