"""Tests of a shoe's cards: some missing, never shuffled, or falsely shuffled."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import exp, lgamma, prod
from uuid import UUID

from tables.blackjack.cards import RANKS, UNSEEN, VALUE, pack_of
from tables.blackjack.rules import Rules
from tables.protection.running_scores import Dealt, Lead, Point

# The shares of the tens and aces that a short shoe is supposed to lack.
MISSING = (0.05, 0.1, 0.2, 0.3)
# For each shoe. The largest floor deals some 25,000 a day.
RUN_BY_CHANCE = 1e-6
_SEED = 4


def cards_in_order(rounds: Sequence[Dealt]) -> tuple[list[str], list[UUID]]:
    """The cards, each with its round, as far as the first shuffle within a round."""
    cards: list[str] = []
    places: list[UUID] = []
    for round_ in rounds:
        for drawn in round_.drawn:
            if drawn.card is None:
                return cards, places
            cards.append(str(drawn.card))
            places.append(round_.id)
    return cards, places


def shortness(rules: Rules, cards: Sequence[str]) -> tuple[float, int, int, float]:
    """How much likelier these cards are from a short shoe; the tens and aces, the cards seen, and the fair number."""
    pack = pack_of(rules.pack)
    size, high = rules.decks * len(pack), rules.decks * sum(VALUE[card] in (1, 10) for card in pack)
    seen = [card for card in cards if card != UNSEEN]
    came = sum(VALUE[card] in (1, 10) for card in seen)
    fair = len(seen) * high / size
    if came > high or len(seen) - came > size - high:  # an impossible card, which is a finding already
        return 1, came, len(seen), fair

    def falling(start: int, steps: int) -> float:
        return lgamma(start + 1) - lgamma(start - steps + 1)

    def ratio(gone: int) -> float:
        if came > high - gone:
            return 0
        return exp(
            falling(high - gone, came)
            - falling(high, came)
            + falling(size, len(seen))
            - falling(size - gone, len(seen))
        )

    return sum(ratio(round(high * share)) for share in MISSING) / len(MISSING), came, len(seen), fair


def _odds_of(rules: Rules, card: str) -> float:
    """The chance that the next card is this one, with a margin for the cards that a run has used up."""
    alike = 1 if len(card) == 2 else 16 if card == "T" else 4
    return min(1.25 * alike / len(pack_of(rules.pack)), 1)


def factory_order(rules: Rules, cards: Sequence[str], places: Sequence[UUID]) -> Iterator[Lead]:
    ranks = [rank for rank in RANKS if rank != "T" or rules.pack == "standard"]
    odds = {card: _odds_of(rules, card) for card in set(cards)}
    best = (1.0, 0, 0)
    for step in (1, -1):
        chance, start = 1.0, 0
        for place in range(1, len(cards)):
            before, card = cards[place - 1], cards[place]
            follows = before[0] in ranks and card[0] in ranks and before[1:] == card[1:]
            if follows and ranks.index(card[0]) - ranks.index(before[0]) == step:
                chance *= odds[card]
                best = min(best, (chance, start, place + 1))
            else:
                chance, start = 1.0, place
    chance, start, end = best
    if (chance := 2 * len(cards) * chance) < RUN_BY_CHANCE and cards:
        detail = f"{end - start} cards in a row came in the order of a new pack."
        points = [Point(round=places[start], text="The run begins in this round.")]
        yield Lead(
            code="factory_order",
            detail=detail,
            sample=len(cards),
            chance=chance,
            cards=list(cards[start:end]),
            points=points,
        )


def repeated_run(
    rules: Rules, cards: Sequence[str], places: Sequence[UUID], earlier: Sequence[tuple[UUID, Sequence[str]]]
) -> Iterator[Lead]:
    """The least likely run that an earlier shoe also had, forwards or backwards."""
    starts: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for place in range(len(cards) - _SEED + 1):
        starts[tuple(cards[place : place + _SEED])].append(place)
    odds = {card: 1 if card == UNSEEN else _odds_of(rules, card) for card in set(cards)}
    runs = [
        (prod(odds[card] for card in cards[start:end]), start, end, shoe)
        for shoe, theirs in earlier
        for order in (theirs, theirs[::-1])
        for start, end in _shared(cards, order, starts)
    ]
    chance, start, end, shoe = min(runs, default=(1.0, 0, 0, None))
    if (
        runs
        and (chance := 2 * len(cards) * sum(len(theirs) for _, theirs in earlier) * chance) < RUN_BY_CHANCE
    ):
        detail = f"{end - start} cards in a row came as they did in an earlier shoe at this table."
        points = [
            Point(round=places[start], text="The run begins in this round."),
            Point(shoe=shoe, text="The earlier shoe."),
        ]
        yield Lead(
            code="false_shuffle",
            detail=detail,
            sample=len(cards),
            chance=chance,
            cards=list(cards[start:end]),
            points=points,
        )


def _shared(
    mine: Sequence[str], theirs: Sequence[str], starts: dict[tuple[str, ...], list[int]]
) -> Iterator[tuple[int, int]]:
    for there in range(len(theirs) - _SEED + 1):
        for here in starts.get(tuple(theirs[there : there + _SEED]), ()):
            if not (here and there and mine[here - 1] == theirs[there - 1]):
                length = _SEED
                while (
                    here + length < len(mine)
                    and there + length < len(theirs)
                    and mine[here + length] == theirs[there + length]
                ):
                    length += 1
                yield here, here + length
