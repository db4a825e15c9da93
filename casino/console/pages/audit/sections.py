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

from casino.audit.reports.causes import Cause, Row, SectionOf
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
    anchors = {each.title: f"#section-{number}" for number, each in enumerate(sections, 1) if each.rows}
    linker = _Linker(known, anchors, within)
    zone = timezone.get_current_timezone()
    return [
        {
            "section": section,
            "page": page,
            "headings": [ShownCell(column.heading, _style(column)) for column in section.columns],
            "rows": [list(linker.shown(row, section.columns)) for row in page],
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


def _style(column: Column) -> str:
    return "num" if column.kind in FIGURES else column.kind


@dataclass(frozen=True)
class _Linker:
    known: Known
    anchors: Mapping[str, str]
    within: Mapping[str, object]

    def shown(self, row: Sequence[Cell], columns: Sequence[Column]) -> Iterator[ShownCell]:
        causes = _causes(row)
        marked = self._place_to_mark(causes)
        for place, (cell, column) in enumerate(zip(row, columns, strict=True)):
            text = cell_text(cell, column.kind, timezone.get_current_timezone())
            if column.kind == "long_text":
                text = in_linked_text(text, self.known)
            address = self._address(causes[place]) if place in causes and cell is not None else None
            yield ShownCell(text, _style(column), address, place == marked)

    def _place_to_mark(self, causes: Mapping[int, Cause]) -> int | None:
        """A row is about the last thing that it names, since a finding or a paper comes after its shift."""
        ids = {place: cause for place, cause in causes.items() if isinstance(cause, UUID)}
        about = ids[max(ids)] if ids else None
        if about in self.known and self.known[about].changed_after_sign_off:
            return min(place for place in ids if ids[place] == about)
        return None

    def _address(self, cause: Cause) -> str | None:
        """None for what is gone from the database, or was given a name there that no address can hold."""
        if isinstance(cause, UUID):
            return self.known[cause].address if cause in self.known else None
        if isinstance(cause, SectionOf):
            return self.anchors.get(cause.title)
        filters = {**(self.within if cause.within_report else {}), **cause.filters}
        query = urlencode({name: value for name, value in filters.items() if value is not None})
        try:
            path = reverse(cause.name, args=[] if cause.key is None else [cause.key])
        except NoReverseMatch:
            return None
        return f"{path}?{query}" if query else path
