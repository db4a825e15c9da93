"""The log of refused requests."""

import codecs
import hashlib
import re
from collections.abc import Mapping
from datetime import timedelta
from typing import Any, NamedTuple

from django.utils import timezone

from casino import lock_waits
from casino.audit.models import Refusal
from tables.actors import Actor
from tables.errors import Busy, Invalid, Refused
from tables.models import Draw, Round, Shift, Table
from tables.rounds.refusing import Telling, record_telling

# Longer than a round takes: a refused round may still be on the felt though none is on record.
ROUND_AT_MOST = timedelta(minutes=10)
_TAKE_CARDS = ("/rounds", "/batch", "/events", "/draws")
_IS_PERSONAL = re.compile(r"[A-Z]+ (/api/v1)?(/imports)?/patrons\b").match
_NOT_KEPT = "What was wrong is not kept, since it may quote personal details."
BODY_BYTES_KEPT = 8 * 1024
# Characters. A detail or a pointer can quote what was sent.
LONGEST_DETAIL, LONGEST_ADDRESS = 2000, 300


class Sent(NamedTuple):
    """The body of a refused request. `length` and `sha256` are of all its bytes; None if they are not known."""

    start: str
    is_cut: bool
    length: int | None
    sha256: str | None


def keep_refusal(refusal: Refused, *, by: Actor, request: str, body: bytes, path: Mapping[str, Any]) -> None:
    """Add a refused request to the log. Call it after the refused write has been rolled back."""
    if isinstance(refusal, Busy):  # no fault of the sender's, who will send it again
        return
    table = None if " /rules" in request or "/rulesets/" in request else path.get("code")
    if table is None and "/rounds/" in request and "id" in path:
        table = Round.objects.filter(id=path["id"]).values_list("table__code", flat=True).first()
    detail, pointer = refusal.detail, refusal.pointer
    # This log cannot be erased. Even a body's hash would tell which name was sent.
    if _IS_PERSONAL(request):
        body = b""
        if isinstance(refusal, Invalid):
            detail, pointer = _NOT_KEPT, None
    Refusal.objects.create(
        at=timezone.now(),
        account=by.name,
        badge=by.badge,
        role=by.role or "",
        request=_shortened(request, LONGEST_ADDRESS),
        table=table,
        code=refusal.code,
        detail=_shortened(detail, LONGEST_DETAIL),
        pointer=pointer and _shortened(pointer, LONGEST_ADDRESS),
        body=_start_of(body),
        body_length=len(body) or None,
        body_sha256=hashlib.sha256(body).hexdigest() if body else None,
    )
    if isinstance(refusal, Telling):
        # Were the request run again from here, it could end as a 503 that tells as much, with no finding.
        with lock_waits.patiently():
            record_telling(refusal, by=by)


def readable_body(refusal: Refusal) -> Sent | None:
    """What was sent, unless it is withheld. Its hash and length are withheld too: a card has only 52 values."""
    if _may_hold_secret(refusal):
        return None
    length, sha256 = refusal.body_length, refusal.body_sha256
    # Release 1 kept the whole body, byte for byte unless it had to escape some.
    if length is None and refusal.body and "\\x" not in refusal.body:
        whole = refusal.body.encode()
        return Sent(refusal.body, False, len(whole), hashlib.sha256(whole).hexdigest())
    return Sent(refusal.body, (length or 0) > BODY_BYTES_KEPT, length, sha256)


def _may_hold_secret(refusal: Refusal) -> bool:
    """Whether a card in what was sent can belong to a round that is still being played."""
    if not refusal.request.endswith(_TAKE_CARDS):
        return False
    # Cards sent to a wrong address name no table, so they wait for every table.
    at_table = {"table__code": refusal.table} if Table.objects.filter(code=refusal.table).exists() else {}
    now, until = timezone.now(), refusal.at + ROUND_AT_MOST
    closed_since = at_table and Shift.objects.filter(closed_at__gt=refusal.at, closed_at__lte=now, **at_table)
    if now < until and not closed_since:
        return True
    in_play = Round.objects.filter(status=Round.Status.IN_PLAY, recorded_at__lt=until, **at_table)
    # A draw that was refused and sent again may wait for longer than any round takes.
    drawn = Draw.objects.filter(secret=True, received_at__lt=until, **at_table)
    return in_play.exists() or drawn.exists()


def _start_of(body: bytes) -> str:
    """It ends before a character that the cut would split."""
    decoder = codecs.getincrementaldecoder("utf-8")("backslashreplace")
    return _storable(decoder.decode(body[:BODY_BYTES_KEPT], final=len(body) <= BODY_BYTES_KEPT))


def _shortened(text: str, longest: int) -> str:
    """The middle is left out, since the end of an address tells whether it takes cards."""
    text, half = _storable(text), longest // 2
    return text if len(text) <= longest else f"{text[: half - 1]}\N{HORIZONTAL ELLIPSIS}{text[-half:]}"


def _storable(text: str) -> str:
    return text.replace("\0", "\\x00").encode(errors="backslashreplace").decode()
