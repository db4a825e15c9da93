"""A simulated dealer and players who cheat, for the demo and for measuring the game-protection tests."""

from collections.abc import Sequence

from msgspec.structs import replace

from tables.blackjack.cards import VALUE, Card, pack_of
from tables.blackjack.events import Banker, Bet, Event, Settle
from tables.blackjack.paid import Paid
from tables.blackjack.simulator import Dealer
from tables.blackjack.strategy import basic_strategy
from tables.blackjack.views import Action, Next, RoundView
from tables.odds.hands import counts_of
from tables.protection.players import true_count
from tables.values.money import Cents, Stake

SLUG = 20


class CrookedDealer(Dealer):
    """Honest until a cheat is set. `counter`, `hole_carder` and `friend` are seats."""

    counter: int | None = None
    hole_carder: int | None = None
    friend: int | None = None
    overpay_rate = 0.1
    # The share of the tens and aces that is taken out.
    missing = 0.0
    # What to do to the next shoe only: "factory_order" or "false_shuffle".
    next_shoe: str | None = None
    _order: Sequence[Card] = ()

    def shuffle(self) -> None:
        super().shuffle()
        high = [card for card in self.shoe if VALUE[card] in (1, 10)]
        for card in high[: round(len(high) * self.missing)]:
            self.shoe.remove(card)
        if self.missing:
            self.rng.shuffle(self.shoe)
        if self.next_shoe:
            # Cards are drawn from the end.
            slug = (
                list(self._order[-5 - SLUG : -5])
                if self.next_shoe == "false_shuffle"
                else pack_of(self.rules.pack)[:9]
            )
            for card in slug:
                self.shoe.remove(card)
            self.shoe[-10:-10] = slug
        self.next_shoe, self._order = None, self.shoe.copy()

    def counted(self, bets: Sequence[Bet], unit: int) -> list[Bet]:
        """The bets, with the counter's spread from one unit to eight."""
        full, left = (counts_of(*(VALUE[card] for card in cards)) for cards in (self._order, self.shoe))
        units = min(max(int(true_count(full, left)) * 2, 1), 8)
        return [replace(bet, amount=Stake(unit * units)) if bet.seat == self.counter else bet for bet in bets]

    def deal_round(self, bets: Sequence[Bet], banker: Banker | None = None) -> list[Event]:
        *events, last = super().deal_round(bets, banker)
        stake = next((bet.amount for bet in bets if bet.seat == self.friend), None)
        if (
            stake
            and self.friend
            and isinstance(last, Settle)
            and last.paid
            and self.rng.random() < self.overpay_rate
        ):
            last = Settle(Paid({**last.paid, self.friend: Cents(last.paid[self.friend] + stake)}))
        return [*events, last]

    def _choose(self, cards: list[Card], view: RoundView, step: Next) -> Action:
        if step.to == self.hole_carder:
            return basic_strategy(self.rules, cards, view.dealer.cards, step.allowed)
        return super()._choose(cards, view, step)
