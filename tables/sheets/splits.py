"""Work out which of a seat's hands was split from which, to find the two cards that side bets depend on."""

from collections.abc import Sequence

from tables.blackjack.cards import Card
from tables.sheets.hands import SeatRow


def split_offs(row: SeatRow) -> list[list[int]]:
    """For each hand, the places of the hands split off it, the earliest first.

    The Ps of each hand say so. Where they are left out or do not add up, each hand was split off the one before.
    """
    hands = len(row.hands)
    if hands < 2:
        return [[]]
    written = [moves.count("split") for moves in row.moves]
    return (_from_counts(written) if len(written) == hands else None) or _chain(hands)


def _chain(hands: int) -> list[list[int]]:
    return [[place + 1] for place in range(hands - 1)] + [[]]


def _from_counts(counts: list[int]) -> list[list[int]] | None:
    offs: list[list[int]] = [[] for _ in counts]
    # Each split puts its hand just after the one that was split, so the latest comes first on the felt.
    waiting = [0] * counts[0]
    for place in range(1, len(counts)):
        if not waiting:
            return None
        offs[waiting.pop()].insert(0, place)
        waiting += [place] * counts[place]
    return None if waiting else offs


def split_counts(hands: Sequence[Sequence[Card]], second_card: Card | None) -> list[int]:
    """How many Ps to write for each hand, so that the seat's second card is read back as `second_card`."""
    counts = [1] * (len(hands) - 1) + [0]
    first_off = next((place for place in range(1, len(hands)) if hands[place][0] == second_card), 1)
    if first_off > 1:
        counts[0], counts[first_off - 1] = 2, 0
    return counts
