"""Lists on pages, with the API's filters and cursors."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from django.core.paginator import Paginator
from django.db.models import Model, QuerySet
from django.http import HttpRequest

from casino.console.forms.base import FilterForm
from casino.resources import listing
from tables.errors import Refused

M = TypeVar("M", bound=Model)
Query = TypeVar("Query", bound=listing.Paging)

PAGE_SIZE = 50


def listed(
    request: HttpRequest,
    form: FilterForm,
    query: type[Query],
    find: Callable[[Query], QuerySet[M]],
    *,
    by: str = "pk",
    first_by: str | None = None,
    descending: bool | None = None,
) -> dict[str, Any]:
    """The context for `console/more.html` and a list: `filters`, `rows`, `older` and `filtered`."""
    found: listing.Page[M] = listing.Page([], None)
    if form.is_valid():
        try:
            asked = form.read(query, limit=PAGE_SIZE)
            found = listing.page(find(asked), asked, by=by, first_by=first_by, descending=descending)
        except Refused as refusal:
            form.show(refusal)
    older = request.GET.copy()
    older["cursor"] = str(found.more["cursor"]) if found.more else ""
    return {
        "filters": form,
        "rows": found.things,
        "older": f"?{older.urlencode()}" if found.more else None,
        "filtered": any(request.GET.values()),
    }


def paged(request: HttpRequest, rows: Sequence[Any]) -> Any:
    """One numbered page of rows that are already worked out, for `console/audit/pages.html`."""
    return Paginator(rows, PAGE_SIZE).get_page(request.GET.get("page"))
