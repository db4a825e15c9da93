"""A seeded dealer who deals whole rounds through the real engine, and sometimes makes a mistake."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Literal

from tables.blackjack.cards import Card, pack_of
from tables.blackjack.events import (
    Banker,
    Bet,
    Deal,
    Double,
    Event,
    Hit,
    Insure,
    Peek,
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
from tables.blackjack.views import Action, Next, RoundView, WagerView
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


class Dealer:
    """Starts with a shuffled shoe. `error_rate` is the share of rounds with a dealer's error, and
    `insure_rate` the share of seats that take insurance when it is offered."""

    def __init__(
        self,
        rules: Rules,
        rng: Random,
        *,
        error_rate: float = 0.0,
        insure_rate: float = 0.0,
        strategy: Strategy = basic_strategy,
    ) -> None:
        self.rules = rules
        self.rng = rng
        self.error_rate = error_rate
        self.insure_rate = insure_rate
        self.strategy = strategy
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
        errs = self.error_rate > 0 and self.rng.random() < self.error_rate
        error = self.rng.choice(("mispay", "mispay", "stand_early", "overdraw")) if errs else None
        drew_wrongly = self._play_out(play, error)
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

    def _play_out(self, play: Play, error: str | None) -> bool:
        """Play until only `settle` is left, and say whether the dealer made that error in drawing."""
        offered = False
        while (step := play.expects(open=True)) is not None:
            if step.offers and not offered:
                self._make_offers(play, step)
                offered = True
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
            if "insure" in step.offers and self.insure_rate > 0 and self.rng.random() < self.insure_rate:
                play.apply(Insure(seat.seat))
            if "surrender" in step.offers and hand.total != 21:
                choice = self.strategy(self.rules, hand.cards, self._face_up(view), ("stand", "surrender"))
                if choice == "surrender":
                    play.apply(Surrender(seat.seat))

    def _decide(self, play: Play, step: Next) -> None:
        view = play.view(open=True)
        seat = next(seat for seat in view.seats if seat.seat == step.to)
        cards = seat.hands[(step.hand or 1) - 1].cards
        play.apply(DECISIONS[self._choose(cards, view, step)](seat.seat, None))

    def _choose(self, cards: list[Card], view: RoundView, step: Next) -> Action:
        return self.strategy(self.rules, cards, self._face_up(view), step.allowed)

    def _face_up(self, view: RoundView) -> list[Card]:
        return view.dealer.cards[: 2 if self.rules.hole_card == "exposed" else 1]

    def _draw(self, play: Play, to: Literal["dealer"] | None = None) -> None:
        if not self.shoe:
            if not self._discards:
                raise ValueError("Every card is on the table. Deal to fewer seats, or with more decks.")
            self.shoe, self._discards, self._ran_out = self._discards, [], True
            self.rng.shuffle(self.shoe)
            play.apply(Shuffle())
        self._on_table.append(self.shoe.pop())
        play.apply(Deal(self._on_table[-1], to))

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


def _dealer_total(play: Play) -> int | None:
    return play.view(open=True).dealer.total
