"""The workbooks pit-log-merged and error-cell were saved by LibreOffice 7.4."""

import io
import random
import re
import struct
import zipfile
from datetime import date, datetime, time, timedelta
from pathlib import Path

import pytest
import xlsxwriter
from openpyxl.utils.datetime import MAC_EPOCH

from tables.blackjack.rules import resolve
from tables.sheets import workbook_process
from tables.sheets.checking import Checker, Terms
from tables.sheets.hands import Unreadable
from tests.tables.sheets.typed import (
    CASES,
    HEADER,
    PIT_LOG,
    ROWS,
    as_csv,
    as_xlsx,
    damaged,
    is_pit_log,
    layout_of,
    read,
    without_rows,
)


def typed(text):
    """As a spreadsheet stores what is typed into it."""
    for kind in (int, float, datetime.fromisoformat):
        try:
            return kind(text)
        except ValueError:
            pass
    return text or None


CELLS = [HEADER, *([typed(text) for text in row] for row in ROWS)]


def rewritten(change, data=None):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data or as_xlsx(CELLS))) as old,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            part = old.read(name)
            new.writestr(name, change(part) if name.endswith(("sheet1.xml", "content.xml")) else part)
    return file.getvalue()


def case(name):
    return (CASES / name).read_bytes()


@pytest.mark.parametrize(
    "change",
    [
        lambda book: book.active.insert_rows(1, 3),
        lambda book: book.create_sheet("Cover", 0).append(["Surveillance review"]),
        lambda book: book.create_sheet("Template", 0).append(HEADER),
        lambda book: setattr(book.copy_worksheet(book.active), "sheet_state", "hidden"),
        lambda book: setattr(book, "epoch", MAC_EPOCH),
        lambda book: [book.active.merge_cells(cells) for cells in ("A2:A3", "K2:K3")],
        lambda book: book.active.cell(8, 10, 12.500000000000002),
    ],
    ids=["blank rows", "cover", "template", "hidden copy", "1904", "merged", "binary fraction"],
)
def test_a_workbook_reads_as_its_csv_does(change):
    assert is_pit_log(as_xlsx(CELLS, change))


@pytest.mark.parametrize("value", ["#DIV/0!", 1.125, date(2026, 5, 12)])
def test_a_cell_without_an_amount_in_cents_is_a_bad_row(value):
    assert read(as_xlsx(CELLS, lambda book: book.active.cell(2, 12, value)))[0][:2] == (2, "paid")


def test_no_worksheet_of_hands_is_left_out_silently():
    with pytest.raises(Unreadable, match="both hold hands"):
        read(as_xlsx(CELLS, lambda book: book.copy_worksheet(book.active)))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda xml: xml + b" " * 2**23, "unpacks"),
        (lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml, "damaged"),
        (lambda xml: xml[:-50], "damaged"),
        (lambda xml: xml.replace(b'r="A12"', b'r="A999999999"'), "damaged"),
        (lambda xml: xml.replace(b'r="A12"', b'r="A0"'), "damaged"),
    ],
)
def test_a_workbook_that_is_damaged_or_unpacks_too_far_is_refused(change, cause):
    with pytest.raises(Unreadable, match=cause):
        read(rewritten(change))


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_each_kind_of_workbook_reads_as_its_csv_does(kind):
    """It has a cover, a hidden copy, a title, a margin, a formula, and merged rounds, shoes and cards."""
    rows = [[*row[:2], "1", *row[3:]] for row in ROWS]
    found = read(case(f"pit-log-merged.{kind}"))
    assert without_rows(found) == without_rows(read(as_csv([HEADER, *rows])))
    assert found[0].row == 5


def test_a_merged_shoe_counts_the_cards_of_all_its_rounds():
    checker = Checker(lambda sheet: Terms(resolve("shoe", {"decks": 1})))
    checked = [checker.check(each) for each in read(case("merged-shoe.xlsx"))]
    assert {finding.code for each in checked for finding in each.findings} == {"impossible_card"}


def test_a_remark_and_a_total_are_skipped_though_merged_or_beside_a_merged_shoe():
    def merge(book):
        for cells in ("C2:C10", "A4:B4", "A14:K14"):
            book.active.merge_cells(cells)

    rows = [*CELLS[:3], ["Dealer's break"], *CELLS[3:], ["Total", *[None] * 10, 1305]]
    assert is_pit_log(as_xlsx(rows, merge))


def merged(rows, *ranges):
    return as_xlsx(rows, lambda book: [book.active.merge_cells(each) for each in ranges])


def test_a_merged_cell_fills_its_range_across_columns_too():
    rows = [
        ["round", "seat", "cards", "dealer_cards", "bet", "paid"],
        [1, 1, "TS 9D", "7H KC", 25],
        [None, 2, "KS 9C"],
    ]
    (found,) = read(merged(rows, "A2:A3", "D2:D3", "E2:F3"))
    assert [(seat.bet, seat.paid) for seat in found.seats] == [(2500, 2500)] * 2


def test_a_heading_merged_over_a_hands_cards_has_each_card_once():
    rows = [
        ["Bet", "Cards", None, None, "Dealer", None, None],
        [10, "TS", 4, "ace", "7H", "KC"],
        [None, "Dealer's break"],
        [10, "TS 9D", None, None, "7H KC"],
    ]
    found = read(merged(rows, "B1:D1", "E1:G1", "B3:G3", "B4:D4", "E4:G4"))
    assert [(each.seats[0].hands, each.dealer_cards) for each in found] == [
        ([["TS", "4", "A"]], ["7H", "KC"]),
        ([["TS", "9D"]], ["7H", "KC"]),
    ]


def test_a_header_may_have_a_second_row_that_numbers_the_cards():
    rows = [
        ["Bet", "Player", None, "Dealer"],
        [None, "Card 1", "Card 2", "Card 1", "Card 2"],
        [10, "K", 9, 7, "Q"],
    ]
    (found,) = read(merged(rows, "A1:A2", "B1:C1", "D1:E1"))
    assert (found.seats[0].hands, found.dealer_cards) == ([["K", "9"]], ["7", "Q"])


@pytest.mark.parametrize("money", ["0.00 CHF", "#,##0.00 USD;[Red]-#,##0.00 USD", "SEK 0"])
def test_a_currency_in_a_number_format_does_not_make_an_amount_a_date(money):
    def change(book):
        for row in book.active.iter_rows(min_row=2):
            row[1].number_format = '[$-409]yyyy-mm-dd "#0" hh:mm:ss.00'
            row[6].number_format = row[11].number_format = money

    assert is_pit_log(as_xlsx(CELLS, change))


def test_a_dotted_time_that_the_spreadsheet_took_for_a_number_is_a_time():
    rows = [
        [*HEADER, "date"],
        *([n, clock, *CELLS[1][2:], date(2026, 11, 14)] for n, clock in enumerate((23.3, 0.3))),
    ]
    assert [f"{each.time:%H:%M}" for each in read(as_xlsx(rows))] == ["23:30", "00:30"]


def test_a_column_without_a_heading_is_named_as_not_used():
    data = as_xlsx(CELLS, lambda book: book.active.cell(3, 14, 25))
    assert layout_of(data).ignored == ["column 14 (no heading)"]


def test_a_heading_merged_down_into_the_header_names_its_column():
    rows = [[None, None, "shoe"], [*HEADER[:2], None, *HEADER[3:]], *CELLS[1:]]
    assert is_pit_log(as_xlsx(rows, lambda book: book.active.merge_cells("C1:C2")))


def test_a_merged_range_as_large_as_the_worksheet_costs_nothing():
    merge = b'</sheetData><mergeCells><mergeCell ref="D10:XFD1048576"/></mergeCells>'
    assert is_pit_log(rewritten(lambda xml: xml.replace(b"</sheetData>", merge)))


@pytest.mark.parametrize(
    ("day", "clock"),
    [
        (date(2026, 11, 14), time(21, 2, 9, 700_000)),
        (date(2026, 11, 14), timedelta(hours=21, minutes=2, seconds=10)),
        (datetime.fromisoformat("2026-11-14 06:00"), time(21, 2, 10)),
        (None, 44878 + 75730 / 86400),
    ],
    ids=["time", "duration", "date with a time", "serial number"],
)
def test_a_date_and_a_time_are_read_however_the_cells_are_formatted(day, clock):
    rows = [[*HEADER, "date"], [1, clock, *CELLS[1][2:], day]]
    (found,) = read(as_xlsx(rows, lambda book: setattr(book, "epoch", MAC_EPOCH)))
    assert found.time == read(PIT_LOG.read_bytes())[0].time


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_an_error_is_not_taken_for_an_empty_cell(kind):
    (bad,) = read(case(f"error-cell.{kind}"))
    assert str(bad).startswith('Row 2, paid: "#DIV/0!" is not an amount')


def test_an_xls_workbook_with_an_error_is_refused():
    with pytest.raises(Unreadable, match="Row 2, column 12 of a worksheet holds an error"):
        read(case("error-cell.xls"))


def test_an_error_in_a_column_that_is_not_read_does_no_harm():
    assert is_pit_log(as_xlsx(CELLS, lambda book: book.active.cell(2, 13, "#N/A")))


def test_a_workbook_whose_formulas_were_never_calculated_is_refused():
    with pytest.raises(Unreadable, match=r"never calculated\. Open it"):
        read(case("uncalculated.xlsx"))


@pytest.mark.parametrize("formula", [b"<f>G2</f>", b"<f>G2</f><v/>", b'<f t="shared" si="0"/><v></v>'])
def test_a_formula_without_a_result_is_not_taken_for_an_empty_cell(formula):
    def change(xml):
        xml = xml.replace(b't="e"', b't="n"')
        return xml.replace(b'<f aca="false">G2/0</f><v>#DIV/0!</v>', formula)

    (bad,) = read(rewritten(change, case("error-cell.xlsx")))
    assert str(bad).startswith('Row 2, paid: "#UNCALCULATED!"')


def test_a_formula_without_a_result_is_harmless_where_it_is_not_read():
    rows = [
        [*HEADER, "Running total"],
        *([*row, "=SUM(C2:C9)"] for row in ROWS),
        ["Total", "", "=SUM(C2:C9)"],
    ]
    assert is_pit_log(as_xlsx(rows))


def test_a_result_that_the_writing_program_gave_is_read_unless_it_is_zero():
    def written(*results):
        file = io.BytesIO()
        with xlsxwriter.Workbook(file) as book:
            sheet = book.add_worksheet()
            sheet.write_row(0, 0, ["bet", "cards", "dealer_cards", "paid"])
            for row, result in enumerate(results, 1):
                sheet.write_row(row, 0, [25, "K K", "K 9"])
                sheet.write_formula(row, 3, "=A2", value=result)
        return file.getvalue()

    assert [each.seats[0].paid for each in read(written(25, -25))] == [2500, -2500]
    with pytest.raises(Unreadable, match="never calculated"):
        read(written(25, 0))


def test_formulas_that_are_all_zero_and_were_not_calculated_on_saving_are_refused():
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        book.set_calc_mode("manual")
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, HEADER)
        sheet.write_row(1, 0, [*ROWS[0][:-1], "=G2"])
    with pytest.raises(Unreadable, match="never calculated"):
        read(file.getvalue())


@pytest.mark.parametrize(
    ("cell", "paid"),
    [
        (b'table:formula="of:=[.G2]"/>', None),
        (
            b'table:formula="of:=IF([.G2]>0;1;2)" office:value-type="float" office:value="0"></table:table-cell>',
            None,
        ),
        (b'table:formula="of:=[.G2]" office:value-type="float" office:value="25"/>', 2500),
        (
            b'table:formula="of:=0" office:value-type="float" office:value="0"><text:p>0</text:p></table:table-cell>',
            0,
        ),
    ],
    ids=["no result", "a zero that is not shown", "a result", "a zero that is shown"],
)
def test_an_ods_formula_needs_a_result(cell, paid):
    def change(xml):
        return re.sub(rb"table:formula=.*?</table:table-cell>", cell, xml)

    (found,) = read(rewritten(change, case("error-cell.ods")))
    if paid is None:
        assert "never calculated" in found.message
    else:
        assert found.seats[0].paid == paid


@pytest.mark.parametrize("result", [bytes(8), b"\x03\0\0\0\0\0\xff\xff"], ids=["zero", "empty"])
def test_an_xls_workbook_that_a_program_wrote_without_results_is_refused(result):
    """Such a file has no summary, which is how it is told from one whose formulas did come to nothing."""
    whole = case("pit-log-merged.xls")
    emptied, formulas = re.subn(
        rb"(?s)(\x06\x00.\x00.\x00.\x00..)" + re.escape(struct.pack("<d", 25)),
        lambda found: found[1] + result,
        whole,
    )
    assert formulas

    def by_a_program(data):
        return data.replace(
            "SummaryInformation".encode("utf-16-le"), "SummaryOfSomething".encode("utf-16-le")
        )

    assert read(by_a_program(whole)) == read(whole)
    assert len(read(emptied)) == 6
    with pytest.raises(Unreadable, match="never calculated"):
        read(by_a_program(emptied))


@pytest.mark.parametrize(
    ("place", "cause"),
    [
        ("XFD1048576", "20,000,000 cells"),
        ("CA1048576", "2 GiB of memory"),
        ("T1048576", "row 1,048,576 and column 20"),
    ],
    ids=["calamine refuses", "calamine aborts", "calamine reads it"],
)
def test_a_far_away_cell_is_refused_and_does_not_end_the_process(place, cause):
    with pytest.raises(Unreadable, match=cause):
        read(as_xlsx(CELLS, lambda book: setattr(book.active[place], "value", "x")))


def test_a_stray_cell_within_the_limit_is_ignored():
    assert is_pit_log(as_xlsx(CELLS, lambda book: book.active.cell(3, 16384, "x")))


def test_an_ods_cell_repeated_over_the_whole_worksheet_is_refused():
    row = (
        b'<table:table-row table:number-rows-repeated="1000000"><table:table-cell office:value-type="float" '
        b'office:value="1" table:number-columns-repeated="16000"/></table:table-row><table:table-row'
    )
    with pytest.raises(Unreadable, match="Delete any cells"):
        read(rewritten(lambda xml: xml.replace(b"<table:table-row", row, 1), case("error-cell.ods")))


def test_damage_to_an_xls_workbook_gives_rounds_bad_rows_or_a_refusal_and_no_other_error():
    chance, outcomes = random.Random(1), set()
    for _ in range(20):
        try:
            outcomes |= {type(item).__name__ for item in read(damaged(case("pit-log-merged.xls"), chance))}
        except Unreadable:
            outcomes.add("Unreadable")
    assert {"SheetRound", "Unreadable"} <= outcomes


def test_damage_to_an_xlsx_workbook_is_refused_or_changes_no_cell(tmp_path):
    def rows(data):
        # Not in a child process, which would take a hundred times as long.
        (tmp_path / "workbook").write_bytes(data)
        try:
            return [Path(each.path).read_bytes() for each in workbook_process.convert(tmp_path / "workbook")]
        except Unreadable:
            return None

    chance, whole = random.Random(1), as_xlsx(CELLS)
    outcomes = [rows(damaged(whole, chance)) for _ in range(200)]
    assert outcomes.count(None) + outcomes.count(rows(whole)) == 200
    assert 0 < outcomes.count(None) < 200
