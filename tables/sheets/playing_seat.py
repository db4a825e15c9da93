"""Replay one seat's row of a sheet: its first cards, the offers that it took, and each of its hands."""

from collections.abc import Sequence
from contextlib import suppress

from tables.blackjack import events
from tables.blackjack.cards import UNSEEN, Card, count
from tables.blackjack.events import Deal
from tables.blackjack.refusals import CannotFollow, HandFinished
from tables.sheets import draws
from tables.sheets.following import check_follows, followers
from tables.sheets.hands import Choice, Move, SeatRow
from tables.sheets.replay import Markable, Replay, Stopped, Unplayable
from tables.sheets.splits import split_offs
from tables.values.money import Cents, Stake


class SeatPlayer:
    """A hand's `place` counts from 0."""

    def __init__(self, replay: Replay, row: SeatRow) -> None:
        self.replay, self.rules, self.row, self.seat = replay, replay.rules, row, row.seat
        self.splits, self.moves = split_offs(row), _moves(row)
        self.ruled = False

    def deal(self, turn: int) -> None:
        """Deal the seat its first card of the deal, or its second."""
        row, replay = self.row, self.replay
        first = row.hands[0] if row.hands else []
        pair = [*first[:1], *row.hands[self.splits[0][0]][:1]] if len(row.hands) > 1 else first[:2]
        if turn < len(pair):
            unseen = (
                self.rules.face_down
                and len(row.hands) == 1
                and (row.even_money or draws.played_past_21(first, self.moves[0]))
            )
            card = replay.face_down(pair, turn, self.seat, 1) if unseen else pair[turn]
            self._apply(Deal(card, self.seat if replay.passed_over else None))
        elif not self._stops_at(0):
            if not row.hands or len(row.hands) > 1:
                raise Unplayable(row.row, "cards", "Write the seat's first two cards, such as 8S 3C.")
            replay.passed_over = True
        elif row.ruling is None:
            raise Stopped
        else:
            self._rule()

    def take_offers(self) -> None:
        row = self.row
        if row.riders and (bad := check_follows(row)):
            raise Unplayable(bad.row, "follows", bad.message)
        if row.insurance:
            insure = events.Insure(row.seat, Stake(row.insurance), followers(row, Choice("insure")))
            self.replay.insist(insure, row.row, "insurance")
        if row.even_money:
            even_money = events.EvenMoney(row.seat, followers(row, Choice("even_money")))
            self.replay.insist(even_money, row.row, "even_money")

    def play_hands(self) -> None:
        row = self.row
        if row.said_free and not self.rules.has_free_stakes:
            message = "These rules have no free doubles or splits. Play the sheet under the preset free_bet."
            raise Unplayable(row.row, "actions", message)
        counts = [moves.count("double") for moves in self.moves]
        if row.doubles and len(row.doubles) != sum(counts):
            message = f"Write an amount for each D in `actions` ({sum(counts)}), or leave this empty."
            raise Unplayable(row.row, "doubles", message)
        for place in range(len(row.hands)):
            try:
                self._split(place)
                self._play_hand(place, row.doubles[sum(counts[:place]) :])
            except Stopped:
                self._deal_second_cards(place + 1)
                if row.ruling is None:
                    raise
                break
        self._rule()

    def _apply(self, event: Markable) -> None:
        self.replay.apply(event, self.row.row, "cards")

    def _insist(self, event: Markable) -> None:
        self.replay.insist(event, self.row.row, "cards")

    def _stops_at(self, place: int) -> bool:
        """Whether a ruling or a void explains why this hand lacks a card. A stand says that play moved on."""
        stood = bool(self.row.hands) and "stand" in self.moves[place]
        return (self.row.ruling is not None or bool(self.replay.sheet.void)) and not stood

    def _rule(self) -> None:
        if self.row.ruling is not None:
            self.ruled = True
            self.replay.play.apply(events.Ruling(self.seat, Cents(self.row.ruling), self.replay.reason))

    def _split(self, place: int) -> None:
        """Split the hand as often as it was split, and give it the second card that it keeps."""
        hands = self.row.hands
        if len(hands) == 1:
            return
        offs = self.splits[place]
        seconds = [hands[later][:1] for later in offs] + [hands[place][1:2]]
        for turn, second in enumerate(seconds):
            if turn:
                following = followers(self.row, Choice("split", offs[turn - 1] + 1))
                self._insist(events.Split(self.seat, place + 1, following))
            if second and (turn or place):
                self._apply(Deal(second[0], self.seat, place + 1))

    def _deal_second_cards(self, start: int) -> None:
        """To the split hands that play never came to."""
        for place, cards in enumerate(self.row.hands[start:], start):
            if len(cards) > 1:
                with suppress(CannotFollow):
                    self.replay.play.apply(Deal(cards[1], self.seat, place + 1))

    def _play_hand(self, place: int, amounts: list[int]) -> None:
        cards, moves, replay = self.row.hands[place], self.moves[place], self.replay
        if len(cards) == 2 and not moves and UNSEEN not in cards:
            return
        after_double = draws.cards_after_double(cards, moves, self.rules) if replay.sheet.typed else 0
        held = len(cards) - (after_double or draws.cards_after_stand(cards, moves))
        if self.rules.face_down and draws.gives_up(moves):  # nobody saw that it had bust
            held = len(cards)
        if held == len(cards) and draws.cards_lacking(cards, moves) == 0:
            position, reveals = replay.play.position, len(replay.reveals)
            try:
                self._draw(place, draws.in_regular_play(cards, moves), amounts, misdeal=False)
                self._end_hand(place, misdeal=False)
                return
            except Unplayable:
                replay.play = replay.play.after(replay.play.events[:position])
                del replay.reveals[reveals:]
        self._play_misdeal(place, held, amounts)

    def _play_misdeal(self, place: int, held: int, amounts: list[int]) -> None:
        """The hand's cards after the first `held` came when the player had ended it."""
        cards, moves, seat, hand = self.row.hands[place], self.moves[place], self.seat, place + 1
        taken, lacking = draws.in_a_misdeal(cards[:held], moves), draws.cards_lacking(cards, moves)
        if lacking and self._stops_at(place):
            if len(cards) > 1:
                with suppress(Unplayable):
                    self._draw(place, taken[: len(cards) - 1], amounts, misdeal=True)
            raise Stopped
        if lacking and (taken[max(len(cards) - 1, 0) :] or draws.gives_up(moves)):
            message = (
                f"{' '.join(cards)} has too few cards for these actions. A hit or a double takes one card."
            )
            raise Unplayable(self.row.row, "actions", message)
        self._draw(place, taken, amounts, misdeal=True)
        for card in cards[2 + len(taken) : held]:
            # The engine takes it as a hit if the hand is still open, and else as an extra card.
            self._insist(Deal(card, seat, hand))
        if lacking:
            self._insist(events.Stand(seat, hand))
        self._end_hand(place, misdeal=True)
        for card in cards[held:]:
            self._insist(Deal(card, seat, hand))

    def _draw(self, place: int, taken: Sequence[Move], amounts: list[int], *, misdeal: bool) -> None:
        cards, moves, seat, hand = self.row.hands[place], self.moves[place], self.seat, place + 1
        past_21 = draws.played_past_21(cards, moves)
        doubles = 0
        for held, move in enumerate(taken, 2):
            draw: Markable = events.Hit(seat, hand)
            if move == "double":
                amount = amounts[doubles] if amounts else 0
                doubles += 1
                following = followers(self.row, Choice("double", hand, doubles))
                draw = events.Double(seat, hand, Stake(amount) if amount else None, following)
            try:
                self._decide(draw, cards[:held], misdeal=misdeal)
            except Unplayable:
                if not (misdeal and held < len(cards) and self._is_over(place)):
                    raise
                self._insist(Deal(cards[held], seat, hand))
                continue
            if held < len(cards):
                goes_on = held - 1 < len(taken) or draws.gives_up(moves)
                unseen = past_21 and move == "double" and (goes_on or not misdeal)
                card = self.replay.face_down(cards, held, seat, hand) if unseen else cards[held]
                self._apply(Deal(card, seat, hand))

    def _is_over(self, place: int) -> bool:
        [seat] = (each for each in self.replay.play.view(open=True).seats if each.seat == self.seat)
        hand = seat.hands[place]
        return (hand.total or 0) > 21 or hand.ended_by is not None

    def _end_hand(self, place: int, *, misdeal: bool) -> None:
        cards, moves, seat, hand = self.row.hands[place], self.moves[place], self.seat, place + 1
        rescues = "double" in moves and self.rules.double_rescue != "none"
        if "rescue" in moves or ("give_up" in moves and rescues):
            self._decide(events.Rescue(seat, hand), cards, misdeal=misdeal)
        elif draws.gives_up(moves):
            self._decide(events.Surrender(seat, hand), cards, misdeal=misdeal)
        elif "stand" in moves or UNSEEN in cards:
            self._insist(events.Stand(seat, hand))

    def _decide(self, event: Markable, cards: list[Card], *, misdeal: bool) -> None:
        # Below 21, the mark can only be for a card that the deal left out.
        apply = self._insist if misdeal or (self.replay.passed_over and count(cards)[0] < 21) else self._apply
        try:
            apply(event)
        except Unplayable as error:
            if not isinstance(error.__cause__, HandFinished):
                raise
            over = f"The actions go on after {' '.join(cards)} was over. Check its cards and actions."
            raise Unplayable(self.row.row, "cards", over) from None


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
