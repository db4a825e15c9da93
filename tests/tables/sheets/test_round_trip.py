"""Any closed round, written as a sheet and read back, is due the same and differs in nothing."""

import io
from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime
from random import Random

import pytest

from tables.blackjack.paid import wager_key
from tables.blackjack.play import CannotFollow
from tables.sheets.checking import CheckedRound, Checker, Terms
from tables.sheets.comparing import Recorded, differences
from tables.sheets.exporting import Heading, columns_for, rows_of, rules_cell
from tables.sheets.payouts import staked
from tables.sheets.reading import read_sheet
from tables.sheets.saving import save_csv, save_xlsx
from tables.sheets.telling import had_late_hole_card, ruled_wagers
from tests.tables.blackjack.random_play import (
    begin,
    expected_event,
    mixed_event,
    random_opening,
    random_rules,
)

WHEN = datetime(2026, 1, 2, tzinfo=UTC)


def closed_rounds(seed, count, next_event):
    rng = Random(seed)
    while count:
        rules = random_rules(rng)
        play = begin(rules, random_opening(rng, rules))
        for _ in range(120):
            with suppress(CannotFollow):
                play.apply(next_event(rng, play))
            if play.status != "in_play":
                break
        if play.status != "in_play" and play.view().seats:
            count -= 1
            yield play


@pytest.mark.parametrize(
    ("kind", "next_event", "count"), [("xlsx", expected_event, 200), ("csv", mixed_event, 1500)]
)
def test_a_round_reads_back_to_the_same_dues(kind, next_event, count):
    plays, rows, file = list(closed_rounds(7, count, next_event)), [], io.BytesIO()
    for number, play in enumerate(plays):
        rules = rules_cell("shoe", play.rules)
        heading = Heading("", "BJ01", number, WHEN, None, "=D1", rules, play.findings())
        rows += rows_of(heading, play.view(), play.rules)
    columns = columns_for({column for row in rows for column in row})
    cells = [list(map(row.get, columns)) for row in rows]
    save_csv(file, [columns, *cells]) if kind == "csv" else save_xlsx(file, columns, cells)
    file.seek(0)

    checker = Checker(lambda sheet: Terms(sheet.rules))
    for play, sheet in zip(plays, read_sheet(file), strict=True):
        check_read_back(play, sheet, checker.check(sheet), {*columns})


def check_read_back(play, sheet, checked, columns):
    view, found = play.view(), play.findings()
    assert isinstance(checked, CheckedRound), (checked, sheet)
    assert [(each.key, each.due, each.paid) for each in checked.view.wagers] == [
        (each.key, each.due, each.paid) for each in view.wagers
    ], sheet
    assert misdeals_and_mispays(checked.findings) == misdeals_and_mispays(found), sheet
    assert sheet.dealer == "=D1"
    ruled, late = ruled_wagers(found, view), had_late_hole_card(found)
    record = Recorded(view, WHEN, WHEN, WHEN.date(), "=D1", "shoe", play.rules, ruled, late)
    assert differences(sheet, record, columns) == []
    returned = any(side.line == "returned" for seat in view.seats for side in seat.side.values())
    if not (sheet.void or ruled or returned):
        stakes = {
            wager_key(row.seat, number): staked(row, wager)
            for row in sheet.seats
            for number, wager in row.wagers
        }
        assert stakes == {
            each.key: each.wagered + sum(hand.free or 0 for hand in each.hands) for each in view.wagers
        }


def misdeals_and_mispays(findings):
    codes = ("extra_card", "missing_card", "overpaid", "underpaid")
    found = Counter(
        (each.code, each.seat, each.rider, each.amount) for each in findings if each.code in codes
    )
    return found, had_late_hole_card(findings)
