"""The worked rounds, and the rounds played by other engines."""

import os
from pathlib import Path

import msgspec
import pytest

from tables.blackjack.events import Banker, Bet, Event
from tables.blackjack.pack import count_round
from tables.blackjack.play import CannotFollow, Play
from tables.blackjack.rules import resolve
from tables.values import codec
from tables.values.money import format_amount

CASES = Path(__file__).parents[2] / "cases"


class Round(msgspec.Struct):
    bets: list[Bet]
    events: list[Event]
    banker: Banker | None = None


class Case(msgspec.Struct):
    name: str
    preset: str
    rules: dict
    round: Round
    expect: dict


def read(path):
    return [codec.decode(line, Case) for line in path.read_bytes().splitlines()]


def result_of(case):
    rules = resolve(case.preset, case.rules)
    limits = {"min_bet": 5_00, "max_bet": 5000_00, "side_max_bet": 5000_00}
    play = Play(rules, seats=7, **limits, bets=case.round.bets, banker=case.round.banker)
    try:
        for event in case.round.events:
            play.apply(event)
    except CannotFollow:
        return {"refused": "cannot_follow"}
    return {
        "due": {str(wager.key): format_amount(wager.due) for wager in play.view().wagers},
        "findings": sorted({each.code for each in play.findings() + count_round(rules, {}, play)[1]}),
    }


@pytest.mark.parametrize(
    "case", read(CASES / "rounds.jsonl") + read(CASES / "wagers.jsonl"), ids=lambda case: case.name
)
def test_worked_round(case):
    assert result_of(case) == case.expect


@pytest.mark.skipif("PITBOOK_CASES" not in os.environ, reason="PITBOOK_CASES names no folder of cases")
def test_rounds_of_other_engines_settle_as_expected():
    cases = read(Path(os.environ["PITBOOK_CASES"]) / "peer-rounds.jsonl")
    assert len(cases) == 2000
    assert [case.name for case in cases if result_of(case) != case.expect] == []
