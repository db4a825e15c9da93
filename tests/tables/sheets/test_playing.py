import io

import pytest

from tables.blackjack.rules import resolve
from tables.sheets.checking import Checker, Terms
from tables.sheets.hands import BadRow
from tables.sheets.reading import read_sheet


def check(cards, actions="", dealer="9H 8C", preset="shoe", extra=("note", ""), **rules):
    text = f"round,seat,bet,cards,actions,dealer_cards,{extra[0]}\n1,1,10,{cards},{actions},{dealer},{extra[1]}\n"
    [sheet] = read_sheet(io.BytesIO(text.encode()))
    return (
        sheet if isinstance(sheet, BadRow) else Checker(lambda _: Terms(resolve(preset, rules))).check(sheet)
    )


@pytest.mark.parametrize(
    ("row", "due", "found"),
    [
        ({"cards": "2S 3D 4C 9S"}, 10, []),
        ({"cards": "2S 3D 4C 9S", "actions": "D", "preset": "spanish_21"}, 20, []),
        ({"cards": "2S 3D 4C 9S", "actions": "D H"}, 20, ["rule_breach"]),
        ({"cards": "6S 5D 9C", "actions": "D", "extra": ("doubles", "4")}, 14, []),
        ({"cards": "8S 3C 9H / 8D TD / 8H 9C", "actions": "D / / "}, 30, []),
        ({"cards": "AS 9S / AD 3D 5C"}, 20, ["rule_breach"]),
        ({"cards": "TS 6D", "actions": "R", "surrender": "late"}, -5, []),
        ({"cards": "6S 5D 2S", "actions": "D R", "preset": "spanish_21"}, -10, []),
        ({"cards": "TS 6D KS", "dealer": "9H"}, -10, ["hole_card_not_shown"]),
        ({"cards": "TS 9D", "dealer": "9H 2C 7D", "preset": "european"}, 10, []),
        ({"cards": "TS 2D 5C", "dealer": "AH KC"}, -10, ["missed_natural"]),
    ],
)
def test_a_row_is_played_as_written(row, due, found):
    checked = check(**row)
    assert (checked.view.seats[0].due, [each.code for each in checked.findings]) == (due * 100, found)


def test_a_card_that_stays_unknown_keeps_its_place_in_a_hand_that_played_past_21():
    [seat] = check("?? TC 9H 6H", "R", preset="single_deck").view.seats
    assert seat.hands[0].cards == ["??", "TC", "9H", "6H"]


BREACH, EXTRA, MISSING = "rule_breach", "extra_card", "missing_card"


@pytest.mark.parametrize(
    ("cards", "actions", "due", "found"),
    [
        ("AS KD 9H", "D", 20, [BREACH]),
        ("AS KD 9H", "H", 10, [BREACH]),
        ("AS KD 2H 5C", "H", 10, [BREACH]),
        ("AS KD 9H 5C", "D", 20, [BREACH, EXTRA]),
        ("AS 9H / KD 5C", "", 0, [BREACH]),
        ("AS KD", "R", -5, [BREACH]),
        ("5S 6D TH 2C", "H H", -10, [BREACH]),
        ("5S 6D TH 2C", "H D", -20, [BREACH]),
        ("8S 3C TH 2C / 8D TD", "P H H / S", 0, [BREACH]),
        # No action says that the player asked for these.
        ("AS KD 9H", "", 15, [EXTRA]),
        ("5S 6D TH 2C", "", 10, [EXTRA]),
        ("2S 3D 6C TH 2C", "H", 10, [EXTRA]),
        ("AS TD 5C / AD 9C", "", 20, [EXTRA]),
        ("TS 6D 7S 4H", "", -10, [EXTRA]),
        ("TS 6D 7S 4H 2C", "H H H", -10, [EXTRA, EXTRA]),
        ("TS 6D 7S 4H", "H D", -10, [EXTRA]),
        ("AS KD 4H", "E", 10, [BREACH, EXTRA]),
        ("TS 9D 5H", "S", 10, [EXTRA]),
        ("TS 6D 4H", "S H", -10, [EXTRA]),
        ("TS 2D 7H 9C", "H S", 10, [EXTRA]),
        ("6S 5D 9H 9C", "D S", 20, [EXTRA]),
        ("TS 6D 9H", "R", -5, [BREACH, EXTRA]),
        ("TS 6D 4H", "S", 10, []),
        ("TS 6D 9H", "H S", -10, []),
        ("6S 5D", "D", -20, [MISSING]),
        ("TS 2D 6H", "H H", 10, [MISSING]),
        ("AS KD", "H", 10, [BREACH, MISSING]),
        ("8S 3C 9H / 8D", "", 0, [MISSING]),
        ("8S / 8D TD", "P / S", 0, [MISSING]),
        ("8S / 8D", "", -20, [MISSING, MISSING]),
        ("TS", "", -10, ["dealt_out_of_order", MISSING]),
    ],
)
def test_a_misdeal_is_a_finding_and_no_bad_row(cards, actions, due, found):
    checked = check(cards, actions)
    assert (checked.view.seats[0].due, [each.code for each in checked.findings]) == (due * 100, found)


@pytest.mark.parametrize(("actions", "line"), [("P / P / ", "same_colour"), ("P P / / ", "mixed")])
def test_the_ps_say_which_two_cards_a_side_bet_was_on(actions, line):
    checked = check(
        "8H TS / 8D TS / 8C TS", actions, extra=("perfect_pairs", "5"), side_bets={"perfect_pairs": {}}
    )
    assert checked.view.seats[0].side["perfect_pairs"].line == line


@pytest.mark.parametrize(
    ("row", "column"),
    [
        ({"cards": "TS 6D KS", "actions": "H H"}, "cards"),
        ({"cards": "6S 5D", "actions": "H D"}, "actions"),
        ({"cards": "6S", "actions": "D"}, "actions"),
        ({"cards": "6S", "actions": "R"}, "actions"),
        ({"cards": "8S 8D", "actions": "P"}, "cards"),
        ({"cards": "8S 3C 9H / 8D TD", "actions": "P D"}, "actions"),
        ({"cards": "TS 9D", "dealer": "9H"}, "dealer_cards"),
        ({"cards": "TS 9D", "preset": "player_banker"}, "banker"),
        ({"cards": "TS 9D", "extra": ("doubles", "4")}, "doubles"),
    ],
)
def test_a_row_that_cannot_be_played_names_its_column(row, column):
    assert check(**row)[:2] == (2, column)
