"""The ledger's transfers for a round's result. No Django."""

from collections import Counter
from collections.abc import Iterable

from ledger.postings import Move, Posting, move
from tables.accounting import chart
from tables.accounting.chart import Purpose
from tables.accounting.parties import party_of
from tables.blackjack.views import RoundView, SeatView

# The kinds of a round's entries: when it closes, and when it is changed afterwards.
PLAYED, CORRECTED = ENTRY_KINDS = ("round", "round_corrected")


def round_moves(table: str, view: RoundView) -> list[Move]:
    """All that a round should have moved by now. A payout nobody saw is taken to be what was due."""
    if view.status == "in_play":
        return []
    tray, players, banker = chart.tray(table), chart.players(table), chart.banker(table)
    bank = banker if view.banker else tray
    moves = []
    for wager in view.wagers:
        due, by_rules, party = wager.due or 0, wager.due_by_rules or 0, party_of(wager.seat, wager.rider)
        moves += move(bank, players, by_rules, Purpose.DUE, party)
        if due != by_rules:
            moves += move(bank, players, due - by_rules, Purpose.RULING, party)
        if wager.paid is not None:
            moves += move(bank, players, wager.paid - due, Purpose.MISPAY, party)
        if isinstance(wager, SeatView) and wager.fee:
            moves += move(players, tray, wager.fee, Purpose.FEE, party)
    if view.banker and view.banker.fee:
        moves += move(banker, tray, view.banker.fee, Purpose.FEE, view.banker.seat)
    return moves


def still_to_post(table: str, view: RoundView, posted: Iterable[Posting]) -> list[Move]:
    """What `posted` lacks of the round's moves. Over/short stands in for a tray that has been counted."""
    wanted = round_moves(table, view)
    undone = [each.reversed() for posting in posted for each in posting.moves]
    if not undone:
        return wanted
    net: Counter[tuple[str, str, str, int | None]] = Counter()
    for each in wanted + rerouted(undone, chart.over_short(table), chart.tray(table)):
        first, second = sorted((each.source, each.target))
        net[first, second, each.purpose, each.party] += each.cents if first == each.source else -each.cents
    return [
        each
        for (first, second, purpose, party), cents in net.items()
        for each in move(first, second, cents, purpose, party)
    ]


def rerouted(moves: list[Move], old: str, new: str) -> list[Move]:
    if old == new:
        return moves
    return [
        Move(
            new if each.source == old else each.source,
            new if each.target == old else each.target,
            *_rest(each),
        )
        for each in moves
    ]


def _rest(each: Move) -> tuple[int, str, int | None]:
    return each.cents, each.purpose, each.party
