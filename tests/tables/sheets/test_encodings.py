import io

import pytest

from tables.sheets.hands import Unreadable
from tables.sheets.reading import read_sheet
from tests.tables.sheets.typed import PLAIN, read, sheet

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
WESTERN = ["Al", "José", "Müller", "É", "ÅÄÖ åäö", "O\u2019Brien", "Œuvre", "Groß", "€25", "n°5"]
OTHER = ["王伟", "Łukasz", "Иван", "Nguyễn", "K♦ 9♠", "😀"]


def saved(encoding, *rows, title=""):
    return (title + sheet(*rows).decode()).encode(encoding)


def players(data):
    return [each.seats[0].player for each in read(data)]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_a_name_in_a_file_of_one_row_is_read_as_it_was_written(encoding):
    for name in WESTERN if encoding == "cp1252" else WESTERN + OTHER:
        for title in ("", f"{name}\n", "Bets (€25)\n", "," * 30 + "\n"):
            assert players(saved(encoding, {"player": name}, title=title)) == [name]


@pytest.mark.parametrize("encoding", UNICODE)
def test_a_file_full_of_suits_is_not_taken_for_noise(encoding):
    rows = [
        {"round": number, "cards": "T♠ 9♦", "dealer_cards": "7♥ K♣", "player": "Zoë"} for number in range(99)
    ]
    assert players(saved(encoding, *rows)) == ["Zoë"] * 99


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_the_first_accent_may_come_late_in_a_long_file(encoding):
    rows = [{"round": number, "remark": "x" * 9000} for number in range(30)]
    assert players(saved(encoding, *rows, {"round": 30, "player": "Zoë"}))[-1] == "Zoë"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_long_file_is_not_judged_by_half_a_character(encoding):
    for shift in range(4):
        rows = [{"round": number, "player": "Zoë", "x" * (shift + 1): "😀" * 2000} for number in range(40)]
        assert players(saved(encoding, *rows)) == ["Zoë"] * 40


def test_a_long_file_that_changes_its_encoding_is_refused():
    rows = [{"round": number, "player": "Zoë", "remark": "x" * 9000} for number in range(30)]
    with pytest.raises(Unreadable, match="mixes them"):
        read(saved("utf-8", *rows) + ",".join([*PLAIN.values(), "Zoë\n"]).encode("cp1252"))


def test_a_file_that_belies_its_byte_order_mark_is_refused():
    with pytest.raises(Unreadable, match="mixes them"):
        read(saved("utf-8-sig", {"player": "Zoë"}, title="Table 1\n") + "Seen by René".encode("cp1252"))


def test_the_callers_file_stays_open():
    file = io.BytesIO(sheet({}))
    assert list(read_sheet(file)) == list(read_sheet(file))
