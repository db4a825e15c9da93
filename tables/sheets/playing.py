"""Replay a sheet's round in the rules engine, dealing its cards in an order that gives the same hands."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tables.blackjack import events
from tables.blackjack.cards import UNSEEN, VALUE, Card, count
from tables.blackjack.events import Bet, Deal, Event
from tables.blackjack.kept import Kept
from tables.blackjack.paid import Paid
from tables.blackjack.play import BadOpening, CannotFollow, Play
from tables.blackjack.rules import Rules
from tables.sheets.hands import BadRow, Move, SeatRow, SheetRound
from tables.sheets.splits import split_offs
from tables.values.money import Cents, Stake, Sum
from tables.values.text import MAX_SEATS

NO_REASON = "As the sheet says."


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


class _Short(Exception):
    """A hand has fewer cards than its play needs."""


def bets_of(sheet: SheetRound) -> list[Bet]:
    return [
        Bet(
            row.seat,
            Stake(row.bet),
            row.player,
            {name: Stake(stake) for name, stake in row.side.items()} or None,
            Sum(row.fee) if row.fee else None,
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
    _Player(sheet, play).play_out()
    return play


class _Player:
    def __init__(self, sheet: SheetRound, play: Play) -> None:
        self.sheet, self.play, self.rules = sheet, play, play.rules
        banker = sheet.banker.seat if sheet.banker else 0
        self.rows = sorted(sheet.seats, key=lambda row: (row.seat < banker, row.seat))
        self.splits = {row.seat: split_offs(row) for row in self.rows}
        self.moves = {row.seat: _moves(row) for row in self.rows}
        self.hole_card: Card | None = None
        self.ruled: set[int] = set()
        self.reveals: list[events.Reveal] = []

    def play_out(self) -> None:
        sheet = self.sheet
        paid = {row.seat: Cents(row.paid) for row in self.rows if row.paid is not None} or None
        try:
            self._deal()
            for row in self.rows:
                self._take_offers(row)
            if self.rules.hole_card == "peek" and VALUE[sheet.dealer_cards[0]] in (1, 10):
                self.play.apply(events.Peek())
            for row in self.rows:
                self._play_seat(row)
            if self.hole_card:
                self.play.apply(events.Reveal(self.hole_card, "dealer"))
            for card in sheet.dealer_cards[1 if self.rules.hole_card == "none" else 2 :]:
                self._apply(Deal(card, "dealer"), sheet.row, "dealer_cards")
            for reveal in self.reveals:
                self.play.apply(reveal)
        except Unplayable:
            # A void round may have stopped anywhere, and nothing is due on it.
            if not sheet.void:
                raise
        seen = Paid(paid.items()) if paid else None
        closing = events.Void(sheet.void, seen) if sheet.void else events.Settle(seen)
        try:
            self.play.apply(closing)
        except CannotFollow as error:
            raise self._why_not_settled(str(error)) from None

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

    def _deal(self) -> None:
        dealer = self.sheet.dealer_cards
        if not dealer:
            raise Unplayable(self.sheet.row, "dealer_cards", "Write the dealer's cards, up card first.")
        for turn in (0, 1):
            for row in self.rows:
                if row.seat not in self.ruled:
                    self._deal_to(row, turn)
            if turn == 0:
                self._apply(Deal(dealer[0]), self.sheet.row, "dealer_cards")
        if self.rules.hole_card != "none":
            hole = dealer[1] if len(dealer) > 1 else UNSEEN
            # A hand that stays `??` can be settled only against a hole card that was turned over.
            if hole != UNSEEN and any(UNSEEN in hand for row in self.rows for hand in row.hands):
                self.hole_card, hole = hole, UNSEEN
            self.play.apply(Deal(hole))

    def _deal_to(self, row: SeatRow, turn: int) -> None:
        first = row.hands[0] if row.hands else []
        pair = [*first[:1], *row.hands[self.splits[row.seat][0][0]][:1]] if len(row.hands) > 1 else first[:2]
        if turn >= len(pair):
            self._cut_short(row, "Write the seat's first two cards, such as 8S 3C.")
            return
        unseen = (
            self.rules.face_down and len(row.hands) == 1 and (row.even_money or self._played_past_21(row, 0))
        )
        self._apply(Deal(self._maybe_unseen(pair[turn], unseen, row, 1)), row.row, "cards")

    def _played_past_21(self, row: SeatRow, place: int) -> bool:
        """Only a card that lay face down can explain a decision taken on 21 or more."""
        cards = row.hands[place]
        gave_up = not {"surrender", "rescue", "give_up"}.isdisjoint(self.moves[row.seat][place])
        return any(count(cards[:held])[0] >= 21 for held in range(2, len(cards) + gave_up))

    def _maybe_unseen(self, card: Card, unseen: bool, row: SeatRow, hand: int) -> Card:
        if not unseen or card == UNSEEN:
            return card
        self.reveals.append(events.Reveal(card, row.seat, hand))
        return UNSEEN

    def _cut_short(self, row: SeatRow, message: str) -> None:
        if row.ruling is None:
            raise Unplayable(row.row, "cards", message)
        self._rule(row)

    def _rule(self, row: SeatRow) -> None:
        if row.ruling is not None and row.seat not in self.ruled:
            self.ruled.add(row.seat)
            self.play.apply(events.Ruling(row.seat, Cents(row.ruling), self.sheet.note or NO_REASON))

    def _take_offers(self, row: SeatRow) -> None:
        if row.insurance:
            self._apply(events.Insure(row.seat, Stake(row.insurance)), row.row, "insurance")
        if row.even_money:
            self._apply(events.EvenMoney(row.seat), row.row, "even_money")

    def _play_seat(self, row: SeatRow) -> None:
        if row.seat in self.ruled:
            return
        doubles = sum(moves.count("double") for moves in self.moves[row.seat])
        if row.doubles and len(row.doubles) != doubles:
            message = f"Write an amount for each D in `actions` ({doubles}), or leave this empty."
            raise Unplayable(row.row, "doubles", message)
        amounts = iter(row.doubles)
        try:
            for place in range(len(row.hands)):
                self._split(row, place)
                self._draw(row, place, amounts)
        except _Short as short:
            self._cut_short(row, str(short))
        self._rule(row)

    def _split(self, row: SeatRow, place: int) -> None:
        """Split the hand as often as it was split, and give it the second card that it keeps."""
        if len(row.hands) == 1:
            return
        seconds = [row.hands[later][:1] for later in self.splits[row.seat][place]] + [row.hands[place][1:2]]
        for turn, second in enumerate(seconds):
            if turn:
                self._apply(events.Split(row.seat, place + 1), row.row, "cards")
            if not second:
                raise _Short("Each split hand has two cards or more: 8S 3C 9H / 8D TD.")
            if turn or place:
                self._apply(Deal(second[0], row.seat, place + 1), row.row, "cards")

    def _draw(self, row: SeatRow, place: int, amounts: Iterator[int]) -> None:
        cards, moves, seat, hand = row.hands[place], self.moves[row.seat][place], row.seat, place + 1
        draws = [move for move in moves if move in ("hit", "double")]
        if len(draws) > len(cards) - 2:
            if row.ruling is not None or self.sheet.void:
                raise _Short("A card is missing.")
            message = f"{' '.join(cards)} has too few cards for these hits and doubles. Each takes one card."
            raise Unplayable(row.row, "actions", message)
        past_21 = self._played_past_21(row, place) if len(cards) > 2 or moves else False
        for move, card in zip(_with_hits(draws, cards), cards[2:], strict=True):
            amount = next(amounts, 0) if move == "double" else 0
            draw = (
                events.Double(seat, hand, Stake(amount) if amount else None)
                if move == "double"
                else events.Hit(seat, hand)
            )
            self._decide(draw, row, cards)
            card = self._maybe_unseen(card, past_21 and move == "double", row, hand)
            self._apply(Deal(card, seat, hand), row.row, "cards")
        rescues = "double" in moves and self.rules.double_rescue != "none"
        if "rescue" in moves or ("give_up" in moves and rescues):
            self._decide(events.Rescue(seat, hand), row, cards)
        elif "surrender" in moves or "give_up" in moves:
            self._decide(events.Surrender(seat, hand), row, cards)
        elif "stand" in moves or UNSEEN in cards:
            self.play.apply(events.Stand(seat, hand))

    def _decide(self, event: Event, row: SeatRow, cards: list[Card]) -> None:
        try:
            self.play.apply(event)
        except CannotFollow as error:
            over = f"{' '.join(cards)} goes on after the hand was over. Check its cards and actions."
            raise Unplayable(row.row, "cards", over if "has finished" in str(error) else str(error)) from None


def _with_hits(draws: Sequence[Move], cards: list[Card]) -> Sequence[Move]:
    """A move for each card drawn. Where hits are left out, the doubles took the cards that must have lain
    face down, and then the last ones."""
    drawn = range(2, len(cards))
    if not draws or "hit" in draws:
        left_out: list[Move] = ["hit"] * (len(drawn) - len(draws))
        return [*left_out, *draws]

    def claim(place: int) -> tuple[bool, bool, int]:
        return cards[place] == UNSEEN, count(cards[:place])[0] < 21 <= count(cards[: place + 1])[0], place

    doubled = sorted(drawn, key=claim)[-len(draws) :]
    return ["double" if place in doubled else "hit" for place in drawn]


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
