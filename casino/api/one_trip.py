"""Answering a post of play after one round trip to the database, if this process knows its key and its table.

That one statement checks all that was taken from memory. Where there is no answer, nothing is stored, and the request
takes the usual way, which also gives every refusal.
"""

from typing import Any

from django.http import HttpRequest, HttpResponse

from casino.api.access import secret_of, wait_for_rate
from casino.api.parsers import asked_in, body_of
from casino.api.renderers import StructRenderer
from casino.api.routing import Route
from casino.resources import idempotency
from casino.resources.registry import shown
from casino.staff import keys
from tables.rounds import optimistic
from tables.values import codec
from tables.values.parsing import read_json


def answer(route: Route, request: HttpRequest, path: dict[str, Any]) -> HttpResponse | None:
    secret, key = secret_of(request), request.META.get("HTTP_IDEMPOTENCY_KEY")
    actor = keys.last_holder_of(secret)
    if actor is None or not route.right.held_by(actor) or (key is not None and not idempotency.is_key(key)):
        return None
    if wait_for_rate(request, secret):
        return None

    def write() -> Any:
        return route.handler(actor, form=read_json(body_of(request), route.hints["form"]), **path)

    worked_out = optimistic.work_out(write)
    if worked_out is None:
        return None
    made, writes = worked_out
    content = codec.encode(shown(made, actor))
    keys.only_if_held(secret, actor, writes)
    if key is not None:
        idempotency.only_if_new(key, actor, asked_in(request), [made], writes)
    if not writes.run():
        return None
    return HttpResponse(
        content, StructRenderer.media_type, route.status, headers={"Cache-Control": "no-store"}
    )
