"""Which of a seat's keyed decisions comes next. Hands are counted from 1."""

from tables.blackjack.events import Decision

Keyed = tuple[Decision, ...]


def next_for(keyed: Keyed, hand: int) -> Decision | None:
    """For the hand that has to decide. One that names no hand waits for all that were keyed before it."""
    if keyed and keyed[0].hand is None:
        return keyed[0]
    return next((each for each in keyed if each.hand == hand), None)


def next_after(keyed: Keyed, finished: int, hands: int) -> Decision | None:
    """For a hand that has finished: a needless stand, or play against the rules. The engine says if it can be."""
    if finished == hands:
        return keyed[0] if keyed else None
    return next((each for each in keyed if each.hand is not None and each.hand <= finished), None)


def without(keyed: Keyed, decision: Decision) -> Keyed:
    place = keyed.index(decision)
    return keyed[:place] + keyed[place + 1 :]
