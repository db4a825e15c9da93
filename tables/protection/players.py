"""Tests of one shoe's players: bets that rise with the count, play that fits the hole card, and mispays."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import log
from statistics import StatisticsError, correlation
from typing import NamedTuple

from tables.blackjack.cards import UNSEEN, VALUE, count
from tables.blackjack.views import RoundView
from tables.inference.inferred import Inferred
from tables.odds.advice import Advisor
from tables.odds.hands import VALUES
from tables.protection.decisions import Departure, departures
from tables.protection.guesses import surely_mispaid
from tables.protection.owners import by_player
from tables.protection.running_scores import Dealt, Point
from tables.values.money import format_amount
from tables.values.players import player_key

HI_LO = dict(zip(VALUES, (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1), strict=True))
FEWEST_ROUNDS = 4
# Raising after a loss follows the count a little, since low cards lose.
HONEST_CORRELATION = 0.1
# Players speak up when they are underpaid, so more of the honest mispays that stand are overpays.
HONEST_SHARE = {"over": 0.6, "under": 0.5}
SUSPECT_SHARE = 0.95


class Observation(NamedTuple):
    """`subject` is the lead's code, then what it is about. A player is given by their key."""

    subject: tuple[str, ...]
    factor: float
    points: list[Point]
    sample: int = 1


def _with_the_shoe(advisor: Advisor, rounds: Sequence[Dealt]) -> Iterator[tuple[Dealt, list[int]]]:
    """Each settled round, with how many cards of each value nobody at the table had seen when it began."""
    full = [int(each) for each in advisor.full]
    left = full.copy()
    for round_ in rounds:
        if round_.view.status == "settled":
            yield round_, left.copy()
        for drawn in () if advisor.rules.continuous_shuffle else round_.drawn:
            if drawn.card is None:
                left = full.copy()
            elif drawn.card != UNSEEN and not drawn.burned:
                left[VALUE[drawn.card] - 1] = max(left[VALUE[drawn.card] - 1] - 1, 0)


def true_count(full: Sequence[int], left: Sequence[int]) -> float:
    """Hi-Lo, for each 52 cards left. It starts from 0 also in a pack that the tags do not balance."""
    now, start = (
        sum(HI_LO[value] * cards[value - 1] for value in VALUES) / max(sum(cards), 1)
        for cards in (left, full)
    )
    return 52 * (start - now)


def counting(advisor: Advisor, rounds: Sequence[Dealt]) -> Iterator[Observation]:
    """One factor for each shoe, since the counts of one shoe's rounds are far from independent."""
    full = [int(each) for each in advisor.full]
    bets: dict[str, list[Point]] = defaultdict(list)
    for round_, left in _with_the_shoe(advisor, rounds):
        if round_.assumed:
            continue
        for player, wagers in by_player(round_.view).items():
            cents = sum(wager.bet for wager in wagers)
            bets[player].append(Point(round=round_.id, x=round(true_count(full, left), 2), y=cents / 100))
    for player, points in bets.items():
        try:
            together = correlation([each.x or 0 for each in points], [log(each.y or 1) for each in points])
        except StatisticsError:  # flat bets, or a count that never moved
            continue
        if len(points) >= FEWEST_ROUNDS and len({each.y for each in points}) > 1:
            yield Observation(
                ("card_counting", player), 1 + 0.85 * (together - HONEST_CORRELATION), points, len(points)
            )


def hole_carding(advisor: Advisor, rounds: Sequence[Dealt]) -> Iterator[Observation]:
    """A player's first departure of each round: does the hole card make it right more often than the shoe would?"""
    if advisor.rules.hole_card not in ("peek", "unchecked"):
        return
    for round_, left in _with_the_shoe(advisor, rounds):
        view = round_.view
        if round_.guessed or len(view.dealer.cards) < 2 or UNSEEN in view.dealer.cards[:2]:
            continue
        (up, hole), judged = (VALUE[card] for card in view.dealer.cards[:2]), set()
        for card in (
            view.dealer.cards[0],
            *(card for seat in view.seats for card in seat.hands[0].cards[:2]),
        ):
            if card != UNSEEN:
                left[VALUE[card] - 1] = max(left[VALUE[card] - 1] - 1, 0)
        for seat in view.seats:
            player = player_key(seat.player)
            if not player or player in judged or {up, hole} == {1, 10}:
                continue
            if (departure := next(departures(advisor, view, seat), None)) is None:
                continue
            judged.add(player)
            holes = [value for value in VALUES if {up, value} != {1, 10}]
            fitting = [value for value in holes if _fits(advisor, departure, (up, value))]
            chance = sum(left[value - 1] for value in fitting) / max(
                sum(left[value - 1] for value in holes), 1
            )
            if 0 < chance < 0.9:
                fits = hole in fitting
                text = (
                    f"{departure.taken.capitalize()} on {count(departure.cards)[0]} "
                    f"against {view.dealer.cards[0]}, not {departure.best}. "
                    f"The hole card {view.dealer.cards[1]} made it {'right' if fits else 'no better'}."
                )
                factor = 0.9 / chance if fits else 0.1 / (1 - chance)
                yield Observation(("hole_card_play", player), factor, [Point(round=round_.id, text=text)])


def _fits(advisor: Advisor, departure: Departure, known: tuple[int, int]) -> bool:
    hand = [VALUE[card] for card in departure.cards]
    values = advisor.values(hand, known, split=departure.split, free=departure.free)
    return values[departure.taken] > values[departure.best]


def mispaying(rounds: Sequence[Dealt]) -> Iterator[Observation]:
    for round_ in rounds:
        if not round_.dealer or round_.assumed:
            continue
        for (player, _, went), texts in _mispays(round_.view, round_.inferred).items():
            point = Point(round=round_.id, text=" ".join(texts))
            for way, honest in HONEST_SHARE.items():
                factor = SUSPECT_SHARE / honest if way == went else (1 - SUSPECT_SHARE) / (1 - honest)
                yield Observation(("one_way_mispays", player, round_.dealer, way), factor, [point])


def _mispays(view: RoundView, inferred: Inferred | None) -> dict[tuple[str, int, str], list[str]]:
    """In words, by player, seat and way. One misread hand mispays all that a player has on it, and counts once."""
    found = defaultdict(list)
    for wager in view.wagers:
        if inferred and not surely_mispaid(wager, inferred):
            continue
        if (error := wager.paid_or_due - (wager.due or 0)) and (player := player_key(wager.player)):
            went = "over" if error > 0 else "under"
            found[player, wager.seat, went].append(
                f"{wager.name} was {went}paid {format_amount(abs(error))}."
            )
    return found
