"""Work out which of a seat's hands was split from which, to find the two cards that side bets depend on."""

from collections.abc import Sequence, Set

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


def split_counts(
    hands: Sequence[Sequence[Card]],
    second_card: Card | None,
    riders_on: Sequence[Set[int]] = (),
    reached: int | None = None,
) -> list[int]:
    """How many Ps to write for each hand, so that the seat's second card is read back as `second_card`.

    `riders_on` has the places of the hands that each rider is on: it must have been on the hand that each of
    them was split off. Play never came to the hands after the place `reached`, so none of those was split.
    """
    places = range(len(hands))
    if len(hands) < 2:
        return [0]

    def may_split(place: int, later: int) -> bool:
        return (reached is None or place <= reached) and all(place in on for on in riders_on if later in on)

    # The hands after the first to be split off all come from that one.
    firsts = [place for place in places[1:] if all(may_split(place, later) for later in places[place + 1 :])]
    first_off = next((place for place in firsts if hands[place][0] == second_card), firsts[0])
    counts, line = [0 for _ in places], [0]
    for later in places[1:]:
        while line[-1] and (later == first_off or not may_split(line[-1], later)):
            line.pop()
        counts[line[-1]] += 1
        line.append(later)
    return counts
