"""Replay a sheet's round in the rules engine, dealing its cards in an order that gives the same hands."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from tables.blackjack import events
from tables.blackjack.cards import UNSEEN, VALUE, Card
from tables.blackjack.events import Bet, Deal, Rider
from tables.blackjack.kept import Kept
from tables.blackjack.paid import Paid, WagerKey, wager_key
from tables.blackjack.play import BadOpening, CannotFollow, Play
from tables.blackjack.rules import Rules
from tables.sheets.hands import SheetRound
from tables.sheets.playing_seat import SeatPlayer
from tables.sheets.replay import Replay, Stopped, Unplayable
from tables.values.money import Cents, Stake, Sum
from tables.values.text import MAX_SEATS


class Terms(NamedTuple):
    rules: Rules
    seats: int = MAX_SEATS
    min_bet: int = 0
    max_bet: int | None = None
    kept: Sequence[Kept] = ()
    side_min_bet: int | None = None
    side_max_bet: int | None = None


def terms_under(rules: Rules, limits: Any) -> Terms:
    """Those rules, with the seats and limits of a round's `Opening` or `Place`, which name them as `Terms` does."""
    return Terms(rules, *(getattr(limits, name) for name in Terms._fields[1:]))


def bets_of(sheet: SheetRound) -> list[Bet]:
    return [
        Bet(
            row.seat,
            Stake(row.bet),
            row.player,
            {name: Stake(stake) for name, stake in row.side.items()} or None,
            Sum(row.fee) if row.fee else None,
            Stake(row.coupon) if row.coupon else None,
            tuple(Rider(each.kind, Stake(each.bet), each.player) for each in row.riders) or None,
        )
        for row in sheet.seats
    ]


def play_sheet(sheet: SheetRound, terms: Terms) -> Play:
    """The round, closed; its `events` are what a device would have sent. Raises Unplayable."""
    try:
        play = Play(
            terms.rules,
            seats=terms.seats,
            min_bet=terms.min_bet,
            max_bet=terms.max_bet,
            bets=bets_of(sheet),
            banker=sheet.banker,
            kept=terms.kept,
            side_min_bet=terms.side_min_bet,
            side_max_bet=terms.side_max_bet,
        )
    except BadOpening as error:
        _, field, *place = error.pointer.split("/")
        row = sheet.seats[int(place[0])].row if field == "bets" else sheet.row
        raise Unplayable(row, "seat" if field == "bets" else "banker", str(error)) from None
    return _RoundPlayer(sheet, play).play_out()


class _RoundPlayer(Replay):
    def __init__(self, sheet: SheetRound, play: Play) -> None:
        super().__init__(sheet, play)
        banker = sheet.banker.seat if sheet.banker else 0
        self.rows = sorted(sheet.seats, key=lambda row: (row.seat < banker, row.seat))
        self.seats = {row.seat: SeatPlayer(self, row) for row in self.rows}
        self.hole_card: Card | None = None

    def play_out(self) -> Play:
        sheet = self.sheet
        try:
            self._play_cards()
        except (Unplayable, Stopped):
            # A void round may have stopped anywhere, and nothing is due on it.
            if not sheet.void:
                raise
            with suppress(Unplayable):
                self._deal_extra_cards()
        paid, free = Paid(), self._free_stakes()
        for row in self.rows:
            for number, wager in row.wagers:
                if number and wager.ruling is not None:
                    self.play.apply(events.Ruling(row.seat, Cents(wager.ruling), self.reason, number))
                if wager.paid is not None:
                    key = wager_key(row.seat, number)
                    paid[key] = Cents(wager.paid + (free.get(key, 0) if wager.was_gross else 0))
        try:
            self.play.apply(
                events.Void(sheet.void, paid or None) if sheet.void else events.Settle(paid or None)
            )
        except CannotFollow as error:
            raise self._why_not_settled(str(error)) from None
        return self.play

    def _free_stakes(self) -> dict[WagerKey, int]:
        if not self.rules.has_free_stakes:
            return {}
        wagers = self.play.view(open=True).wagers
        return {each.key: sum(hand.free or 0 for hand in each.hands) for each in wagers}

    def _play_cards(self) -> None:
        sheet = self.sheet
        self._deal()
        for seat in self.seats.values():
            seat.take_offers()
        if (
            self.rules.hole_card == "peek"
            and VALUE[sheet.dealer_cards[0]] in (1, 10)
            and not self.passed_over
        ):
            self.play.apply(events.Peek())
        for seat in self.seats.values():
            if not seat.ruled:
                seat.play_hands()
        if sheet.late_hole_card:
            # Where every seat kept its two cards, no decision has been made yet.
            self.insist(events.Stand(self.rows[0].seat), self.rows[0].row, "cards")
            if len(sheet.dealer_cards) > 1:
                self._deal_hole_card()
        if self.hole_card:
            self.play.apply(events.Reveal(self.hole_card, "dealer"))
        for card in sheet.dealer_cards[1 if self.rules.hole_card == "none" else 2 :]:
            self.apply(Deal(card, "dealer"), sheet.row, "dealer_cards")
        for reveal in self.reveals:
            self.play.apply(reveal)
        self._deal_extra_cards()

    def _why_not_settled(self, reason: str) -> Unplayable:
        for row in self.rows:
            if f"seat {row.seat} " in reason.lower().replace(",", " "):
                needs = (
                    "A side bet needs the suits of both cards and the up card." if "suits" in reason else None
                )
                return Unplayable(
                    row.row, "cards", needs or "The result depends on a card written ??. Name it."
                )
        message = (
            "The result depends on the dealer's second card. Write all the dealer's cards, up card first."
        )
        return Unplayable(self.sheet.row, "dealer_cards", message)

    def _deal(self) -> None:
        dealer = self.sheet.dealer_cards
        if not dealer:
            raise Unplayable(self.sheet.row, "dealer_cards", "Write the dealer's cards, up card first.")
        for turn in (0, 1):
            for seat in self.seats.values():
                if not seat.ruled:
                    seat.deal(turn)
            if turn == 0:
                self._deal_to_dealer(dealer[0])
        if self.sheet.late_hole_card:
            if self.rules.hole_card == "none":
                message = "Under these rules the dealer takes no hole card. Leave this empty."
                raise Unplayable(self.sheet.row, "late_hole_card", message)
            self.passed_over = True
        else:
            self._deal_hole_card()

    def _deal_hole_card(self) -> None:
        dealer = self.sheet.dealer_cards
        if self.rules.hole_card != "none":
            hole = dealer[1] if len(dealer) > 1 else UNSEEN
            # A hand that stays `??` can be settled only against a hole card that was turned over.
            if hole != UNSEEN and any(UNSEEN in hand for row in self.rows for hand in row.hands):
                self.hole_card, hole = hole, UNSEEN
            self._deal_to_dealer(hole)

    def _deal_to_dealer(self, card: Card) -> None:
        self.apply(Deal(card, "dealer" if self.passed_over else None), self.sheet.row, "dealer_cards")

    def _deal_extra_cards(self) -> None:
        for extra in self.sheet.extra_cards:
            seat = self.seats.get(extra.seat)
            at = self.sheet.row_of(extra.seat)
            for hand in range(1, len(seat.row.hands) + 1) if seat and not seat.ruled else ():
                self.apply(events.Stand(extra.seat, hand), at, "extra_cards")
            try:
                self.play.apply(Deal(extra.card, extra.seat, irregular=True))
            except CannotFollow:
                raise Unplayable(at, "seat", f"The table has no seat {extra.seat}.") from None
