"""Uploaded sheets."""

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
