"""Any closed round, written as a sheet and read back, is due the same and differs in nothing."""

import io
from contextlib import suppress
from datetime import UTC, datetime
from random import Random

import pytest

from tables.blackjack.play import CannotFollow
from tables.sheets.checking import CheckedRound, Checker, Terms
from tables.sheets.comparing import Recorded, differences
from tables.sheets.exporting import COLUMNS, Heading, rows_of, rules_cell
from tables.sheets.payouts import staked
from tables.sheets.reading import read_sheet
from tables.sheets.saving import save_csv, save_xlsx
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
        found = [(each.code, each.seat) for each in play.findings()]
        heading = Heading(
            "",
            "BJ01",
            number,
            WHEN,
            None,
            "=D1",
            rules_cell("shoe", play.rules),
            found,
        )
        rows += rows_of(heading, play.view())
    save_csv(file, [COLUMNS, *rows]) if kind == "csv" else save_xlsx(file, COLUMNS, rows)
    file.seek(0)

    checker = Checker(lambda sheet: Terms(sheet.rules))
    for play, sheet in zip(plays, read_sheet(file), strict=True):
        checked = checker.check(sheet)
        assert isinstance(checked, CheckedRound), (checked, sheet)
        assert [(seat.seat, seat.due, seat.paid) for seat in checked.view.seats] == [
            (seat.seat, seat.due, seat.paid) for seat in play.view().seats
        ], sheet
        assert sheet.dealer == "=D1"
        record = Recorded(play.view(), WHEN, WHEN, WHEN.date(), "=D1", "shoe", play.rules, ruled_seats(play))
        assert differences(sheet, record, {*COLUMNS}) == []
        if not sheet.void and not record.ruled:
            assert {row.seat: staked(row) for row in sheet.seats} == {
                seat.seat: seat.wagered for seat in play.view().seats
            }


def ruled_seats(play):
    return {each.seat for each in play.findings() if each.code == "ruling"}
