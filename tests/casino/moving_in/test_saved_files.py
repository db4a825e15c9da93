"""The three imports read a file alike however it was saved.

moving-in.xls and moving-in.ods were written by xlwt and odfpy, with a worksheet for each sheet of `CLEAN`.
"""

import csv
import io
import re
import unicodedata
from datetime import date

import openpyxl
import pytest

from tests.casino.moving_in.sheets import CLEAN, bad_cells, importer, refusal, rows_of, send, with_rules
from tests.tables.sheets.typed import CASES

# The same lists, as people write them.
BY_PEOPLE = {
    "tables": """Floor plan, winter

Max Bet ($);TABLE #;Game;Spots;Minimum;Decisions;Pause (s)
5.000,00 €;BJ 01;STRIP;7;25 €;-;
1.250,50;BJ02;Strip;5.0;12,50;Inferred;7,5

no limit;101.0;high limit;6;1.000;KEYED;n/a
Printed 14/11/2026
""",
    "staff": """Staff
Surname,First Name,Job Title,Employee No.
Müller,Zoë,Pit Boss,="00114"
O\u2019Neill,  José ,CROUPIER,207.0
Surname,First Name,Job Title,Employee No.
Lee,Ann,Device,D-9
Total,3
""",
    "patrons": """Patrons
First name\tLast name\tCard 1\tCard 2\tID on file?\tBanned\tSelf-excluded\tBarred until\tBar reason\tCredit line
Zoë\tMüller\t'001001\t\tY\tno\t\t\t\t$5,000
José\tO'Neill\t2,002\tAB 77\tFALSE\tx\t\t14/03/2099\tThrew  dice\tnone
Ann\tLee\tn/a\t\t\t\tyes\t5/4/2099\t\t1,250.50
3 patrons
""",
}


def as_text(rows, encoding, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def as_workbook(rows):
    """As a spreadsheet keeps what is typed: a badge of 00114 is the number 114, in the format 00000."""
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active["B1"] = "The house's list"
    book.active.merge_cells("B1:D1")
    for number, row in enumerate(rows, 3):
        for column, text in enumerate(row, 2):
            cell = book.active.cell(number, column, text or None)
            if re.fullmatch(r"[\d.]+", text):
                cell.value, cell.number_format = (
                    float(text),
                    "0" * len(text) if text[0] == "0" else "#,##0.00",
                )
            elif re.fullmatch(r"\d{4}-\d\d-\d\d", text):
                cell.value = date.fromisoformat(text)
    book.save(file)
    return file.getvalue()


def saved_ways(kind):
    rows = rows_of(CLEAN[kind])
    blank = [""] * len(rows[0])
    return {
        "Excel's CSV": as_text(rows, "utf-8-sig"),
        "semicolons in Windows-1252": as_text(rows, "cp1252", delimiter=";"),
        "tabs in UTF-16": as_text(rows, "utf-16", delimiter="\t"),
        "bars, all quoted": as_text(rows, "utf-8", delimiter="|", quoting=csv.QUOTE_ALL),
        "an old Mac's": unicodedata.normalize("NFD", CLEAN[kind]).replace("\n", "\r").encode(),
        "a title and blank rows": as_text([[kind], blank, rows[0], blank, *rows[1:], blank], "utf-8"),
        "columns reversed": as_text([row[::-1] for row in rows], "utf-8"),
        "capitals": as_text(
            [[f" {name.upper().replace('_', ' ')} " for name in rows[0]], *rows[1:]], "utf-8"
        ),
        "by people": BY_PEOPLE[kind].encode(),
        "xlsx": as_workbook(rows),
        "xls": (CASES / "moving-in.xls").read_bytes(),
        "ods": (CASES / "moving-in.ods").read_bytes(),
    }


@pytest.mark.parametrize("kind", CLEAN)
def test_a_file_is_read_alike_however_it_was_saved(casino, kind):
    client, ways = importer(with_rules(casino), kind), saved_ways(kind)

    def read(content):
        result = send(client, kind, content, "dry_run=true")["result"]
        assert result["ignored_columns"] == []
        return [(row["outcome"], row["read_as"]) for row in result["rows"]]

    clean = read(CLEAN[kind])
    assert [len(values) for _, values in clean] == [sum(map(bool, row)) for row in rows_of(CLEAN[kind])[1:]]
    assert {way: read(content) for way, content in ways.items()} == dict.fromkeys(ways, clean)
    assert send(client, kind, ways["by people"])["result"]["added"] == 3
    assert send(client, kind, CLEAN[kind])["result"]["already_there"] == 3


@pytest.mark.parametrize("kind", CLEAN)
def test_a_template_says_that_it_has_no_rows_and_all_its_columns_are_read(casino, kind):
    client = importer(with_rules(casino), kind)
    text, book = (
        client.call("GET", f"/imports/{kind}/template?as={each}").getvalue() for each in ("csv", "xlsx")
    )
    for template in (text, book):
        assert "no rows" in refusal(client, kind, template)["detail"]
    filled = text + {"tables": b"BJ01,strip", "staff": b"Ann,pit", "patrons": b"Ann"}[kind]
    result = send(client, kind, filled)["result"]
    assert (result["added"], result["ignored_columns"]) == (1, [])


def test_what_is_left_out_is_named(casino):
    sheet = "Name,Password,,Role\nAnn,secret,x,pit\nNight shift:\nBo,,,cage\nTotal,2\n"
    result = send(casino.admin, "staff", sheet)["result"]
    assert result["ignored_columns"] == ["Password", "column 3 (no heading)"]
    assert (result["added"], result["skipped_rows"]) == (2, [3, 5])


def test_the_rows_above_a_second_and_fuller_header_are_not_lost(casino):
    sheet = "name,role,\nAnn,pit,\nname,role,badge\nBo,cage,\n"
    assert send(casino.admin, "staff", sheet)["result"]["added"] == 2


def test_a_name_alone_in_its_row_is_a_patron_and_no_remark(casino):
    names = ["Page", "Sum Lee", "Na", "Count de la Cruz", "Totaro"]
    rows = send(casino.pit, "patrons", "\n".join(["name,card", *names]), "dry_run=true")["result"]["rows"]
    assert [row["read_as"]["name"] for row in rows] == names


def test_a_row_that_may_be_a_name_or_a_remark_is_neither_dropped_nor_guessed(casino):
    doubtful = [
        "Maria del Carmen de la Cruz Garcia,",
        "(Bob) Robert Hill,",
        "Note Thanakorn,",
        "Total Jones,991",
    ]
    sure = ["(continued),", "Total patrons,4", "This list is not to leave the cage.,", "Notes,"]
    sheet = ["name,card,id on file", *sure, *doubtful]
    assert sorted(bad_cells(casino.pit, "patrons", "\n".join(sheet))) == [(row, None) for row in range(6, 10)]
    sheet[5:] = (f"{row},no" for row in doubtful)
    result = send(casino.pit, "patrons", "\n".join(sheet))["result"]
    assert (result["added"], result["skipped_rows"]) == (4, [2, 3, 4, 5])


def test_a_point_in_a_card_is_kept_only_when_it_is_meant(casino):
    assert "points" in bad_cells(casino.pit, "patrons", "name;card\nAnn;1.001\n")[2, "cards"]
    [row] = send(casino.pit, "patrons", "name;card\nAnn;'1.001\n", "dry_run=true")["result"]["rows"]
    assert row["read_as"]["cards"] == "1.001"


def test_the_last_day_of_the_calendar_is_a_bar_for_good(casino):
    sheet = "name,status,until\nAnn,barred,9999-12-31\nBo,barred,12/31/9999\n"
    rows = send(casino.pit, "patrons", sheet, "dry_run=true")["result"]["rows"]
    assert [row["read_as"].get("until") for row in rows] == [None, None]


def test_a_day_and_month_that_could_be_either_are_not_guessed(casino):
    sheet = "name,status,until\nAnn,barred,03/04/2099\n"
    assert "cannot be told apart" in bad_cells(casino.pit, "patrons", sheet)[2, "until"]
    for order, day in (("dmy", "2099-04-03"), ("mdy", "2099-03-04")):
        [row] = send(casino.pit, "patrons", sheet, f"dry_run=true&dates={order}")["result"]["rows"]
        assert row["read_as"]["until"] == day


def test_a_card_that_a_spreadsheet_has_spoilt_is_a_bad_row(casino):
    book = as_workbook([["name", "card"], ["Ann", "6011000990139424"], ["Bo", "601100099013942"]])
    assert list(bad_cells(casino.pit, "patrons", book)) == [(4, "cards")]
    bad = bad_cells(
        casino.pit, "patrons", 'name,card\nAnn,6.011E+15\nBo,"101,102"\nCy,#REF!\nDi,1,2\n\x1b[32mEd,3'
    )
    assert list(bad) == [(2, "cards"), (3, "cards"), (4, "cards"), (5, None), (6, "name")]


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        (b"", "The file is empty"),
        (b"%PDF-1.7 \x00\x81\x8d\xff", "not text"),
        ("one,two\n1,2\n", "None of the first 100 rows is a header"),
        ("Staff\nname,badge\nAnn,1\n", "Row 2 looks like the header, but has no column role"),
        ("name,role,Role\nAnn,pit,cage\n", "columns 2 and 3 are both headed as role"),
        ('name,role\nAnn,pit\n"Bo,pit\nCy,pit\n', "Row 3 opens a quotation mark"),
        ("name,role\n" + "Ann,pit\n" * 2001, "more than 2,000 rows"),
    ],
    ids=lambda each: each[:20],
)
def test_a_fault_of_the_whole_file_is_named(casino, sheet, cause):
    assert cause in refusal(casino.admin, "staff", sheet)["detail"]


def test_two_worksheets_that_could_both_be_meant_are_refused(casino):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for title in ("Patrons", "Barred"):
        worksheet = book.create_sheet(title)
        worksheet.append(["Name"])
        worksheet.append([f"Ann {title}"])
    book.save(file)
    assert '"Patrons" and "Barred"' in refusal(casino.pit, "patrons", file.getvalue())["detail"]
