"""Sheets for the reader's tests."""

import csv
import io
from pathlib import Path

import openpyxl
from msgspec.structs import replace

from tables.sheets.hands import BadRow
from tables.sheets.reading import read_sheet

CASES = Path(__file__).parents[2] / "cases"
PIT_LOG = CASES / "pit-log.csv"
HEADER, *ROWS = csv.reader(PIT_LOG.read_text().splitlines())
PLAIN = {"round": "1", "seat": "1", "bet": "25", "cards": "TS 9D", "dealer_cards": "7H KC"}


def read(data, **options):
    return list(read_sheet(io.BytesIO(data), **options))


def as_csv(rows, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(rows, change=lambda book: None):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    change(book)
    book.save(file)
    return file.getvalue()


def damaged(whole, chance):
    data = bytearray(whole)
    for _ in range(chance.randint(1, 4)):
        data[chance.randrange(len(data))] = chance.choice(b'\0\n",/.-:09AT\xb2\xff')
    return data


def sheet(*rows):
    """Each row is the plain one with some cells changed."""
    columns = list({column: None for row in rows for column in PLAIN | row})
    return as_csv([columns, *([(PLAIN | row).get(column, "") for column in columns] for row in rows)])


def without(column, data):
    header, *rows = csv.reader(data.decode().splitlines())
    place = header.index(column)
    return as_csv([row[:place] + row[place + 1 :] for row in (header, *rows)])


def layout_of(data, **options):
    found = read_sheet(io.BytesIO(data), **options)
    list(found)
    return found.layout


def one_round(**cells):
    (found,) = read(sheet(cells))
    assert not isinstance(found, BadRow), found
    return found


def without_rows(rounds):
    return [replace(each, seats=[replace(seat, row=0) for seat in each.seats]) for each in rounds]


def is_pit_log(data):
    return without_rows(read(data)) == without_rows(read(PIT_LOG.read_bytes()))
