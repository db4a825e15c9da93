import random

import pytest

from tables.blackjack.events import Banker
from tables.blackjack.rules import PRESETS, resolve
from tables.sheets.hands import Unreadable
from tests.tables.sheets.typed import (
    HEADER,
    PIT_LOG,
    ROWS,
    as_csv,
    damaged,
    is_pit_log,
    one_round,
    read,
    sheet,
)

SYNONYMS = "Hand #,Timestamp,Shoe No.,Croupier,Box,Patron,Wager ($),Hand,Decisions,Ins,Dealer's Hand,Net"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(("separator", "line_end"), [(",", "\n"), (";", "\r\n"), ("\t", "\r")])
def test_any_usual_encoding_and_separator_reads_the_same(encoding, separator, line_end):
    rows = [["Salle privée, table 1"], [], HEADER, *ROWS[:3], [""] * 12, *ROWS[3:]]
    assert is_pit_log(as_csv(rows, encoding, delimiter=separator, lineterminator=line_end))


@pytest.mark.parametrize(
    "rows",
    [
        [SYNONYMS.split(","), *ROWS],
        [row[::-1] for row in (HEADER, *ROWS)],
        [[*HEADER, "stake", "hand", "result", "due"], *([*row, "7", "2", "seen", "?"] for row in ROWS)],
        [
            HEADER,
            [""] * 6 + ["USD"],
            *ROWS[:4],
            HEADER,
            *ROWS[4:],
            ["Total"] + [""] * 10 + ["1305"],
            ["Seen, JB"],
        ],
        [HEADER, *sorted(ROWS, key=lambda row: row[4], reverse=True)],
        [HEADER, *ROWS[::-1]],
    ],
    ids=["synonyms", "any order", "extra columns", "units and totals", "by seat", "newest first"],
)
def test_the_layout_of_a_sheet_does_not_change_its_rounds(rows):
    assert is_pit_log(as_csv(rows))


def test_a_rounds_own_cells_may_be_on_any_one_of_its_rows():
    rows = [[*row, "BJ01"] for row in ROWS[:4]]
    for row in rows[::2]:
        row[1:4], row[10], row[12] = ["", "", ""], "", ""
    for order in (rows, sorted(rows, key=lambda row: row[4])):
        found = read(as_csv([[*HEADER, "table"], *order]))
        assert [(each.table, each.shoe, len(each.seats)) for each in found] == [("BJ01", "1", 2)] * 2


@pytest.mark.parametrize("column", ["shoe", "table"])
def test_round_numbers_may_start_again_in_each_shoe_and_at_each_table(column):
    rows = [{column: at, "round": name, "seat": seat} for seat in "12" for at in "12" for name in "12"]
    found = [(getattr(each, column), each.name, len(each.seats)) for each in read(sheet(*rows))]
    assert found == [("1", "1", 2), ("1", "2", 2), ("2", "1", 2), ("2", "2", 2)]


def test_rounds_without_numbers_keep_the_order_of_the_file():
    rows = [{"round": name, "seat": seat} for seat in "12" for name in ("late", "early")]
    assert [(each.name, len(each.seats)) for each in read(sheet(*rows))] == [("late", 2), ("early", 2)]


@pytest.mark.parametrize(
    ("second", "column"),
    [
        ({}, "seat"),
        ({"seat": "2", "dealer_cards": "7H KD"}, "dealer_cards"),
        ({"seat": "2", "shoe": "2"}, "shoe"),
    ],
)
def test_rows_of_one_round_must_agree(second, column):
    (bad,) = read(sheet({"shoe": "1"}, second))
    assert (bad.row, bad.column) == (3, column)
    assert "row 2" in bad.message


def test_every_bad_cell_is_listed_and_only_its_round_is_withheld():
    *bad, good = read(sheet({"bet": "0", "cards": "8X 2S"}, {"seat": "0", "paid": "#REF!"}, {"round": "2"}))
    assert [each[:2] for each in bad] == [(2, "bet"), (2, "cards"), (3, "seat"), (3, "paid")]
    assert str(bad[1]) == 'Row 2, cards: "8X" is not a card. Write a rank and a suit, such as 8S or 10h.'
    assert good.name == "2"


@pytest.mark.parametrize("column", ["round", "seat", "bet", "cards", "dealer_cards"])
def test_a_required_cell_cannot_be_empty(column):
    assert [bad[:2] for bad in read(sheet({column: ""}))] == [(2, column)]


def test_a_void_round_and_a_ruled_seat_need_no_cards():
    assert one_round(cards="", dealer_cards="", void="Misdeal").void == "Misdeal"
    ruled = one_round(cards="", dealer_cards="", ruling="0", note="Cards swept")
    assert (ruled.seats[0].ruling, ruled.note) == (0, "Cards swept")


def test_optional_columns_say_what_the_basic_ones_cannot():
    found = one_round(
        **{"21+3": "5", "Perfect Pairs": "0", "doubles": "10 / 12.50", "fee": "1", "player": "'=1+1"},
        banker="P-9",
        banker_seat="7",
        banker_stake="500",
        rules="player_banker",
    )
    seat = found.seats[0]
    assert (seat.side, seat.doubles, seat.fee, seat.player) == ({"21+3": 500}, [1000, 1250], 100, "=1+1")
    assert (found.banker, found.rules) == (Banker("P-9", 7, 50000), PRESETS["player_banker"])
    assert one_round(rules='{"preset": "shoe", "rules": {"decks": 2}}').rules == resolve("shoe", {"decks": 2})


@pytest.mark.parametrize("line", [b"2;1;25;TS 9D;7H KC", b"2", b",,,TS 9D,"])
def test_part_of_a_hand_is_not_skipped_as_a_remark(line):
    assert any(str(item).startswith("Row 3, ") for item in read(sheet({}) + line))


def test_an_unquoted_separator_is_not_taken_for_the_next_cell():
    (bad,) = read(b"round,seat,cards,dealer_cards,bet,paid\n1,1,TS 9D,7H KC,1,250,1250\n")
    assert "quotation marks" in bad.message


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"%PDF-1.7 \x00", "header"),
        (b"%PDF-1.7 \x00\x81", "not text"),
        (b"\xd0\xcf\x11\xe0", "damaged"),
        (b"round,seat,cards,dealer_cards\n", "no column bet"),
        (b"round,seat,wager,stake,cards,dealer_cards\n", "may both be bet"),
        (sheet({}) + b'2,1,25,TS 9D,"7H KC\n3,1,25,TS 9D,7H KC\n', "Row 3 opens a quotation mark"),
        (sheet({"player": "x" * 200_000}), "Row 2 is longer"),
        (sheet(*({"round": number} for number in range(4))), "more than 3 rows"),
    ],
    ids=range(9),
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(data, cause):
    with pytest.raises(Unreadable, match=cause):
        read(data, max_rows=3)


def test_damage_gives_rounds_bad_rows_or_a_refusal_and_no_other_error():
    chance, outcomes = random.Random(1), set()
    for _ in range(200):
        try:
            outcomes |= {type(item).__name__ for item in read(damaged(PIT_LOG.read_bytes(), chance))}
        except Unreadable:
            outcomes.add("Unreadable")
    assert outcomes == {"SheetRound", "BadRow", "Unreadable"}
