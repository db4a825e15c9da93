"""Lists: filters from the query string, and pages by cursor."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime
from functools import cache
from typing import Annotated, Any, Generic, Literal, TypeVar, get_args, get_origin, get_type_hints

from django.core.exceptions import ObjectDoesNotExist, ValidationError
from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest
from msgspec import Meta

from tables.errors import Invalid
from tables.forms import Form
from tables.values.gaming_day import check_date, storable
from tables.values.parsing import read_form
from tables.values.text import Name

M = TypeVar("M", bound=Model)
Thing = TypeVar("Thing", covariant=True)

Limit = Annotated[int, Meta(ge=1, le=1000, description="How many to answer.")]
Lookup = str | Callable[[Any], Q]


@dataclass(frozen=True)
class Where:
    """Marks a filter with its ORM lookup, where that is not the filter's own name, or with what makes its condition."""

    lookup: Lookup


class Paging(Form, kw_only=True):
    limit: Limit = 100
    cursor: Annotated[Name | None, Meta(description="As given in `next`.")] = None
    order: Literal["newest", "oldest"] = "newest"


@dataclass(frozen=True)
class Page(Generic[Thing]):
    """`more` holds the query parameters that lead to the next page."""

    things: list[Thing]
    more: dict[str, object] | None


@dataclass(frozen=True)
class FollowedPage(Page[Thing]):
    """A page of a list that keeps growing. `cursor` is where to read on from, now or later."""

    cursor: str


@cache
def _lookups(query: type[Form]) -> dict[str, Lookup]:
    lookups: dict[str, Lookup] = {}
    for name, hint in get_type_hints(query, include_extras=True).items():
        if name not in Paging.__struct_fields__:
            marks = get_args(hint) if get_origin(hint) is Annotated else ()
            lookups[name] = next((mark.lookup for mark in marks if isinstance(mark, Where)), name)
    return lookups


def filtered(rows: QuerySet[M], query: Form, *, but: tuple[str, ...] = ()) -> QuerySet[M]:
    """Apply each filter that was given, but for those that the caller applies itself."""
    conditions = Q()
    for name, lookup in _lookups(type(query)).items():
        value = getattr(query, name)
        if isinstance(value, date):
            check_date(value, f"/{name}")
        if value is not None and name not in but:
            value = storable(value) if isinstance(value, datetime) else value
            conditions &= Q((lookup, value)) if isinstance(lookup, str) else lookup(value)
    return rows.filter(conditions)


def page(
    rows: QuerySet[M],
    query: Paging,
    *,
    by: str = "pk",
    first_by: str | None = None,
    descending: bool | None = None,
) -> Page[M]:
    """One page in the order of a unique field, so that rows added meanwhile shift nothing.

    `first_by` is a field that never changes, such as a time. It then gives the order, and `by` breaks its ties.
    """
    things = list(
        from_cursor(rows, query, by=by, first_by=first_by, descending=descending)[: query.limit + 1]
    )
    more = {"cursor": getattr(things[-2], by)} if len(things) > query.limit else None
    return Page(things[: query.limit], more)


def from_cursor(
    rows: QuerySet[M],
    query: Paging,
    *,
    by: str,
    first_by: str | None,
    descending: bool | None = None,
    listed: type[Model] | None = None,
) -> QuerySet[M]:
    """The rows of this page and the later ones, in order. `listed` is what a cursor names, if not one of `rows`."""
    if descending is None:
        descending = query.order == "newest"
    if query.cursor:
        way = "lt" if descending else "gt"
        try:
            rows = rows.filter(_beyond(listed or rows.model, query.cursor, by, first_by, way))
        except (ValidationError, ValueError, ObjectDoesNotExist):
            raise bad_cursor() from None
    return rows.order_by(*(f"-{name}" if descending else name for name in (first_by, by) if name))


def bad_cursor() -> Invalid:
    return Invalid("That is no cursor of this list. Follow `next` as given.", pointer="/cursor")


def _beyond(listed: type[Model], cursor: str, by: str, first_by: str | None, way: str) -> Q:
    further = Q(**{f"{by}__{way}": cursor})
    if first_by is None:
        return further
    reached = listed._default_manager.values_list(first_by, flat=True).get(**{by: cursor})
    # The first condition alone can be read from an index.
    return Q(**{f"{first_by}__{way}e": reached}) & (further | ~Q(**{first_by: reached}))


def query_of(request: HttpRequest, form: Any) -> Any:
    values: dict[str, object] = {name: value for name, value in request.GET.items() if value != ""}
    for name in _lists_in(form) & request.GET.keys():
        values[name] = [
            each.strip() for given in request.GET.getlist(name) for each in given.split(",") if each
        ]
    return read_form(values, form)


@cache
def _lists_in(form: type[Any]) -> set[str]:
    """The filters that take several values, with commas between them or by being repeated."""
    return {name for name, hint in get_type_hints(form).items() if get_origin(hint) is list}
