"""List the differences between a sheet's round and the same round as it was recorded."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tables.blackjack.cards import UNSEEN, VALUE, Card
from tables.blackjack.views import RoundView, SeatView
from tables.sheets.hands import SeatRow, SheetRound
from tables.values.money import format_amount
from tables.values.players import same_player


class Difference(NamedTuple):
    """What each says in one column; None where it has nothing."""

    row: int
    seat: int | None
    column: str
    sheet: str | None
    record: str | None


def differences(sheet: SheetRound, record: RoundView) -> list[Difference]:
    """What the sheet leaves out, such as suits or players, is no difference."""
    found = []
    if bool(sheet.void) != (record.status == "void"):
        found.append(Difference(sheet.row, None, "void", "void" if sheet.void else "settled", record.status))
    up_cards = zip(sheet.dealer_cards[:1], record.dealer.cards, strict=False)
    if not (
        _same_cards(sheet.dealer_cards, record.dealer.cards) and all(_may_be(*pair) for pair in up_cards)
    ):
        cards = " ".join(sheet.dealer_cards), " ".join(record.dealer.cards)
        found.append(Difference(sheet.row, None, "dealer_cards", *cards))
    seats = {seat.seat: seat for seat in record.seats}
    for row in sheet.seats:
        if seat := seats.pop(row.seat, None):
            found += [Difference(row.row, row.seat, *each) for each in _at_seat(row, seat)]
        else:
            found.append(Difference(row.row, row.seat, "seat", str(row.seat), None))
    return found + [Difference(sheet.row, number, "seat", None, str(number)) for number in seats]


def _at_seat(row: SeatRow, seat: SeatView) -> Iterator[tuple[str, str | None, str | None]]:
    hands = [hand.cards for hand in seat.hands]
    if len(row.hands or [[]]) != len(hands) or not all(map(_same_cards, row.hands, hands)):
        yield "cards", " / ".join(map(" ".join, row.hands)), " / ".join(map(" ".join, hands))
    if row.player and not same_player(row.player, seat.player):
        yield "player", row.player, seat.player
    amounts = [
        ("bet", row.bet, seat.bet),
        ("insurance", row.insurance or 0, seat.insurance.stake if seat.insurance else 0),
    ]
    if row.paid is not None:
        amounts.append(("paid", row.paid, seat.paid_or_due))
    for column, written, recorded in amounts:
        if written != recorded:
            yield column, format_amount(written), format_amount(recorded)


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
