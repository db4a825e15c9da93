"""Doing a write once, however often it is sent with the same `Idempotency-Key` or form token.

The key is inserted after the work, in the same transaction. A concurrent repeat waits there for the first
one, finds the key taken, and rolls its own work back. That costs a first attempt one statement.
"""

import hashlib
from collections.abc import Callable, Iterable, Sequence

from django.apps import apps
from django.db import transaction
from django.db.models import Model

from casino.resources.models import IdempotencyKey
from casino.resources.registry import all_resources
from ledger import sql
from tables.actors import Actor
from tables.errors import Invalid, Refused

MAX_KEY_LENGTH = 255

_CLAIM = """
INSERT INTO api_idempotencykey (account_id, key, fingerprint, model, ids)
VALUES (%(account)s, %(key)s, %(fingerprint)s, %(model)s, %(ids)s)
ON CONFLICT DO NOTHING RETURNING true
"""


class KeyReused(Refused):
    code = "key_reused"


def once(
    key: str, actor: Actor, request: bytes, work: Callable[[], Sequence[Model]]
) -> tuple[Sequence[Model], bool]:
    """What `work` made, and whether it was made by an earlier request. `request` is what was asked."""
    if not 0 < len(key) <= MAX_KEY_LENGTH or not key.isprintable():
        raise Invalid(f"An Idempotency-Key is 1 to {MAX_KEY_LENGTH} printable characters.")
    fingerprint = hashlib.sha256(request).digest()
    try:
        with transaction.atomic():
            made = work()
            if getattr(made[0], "is_dry_run", False):  # nothing was stored, so it may as well be done again
                return made, False
            claim = {"model": made[0]._meta.label, "ids": " ".join(str(thing.pk) for thing in made)}
            if not sql.execute(
                _CLAIM, {"account": actor.id, "key": key, "fingerprint": fingerprint, **claim}
            ):
                raise KeyReused("This Idempotency-Key is taken.")
        return made, False
    except Refused:
        # Also any other refusal: the first attempt's own effect may be what stands in the repeat's way.
        first = IdempotencyKey.objects.filter(account_id=actor.id, key=key).first()
        if first is None:
            raise
    if bytes(first.fingerprint) != fingerprint:
        raise KeyReused(
            "This Idempotency-Key was used with another path or body. Use a new key for a new request."
        )
    ids = first.ids.split()
    found = {
        str(thing.pk): thing
        for thing in all_resources()[apps.get_model(first.model)].visible(actor).filter(pk__in=ids)
    }
    if len(found) < len(set(ids)):
        raise KeyReused("This Idempotency-Key was used at another table.")
    return [found[id_] for id_ in ids], True


def used(keys: Iterable[str], actor: Actor) -> list[str]:
    """Those of the keys with which this account has done a write."""
    taken = IdempotencyKey.objects.filter(account_id=actor.id, key__in=filter(str.isprintable, keys))
    return list(taken.values_list("key", flat=True))
