"""Riders, coupons, free stakes and misdeals, as people write them."""

import pytest

from tables.blackjack.rules import PRESETS
from tables.sheets.checking import Checker, Terms
from tables.sheets.hands import BadRow
from tests.tables.sheets.typed import CASES, layout_of, read, sheet

DOUBLED = {"cards": "6S 5D 9H", "actions": "D"}
SPLIT = {"cards": "8S 3C 9H / 8D 2D TD", "actions": "P D / D"}
RIDER = {"kind": "back", "bet": "10", "cards": ""}


def audit(data, preset="shoe", **options):
    checker = Checker(lambda _: Terms(PRESETS[preset]))
    return [each if isinstance(each, BadRow) else checker.check(each) for each in read(data, **options)]


def dues(*rows, **options):
    (checked,) = audit(sheet(*rows), **options)
    assert not isinstance(checked, BadRow), checked
    return [each.due // 100 for each in checked.view.wagers], [each.code for each in checked.findings]


def test_the_odd_hands_are_findings():
    checked = audit((CASES / "odd-hands.csv").read_bytes())
    assert [(each.view.seats[0].due, [found.code for found in each.findings]) for each in checked] == [
        (20_00, ["rule_breach"]),
        (-10_00, ["extra_card"]),
        (0, ["overpaid"]),
    ]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([DOUBLED | {"Bet behind": "10", "Toke": "5"}], [50, 10, 5]),
        ([DOUBLED | {"Bet behind": "10", "Toke": "5", "Toke followed": "yes"}], [50, 10, 10]),
        ([DOUBLED | {"Back bet 1": "10", "Back bet 2": "20", "Followed by": "2"}], [50, 10, 40]),
        ([DOUBLED | {"Back bet": "10", "Backer": "P-2", "Tip": "5", "Who followed": "p-2"}], [50, 20, 5]),
        ([DOUBLED | {"Back bet": "0", "Dealer bet": "5", "Followed": "tip"}], [50, 10]),
        ([DOUBLED, RIDER | {"actions": "D"}, RIDER | {"kind": "Toke"}], [50, 20, 10]),
        ([SPLIT, RIDER | {"follows": "yes"}, RIDER | {"follows": "double"}], [100, 40, 20]),
        ([SPLIT, RIDER | {"follows": "P2 D2"}, RIDER | {"follows": "P D / S"}], [100, 30, 30]),
        ([DOUBLED | {"Match play": "$10"}], [60]),
    ],
)
def test_riders_and_coupons_are_read_from_columns_or_rows(rows, expected):
    assert dues(*rows) == (expected, [])


def test_a_finding_about_a_rider_has_the_riders_row():
    (checked,) = audit(sheet({"paid": "25"}, RIDER | {"paid": "20", "result": "lose"}))
    found = [(each.code, checked.sheet.row_of(each.seat, each.rider)) for each in checked.findings]
    assert found == [("overpaid", 3), ("outcome_differs", 3)]


def test_headings_that_only_look_like_a_riders_are_not_used():
    cells = {"Type": "cash", "Followed": "mostly", "Tips": "5", "Coupon #": "881", "Back paid": "5"}
    assert layout_of(sheet(cells)).ignored == list(cells)
    assert layout_of(sheet({"Tip": "5"})).ignored == ["Tip"]


def test_a_gross_payout_holds_no_free_stake():
    rows = DOUBLED | {"actions": "FD", "paid": "75"}, RIDER | {"follows": "D", "paid": "30"}
    assert dues(*rows, preset="free_bet", payouts="gross") == ([50, 20], [])


def test_free_bet_has_outcomes_of_its_own():
    assert dues({"dealer_cards": "6H KC 6D", "result": "Push 22"}, preset="free_bet") == ([0], [])
    split = {"cards": "8S TC / 8D 8C", "actions": "free split", "result": "win / lose"}
    assert dues(split, preset="free_bet") == ([25], [])


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([{}, {"seat": "2", "bet": "", "cards": "4H"}], ([25], ["extra_card"])),
        ([{}, {"seat": "2", "bet": "0", "cards": "4H 5H"}], ([25], ["extra_card"] * 2)),
        ([{"Extra card": "2H"}], ([25], ["extra_card"])),
        ([{"cards": "6S 5D 9H 4C", "actions": "D"}], ([50], ["extra_card"])),
        ([{"cards": "6S 5D TH 4C", "actions": "D"}], ([50], ["extra_card"])),
        ([DOUBLED | {"Late hole card": "yes"}], ([50], ["dealt_out_of_order"])),
        ([{"Late hole card": "yes"}], ([25], ["dealt_out_of_order"])),
        ([{"cards": "no cards"}], ([-25], ["dealt_out_of_order", "missing_card"])),
    ],
)
def test_a_misdeal_is_read_from_the_rows(rows, expected):
    assert dues(*rows) == expected


@pytest.mark.parametrize(
    ("rows", "where"),
    [
        ([{}, {"seat": "2", "bet": "", "cards": "4H 5H"}], (3, "bet")),
        ([{}, {"seat": "2", "bet": "0", "paid": "25"}], (3, "bet")),
        ([{"bet": "0"}], (2, "bet")),
        ([{}, RIDER | {"seat": "2"}], (3, "seat")),
        ([{}, RIDER | {"cards": "TS 8D"}], (3, "cards")),
        ([{}, RIDER | {"follows": "D"}], (3, "follows")),
        ([{}, RIDER | {"coupon": "5"}], (3, "coupon")),
        ([{"kind": "main"}, RIDER | {"kind": "bak"}], (3, "kind")),
        ([{}, *[RIDER] * 5], (7, "bet")),
        ([SPLIT, RIDER | {"follows": "D2"}], (3, "follows")),
        ([{"tip": "", "tip paid": "5"}], (2, "tip_bet")),
        ([DOUBLED | {"actions": "free double"}], (2, "actions")),
    ],
)
def test_a_slip_is_still_a_bad_row(rows, where):
    assert [each[:2] for each in audit(sheet(*rows))] == [where]
