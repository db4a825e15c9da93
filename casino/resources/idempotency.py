"""Doing a write once, however often it is sent with the same `Idempotency-Key` or form token.

The key is inserted after the work, in the same transaction. A concurrent repeat waits there for the first
one, finds the key taken, and rolls its own work back. That costs a first attempt one statement, or none
where the work is itself one statement (`only_if_new`).
"""

import hashlib
from base64 import b64encode
from collections.abc import Callable, Iterable, Sequence
from uuid import UUID

from django.apps import apps
from django.db import transaction
from django.db.models import Model

from casino.resources.models import IdempotencyKey
from casino.resources.registry import all_resources
from ledger import sql
from tables.actors import Actor
from tables.errors import Invalid, Refused

MAX_KEY_LENGTH = 255

# They need only tell one account's own requests apart. That two of a billion keys share 90 bits is under 1 in 10^9.
_KEY_LENGTH, _FINGERPRINT_BYTES = 15, 7
_USUAL_MODEL = "tables.Round"

_CLAIM = f"""
INSERT INTO api_idempotencykey (account_id, key, fingerprint, model, ids, uuid)
SELECT %(account)s, %(key)s, %(fingerprint)s, %(model)s, %(made)s, %(uuid)s WHERE {sql.CHECKED}
ON CONFLICT DO NOTHING RETURNING true
"""


class KeyReused(Refused):
    code = "key_reused"


def is_key(key: str) -> bool:
    return 0 < len(key) <= MAX_KEY_LENGTH and key.isprintable()


def once(
    key: str, actor: Actor, request: bytes, work: Callable[[], Sequence[Model]]
) -> tuple[Sequence[Model], bool]:
    """What `work` made, and whether it was made by an earlier request. `request` is what was asked."""
    if not is_key(key):
        raise Invalid(f"An Idempotency-Key is 1 to {MAX_KEY_LENGTH} printable characters.")
    try:
        with transaction.atomic():
            made = work()
            if getattr(made[0], "is_dry_run", False):  # nothing was stored, so it may as well be done again
                return made, False
            if not sql.execute(_CLAIM, _claim(key, actor, request, made)):
                raise KeyReused("This Idempotency-Key is taken.")
        return made, False
    except Refused:
        # Also any other refusal: the first attempt's own effect may be what stands in the repeat's way.
        first = IdempotencyKey.objects.filter(account_id=actor.id, key=_digest(key)).first()
        if first is None:
            raise
    if bytes(first.fingerprint) != _fingerprint(request):
        raise KeyReused(
            "This Idempotency-Key was used with another path or body. Use a new key for a new request."
        )
    model, ids = apps.get_model(first.model or _USUAL_MODEL), str(first.ids or first.uuid).split()
    found = {str(thing.pk): thing for thing in all_resources()[model].visible(actor).filter(pk__in=ids)}
    if len(found) < len(set(ids)):
        raise KeyReused("This Idempotency-Key was used at another table.")
    return [found[id_] for id_ in ids], True


def only_if_new(key: str, actor: Actor, request: bytes, made: Sequence[Model], writes: sql.Writes) -> None:
    """Store the key in the statement that does the work. It must be that statement's last check."""
    writes.only_if(_CLAIM, **_claim(key, actor, request, made))


def used(keys: Iterable[str], actor: Actor) -> list[str]:
    """Those of the keys with which this account has done a write."""
    asked = {_digest(key): key for key in keys if is_key(key)}
    taken = IdempotencyKey.objects.filter(account_id=actor.id, key__in=asked)
    return [asked[each] for each in taken.values_list("key", flat=True)]


def _claim(key: str, actor: Actor, request: bytes, made: Sequence[Model]) -> dict[str, object]:
    model, is_one = made[0]._meta.label, len(made) == 1 and isinstance(made[0].pk, UUID)
    return {
        "account": actor.id,
        "key": _digest(key),
        "fingerprint": _fingerprint(request),
        "model": None if model == _USUAL_MODEL else model,
        "made": None if is_one else " ".join(str(each.pk) for each in made),
        "uuid": made[0].pk if is_one else None,
    }


def _digest(key: str) -> str:
    """A key that is shorter than a digest stands for itself."""
    if len(key) < _KEY_LENGTH:
        return key
    return b64encode(hashlib.sha256(key.encode()).digest())[:_KEY_LENGTH].decode()


def _fingerprint(request: bytes) -> bytes:
    return hashlib.sha256(request).digest()[:_FINGERPRINT_BYTES]
