"""The log of refused requests."""

from django.db import models

from ledger.ids import new_id


class Refusal(models.Model):
    """A request that changed nothing. It is kept because what people tried is evidence too."""

    id = models.UUIDField(primary_key=True, default=new_id)
    at = models.DateTimeField(db_index=True)
    account = models.TextField()
    badge = models.TextField()
    role = models.TextField()
    request = models.TextField()
    table = models.TextField(null=True, db_index=True)
    code = models.TextField()
    detail = models.TextField()
    pointer = models.TextField(null=True)
    # The start of what was sent, and the bytes and hash of all of it. Release 1 kept all of it, and neither.
    body = models.TextField()
    body_length = models.IntegerField(null=True)
    body_sha256 = models.TextField(null=True)
