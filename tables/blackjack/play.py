"""`Play`, the engine's entry point: it takes a round's events, and gives its views and findings."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct

from tables.blackjack import bets as betting
from tables.blackjack import closing, deal, decisions, offers, secrecy
from tables.blackjack import events as kinds
from tables.blackjack.cards import Card
from tables.blackjack.display import outlook, round_view
from tables.blackjack.events import Banker, Bet, Correct, Event, Payout, Ruling, Undo, Void
from tables.blackjack.explain import sentences
from tables.blackjack.findings import findings_of
from tables.blackjack.refusals import BadOpening, CannotFollow, RoundClosed
from tables.blackjack.revisions import ENGINE_REVISION
from tables.blackjack.rules import Rules
from tables.blackjack.state import State, Terms
from tables.blackjack.views import Finding, Next, RoundView, Sentence, Status

__all__ = ["ENGINE_REVISION", "BadOpening", "CannotFollow", "Drawn", "Play", "RoundClosed"]


_APPLY: dict[type, Callable[[State, Any], None]] = {
    kinds.PlaceBet: betting.place_bet,
    kinds.Deal: deal.deal_card,
    kinds.Reveal: deal.reveal,
    kinds.Burn: deal.burn,
    kinds.Shuffle: deal.shuffle,
    kinds.Hit: decisions.hit,
    kinds.Stand: decisions.stand,
    kinds.Double: decisions.double,
    kinds.Split: decisions.split,
    kinds.Surrender: decisions.surrender,
    kinds.Rescue: decisions.rescue,
    kinds.Insure: offers.insure,
    kinds.EvenMoney: offers.even_money,
    kinds.Peek: offers.peek,
    kinds.Ruling: closing.rule,
    kinds.Settle: closing.settle,
    kinds.Payout: closing.payout,
    kinds.Void: closing.void,
}


class Drawn(Struct, frozen=True):
    """A card that left the shoe at the event `position`; or, with no card, a shuffle."""

    position: int
    card: Card | None
    burned: bool
    secret: bool


class Play:
    """The state machine. Undo, correction and refusal all rebuild the table from the events in effect."""

    __slots__ = ("_corrections", "_exposures", "_in_effect", "_once_veiled", "_state", "events", "rules")

    def __init__(
        self,
        rules: Rules,
        *,
        seats: int,
        min_bet: int,
        max_bet: int | None,
        bets: Sequence[Bet],
        banker: Banker | None = None,
    ) -> None:
        terms = Terms(rules, seats, min_bet, max_bet, tuple(bets), banker)
        betting.check_opening(terms)
        self.rules = rules
        # Everything that was applied, struck or not. It holds secrets: show `public_events`.
        self.events: list[Event] = []
        # By position, as corrected.
        self._in_effect: dict[int, Event] = {}
        # The corrections not struck out: the position of each, its target's, and what it replaced.
        self._corrections: list[tuple[int, int, Event]] = []
        # Positions that held a hole card or a face-down card before some undo or correction.
        self._once_veiled: set[int] = set()
        self._exposures: list[Finding] = []
        self._state = betting.open_round(terms)

    @property
    def status(self) -> Status:
        return self._state.status

    @property
    def position(self) -> int:
        return len(self.events)

    @property
    def rulings(self) -> list[tuple[int, Ruling]]:
        """The rulings in effect, each with its position."""
        return self._state.rulings.copy()

    @property
    def drawn(self) -> list[Drawn]:
        """What left the shoe, in order, without what was struck out. It holds secrets."""
        state = self._state
        secret = secrecy.secret_positions(state, secrecy.veil_of(state))
        return [Drawn(at, card, burned, at in secret) for at, (card, burned) in state.drawn.items()]

    def apply(self, event: Event) -> None:
        """Apply one event, or raise CannotFollow and stay exactly as before."""
        state = self._state
        if state.status != "in_play":
            _check_closed(state.status, event)
        apply = _APPLY.get(type(event))
        if apply is not None:
            position = state.position = len(self.events)
            try:
                apply(state, event)
            except CannotFollow:
                self._state = self._rebuilt(self._in_effect)
                raise
            self._in_effect[position] = event
        elif isinstance(event, Correct):
            self._correct(event)
        else:
            self._undo()
        self.events.append(event)

    def view(self, *, open: bool = False) -> RoundView:
        """The table, safe for every role. With `open` nothing is masked: not for a round still in play."""
        state = self._state
        veil = secrecy.NOTHING if open else secrecy.veil_of(state)
        return round_view(state, veil, len(self.events), *outlook(state, veil))

    def expects(self, *, open: bool = False) -> Next | None:
        """`view().next`, without the rest."""
        return outlook(self._state, secrecy.NOTHING if open else secrecy.veil_of(self._state))[0]

    def findings(self) -> list[Finding]:
        """Those that stand now. `impossible_card` and `bank_not_rotated` span rounds, and are not here."""
        found = findings_of(self._state)
        return found if self._state.status == "void" else found + self._exposures

    def explain(self) -> list[Sentence]:
        return sentences(self._state, outlook(self._state, secrecy.veil_of(self._state))[1])

    @property
    def holds_secret(self) -> bool:
        """Whether any event names a card that is secret now. Burns apart, which only auditors ever see."""
        return bool(self._secret_events())

    def public_events(self, *, burns: bool) -> list[Event]:
        """The events with each card that is secret now as `??`; burn cards too, unless `burns`."""
        secret = self._secret_events()
        return [
            secrecy.masked(event, secret=position in secret, burns=burns)
            for position, event in enumerate(self.events)
        ]

    def cards_in_effect(self) -> dict[int, kinds.Deal | kinds.Reveal]:
        """The events that name a card on the table, by position, as corrected and with secrets as `??`."""
        shown = self.public_events(burns=False)
        said = {position: shown[carrier] for position, carrier in self._carriers().items()}
        events = {
            position: each.event if isinstance(each, Correct) else each for position, each in said.items()
        }
        return {
            position: each for position, each in events.items() if isinstance(each, kinds.Deal | kinds.Reveal)
        }

    def steps(self) -> list[RoundView]:
        """The table after each event. While the round is in play, no step shows what is secret now."""
        terms = self._state.terms
        again = Play(
            terms.rules,
            seats=terms.seats,
            min_bet=terms.min_bet,
            max_bet=terms.max_bet,
            bets=terms.bets,
            banker=terms.banker,
        )
        secret = self._secret_events()
        views = []
        for event in self.events:
            again.apply(event)
            views.append(again._view_hiding(secret) if self.status == "in_play" else again.view(open=True))
        return views

    def _view_hiding(self, secret_events: set[int]) -> RoundView:
        state, carriers = self._state, self._carriers()
        hidden = {position for position, carrier in carriers.items() if carrier in secret_events}
        veil = secrecy.veil_over(state, hidden)
        if veil == secrecy.veil_of(state):
            return self.view()
        # An undo has hidden these cards again, and what the table expected then would betray them.
        return round_view(state, veil, len(self.events), None, None)

    def _carriers(self) -> dict[int, int]:
        """For each position in effect, the event that says what is there: itself, or its last correction."""
        own = {position: position for position in self._in_effect}
        return own | {target: position for position, target, _ in self._corrections}

    def _secret_events(self) -> set[int]:
        state = self._state
        if state.status != "in_play":
            return set()
        veil = secrecy.veil_of(state)
        now = secrecy.secret_positions(state, veil)
        # A hole card that was struck out or corrected is most likely the one that lies there now.
        still_playing = not secrecy.players_have_finished(state) or veil.hole or offers.on_offer(state)
        earlier = self._once_veiled if still_playing else set()
        carriers = self._carriers()
        secret = set()
        for position, event in enumerate(self.events):
            target = event.position if isinstance(event, Correct) else position
            if target in now or (target in earlier and carriers.get(target) != position):
                secret.add(position)
        return secret

    def _undo(self) -> None:
        if not self._in_effect:
            raise CannotFollow("There is no event to undo.")
        in_effect = self._in_effect.copy()
        if self._corrections and self._corrections[-1][0] > next(reversed(in_effect)):
            _, target, replaced = self._corrections.pop()
            in_effect[target] = replaced
        else:
            in_effect.popitem()
        self._go_back(in_effect, self._rebuilt(in_effect), "undo")

    def _correct(self, event: Correct) -> None:
        target = event.position
        if target not in self._in_effect:
            raise CannotFollow(self._why_not_in_effect(target), "position")
        in_effect = self._in_effect | {target: event.event}
        try:
            state = self._rebuilt(in_effect)
        except CannotFollow as error:
            raise CannotFollow(
                f"With this correction the round cannot be followed. {error}", "event"
            ) from None
        self._corrections.append((len(self.events), target, self._in_effect[target]))
        self._go_back(in_effect, state, "correction")

    def _why_not_in_effect(self, target: int) -> str:
        if target >= len(self.events):
            return f"There is no event {target}: the round has {len(self.events)}, counted from 0."
        event = self.events[target]
        if isinstance(event, Correct):
            return f"Event {target} is itself a correction. Correct event {event.position} again instead."
        what = "an undo" if isinstance(event, Undo) else "struck out"
        return f"Event {target} is {what}, so it cannot be corrected. Send the right event instead."

    def _go_back(self, in_effect: dict[int, Event], state: State, how: str) -> None:
        if secrecy.hole_is_shown(self._state) and not secrecy.hole_is_shown(state):
            detail = f"The {how} of event {len(self.events)} went back to before the hole card was shown."
            self._exposures.append(Finding("hole_card_exposed", detail=detail))
        self._once_veiled.update(self._state.veiled_at)
        self._in_effect, self._state = in_effect, state

    def _rebuilt(self, in_effect: dict[int, Event]) -> State:
        state = betting.open_round(self._state.terms)
        for position, event in in_effect.items():
            state.position = position
            _APPLY[type(event)](state, event)
        return state


def _check_closed(status: Status, event: Event) -> None:
    if status == "void":
        if not isinstance(event, Payout):
            raise RoundClosed("The round is void. It takes only a payout; start a new round.")
    elif not isinstance(event, Payout | Ruling | Void):
        raise RoundClosed("The round is settled. It takes only a payout, a ruling or a void.")
