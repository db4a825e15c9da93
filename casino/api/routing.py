"""The table of routes. URLs, access checks and the OpenAPI schema are all read from it.

A handler takes the `Actor`, its path's parameters, and optionally a `form` (the body) and a `query`. Its
annotations say what is parsed and what is answered. One that makes secrets may take a `seed` for them, which is
the same for a repeat: the route's `again` then puts them on what the first request made.
"""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, TypeVar, get_args, get_origin, get_type_hints

from django.db.models import Model
from msgspec import Struct

from casino.staff.rights import Right

Handler = TypeVar("Handler", bound=Callable[..., object])


class Pending(Struct):
    """Not worked out yet. Ask again in a few seconds."""

    status: Literal["pending"] = "pending"


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    right: Right
    status: int
    handler: Callable[..., Any]
    again: Callable[[Any, bytes], None] | None = None
    # It records play, and is first tried as `casino.api.one_trip` says.
    one_trip: bool = False

    @cached_property
    def hints(self) -> dict[str, Any]:
        return get_type_hints(self.handler, include_extras=True)

    @cached_property
    def takes_file(self) -> bool:
        return "file" in self.hints

    @cached_property
    def answers_many(self) -> bool:
        return get_origin(self.hints["return"]) is list

    @property
    def answers_rows(self) -> bool:
        answer = self.hints["return"]
        return all(
            isinstance(each, type) and issubclass(each, Model) for each in get_args(answer) or [answer]
        )

    @property
    def description(self) -> str:
        return inspect.getdoc(self.handler) or ""


ROUTES: list[Route] = []


def route(
    method: str,
    path: str,
    right: Right,
    *,
    status: int | None = None,
    again: Callable[[Any, bytes], None] | None = None,
    one_trip: bool = False,
) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        made = Route(
            method, path, right, status or (201 if method == "POST" else 200), handler, again, one_trip
        )
        if method == "POST" and not made.answers_rows:
            raise TypeError(
                f"POST {path} must return a model or a list of models, since a repeat is answered from their ids."
            )
        ROUTES.append(made)
        return handler

    return register
