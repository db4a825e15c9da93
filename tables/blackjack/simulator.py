"""A seeded dealer who deals whole rounds through the real engine, and sometimes makes a mistake."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from random import Random
from typing import Literal, get_args

from tables.blackjack.cards import Card, pack_of
from tables.blackjack.events import (
    Banker,
    Bet,
    Deal,
    Double,
    EvenMoney,
    Event,
    Hit,
    Insure,
    Peek,
    Recipient,
    Rescue,
    Settle,
    Shuffle,
    Split,
    Stand,
    Surrender,
)
from tables.blackjack.paid import Paid
from tables.blackjack.play import Play
from tables.blackjack.rules import Rules
from tables.blackjack.strategy import Strategy, basic_strategy
from tables.blackjack.views import Action, HandView, Next, RoundView, WagerView
from tables.values.money import MAX_CENTS, Cents
from tables.values.text import MAX_SEATS

DECISIONS: dict[Action, Callable[[int, int | None], Event]] = {
    "hit": Hit,
    "stand": Stand,
    "double": Double,
    "split": Split,
    "surrender": Surrender,
    "rescue": Rescue,
}

_Misdeal = Literal["hit_on_21", "card_to_empty_seat", "card_to_finished_hand", "missing_card", "no_hole_card"]


class Dealer:
    """Starts with a shuffled shoe. Each rate is a share:

    - `error_rate`: of rounds, with an error in drawing or paying
    - `misdeal_rate`: of rounds, with a misdeal. A dealer's natural may leave no chance for it.
    - `insure_rate`: of seats, that take insurance when it is offered
    - `even_money_rate`: of naturals, that take even money when it is offered
    - `follow_rate`: of riders, that follow those, a double or a split. They all follow what is free.
    """

    def __init__(
        self,
        rules: Rules,
        rng: Random,
        *,
        error_rate: float = 0.0,
        insure_rate: float = 0.0,
        strategy: Strategy = basic_strategy,
        even_money_rate: float = 0.0,
        follow_rate: float = 0.0,
        misdeal_rate: float = 0.0,
    ) -> None:
        self.rules = rules
        self.rng = rng
        self.error_rate = error_rate
        self.insure_rate = insure_rate
        self.strategy = strategy
        self.even_money_rate = even_money_rate
        self.follow_rate = follow_rate
        self.misdeal_rate = misdeal_rate
        self.shuffle()

    def shuffle(self) -> None:
        """Start a new shoe."""
        self.shoe = pack_of(self.rules.pack) * self.rules.decks
        self.rng.shuffle(self.shoe)
        self._discards: list[Card] = []
        self._on_table: list[Card] = []
        self._cut_card = max(len(self.shoe) // 4, 26)
        self._ran_out = False

    @property
    def needs_shuffle(self) -> bool:
        """The cut card has come out."""
        return not self.rules.continuous_shuffle and (self._ran_out or len(self.shoe) <= self._cut_card)

    def deal_round(self, bets: Sequence[Bet], banker: Banker | None = None) -> list[Event]:
        """The events of one round, ending in a `settle` that says what each seat and rider was paid."""
        if not bets:
            raise ValueError("A round needs at least one bet.")
        play = Play(self.rules, seats=MAX_SEATS, min_bet=0, max_bet=None, bets=bets, banker=banker)
        errs = self._happens(self.error_rate)
        error = self.rng.choice(("mispay", "mispay", "stand_early", "overdraw")) if errs else None
        misdeal = self.rng.choice(get_args(_Misdeal)) if self._happens(self.misdeal_rate) else None
        drew_wrongly = self._play_out(play, error, misdeal)
        play.apply(Settle())
        wagers = play.view().wagers
        paid = {wager.key: wager.due or 0 for wager in wagers}
        # Not every round gives the dealer a chance to draw wrongly, but each gives one to mispay.
        if errs and not drew_wrongly:
            wager = self.rng.choice(wagers)
            paid[wager.key] = self._mispay(wager)
        self._clear_table()
        seen = Paid({key: Cents(cents) for key, cents in paid.items() if abs(cents) <= MAX_CENTS})
        return [*play.events[:-1], Settle(seen)]

    def _happens(self, rate: float) -> bool:
        """A rate of 0 draws no random number, so an option that is off changes nothing that a seed deals."""
        return rate > 0 and self.rng.random() < rate

    def _play_out(self, play: Play, error: str | None, misdeal: _Misdeal | None) -> bool:
        """Play until only `settle` is left, and say whether the dealer made that error in drawing."""
        offered = False
        while (step := play.expects(open=True)) is not None:
            if step.offers and not offered:
                self._make_offers(play, step)
                offered = True
            elif misdeal and self._misdeal(play, step, misdeal):
                misdeal = None
            elif step.expects == "settle":
                break
            elif step.expects == "peek":
                play.apply(Peek())
            elif step.expects == "decision":
                self._decide(play, step)
            elif error == "stand_early" and step.to == "dealer" and _dealer_total(play) in (15, 16):
                return True
            else:
                self._draw(play)
        if error == "overdraw" and _dealer_total(play) in (17, 18):
            self._draw(play, to="dealer")
            return any(finding.code == "dealer_overdrew" for finding in play.findings())
        return False

    def _make_offers(self, play: Play, step: Next) -> None:
        view = play.view(open=True)
        for seat in view.seats:
            hand = seat.hands[0]
            riders = [rider.rider for rider in seat.riders]
            if "even_money" in step.offers and hand.total == 21 and self._happens(self.even_money_rate):
                play.apply(EvenMoney(seat.seat, self._followers(riders)))
            elif "insure" in step.offers and self._happens(self.insure_rate):
                play.apply(Insure(seat.seat, followed_by=self._followers(riders)))
            if "surrender" in step.offers and hand.total != 21:
                choice = self.strategy(self.rules, hand.cards, self._face_up(view), ("stand", "surrender"))
                if choice == "surrender":
                    play.apply(Surrender(seat.seat))

    def _decide(self, play: Play, step: Next) -> None:
        assert isinstance(step.to, int), "only a seat decides"
        view = play.view(open=True)
        action = self._choose(_hand_in_turn(view, step).cards, view, step)
        if step.riders and action in ("double", "split"):
            followers = step.riders if action in step.free else self._followers(step.riders)
            play.apply((Double if action == "double" else Split)(step.to, followed_by=followers))
        else:
            play.apply(DECISIONS[action](step.to, None))

    def _followers(self, riders: Sequence[int]) -> tuple[int, ...] | None:
        return tuple(rider for rider in riders if self._happens(self.follow_rate)) or None

    def _choose(self, cards: list[Card], view: RoundView, step: Next) -> Action:
        return self.strategy(self.rules, cards, self._face_up(view), step.allowed)

    def _face_up(self, view: RoundView) -> list[Card]:
        return view.dealer.cards[: self.rules.dealer_cards_shown]

    def _misdeal(self, play: Play, step: Next, misdeal: _Misdeal) -> bool:
        """Make the misdeal in place of this step, if it gives the chance, and say whether it did."""
        view = play.view(open=True)
        if _in_the_deal(self.rules, view):
            return self._misdeal_in_the_deal(play, view, step, misdeal)
        if step.expects == "peek" or view.dealer.total == 21:
            return False
        if misdeal == "missing_card" and step.expects == "card" and isinstance(step.to, int):
            play.apply(Stand(step.to, step.hand, irregular=True))
            return True
        hands = [
            (seat.seat, number, hand) for seat in view.seats for number, hand in enumerate(seat.hands, 1)
        ]
        finished = list(takewhile(lambda each: each[:2] != (step.to, step.hand), hands))
        if not finished:
            return False
        seat, number, hand = finished[-1]
        if misdeal == "hit_on_21" and hand.total == 21 and hand.ended_by is None:
            play.apply(Hit(seat, number, irregular=True))
            return True
        # Where the players have finished without giving the chance, the last of them gets a card too many.
        if misdeal == "card_to_finished_hand" or finished == hands:
            self._draw(play, seat, number, irregular=True)
            return True
        return False

    def _misdeal_in_the_deal(self, play: Play, view: RoundView, step: Next, misdeal: _Misdeal) -> bool:
        if misdeal == "card_to_empty_seat" and isinstance(step.to, int):
            # Only below a seat that has a bet, since the table may end there.
            before = step.to - 1
            if before and all(seat.seat != before for seat in view.seats):
                self._draw(play, before, irregular=True)
                return True
        first = view.seats[0]
        hole_is_next = step.to == "dealer" and view.dealer.cards
        if misdeal == "no_hole_card" and hole_is_next and first.hands[0].total != 21:
            too_soon = Next("decision", first.seat, 1, ["hit", "stand"])
            if self._choose(first.hands[0].cards, view, too_soon) == "hit":
                play.apply(Hit(first.seat, irregular=True))
                self._draw(play, first.seat)
            else:
                play.apply(Stand(first.seat, irregular=True))
            self._draw(play, "dealer")
            return True
        return False

    def _draw(
        self, play: Play, to: Recipient | None = None, hand: int | None = None, *, irregular: bool = False
    ) -> None:
        if not self.shoe:
            if not self._discards:
                raise ValueError("Every card is on the table. Deal to fewer seats, or with more decks.")
            self.shoe, self._discards, self._ran_out = self._discards, [], True
            self.rng.shuffle(self.shoe)
            play.apply(Shuffle())
        self._on_table.append(self.shoe.pop())
        play.apply(Deal(self._on_table[-1], to, hand, irregular=irregular))

    def _clear_table(self) -> None:
        if self.rules.continuous_shuffle:
            self.shuffle()
        else:
            self._discards += self._on_table
            self._on_table = []

    def _mispay(self, wager: WagerView) -> int:
        """A hand misread as a win, push or loss (so also a natural paid 1:1), or a chip too many or few."""
        due, chip = wager.due or 0, min(wager.bet, 5_00)
        misreadings = (wager.bet, 0, -wager.bet, due + chip, due - chip)
        return self.rng.choice([paid for paid in misreadings if paid != due])


def _hand_in_turn(view: RoundView, step: Next) -> HandView:
    return next(seat for seat in view.seats if seat.seat == step.to).hands[(step.hand or 1) - 1]


def _dealer_total(play: Play) -> int | None:
    return play.view(open=True).dealer.total


def _in_the_deal(rules: Rules, view: RoundView) -> bool:
    if rules.hole_card != "none":
        return len(view.dealer.cards) < 2
    last = view.seats[-1].hands
    return len(last) == 1 and len(last[0].cards) < 2
