"""A round told hand by hand, as paper or a video has it, and the events that record it.

A round that is entered again keeps its own events wherever they still fit, and with them the order of the draw.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from tables.blackjack.events import Burn, Deal, Event, Payout, PlaceBet, Ruling, Settle, Shuffle, Void
from tables.blackjack.paid import Paid
from tables.blackjack.play import BadOpening, CannotFollow, Play
from tables.blackjack.views import HandView, SeatView
from tables.sheets.exporting import banker_of, each_in_full, moves_of
from tables.sheets.hands import SeatRow, SheetRound
from tables.sheets.playing import Terms, Unplayable, bets_of, play_sheet
from tables.values.money import Cents


class Told(NamedTuple):
    """A row's number is its seat's. `reasons` has that of each ruling, by seat."""

    hands: SheetRound
    reasons: Mapping[int, str]


class Played(NamedTuple):
    """`as_drawn` is false where the cards had to be put in the usual order of the deal."""

    play: Play
    as_drawn: bool


def tell(play: Play) -> Told:
    """A closed round, hand by hand. Its doubles have the amount 0 on a hand where all were for the full stake."""
    view = play.view()
    rulings = {ruling.seat: ruling for _, ruling in play.rulings}
    voids = [event.reason for event in play.events if isinstance(event, Void)]
    hands = SheetRound(
        name="",
        seats=[_row(seat, rulings.get(seat.seat)) for seat in sorted(view.seats, key=lambda each: each.seat)],
        dealer_cards=view.dealer.cards,
        banker=banker_of(view),
        void=voids[-1] if voids else None,
    )
    return Told(hands, {seat: ruling.reason for seat, ruling in rulings.items()})


def _row(seat: SeatView, ruling: Ruling | None) -> SeatRow:
    return SeatRow(
        row=seat.seat,
        seat=seat.seat,
        bet=seat.bet,
        hands=[hand.cards for hand in seat.hands],
        moves=moves_of(seat),
        doubles=[amount for hand in seat.hands for amount in _doubles(hand, seat.bet)],
        insurance=seat.insurance.stake if seat.insurance else None,
        even_money=seat.hands[0].ended_by == "even_money",
        side={name: side.stake for name, side in seat.side.items()},
        fee=seat.fee or None,
        ruling=ruling.due if ruling else None,
        paid=seat.paid,
        player=seat.player,
    )


def _doubles(hand: HandView, bet: int) -> list[int]:
    return [0] * len(hand.doubles) if each_in_full(hand, bet) else list(hand.doubles)


def play_told(told: Told, terms: Terms, was: Play | None = None) -> Played:
    """The closed round, keeping what it can of the round that it `was`. Raises Unplayable."""
    if was and (mended := _mended(was, told, terms)):
        return Played(mended, as_drawn=True)
    events = [
        replace(event, reason=told.reasons[event.seat]) if isinstance(event, Ruling) else event
        for event in play_sheet(told.hands, terms).events
    ]
    play = _begin(told, terms).after(_with_asides(events, was, told) if was else events)
    # A void round is taken as far as its cards can be followed, and the rest must not drop out unseen.
    got = tell(play).hands
    for row, typed in zip(got.seats, told.hands.seats, strict=True):
        if replace(row, doubles=[]) != replace(typed, doubles=[]):
            raise Unplayable(
                row.row, "cards", "This seat cannot have been played so. Check its cards and decisions."
            )
    if got.dealer_cards[: len(told.hands.dealer_cards)] != told.hands.dealer_cards:
        raise Unplayable(
            0, "dealer_cards", "The dealer cannot have had these cards before the seats had theirs."
        )
    return Played(play, as_drawn=False)


def _begin(told: Told, terms: Terms) -> Play:
    return Play(**terms._asdict(), bets=bets_of(told.hands), banker=told.hands.banker)


def _mended(was: Play, told: Told, terms: Terms) -> Play | None:
    """The round's own events with the cards and amounts that are told, if that gives just those hands."""
    by_seat = {row.seat: row for row in told.hands.seats}
    if by_seat.keys() != {seat.seat for seat in was.view().seats}:
        return None
    hands = [hand for seat in was.view().seats for hand in by_seat[seat.seat].hands]
    hands.append(told.hands.dealer_cards)
    positions = was.card_positions()
    if list(map(len, hands)) != list(map(len, positions)):
        return None
    events = was.events_in_effect()
    for cards, places in zip(hands, positions, strict=True):
        for card, position in zip(cards, places, strict=True):
            events[position] = replace(events[position], card=card)
    with suppress(CannotFollow, BadOpening):
        play = _begin(told, terms).after(_closed_as_told(events, told))
        if tell(play) == told:
            return play
    return None


def _closed_as_told(events: Mapping[int, Event], told: Told) -> Iterator[Event]:
    """With the rulings, the payouts and the ending that are told. The opening has the bets."""
    rows, void = told.hands.seats, told.hands.void
    paid = {row.seat: Cents(row.paid) for row in rows if row.paid is not None} or None
    rulings = {
        row.seat: Ruling(row.seat, Cents(row.ruling), told.reasons[row.seat])
        for row in rows
        if row.ruling is not None
    }
    last_ruling = {event.seat: position for position, event in events.items() if isinstance(event, Ruling)}
    dealing = settled = False
    for position, event in events.items():
        dealing |= isinstance(event, Deal)
        match event:
            case Ruling(seat=seat):
                if seat in rulings:
                    yield replace(rulings[seat], at=event.at) if position == last_ruling[seat] else event
            case Settle() if not void:
                settled = True
                yield replace(event, paid=paid)
            case PlaceBet() if not dealing:
                pass
            case Settle() | Payout() | Void():
                pass
            case _:
                yield event
    yield from (ruling for seat, ruling in rulings.items() if seat not in last_ruling)
    if not settled:
        seen = Paid(paid.items()) if paid else None
        yield Void(void, seen) if void else Settle(seen)


def _with_asides(events: list[Event], was: Play, told: Told) -> list[Event]:
    """With the old round's burns, shuffles and late changes of a bet, each after as many cards as before."""
    seats = {row.seat for row in told.hands.seats}
    asides: list[tuple[int, Event]] = []
    dealt = 0
    for event in was.events_in_effect().values():
        dealt += isinstance(event, Deal)
        if isinstance(event, Burn | Shuffle) or (
            isinstance(event, PlaceBet) and dealt and event.seat in seats
        ):
            asides.append((dealt, event))
    *playing, closing = events
    merged: list[Event] = []
    dealt = 0
    for event in playing:
        while asides and asides[0][0] <= dealt:
            merged.append(asides.pop(0)[1])
        merged.append(event)
        dealt += isinstance(event, Deal)
    # Before the first card a bet would be placed, and not changed.
    return [*merged, *(event for _, event in asides if dealt or not isinstance(event, PlaceBet)), closing]
