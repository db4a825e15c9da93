import io
import zipfile
from datetime import datetime

import pytest
from openpyxl.utils.datetime import MAC_EPOCH

from tables.sheets.hands import Unreadable
from tests.tables.sheets.typed import HEADER, ROWS, as_xlsx, is_pit_log, read


def typed(text):
    """As a spreadsheet stores what is typed into it."""
    for kind in (int, float, datetime.fromisoformat):
        try:
            return kind(text)
        except ValueError:
            pass
    return text or None


CELLS = [HEADER, *([typed(text) for text in row] for row in ROWS)]


def rewritten(change):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(as_xlsx(CELLS))) as old,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name.endswith("sheet1.xml") else old.read(name))
    return file.getvalue()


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


@pytest.mark.parametrize("value", ["=G2*2", "#DIV/0!", 1.125])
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
        (lambda xml: xml.replace(b'<row r="12"', b'<row r="999999999"'), "rows at most"),
    ],
)
def test_a_workbook_that_is_damaged_or_unpacks_too_far_is_refused(change, cause):
    with pytest.raises(Unreadable, match=cause):
        read(rewritten(change))
