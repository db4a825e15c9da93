"""Save rows as a CSV or xlsx file, so that amounts are numbers and no text runs as a formula."""

import csv
import io
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import IO

import xlsxwriter

Cell = str | int | float | Decimal | None

MONEY_FORMAT = "#,##0.00;-#,##0.00"
MEDIA_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
WORKBOOK_OPTIONS = {"constant_memory": True, "strings_to_formulas": False, "strings_to_urls": False}


def inert(cell: Cell) -> Cell:
    """Text that a spreadsheet would run gets an apostrophe, which reading a sheet takes off again."""
    return (
        f"'{cell}"
        if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@", "\t", "\r", "'"))
        else cell
    )


def save_csv(file: IO[bytes], rows: Iterable[Sequence[Cell]], *, marked: bool = True) -> None:
    # Without the byte order mark, Excel reads UTF-8 as the machine's own code page.
    text = io.TextIOWrapper(file, "utf-8-sig" if marked else "utf-8", newline="")
    csv.writer(text).writerows([inert(cell) for cell in row] for row in rows)
    text.detach()


def save_xlsx(
    file: IO[bytes],
    header: Sequence[str],
    rows: Iterable[Sequence[Cell]],
    *,
    title: str = "Hands",
    as_text: bool = False,
) -> None:
    """With `as_text`, what is typed into its columns later stays as it is typed, leading zeros and all."""
    with xlsxwriter.Workbook(file, WORKBOOK_OPTIONS) as workbook:
        sheet, money = workbook.add_worksheet(title), workbook.add_format({"num_format": MONEY_FORMAT})
        sheet.set_column(
            0, len(header) - 1, 14, workbook.add_format({"num_format": "@"}) if as_text else None
        )
        sheet.freeze_panes(1, 0)
        sheet.write_row(0, 0, header, workbook.add_format({"bold": True}))
        for line, row in enumerate(rows, 1):
            for column, cell in enumerate(row):
                if isinstance(cell, str):
                    sheet.write_string(line, column, cell)
                elif cell is not None:
                    sheet.write_number(line, column, cell, money if isinstance(cell, Decimal) else None)
