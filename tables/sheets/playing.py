"""Replay a sheet's round in the rules engine, dealing its cards in an order that gives the same hands.

A sheet needs no mark for a misdeal: an event is marked `irregular` where the engine would refuse it otherwise.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from tables.blackjack import events
from tables.blackjack.cards import UNSEEN, VALUE, Card, count
from tables.blackjack.events import Bet, Deal, Event, Rider
from tables.blackjack.kept import Kept
from tables.blackjack.paid import Paid, WagerKey, wager_key
from tables.blackjack.play import BadOpening, CannotFollow, Play
from tables.blackjack.rules import Rules
from tables.sheets import draws
from tables.sheets.following import check_follows, followers
from tables.sheets.hands import BadRow, Choice, Move, SeatRow, SheetRound
from tables.sheets.splits import split_offs
from tables.values.money import Cents, Stake, Sum
from tables.values.text import MAX_SEATS

NO_REASON = "As the sheet says."

_Markable = (
    Deal
    | events.Hit
    | events.Stand
    | events.Double
    | events.Split
    | events.Surrender
    | events.Rescue
    | events.Insure
    | events.EvenMoney
)


class Terms(NamedTuple):
    rules: Rules
    seats: int = MAX_SEATS
    min_bet: int = 0
    max_bet: int | None = None
    kept: Sequence[Kept] = ()
    side_min_bet: int | None = None
    side_max_bet: int | None = None


class Unplayable(Exception):
    def __init__(self, row: int, column: str, message: str) -> None:
        self.bad_row = BadRow(row, column, message)


class _Stopped(Exception):
    """A ruling or a void came while a hand was owed a card."""


def has_free_stakes(rules: Rules) -> bool:
    return rules.free_doubles != "none" or rules.free_splits != "none"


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
    return _Player(sheet, play).play_out()


class _Player:
    def __init__(self, sheet: SheetRound, play: Play) -> None:
        self.sheet, self.play, self.rules = sheet, play, play.rules
        banker = sheet.banker.seat if sheet.banker else 0
        self.rows = sorted(sheet.seats, key=lambda row: (row.seat < banker, row.seat))
        self.splits = {row.seat: split_offs(row) for row in self.rows}
        self.moves = {row.seat: _moves(row) for row in self.rows}
        self.hole_card: Card | None = None
        # The deal passed someone over, so each card after that must say whom it is for.
        self.passed_over = False
        self.ruled: set[int] = set()
        self.reveals: list[events.Reveal] = []

    def play_out(self) -> Play:
        sheet = self.sheet
        try:
            self._play_cards()
        except (Unplayable, _Stopped):
            # A void round may have stopped anywhere, and nothing is due on it.
            if not sheet.void:
                raise
            with suppress(Unplayable):
                self._deal_extra_cards()
        paid, free = Paid(), self._free_stakes()
        for row in self.rows:
            for number, wager in row.wagers:
                if number and wager.ruling is not None:
                    self.play.apply(events.Ruling(row.seat, Cents(wager.ruling), self._reason, number))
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
        if not has_free_stakes(self.rules):
            return {}
        wagers = self.play.view(open=True).wagers
        return {each.key: sum(hand.free or 0 for hand in each.hands) for each in wagers}

    @property
    def _reason(self) -> str:
        return self.sheet.note or NO_REASON

    def _play_cards(self) -> None:
        sheet = self.sheet
        self._deal()
        for row in self.rows:
            self._take_offers(row)
        if (
            self.rules.hole_card == "peek"
            and VALUE[sheet.dealer_cards[0]] in (1, 10)
            and not self.passed_over
        ):
            self.play.apply(events.Peek())
        for row in self.rows:
            self._play_seat(row)
        if sheet.late_hole_card:
            # Where every seat kept its two cards, no decision has been made yet.
            self._insist(events.Stand(self.rows[0].seat), self.rows[0].row, "cards")
            if len(sheet.dealer_cards) > 1:
                self._deal_hole_card()
        if self.hole_card:
            self.play.apply(events.Reveal(self.hole_card, "dealer"))
        for card in sheet.dealer_cards[1 if self.rules.hole_card == "none" else 2 :]:
            self._apply(Deal(card, "dealer"), sheet.row, "dealer_cards")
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

    def _apply(self, event: Event, row: int, column: str) -> None:
        try:
            self.play.apply(event)
        except CannotFollow as error:
            raise Unplayable(row, column, str(error)) from None

    def _insist(self, event: _Markable, row: int, column: str) -> None:
        """Apply the event, as a misdeal if it cannot be anything else."""
        try:
            self.play.apply(event)
        except CannotFollow:
            self._apply(replace(event, irregular=True), row, column)

    def _deal(self) -> None:
        dealer = self.sheet.dealer_cards
        if not dealer:
            raise Unplayable(self.sheet.row, "dealer_cards", "Write the dealer's cards, up card first.")
        for turn in (0, 1):
            for row in self.rows:
                if row.seat not in self.ruled:
                    self._deal_to(row, turn)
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
        self._apply(Deal(card, "dealer" if self.passed_over else None), self.sheet.row, "dealer_cards")

    def _deal_to(self, row: SeatRow, turn: int) -> None:
        first = row.hands[0] if row.hands else []
        pair = [*first[:1], *row.hands[self.splits[row.seat][0][0]][:1]] if len(row.hands) > 1 else first[:2]
        if turn < len(pair):
            unseen = (
                self.rules.face_down
                and len(row.hands) == 1
                and (row.even_money or draws.played_past_21(first, self.moves[row.seat][0]))
            )
            card = self._maybe_unseen(pair[turn], unseen, row, 1)
            self._apply(Deal(card, row.seat if self.passed_over else None), row.row, "cards")
        elif not self._stops_at(row, 0):
            if not row.hands or len(row.hands) > 1:
                raise Unplayable(row.row, "cards", "Write the seat's first two cards, such as 8S 3C.")
            self.passed_over = True
        elif row.ruling is None:
            raise _Stopped
        else:
            self._rule(row)

    def _maybe_unseen(self, card: Card, unseen: bool, row: SeatRow, hand: int) -> Card:
        if not unseen or card == UNSEEN:
            return card
        self.reveals.append(events.Reveal(card, row.seat, hand))
        return UNSEEN

    def _stops_at(self, row: SeatRow, place: int) -> bool:
        """Whether a ruling or a void explains why this hand lacks a card. A stand says that play moved on."""
        stood = bool(row.hands) and "stand" in self.moves[row.seat][place]
        return (row.ruling is not None or bool(self.sheet.void)) and not stood

    def _rule(self, row: SeatRow) -> None:
        if row.ruling is not None and row.seat not in self.ruled:
            self.ruled.add(row.seat)
            self.play.apply(events.Ruling(row.seat, Cents(row.ruling), self._reason))

    def _take_offers(self, row: SeatRow) -> None:
        if row.riders and (bad := check_follows(row)):
            raise Unplayable(bad.row, "follows", bad.message)
        if row.insurance:
            insure = events.Insure(row.seat, Stake(row.insurance), followers(row, Choice("insure")))
            self._insist(insure, row.row, "insurance")
        if row.even_money:
            even_money = events.EvenMoney(row.seat, followers(row, Choice("even_money")))
            self._insist(even_money, row.row, "even_money")

    def _play_seat(self, row: SeatRow) -> None:
        if row.seat in self.ruled:
            return
        if row.said_free and not has_free_stakes(self.rules):
            message = "These rules have no free doubles or splits. Play the sheet under the preset free_bet."
            raise Unplayable(row.row, "actions", message)
        counts = [moves.count("double") for moves in self.moves[row.seat]]
        if row.doubles and len(row.doubles) != sum(counts):
            message = f"Write an amount for each D in `actions` ({sum(counts)}), or leave this empty."
            raise Unplayable(row.row, "doubles", message)
        for place in range(len(row.hands)):
            try:
                self._split(row, place)
                self._play_hand(row, place, row.doubles[sum(counts[:place]) :])
            except _Stopped:
                self._deal_second_cards(row, place + 1)
                if row.ruling is None:
                    raise
                break
        self._rule(row)

    def _split(self, row: SeatRow, place: int) -> None:
        """Split the hand as often as it was split, and give it the second card that it keeps."""
        if len(row.hands) == 1:
            return
        offs = self.splits[row.seat][place]
        seconds = [row.hands[later][:1] for later in offs] + [row.hands[place][1:2]]
        for turn, second in enumerate(seconds):
            if turn:
                following = followers(row, Choice("split", offs[turn - 1] + 1))
                self._insist(events.Split(row.seat, place + 1, following), row.row, "cards")
            if second and (turn or place):
                self._apply(Deal(second[0], row.seat, place + 1), row.row, "cards")

    def _deal_second_cards(self, row: SeatRow, start: int) -> None:
        """To the split hands that play never came to."""
        for place, cards in enumerate(row.hands[start:], start):
            if len(cards) > 1:
                with suppress(CannotFollow):
                    self.play.apply(Deal(cards[1], row.seat, place + 1))

    def _play_hand(self, row: SeatRow, place: int, amounts: list[int]) -> None:
        cards, moves = row.hands[place], self.moves[row.seat][place]
        if len(cards) == 2 and not moves and UNSEEN not in cards:
            return
        after_double = draws.cards_after_double(cards, moves, self.rules) if self.sheet.typed else 0
        held = len(cards) - (after_double or draws.cards_after_stand(cards, moves))
        if self.rules.face_down and draws.gives_up(moves):  # nobody saw that it had bust
            held = len(cards)
        if held == len(cards) and draws.cards_lacking(cards, moves) == 0:
            position, reveals = self.play.position, len(self.reveals)
            try:
                self._draw(row, place, draws.in_regular_play(cards, moves), amounts, misdeal=False)
                self._end_hand(row, place, misdeal=False)
                return
            except Unplayable:
                self.play = self.play.after(self.play.events[:position])
                del self.reveals[reveals:]
        self._play_misdeal(row, place, held, amounts)

    def _play_misdeal(self, row: SeatRow, place: int, held: int, amounts: list[int]) -> None:
        """The hand's cards after the first `held` came when the player had ended it."""
        cards, moves, seat, hand = row.hands[place], self.moves[row.seat][place], row.seat, place + 1
        taken, lacking = draws.in_a_misdeal(cards[:held], moves), draws.cards_lacking(cards, moves)
        if lacking and self._stops_at(row, place):
            if len(cards) > 1:
                with suppress(Unplayable):
                    self._draw(row, place, taken[: len(cards) - 1], amounts, misdeal=True)
            raise _Stopped
        if lacking and (taken[max(len(cards) - 1, 0) :] or draws.gives_up(moves)):
            message = (
                f"{' '.join(cards)} has too few cards for these actions. A hit or a double takes one card."
            )
            raise Unplayable(row.row, "actions", message)
        self._draw(row, place, taken, amounts, misdeal=True)
        for card in cards[2 + len(taken) : held]:
            # The engine takes it as a hit if the hand is still open, and else as an extra card.
            self._insist(Deal(card, seat, hand), row.row, "cards")
        if lacking:
            self._insist(events.Stand(seat, hand), row.row, "cards")
        self._end_hand(row, place, misdeal=True)
        for card in cards[held:]:
            self._insist(Deal(card, seat, hand), row.row, "cards")

    def _draw(
        self, row: SeatRow, place: int, taken: Sequence[Move], amounts: list[int], *, misdeal: bool
    ) -> None:
        cards, seat, hand = row.hands[place], row.seat, place + 1
        moves = self.moves[seat][place]
        past_21 = draws.played_past_21(cards, moves)
        doubles = 0
        for held, move in enumerate(taken, 2):
            draw: _Markable = events.Hit(seat, hand)
            if move == "double":
                amount = amounts[doubles] if amounts else 0
                doubles += 1
                following = followers(row, Choice("double", hand, doubles))
                draw = events.Double(seat, hand, Stake(amount) if amount else None, following)
            try:
                self._decide(draw, row, cards[:held], misdeal=misdeal)
            except Unplayable:
                if not (misdeal and held < len(cards) and self._has_finished(seat, hand)):
                    raise
                self._insist(Deal(cards[held], seat, hand), row.row, "cards")
                continue
            if held < len(cards):
                goes_on = held - 1 < len(taken) or draws.gives_up(moves)
                unseen = past_21 and move == "double" and (goes_on or not misdeal)
                self._apply(
                    Deal(self._maybe_unseen(cards[held], unseen, row, hand), seat, hand), row.row, "cards"
                )

    def _has_finished(self, seat: int, hand: int) -> bool:
        shown = next(each for each in self.play.view(open=True).seats if each.seat == seat).hands[hand - 1]
        return (shown.total or 0) > 21 or shown.ended_by is not None

    def _end_hand(self, row: SeatRow, place: int, *, misdeal: bool) -> None:
        cards, moves, seat, hand = row.hands[place], self.moves[row.seat][place], row.seat, place + 1
        rescues = "double" in moves and self.rules.double_rescue != "none"
        if "rescue" in moves or ("give_up" in moves and rescues):
            self._decide(events.Rescue(seat, hand), row, cards, misdeal=misdeal)
        elif draws.gives_up(moves):
            self._decide(events.Surrender(seat, hand), row, cards, misdeal=misdeal)
        elif "stand" in moves or UNSEEN in cards:
            self._insist(events.Stand(seat, hand), row.row, "cards")

    def _decide(self, event: _Markable, row: SeatRow, cards: list[Card], *, misdeal: bool) -> None:
        # Below 21, the mark can only be for a card that the deal left out.
        apply = self._insist if misdeal or (self.passed_over and count(cards)[0] < 21) else self._apply
        try:
            apply(event, row.row, "cards")
        except Unplayable as error:
            if "has finished" not in error.bad_row.message:
                raise
            over = f"The actions go on after {' '.join(cards)} was over. Check its cards and actions."
            raise Unplayable(row.row, "cards", over) from None

    def _deal_extra_cards(self) -> None:
        rows = {row.seat: row for row in self.rows}
        for extra in self.sheet.extra_cards:
            row = rows.get(extra.seat)
            at = self.sheet.row_of(extra.seat)
            for hand in range(1, len(row.hands) + 1) if row and row.seat not in self.ruled else ():
                self._apply(events.Stand(extra.seat, hand), at, "extra_cards")
            try:
                self.play.apply(Deal(extra.card, extra.seat, irregular=True))
            except CannotFollow:
                raise Unplayable(at, "seat", f"The table has no seat {extra.seat}.") from None


def _moves(row: SeatRow) -> list[list[Move]]:
    """A list for each hand."""
    written = [move for moves in row.moves for move in moves]
    if len(row.hands) == 1 and "split" in written:
        raise Unplayable(
            row.row, "cards", "The actions have a split. Part the hands with /: 8S 3C 9H / 8D TD."
        )
    if len(row.moves) == len(row.hands):
        return row.moves
    if len(row.moves) <= 1 and set(written) <= {"hit", "stand", "split"}:
        return [[] for _ in row.hands]
    message = f"There are {len(row.hands)} hands. Part their actions with / in the same way: P D / S."
    raise Unplayable(row.row, "actions", message)
