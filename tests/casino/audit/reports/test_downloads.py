import csv
import io
import random
import re
from collections import Counter
from dataclasses import replace
from datetime import UTC, date, datetime
from decimal import Decimal
from uuid import UUID
from zoneinfo import ZoneInfo

import openpyxl
import pytest
from pypdf import PdfReader

from casino.audit.models import Report
from casino.audit.reports.cell_text import MINUS, UNKNOWN, cell_text
from casino.audit.reports.documents import Column, Document, Section
from casino.audit.reports.downloads import as_pdf, as_xlsx, draw
from casino.audit.reports.downloads.cover import Cover
from casino.audit.reports.downloads.pdf_text import EAST_ASIAN, FONT_FILES
from tests.notation import WIN

ZONE = ZoneInfo("America/Los_Angeles")
DAY, AT = date(2026, 3, 1), datetime(2026, 3, 2, 4, 30, tzinfo=UTC)
COVER = Cover("Silver & Pine", "USD", ZONE, DAY, DAY, None, "ana", AT, UUID(int=7))
SHIFTS = Section(
    "Shifts",
    [
        Column("Table"),
        Column("Day", "date"),
        Column("Opened", "time"),
        Column("Win", "money"),
        Column("Hold", "percent"),
    ],
    [["BJ01", DAY, AT, -1_234_567_05, Decimal("14.2")], ["BJ02", DAY, AT, None, None]],
    total=["Total", None, None, -1_234_567_05, None],
)
DOCUMENT = Document("Master game report", [SHIFTS, replace(SHIFTS, title="Voids", rows=[])], "preliminary")
TYPED = [
    "=1+1",
    "+1",
    "@SUM(A1)",
    "{=A1}",
    "http://example.com",
    "<b>x</b> &amp; <img",
    "<r><t>x</r>",
    "(a\\b",
]


def saying(*texts):
    return Document("Notes", [Section("Notes", [Column("Text", "long_text")], [[text] for text in texts])])


def numbered(count, columns=1):
    rows = [[f"T{row}", *(100_000_00 + row * 100 + each for each in range(columns))] for row in range(count)]
    headings = [Column("Table"), *(Column(f"Figure{each}", "money") for each in range(columns))]
    return Document("Many", [Section("Rows", headings, rows, ["Total"] + [1] * columns)], "signed_off")


def read(content, kind):
    if kind == "csv":
        return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline="")))
    if kind == "xlsx":
        return openpyxl.load_workbook(io.BytesIO(content))
    return [page.extract_text() for page in PdfReader(io.BytesIO(content)).pages]


def drawn(document, kind):
    with draw(document, COVER, kind) as file:
        return read(file.read(), kind)


@pytest.mark.parametrize(
    ("cell", "kind", "text"),
    [
        (1_234_567_05, "money", "1,234,567.05"),
        (-5, "money", f"{MINUS}0.05"),
        (0, "money", "0.00"),
        (None, "money", UNKNOWN),
        (12_000, "number", "12,000"),
        (12_000, "text", "12000"),
        (Decimal("14.0"), "percent", "14.0%"),
        ("Total", "date", "Total"),
        (AT, "time", "2026-03-01 20:30:00"),
        (datetime(2026, 11, 1, 8, 30, tzinfo=UTC), "time", "2026-11-01 01:30:00 PDT"),
        (datetime(2026, 11, 1, 9, 30, tzinfo=UTC), "time", "2026-11-01 01:30:00 PST"),
    ],
)
def test_a_cell_reads_as_people_write_it(cell, kind, text):
    assert cell_text(cell, kind, ZONE) == text


def test_csv_has_plain_amounts_and_names_each_lines_section():
    lines = drawn(DOCUMENT, "csv")
    assert [line[1:] for line in lines if line[0] == "Shifts"] == [
        ["heading", "Table", "Day", "Opened", "Win", "Hold"],
        ["row", "BJ01", "2026-03-01", "2026-03-01T20:30:00-08:00", "-1234567.05", "14.2"],
        ["row", "BJ02", "2026-03-01", "2026-03-01T20:30:00-08:00", "", ""],
        ["total", "Total", "", "", "-1234567.05", ""],
    ]
    assert ["About", "fact", "Standing", "preliminary", "", "", ""] in lines


def test_csv_never_starts_a_formula():
    lines = drawn(saying("=1+1", "-2+3", "a,\nb"), "csv")
    assert [line[2] for line in lines if line[1] == "row"] == ["'=1+1", "'-2+3", "a,\nb"]


def test_a_workbook_has_real_numbers_and_a_total_outside_the_filter():
    book = drawn(DOCUMENT, "xlsx")
    sheet = book["Shifts"]
    assert book.sheetnames == ["Shifts", "Voids", "About"]
    table, day, opened, win, hold = (cell.value for cell in sheet[5])
    assert (table, day.date(), opened.isoformat()) == ("BJ01", DAY, "2026-03-01T20:30:00")
    assert (win, hold, sheet["E5"].number_format, sheet["D6"].value) == (-1234567.05, 0.142, "#,##0.0%", None)
    assert (sheet.freeze_panes, sheet.auto_filter.ref, sheet["A8"].value) == ("B5", "A4:E6", "Total")


def test_users_text_stays_text_in_a_workbook():
    cells = drawn(saying(*TYPED), "xlsx")["Notes"]["A"][4:]
    assert [(cell.value, cell.data_type, cell.hyperlink) for cell in cells] == [
        (each, "s", None) for each in TYPED
    ]


def test_a_row_is_as_tall_as_its_wrapped_text():
    sheet = drawn(saying("short", "word " * 30), "xlsx")["Notes"]
    assert [sheet.row_dimensions[row].height for row in (5, 6)] == [None, 45]


def test_any_title_makes_a_sheets_name():
    titles = ["Over/short: [all]", "History", "x" * 40, "X" * 40, "About"]
    book = drawn(Document("Names", [replace(SHIFTS, title=title) for title in titles]), "xlsx")
    assert book.sheetnames == [
        "Over short all",
        "History (2)",
        "x" * 31,
        "X" * 25 + " (2)",
        "About",
        "About (2)",
    ]


def test_a_section_too_long_for_a_sheet_goes_on_in_another(monkeypatch):
    monkeypatch.setattr(as_xlsx, "ROWS_A_SHEET", 2)
    book = drawn(numbered(3), "xlsx")
    assert [[cell.value for cell in book[name]["A"][4:]] for name in ("Rows", "Rows (2)")] == [
        ["T0", "T1"],
        ["T2", None, "Total"],
    ]


def test_every_page_of_a_pdf_stands_alone_and_the_last_is_signed():
    pages = drawn(numbered(100), "pdf")
    assert len(pages) > 2
    for number, page in enumerate(pages, 1):
        for text in (f"Page {number} of {len(pages)}", str(COVER.report), "SIGNED OFF", "Silver & Pine"):
            assert text in page
        assert ("Figure0" in page) == bool(re.search(r"T\d", page))
    assert re.findall(r"T\d+", " ".join(pages)) == [f"T{row}" for row in range(100)]
    assert "Prepared by" in pages[-1]
    assert "Reviewed by" in pages[-1]


def test_a_pdf_opens_with_its_notes_and_loses_none():
    notes = [f"note{number}" for number in range(80)]
    pages = drawn(replace(numbered(100), notes=notes), "pdf")
    assert "note0" in pages[0]
    assert "T0" in pages[0]
    assert re.findall(r"note\d+", " ".join(pages)) == notes


def test_a_table_too_wide_for_the_page_is_printed_in_parts_with_every_figure_whole():
    text = " ".join(drawn(numbered(2, columns=30), "pdf"))
    assert "part 2 of" in text
    assert sorted(re.findall(r"100,00\d\.\d\d", text)) == [
        f"100,00{row}.{each:02}" for row in range(2) for each in range(30)
    ]


@pytest.mark.skipif(FONT_FILES[EAST_ASIAN] is None, reason="the system lacks WenQuanYi Micro Hei")
def test_east_asian_names_and_suits_are_printed():
    (page,) = drawn(saying("王", "김", "♠♥♦♣"), "pdf")
    assert all(text in page for text in ("王", "김", "♠♥♦♣"))


def test_users_text_is_printed_as_typed():
    (page,) = drawn(saying(*TYPED, "Łukasz Жуков Nguyễn", "x🂡\x00"), "pdf")
    for text in (*TYPED, "Łukasz Жуков Nguyễn", "x[U+1F0A1][U+0000]"):
        assert text in page


def test_a_cell_longer_than_a_page_loses_no_word():
    words = [f"w{number}" for number in range(3000)]
    assert re.findall(r"w\d+", " ".join(drawn(saying(" ".join(words)), "pdf"))) == words


@pytest.mark.parametrize("typed", TYPED)
def test_users_text_is_never_read_as_markup(typed):
    # A line break makes a cell a paragraph, as a title or a note always is.
    section = Section(typed, [Column("Text", "long_text")], [[f"{typed}\nmore"]], note=typed)
    document = Document(typed, [section], notes=[typed])
    (page,) = drawn(document, "pdf")
    # The title is printed again above the signatures.
    assert page.count(typed) == 6


@pytest.mark.parametrize("seed", range(6))
def test_no_letter_is_lost_where_lines_rows_and_pages_break(seed):
    chance = random.Random(seed)

    def text():
        letters = chance.choice(["жщ ", "жщ", "ж\n", "жщ<> \n", "жщ" * 20 + " "])
        return "".join(chance.choices(letters, k=chance.choice([1, 10, 200, 2000])))

    columns = [Column("Text", kind) for kind in ("text", "long_text", "long_text")]
    rows = [[text() for _ in columns] for _ in range(3)]
    pages = drawn(Document("Notes", [Section("Notes", columns, rows, ["Total", None, None])]), "pdf")
    assert Counter(re.findall("[жщ<>]", str(pages))) == Counter(re.findall("[жщ<>]", str(rows)))


def test_a_total_and_a_heading_always_have_a_row_with_them():
    for count in range(18, 32):
        document = numbered(count)
        for page in drawn(replace(document, sections=[*document.sections] * 2), "pdf"):
            lines = " ".join(re.findall(r"Figure0|T\d+|Total", page))
            assert re.fullmatch(r"(Figure0( T\d+)+( Total)? ?)*", lines), count


def test_a_pdf_has_a_bookmark_on_the_first_page_of_each_section():
    with draw(replace(DOCUMENT, sections=[*numbered(40).sections, SHIFTS]), COVER, "pdf") as file:
        pdf = PdfReader(file)
        marks = [(each.title, pdf.get_destination_page_number(each)) for each in pdf.outline]
    assert marks == [("Rows", 0), ("Shifts", 1)]


def test_a_pdf_that_leaves_rows_out_says_so_on_its_first_page(monkeypatch):
    monkeypatch.setattr(as_pdf, "MAX_SECTION_ROWS", 60)
    pages = drawn(numbered(61), "pdf")
    assert "only the first 60 of 61 rows are printed. Download the xlsx" in pages[0]
    assert "T60" not in " ".join(pages)
    assert "only the first" not in " ".join(drawn(numbered(60), "pdf"))


@pytest.mark.parametrize("kind", ["csv", "xlsx", "pdf"])
def test_an_auditor_downloads_a_finished_report(casino, table, kind):
    casino.admin.patch("/house", {"name": "Złoty Klub", "currency": "PLN"})
    table.play(WIN)
    day = table.shift["gaming_day"]
    report = casino.report(gaming_day=day)
    response = casino.auditor.call("GET", f"/reports/{report['id']}/download?as={kind}")
    assert response["Content-Disposition"] == f'attachment; filename="reconciliation-{day}.{kind}"'
    content = read(response.getvalue(), kind)
    text = str([list(sheet.values) for sheet in content] if kind == "xlsx" else content)
    for expected in ("Złoty Klub", "PLN", "BJ01", report["id"], report["requested_by"]):
        assert expected in text


@pytest.mark.parametrize("status", ["queued", "running", "failed"])
def test_an_unfinished_report_has_no_file(casino, status):
    report = casino.auditor.post("/reports", {"kind": "reconciliation"})
    Report.objects.filter(id=report["id"]).update(status=status)
    path = f"/reports/{report['id']}/download"
    # The schema lists no 409 for a GET.
    assert casino.auditor.refused(path, method="GET")[:2] == (409, "report_not_ready")
    assert casino.auditor.refused(f"{path}?as=docx", method="GET")[1] == "invalid"
