"""Whether a sheet's cards may be those on record. Either may leave out a suit, or a card that was not seen."""

from collections.abc import Sequence

from tables.blackjack.cards import UNSEEN, VALUE, Card
from tables.blackjack.views import ExtraCard, RoundView, SeatView
from tables.sheets.hands import SeatRow, SheetRound


def same_hands(row: SeatRow, seat: SeatView) -> bool:
    hands = [hand.cards for hand in seat.hands]
    return len(row.hands or [[]]) == len(hands) and all(map(_same_cards, row.hands, hands))


def same_dealer_cards(sheet: SheetRound, view: RoundView) -> bool:
    return same_in_order(sheet.dealer_cards, view.dealer.cards)


def same_in_order(written: Sequence[Card], recorded: Sequence[Card]) -> bool:
    return len(written) == len(recorded) and all(map(_may_be, written, recorded))


def extra_cards_at(seat: int, extra_cards: Sequence[ExtraCard]) -> list[Card]:
    return [each.card for each in extra_cards if each.seat == seat]


def _same_cards(written: Sequence[Card], recorded: Sequence[Card]) -> bool:
    if len(written) != len(recorded):
        return False
    # Video does not show which of a hand's first two cards came first.
    swapped = [*written[1::-1], *written[2:]]
    return all(map(_may_be, written, recorded)) or all(map(_may_be, swapped, recorded))


def _may_be(one: Card, other: Card) -> bool:
    if UNSEEN in (one, other) or one == other:
        return True
    if "T" in (one, other):
        return VALUE[one] == VALUE[other]
    return one[0] == other[0] and 1 in (len(one), len(other))
