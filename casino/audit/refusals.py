"""The log of refused requests."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from django.utils import timezone

from casino import lock_waits
from casino.audit.models import Refusal
from tables.actors import Actor
from tables.errors import Busy, Refused
from tables.models import Draw, Round, Shift, Table
from tables.rounds.refusing import Telling, record_telling

# Longer than a round takes: a refused round may still be on the felt though none is on record.
ROUND_AT_MOST = timedelta(minutes=10)
_TAKE_CARDS = ("/rounds", "/batch", "/events", "/draws")


def keep_refusal(refusal: Refused, *, by: Actor, request: str, body: bytes, path: Mapping[str, Any]) -> None:
    """Call it after the refused write has been rolled back."""
    if isinstance(refusal, Busy):  # no fault of the sender's, who will send it again
        return
    table = None if " /rules" in request or "/rulesets/" in request else path.get("code")
    if table is None and "/rounds/" in request and "id" in path:
        table = Round.objects.filter(id=path["id"]).values_list("table__code", flat=True).first()
    Refusal.objects.create(
        at=timezone.now(),
        account=by.name,
        badge=by.badge,
        role=by.role or "",
        request=_storable(request),
        table=table,
        code=refusal.code,
        detail=_storable(refusal.detail),
        pointer=refusal.pointer and _storable(refusal.pointer),
        body=_storable(body.decode(errors="backslashreplace")),
    )
    if isinstance(refusal, Telling):
        # Were the request run again from here, it could end as a 503 that tells as much, with no finding.
        with lock_waits.patiently():
            record_telling(refusal, by=by)


def readable_body(refusal: Refusal) -> str | None:
    """What was sent, once no card in it can belong to a round that is still being played."""
    if not refusal.request.endswith(_TAKE_CARDS):
        return refusal.body
    # Cards sent to a wrong address name no table, so they wait for every table.
    at_table = {"table__code": refusal.table} if Table.objects.filter(code=refusal.table).exists() else {}
    now, until = timezone.now(), refusal.at + ROUND_AT_MOST
    closed_since = at_table and Shift.objects.filter(closed_at__gt=refusal.at, closed_at__lte=now, **at_table)
    if now < until and not closed_since:
        return None
    in_play = Round.objects.filter(status=Round.Status.IN_PLAY, recorded_at__lt=until, **at_table)
    # A draw that was refused and sent again may wait for longer than any round takes.
    drawn = Draw.objects.filter(secret=True, received_at__lt=until, **at_table)
    return None if in_play.exists() or drawn.exists() else refusal.body


def _storable(text: str) -> str:
    return text.replace("\0", "\\x00").encode(errors="backslashreplace").decode()
