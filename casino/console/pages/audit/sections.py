"""A report's tables as a page shows them: a page of rows at a time, each cell a link to its cause."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest
from django.urls import NoReverseMatch, reverse
from django.utils import timezone

from casino.audit.reports.causes import Cause, PageOf, Row
from casino.audit.reports.cell_text import FIGURES, cell_text, total_text
from casino.audit.reports.documents import Cell, Column, Section
from casino.console.subjects import Known, ids_in, in_linked_text, subjects


@dataclass(frozen=True)
class ShownCell:
    text: str
    style: str
    address: str | None = None
    changed_after_sign_off: bool = False


def laid_out(
    request: HttpRequest, sections: Sequence[Section], within: Mapping[str, object], rows_a_page: int
) -> list[dict[str, Any]]:
    """For `console/reports/sections.html`. `within` are the filters for the report's days and table."""
    pages = [
        Paginator(section.rows, rows_a_page).get_page(
            request.GET.get("page") if request.GET.get("section") == str(number) else 1
        )
        for number, section in enumerate(sections, 1)
    ]
    known = subjects(id_ for page in pages for row in page for id_ in _ids_of(row))
    zone = timezone.get_current_timezone()
    return [
        {
            "section": section,
            "page": page,
            "headings": [ShownCell(column.heading, _style(column)) for column in section.columns],
            "rows": [list(_shown(row, section.columns, known, within)) for row in page],
            "total": [
                ShownCell(total_text(cell, column.kind, zone), _style(column))
                for cell, column in zip(section.total or (), section.columns, strict=False)
            ],
        }
        for section, page in zip(sections, pages, strict=True)
    ]


def _causes(row: Sequence[Cell]) -> Mapping[int, Cause]:
    return row.causes if isinstance(row, Row) else {}


def _ids_of(row: Sequence[Cell]) -> Iterator[UUID]:
    yield from (cause for cause in _causes(row).values() if isinstance(cause, UUID))
    for cell in row:
        if isinstance(cell, str):
            yield from ids_in(cell)


def _shown(
    row: Sequence[Cell], columns: Sequence[Column], known: Known, within: Mapping[str, object]
) -> Iterator[ShownCell]:
    causes = _causes(row)
    # The row is about the last thing that it names: its finding or paper comes after its shift.
    about = next((cause for cause in reversed(list(causes.values())) if isinstance(cause, UUID)), None)
    to_mark = about in known and known[about].changed_after_sign_off
    for place, (cell, column) in enumerate(zip(row, columns, strict=True)):
        text = cell_text(cell, column.kind, timezone.get_current_timezone())
        cause = None if cell is None else causes.get(place)
        if column.kind == "long_text":
            text = in_linked_text(text, known)
        marked = to_mark and cause == about
        to_mark = to_mark and not marked
        yield ShownCell(text, _style(column), _address(cause, known, within), marked)


def _style(column: Column) -> str:
    return "num" if column.kind in FIGURES else column.kind


def _address(cause: Cause | None, known: Known, within: Mapping[str, object]) -> str | None:
    """None for what is gone from the database, or was given a name there that no address can hold."""
    if not isinstance(cause, PageOf):
        return known[cause].address if cause in known else None
    filters = {**(within if cause.within_report else {}), **cause.filters}
    query = urlencode({name: value for name, value in filters.items() if value is not None})
    try:
        path = reverse(cause.name, args=[] if cause.key is None else [cause.key])
    except NoReverseMatch:
        return None
    return f"{path}?{query}" if query else path
