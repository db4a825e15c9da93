"""A round told hand by hand, as paper or a video has it, and the events that record it.

A round that is entered again keeps its own events wherever they still fit, and with them the order of the draw.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from tables.blackjack.events import (
    Burn,
    Deal,
    Event,
    Payout,
    PlaceBet,
    Ruling,
    Settle,
    Shuffle,
    Void,
)
from tables.blackjack.paid import Paid, WagerKey, wager_key
from tables.blackjack.play import BadOpening, CannotFollow, Play
from tables.sheets.hands import SeatRow, SheetRound
from tables.sheets.playing import Terms, bets_of, play_sheet
from tables.sheets.replay import Unplayable
from tables.sheets.telling import banker_of, had_late_hole_card, row_of
from tables.values.money import Cents

_A_SLIP = "If that did happen, say so under Decision or Extra cards."


class Told(NamedTuple):
    """A row's number is its seat's. `reasons` has that of each ruling, by seat or rider."""

    hands: SheetRound
    reasons: Mapping[WagerKey, str]


class Played(NamedTuple):
    """`as_drawn` is false where the cards had to be put in the usual order of the deal."""

    play: Play
    as_drawn: bool


def tell(play: Play) -> Told:
    """A closed round, hand by hand. Its doubles have the amount 0 on a hand where all were for the full stake."""
    view = play.view()
    rulings = {_ruled(ruling): ruling for _, ruling in play.rulings}
    rows = [row_of(seat, play.rules) for seat in sorted(view.seats, key=lambda each: each.seat)]
    for row in rows:
        for rider, wager in row.wagers:
            # The view would not do: in a void round a ruling stands on record, but nothing is due.
            if ruling := rulings.get(wager_key(row.seat, rider)):
                wager.ruling = ruling.due
    voids = [event.reason for event in play.events if isinstance(event, Void)]
    hands = SheetRound(
        name="",
        seats=rows,
        dealer_cards=view.dealer.cards,
        banker=banker_of(view),
        void=voids[-1] if voids else None,
        extra_cards=sorted(view.extra_cards, key=lambda each: each.seat),
        late_hole_card=had_late_hole_card(play.findings()),
    )
    return Told(hands, {key: ruling.reason for key, ruling in rulings.items()})


def _ruled(ruling: Ruling) -> WagerKey:
    return wager_key(ruling.seat, ruling.rider)


def play_told(told: Told, terms: Terms, was: Play | None = None) -> Played:
    """The closed round, keeping what it can of the round that it `was`. Raises Unplayable."""
    if was and (mended := _mended(was, told, terms)):
        return Played(mended, as_drawn=True)
    events = [
        replace(event, reason=told.reasons[_ruled(event)]) if isinstance(event, Ruling) else event
        for event in play_sheet(told.hands, terms).events
    ]
    play = _begin(told, terms).after(_with_asides(events, was, told) if was else events)
    _check_as_told(tell(play).hands, told.hands)
    return Played(play, as_drawn=False)


def _check_as_told(got: SheetRound, told: SheetRound) -> None:
    """A sheet's player reads a misdeal into cards that do not fit, and takes a void round only as far as it can
    be followed. Here a person is typing, so neither may happen unseen."""
    for row, typed in zip(got.seats, told.seats, strict=True):
        for hand, (cards, moves) in enumerate(zip(row.hands, row.moves, strict=True)):
            if hand >= len(typed.hands):
                break
            written = " ".join(typed.hands[hand])
            if "stand" in moves and "stand" not in typed.moves[hand]:
                raise Unplayable(row.row, "cards", f"{written} has too few cards for its decision. {_A_SLIP}")
            if len(cards) < len(typed.hands[hand]) and not told.void:
                raise Unplayable(row.row, "cards", f"{written} goes on after the hand was over. {_A_SLIP}")
        if _hands_alone(row) != _hands_alone(typed):
            raise Unplayable(
                row.row, "cards", "This seat cannot have been played so. Check its cards and decisions."
            )
    if got.dealer_cards[: len(told.dealer_cards)] != told.dealer_cards:
        raise Unplayable(
            0, "dealer_cards", "The dealer cannot have had these cards before the seats had theirs."
        )
    for extra in told.extra_cards:
        if extra not in got.extra_cards:
            message = "A card is extra only once the seat has finished. Write it with the hand's cards."
            raise Unplayable(extra.seat, "extra_cards", message)


def _hands_alone(row: SeatRow) -> SeatRow:
    """Without what can be told in more ways than one, such as a double in full or by its amount."""
    moves = [[move for move in each if move not in ("hit", "split")] for each in row.moves]
    riders = [replace(rider, follows=frozenset()) for rider in row.riders]
    return replace(row, moves=moves, doubles=[], riders=riders)


def _without_hits(told: Told) -> Told:
    """The cards show them, so they need not be told."""
    rows = [
        replace(row, moves=[[move for move in each if move != "hit"] for each in row.moves])
        for row in told.hands.seats
    ]
    return told._replace(hands=replace(told.hands, seats=rows))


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
    events = was.events_in_effect()
    hands.append([extra.card for extra in told.hands.extra_cards])
    positions.append(was.extra_positions())
    if list(map(len, hands)) != list(map(len, positions)):
        return None
    for cards, places in zip(hands, positions, strict=True):
        for card, position in zip(cards, places, strict=True):
            events[position] = replace(events[position], card=card)
    with suppress(CannotFollow, BadOpening):
        play = _begin(told, terms).after(_closed_as_told(events, told))
        if _without_hits(tell(play)) == _without_hits(told):
            return play
    return None


def _closed_as_told(events: Mapping[int, Event], told: Told) -> Iterator[Event]:
    """With the rulings, the payouts and the ending that are told. The opening has the bets."""
    void, paid = told.hands.void, Paid()
    rulings: dict[WagerKey, Ruling] = {}
    for row in told.hands.seats:
        for rider, wager in row.wagers:
            key = wager_key(row.seat, rider)
            if wager.paid is not None:
                paid[key] = Cents(wager.paid)
            if wager.ruling is not None:
                rulings[key] = Ruling(row.seat, Cents(wager.ruling), told.reasons[key], rider)
    last_ruling = {_ruled(event): position for position, event in events.items() if isinstance(event, Ruling)}
    dealing = settled = False
    for position, event in events.items():
        dealing |= isinstance(event, Deal)
        match event:
            case Ruling():
                if (key := _ruled(event)) in rulings:
                    yield replace(rulings[key], at=event.at) if position == last_ruling[key] else event
            case Settle() if not void:
                settled = True
                yield replace(event, paid=paid or None)
            case Settle(irregular=True):
                # It is what left a hand a card short.
                yield replace(event, paid=None)
            case PlaceBet() if not dealing:
                pass
            case Settle() | Payout() | Void():
                pass
            case _:
                yield event
    yield from (ruling for key, ruling in rulings.items() if key not in last_ruling)
    if not settled:
        yield Void(void, paid or None) if void else Settle(paid or None)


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
