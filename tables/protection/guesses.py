"""What of an inferred round is a guess, and so is evidence of nothing."""

from collections.abc import Iterable, Set
from typing import NamedTuple
from uuid import UUID

from msgspec.structs import replace

from tables.blackjack.cards import UNSEEN
from tables.blackjack.play import Drawn
from tables.blackjack.views import WagerView
from tables.inference.inferred import Inferred

SURE = 0.99


class Entered(NamedTuple):
    id: UUID | None
    replaces: UUID | None
    inferred: bool


def with_guessed_decisions(rounds: Iterable[Entered]) -> set[UUID | None]:
    """Of rounds in the order of their numbers: the inferred ones, and those that were entered in their place.

    Whoever puts one seat right keeps the guesses for the others.
    """
    guessed: set[UUID | None] = set()
    for each in rounds:
        if each.inferred or (each.replaces and each.replaces in guessed):
            guessed.add(each.id)
    return guessed


def surely_mispaid(wager: WagerView, inferred: Inferred) -> bool:
    """Whether it was overpaid under every likely reading, or underpaid under every one."""
    listed = inferred.confidence + sum(each.probability for each in inferred.alternatives)
    if inferred.excuses_mispays or listed < SURE:
        return False
    dues = [wager.due or 0, *(each.due[str(wager.key)] for each in inferred.alternatives)]
    return not min(dues) <= wager.paid_or_due <= max(dues)


def cards_to_study(drawn: list[Drawn], inferred: Inferred | None, from_the_shoe: Set[int]) -> list[Drawn]:
    """Cards that fit no reading are recorded as burns. `from_the_shoe` has the positions of those that came as draws.

    Those were dealt, and the table saw them. Any others may be misread, out of order or sent twice.
    """
    if inferred is None or inferred.fits:
        return drawn
    return [
        each
        if each.position < inferred.first_event
        else replace(each, burned=False, card=each.card if each.position in from_the_shoe else UNSEEN)
        for each in drawn
    ]
