"""A document to print and sign."""

from collections.abc import Sequence
from dataclasses import replace
from threading import Lock
from typing import IO

from reportlab.lib.pagesizes import A4, LETTER, landscape
from reportlab.pdfgen.canvas import Canvas

from casino.audit.reports.cell_text import cell_text
from casino.audit.reports.documents import Document
from casino.audit.reports.downloads.cover import ACCENT, INK, MUTED, RULE, Cover, finality_colour, finality_of
from casino.audit.reports.downloads.lettering import BOLD, REGULAR, printable, shortened, width, wrap
from casino.audit.reports.downloads.pages import MARGIN, TOP, Pages
from casino.audit.reports.downloads.pdf_tables import draw_section

MAX_SECTION_ROWS = 5_000
# Notes say how to read the figures, so they come first, unless they would crowd the figures out.
OPENING_NOTES = 6
WARNING = "#A11B1B"

# ReportLab's fonts are shared by the process, and two threads must not embed one at once.
_drawing = Lock()


def draw_pdf(file: IO[bytes], document: Document, cover: Cover) -> None:
    pages = Pages(landscape(LETTER if cover.on_letter else A4))
    _title_block(pages, document, cover)
    _notes(pages, document.notes[:OPENING_NOTES])
    for section in document.sections:
        if len(section.rows) > MAX_SECTION_ROWS:
            pages.paragraph(f"{section.title}: {_cut_short(len(section.rows))}", 9, BOLD, WARNING)
    for section in document.sections:
        draw_section(pages, replace(section, rows=section.rows[:MAX_SECTION_ROWS]), cover.zone)
        if len(section.rows) > MAX_SECTION_ROWS:
            pages.y += 4
            total = " The total is of all rows." if section.total else ""
            pages.paragraph(f"Incomplete: {_cut_short(len(section.rows))}{total}", 9, BOLD, WARNING)
    _closing(pages, document, cover)
    _margins(pages, document, cover)
    with _drawing:
        canvas = Canvas(file, (pages.width, pages.height), pageCompression=1, lang="en")
        canvas.setTitle(f"{document.title}, {cover.period}")
        canvas.setAuthor(cover.house)
        canvas.setSubject(f"Report {cover.report}")
        canvas.setCreator("Pitbook")
        pages.draw(canvas)
        canvas.save()


def _cut_short(rows: int) -> str:
    return (
        f"only the first {MAX_SECTION_ROWS:,} of {rows:,} rows are printed. Download the xlsx for them all."
    )


def _title_block(pages: Pages, document: Document, cover: Cover) -> None:
    page = pages.page
    if finality := finality_of(document):
        label = shortened(finality.upper(), BOLD, 12, 160)
        across = width(label, BOLD, 12) + 28
        page.fill(pages.right - across, MARGIN + 4, across, 28, finality_colour(finality))
        page.fill(pages.right - across + 1.5, MARGIN + 5.5, across - 3, 25, "#FFFFFF")
        page.write(pages.right - 14, MARGIN + 11, label, 12, BOLD, finality_colour(finality), right=True)
    pages.paragraph(cover.house, 11, BOLD, ACCENT, pages.room - 200)
    pages.paragraph(document.title, 22, BOLD, INK, pages.room - 200)
    pages.paragraph(cover.period + (f" · Table {cover.table}" if cover.table else ""), 11)
    page.fill(MARGIN, pages.y + 6, pages.room, 1.2, ACCENT)
    pages.y += 13
    facts = [
        ("Requested by", cover.requested_by, 0.24),
        ("Requested at", cell_text(cover.requested_at, "time", cover.zone), 0.18),
        ("Amounts in", cover.currency, 0.11),
        ("Times in", cover.zone.key, 0.23),
        ("Report id", str(cover.report), 0.24),
    ]
    x, depth = float(MARGIN), 1
    for name, value, share in facts:
        page.write(x, pages.y, name, 7.5, colour=MUTED)
        lines = wrap(printable(value), REGULAR, 9, pages.room * share - 6)
        for number, line in enumerate(lines):
            page.write(x, pages.y + 10 + 11 * number, line, 9)
        x, depth = x + pages.room * share, max(depth, len(lines))
    pages.y += 14 + 11 * depth


def _notes(pages: Pages, notes: Sequence[str]) -> None:
    for note in notes:
        pages.y += 1
        pages.paragraph(note, 8.5)


def _closing(pages: Pages, document: Document, cover: Cover) -> None:
    if later := document.notes[OPENING_NOTES:]:
        pages.keep_together(40)
        pages.y += 12 if pages.y > TOP else 0
        pages.paragraph("More notes", 9.5, BOLD, ACCENT)
        _notes(pages, later)
    pages.keep_together(68)
    pages.y += 12 if pages.y > TOP else 0
    # The lines may fall on a page of their own, and must still say what is signed.
    pages.paragraph(f"End of report: {document.title} · {cover.period}", 8.5, colour=MUTED)
    pages.y += 32
    x = float(MARGIN)
    for role in ("Prepared by", "Reviewed by"):
        half = (pages.room - 36) / 2
        for label, start, across in (
            (f"{role} (name and signature)", 0, half - 104),
            ("Date", half - 90, 90),
        ):
            pages.page.fill(x + start, pages.y, across, 0.6, INK)
            pages.page.write(x + start, pages.y + 3, label, 8, colour=MUTED)
        x += half + 36


def _margins(pages: Pages, document: Document, cover: Cover) -> None:
    finality, foot = finality_of(document), pages.height - 36
    table = cover.table and f"Table {cover.table}"
    house = shortened(cover.house, REGULAR, 8, 220)
    running = " · ".join(filter(None, [house, document.title, cover.period, table, cover.currency]))
    for number, page in enumerate(pages.all, 1):
        if number > 1:
            page.write(MARGIN, 30, shortened(running, REGULAR, 8, pages.room - 100), 8, colour=MUTED)
            if finality:
                page.write(
                    pages.right,
                    30,
                    printable(finality.upper()),
                    8,
                    BOLD,
                    finality_colour(finality),
                    right=True,
                )
        page.fill(MARGIN, foot - 4, pages.room, 0.4, RULE)
        page.write(MARGIN, foot, f"Pitbook report {cover.report}", 7.5, colour=MUTED)
        page.write(pages.right, foot, f"Page {number} of {len(pages.all)}", 7.5, colour=MUTED, right=True)
