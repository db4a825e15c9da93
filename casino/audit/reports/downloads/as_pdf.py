"""Write a report as a PDF to print and sign. ReportLab's Platypus breaks its lines and pages."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from threading import Lock
from typing import IO, Any

from reportlab.lib.enums import TA_RIGHT
from reportlab.lib.pagesizes import A4, LETTER, landscape
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import CondPageBreak, Flowable, HRFlowable, KeepTogether, Spacer, Table

from casino.audit.reports.cell_text import cell_text
from casino.audit.reports.documents import Document
from casino.audit.reports.downloads.cover import ACCENT, INK, MUTED, RULE, Cover, finality_colour, finality_of
from casino.audit.reports.downloads.pdf_pages import FOOTER_BASELINE, MARGIN, Pages
from casino.audit.reports.downloads.pdf_tables import section_story
from casino.audit.reports.downloads.pdf_text import BOLD, REGULAR, paragraph, shortened, width

MAX_SECTION_ROWS = 5_000
# Notes say how to read the figures, so they come first, unless they would crowd the figures out.
OPENING_NOTES = 6
WARNING = "#A11B1B"

# ReportLab's fonts are shared by the process, and two threads must not embed one at once.
_drawing = Lock()


def draw_pdf(file: IO[bytes], document: Document, cover: Cover) -> None:
    pages = Pages(
        file,
        landscape(LETTER if cover.on_letter else A4),
        partial(_draw_margins, document, cover),
        title=f"{document.title}, {cover.period}",
        author=cover.house,
        subject=f"Report {cover.report}",
        creator="Pitbook",
        lang="en",
    )
    story = list(_story(document, cover, pages.room))
    with _drawing:
        pages.fill(story)


def _story(document: Document, cover: Cover, room: float) -> Iterator[Flowable]:
    yield from _title_block(document, cover, room)
    yield from _notes(document.notes[:OPENING_NOTES])
    for section in document.sections:
        if len(section.rows) > MAX_SECTION_ROWS:
            yield paragraph(f"{section.title}: {_cut_short(len(section.rows))}", 9, BOLD, WARNING)
    for section in document.sections:
        yield from section_story(replace(section, rows=section.rows[:MAX_SECTION_ROWS]), room, cover.zone)
        if len(section.rows) > MAX_SECTION_ROWS:
            total = " The total is of all rows." if section.total else ""
            warning = f"Incomplete: {_cut_short(len(section.rows))}{total}"
            yield paragraph(warning, 9, BOLD, WARNING, spaceBefore=4)
    yield from _closing(document, cover, room)


def _cut_short(rows: int) -> str:
    return (
        f"only the first {MAX_SECTION_ROWS:,} of {rows:,} rows are printed. Download the xlsx for them all."
    )


def _title_block(document: Document, cover: Cover, room: float) -> Iterator[Flowable]:
    # The right is left free for the stamp.
    yield paragraph(cover.house, 11, BOLD, ACCENT, rightIndent=200)
    yield paragraph(document.title, 22, BOLD, rightIndent=200)
    yield paragraph(cover.period + (f" · Table {cover.table}" if cover.table else ""), 11)
    yield HRFlowable("100%", 1.2, "butt", ACCENT, spaceBefore=6, spaceAfter=5)
    facts = [
        ("Requested by", cover.requested_by, 0.24),
        ("Requested at", cell_text(cover.requested_at, "time", cover.zone), 0.18),
        ("Amounts in", cover.currency, 0.11),
        ("Times in", cover.zone.key, 0.23),
        ("Report id", str(cover.report), 0.24),
    ]
    cells = [[paragraph(name, 7.5, colour=MUTED), paragraph(value, 9)] for name, value, _ in facts]
    yield _side_by_side(cells, [room * share for *_, share in facts])


def _notes(notes: Sequence[str]) -> Iterator[Flowable]:
    return (paragraph(note, 8.5, spaceBefore=1) for note in notes)


def _closing(document: Document, cover: Cover, room: float) -> Iterator[Flowable]:
    if later := document.notes[OPENING_NOTES:]:
        yield CondPageBreak(40)
        yield paragraph("More notes", 9.5, BOLD, ACCENT, spaceBefore=12)
        yield from _notes(later)
    # The lines may fall on a page of their own, and must still say what is signed.
    end = paragraph(f"End of report: {document.title} · {cover.period}", 8.5, colour=MUTED, spaceBefore=12)
    signature = (room - 36) / 2 - 104
    labels = [
        "Prepared by (name and signature)",
        "",
        "Date",
        "",
        "Reviewed by (name and signature)",
        "",
        "Date",
    ]
    lines = _side_by_side(
        [paragraph(label, 8, colour=MUTED) for label in labels],
        [signature, 14, 90, 36, signature, 14, 90],
        *(("LINEABOVE", (index, 0), (index, 0), 0.6, INK) for index, label in enumerate(labels) if label),
    )
    yield KeepTogether([end, Spacer(0, 32), lines])


def _side_by_side(cells: list[Any], widths: list[float], *more: Any) -> Table:
    whole = (0, 0), (-1, -1)
    style = [("FONT", *whole, REGULAR), ("VALIGN", *whole, "TOP"), ("LEFTPADDING", *whole, 0), *more]
    return Table([cells], widths, style=style)


def _draw_margins(document: Document, cover: Cover, canvas: Canvas, pages: Pages) -> None:
    canvas.saveState()
    if pages.page == 1:
        _draw_stamp(document, canvas, pages)
    else:
        _draw_running_head(document, cover, canvas, pages)
    canvas.setFillColor(RULE)
    canvas.rect(MARGIN, FOOTER_BASELINE + 11, pages.room, 0.4, stroke=0, fill=1)
    canvas.setFillColor(MUTED)
    canvas.setFont(REGULAR, 7.5)
    canvas.drawString(MARGIN, FOOTER_BASELINE, f"Pitbook report {cover.report}")
    canvas.restoreState()


def _draw_stamp(document: Document, canvas: Canvas, pages: Pages) -> None:
    if finality := finality_of(document):
        label, colour = finality.upper(), finality_colour(finality)
        across, bottom = width(label, BOLD, 12) + 28, pages.pagesize[1] - MARGIN - 32
        canvas.setStrokeColor(colour)
        canvas.setLineWidth(1.5)
        canvas.rect(pages.right - across, bottom, across, 27)
        canvas.setFillColor(colour)
        canvas.setFont(BOLD, 12)
        canvas.drawRightString(pages.right - 14, bottom + 9.5, label)


def _draw_running_head(document: Document, cover: Cover, canvas: Canvas, pages: Pages) -> None:
    table = cover.table and f"Table {cover.table}"
    house = shortened(cover.house, REGULAR, 8, 220)
    running = " · ".join(filter(None, [house, document.title, cover.period, table, cover.currency]))
    lines = [paragraph(shortened(running, REGULAR, 8, pages.room - 100), 8, colour=MUTED)]
    if finality := finality_of(document):
        lines.append(paragraph(finality.upper(), 8, BOLD, finality_colour(finality), alignment=TA_RIGHT))
    for line in lines:
        line.wrapOn(canvas, pages.room, 0)
        line.drawOn(canvas, MARGIN, pages.pagesize[1] - 40)
