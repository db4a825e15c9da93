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


@pytest.mark.parametrize(("actions", "line"), [("P / P / ", "same_colour"), ("P P / / ", "mixed")])
def test_the_ps_say_which_two_cards_a_side_bet_was_on(actions, line):
    checked = check(
        "8H TS / 8D TS / 8C TS", actions, extra=("perfect_pairs", "5"), side_bets={"perfect_pairs": {}}
    )
    assert checked.view.seats[0].side["perfect_pairs"].line == line


@pytest.mark.parametrize(
    ("row", "column"),
    [
        ({"cards": "TS"}, "cards"),
        ({"cards": "TS 6D KS 2C"}, "cards"),
        ({"cards": "6S 5D", "actions": "D"}, "actions"),
        ({"cards": "8S 8D", "actions": "P"}, "cards"),
        ({"cards": "8S 3C 9H / 8D TD", "actions": "P D"}, "actions"),
        ({"cards": "8S 3C 9H / 8D"}, "cards"),
        ({"cards": "TS 9D", "dealer": "9H"}, "dealer_cards"),
        ({"cards": "TS 9D", "preset": "player_banker"}, "banker"),
        ({"cards": "TS 9D", "extra": ("doubles", "4")}, "doubles"),
    ],
)
def test_a_row_that_cannot_be_played_names_its_column(row, column):
    assert check(**row)[:2] == (2, column)
