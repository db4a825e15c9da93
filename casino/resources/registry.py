"""`Resource`, which says who may read a model's rows and how they are shown, and the registry of all of them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, Generic, TypeVar, get_type_hints
from uuid import UUID

import msgspec
from django.db.models import Model, Q, QuerySet
from msgspec import Struct

from casino import resources
from casino.resources.listing import filtered
from tables.actors import Actor, Role
from tables.errors import NotFound
from tables.forms import Form
from tables.journal.locked_table import check_reach
from tables.values.money import Amount

M = TypeVar("M", bound=Model)
View = TypeVar("View", bound=Struct)


@dataclass(frozen=True)
class Resource(Generic[M, View]):
    rows: QuerySet[M]
    present: Callable[[M, Actor], View]
    # The lookup that gives a row's table code, where a key bound to a table may see only its own.
    table: str | None
    # The rows that roles other than the auditor may see, if not all.
    for_others: Q | None = None

    @property
    def shape(self) -> Any:
        return get_type_hints(self.present)["return"]

    def visible(self, actor: Actor) -> QuerySet[M]:
        rows = (
            self.rows.filter(self.for_others)
            if self.for_others and actor.role != Role.AUDITOR
            else self.rows.all()
        )
        return rows.filter(**{self.table: actor.table}) if actor.table and self.table else rows

    def matching(self, actor: Actor, query: Form, *, but: tuple[str, ...] = ()) -> QuerySet[M]:
        if self.table and (code := getattr(query, "table", None)):
            check_reach(code, actor)
        return filtered(self.visible(actor), query, but=but)

    def get(self, actor: Actor, **lookup: object) -> M:
        if found := self.visible(actor).filter(**lookup).first():
            return found
        if self.table:
            for code in (
                self.rows.filter(**lookup).prefetch_related(None).values_list(self.table, flat=True)[:1]
            ):
                check_reach(code, actor)
        kind = self.rows.model._meta.verbose_name
        wanted = " ".join(str(value) for value in lookup.values() if not isinstance(value, UUID))
        raise NotFound(f"There is no {kind} {wanted}." if wanted else f"There is no such {kind}.")


_DECLARED: dict[type[Model], Resource[Any, Any]] = {}


@cache
def all_resources() -> Mapping[type[Model], Resource[Any, Any]]:
    for module in iter_modules(resources.__path__):
        import_module(f"{resources.__name__}.{module.name}")
    return _DECLARED


def resource(
    rows: QuerySet[M], *, table: str | None = None, for_others: Q | None = None
) -> Callable[[Callable[[M, Actor], View]], Resource[M, View]]:
    """Declare, on the function that presents it, how a model is read."""

    def register(present: Callable[[M, Actor], View]) -> Resource[M, View]:
        made = _DECLARED[rows.model] = Resource(rows, present, table, for_others)
        return made

    return register


def shown(thing: Model | Struct, actor: Actor) -> Struct:
    if isinstance(thing, Struct):
        return thing
    view: Struct = all_resources()[type(thing)].present(thing, actor)
    return view


def copied(row: Model, view: type[View], **others: object) -> View:
    """A view of the row's attributes of the same names, but for `others`.

    A related row is given as its id, and cents as an amount.
    """
    for name, attribute, is_amount in _sources(type(row), view):
        if name not in others:
            value = getattr(row, attribute)
            others[name] = Amount.of(value) if is_amount else value
    return view(**others)


@cache
def _sources(model: type[Model], view: type[Struct]) -> list[tuple[str, str, bool]]:
    columns = {field.name: field.attname for field in model._meta.concrete_fields}
    return [
        (field.name, columns.get(field.name, field.name), field.type in (Amount, Amount | None))
        for field in msgspec.structs.fields(view)
    ]
