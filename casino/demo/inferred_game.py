"""A simulated table where nobody keys: Pitbook is told only the bets and the order of the cards."""

from collections.abc import Mapping, Sequence
from random import Random

from casino.demo import cast
from casino.demo.game import Game
from tables.actors import Actor
from tables.blackjack.cards import Card, count
from tables.blackjack.events import Bet, Deal, Settle
from tables.blackjack.rules import Rules
from tables.blackjack.strategy import basic_strategy
from tables.blackjack.views import Action
from tables.rounds.forms import NewRound
from tables.rounds.recording import record_rounds
from tables.values.money import Stake, Sum

HUNCH_RATE = 0.1


class InferredGame(Game):
    def __init__(self, table: cast.DemoTable, staff: Mapping[str, Actor], rng: Random) -> None:
        super().__init__(table, staff, rng)
        self.dealer.error_rate, self.dealer.strategy = 0, self._with_hunches
        self._stakes: dict[str, Stake] = {}

    def _record(self, forms: Sequence[NewRound]) -> None:
        """Where a reading is wrong, the tray holds what was really won, and so differs from the books."""
        tray = self.books.tray - sum(map(_paid, forms))
        seen = [NewRound(bets=form.bets, cards=cards_of(form), at=form.at) for form in forms]
        record_rounds(self.table.code, seen, by=self.device)
        self.books.unrecorded += tray - self.books.tray

    def _bet(self, seat: int, fee: Sum | None) -> Bet:
        """Each player keeps to one stake, so that the standing bets are true."""
        player = self.seated[seat]
        if player not in self._stakes:
            self._stakes[player] = Stake(self.table.min_bet * 100 * self.rng.choice((1, 1, 2, 3, 5)))
        return Bet(seat, self._stakes[player], player)

    def _with_hunches(
        self, rules: Rules, cards: Sequence[Card], dealer: Sequence[Card], allowed: Sequence[Action]
    ) -> Action:
        best = basic_strategy(rules, cards, dealer, allowed)
        if "hit" in allowed and 12 <= count(cards)[0] <= 16 and self.rng.random() < HUNCH_RATE:
            return "stand" if best == "hit" else "hit"
        return best


def cards_of(form: NewRound) -> list[Card]:
    return [event.card for event in form.events if isinstance(event, Deal)]


def _paid(form: NewRound) -> int:
    return sum(sum(event.paid.values()) for event in form.events if isinstance(event, Settle) and event.paid)
