"""Answering a post of play after one round trip to the database, if this process knows its key and its table.

That one statement checks all that was taken from memory. Where there is no answer, nothing is stored, and the request
takes the usual way, which also gives every refusal.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from casino.api.access import secret_of
from casino.api.parsers import asked_in
from casino.api.routing import Route
from casino.resources import idempotency
from casino.resources.registry import shown
from casino.staff import keys
from tables.rounds import optimistic
from tables.values import codec
from tables.values.parsing import read_json


class Address(NamedTuple):
    """`path` has the values in it, as the route's handler takes them."""

    route: Route
    path: dict[str, Any]
    full_path: str


def answer(address: Address, environ: Mapping[str, Any], body: bytes) -> bytes | None:
    route, secret, key = address.route, secret_of(environ), environ.get("HTTP_IDEMPOTENCY_KEY")
    actor = keys.last_holder_of(secret)
    if actor is None or not route.right.held_by(actor) or (key is not None and not idempotency.is_key(key)):
        return None
    worked_out = optimistic.work_out(
        lambda: route.handler(actor, form=read_json(body, route.hints["form"]), **address.path)
    )
    if worked_out is None:
        return None
    made, writes = worked_out
    content = codec.encode(shown(made, actor))
    keys.only_if_held(secret, actor, writes)
    if key is not None:
        idempotency.only_if_new(key, actor, asked_in(address.full_path, body), [made], writes)
    return content if writes.run() else None
