"""`Play`, the engine's entry point: it takes a round's events, and gives its views and findings."""

from collections.abc import Callable, Collection, Iterable, Sequence, Set
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tables.blackjack import bets as betting
from tables.blackjack import closing, deal, decisions, misdeals, offers, secrecy
from tables.blackjack import events as kinds
from tables.blackjack.cards import UNSEEN, Card
from tables.blackjack.display import outlook, round_view
from tables.blackjack.events import Banker, Bet, Correct, Event, Hold, Payout, Ruling, Undo, Void
from tables.blackjack.explain import sentences
from tables.blackjack.exposures import Exposures
from tables.blackjack.findings import findings_of
from tables.blackjack.kept import Kept
from tables.blackjack.refusals import BadOpening, CannotFollow, RoundClosed
from tables.blackjack.revisions import ENGINE_REVISION
from tables.blackjack.rules import Rules
from tables.blackjack.state import State, Terms
from tables.blackjack.views import Finding, Next, RoundView, Sentence, Status

__all__ = ["ENGINE_REVISION", "BadOpening", "CannotFollow", "Drawn", "Play", "RoundClosed", "follow"]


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
    kinds.Hold: decisions.hold,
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

    __slots__ = (
        "_corrections",
        "_exposures",
        "_in_effect",
        "_once_veiled",
        "_state",
        "draws",
        "events",
        "rules",
    )

    def __init__(
        self,
        rules: Rules,
        *,
        seats: int,
        min_bet: int,
        max_bet: int | None,
        bets: Sequence[Bet],
        banker: Banker | None = None,
        kept: Sequence[Kept] = (),
        side_min_bet: int | None = None,
        side_max_bet: int | None = None,
    ) -> None:
        terms = Terms(
            rules, seats, min_bet, max_bet, tuple(bets), banker, tuple(kept), side_min_bet, side_max_bet
        )
        betting.check_opening(terms)
        self.rules = rules
        # Everything that was applied, struck or not. It holds secrets: show `public_events`.
        self.events: list[Event] = []
        # For the caller to fill in: by position, the number of the draw that an event took from a card reader.
        self.draws: dict[int, int] = {}
        # By position, as corrected.
        self._in_effect: dict[int, Event] = {}
        # The corrections not struck out: the position of each, its target's, and what it replaced.
        self._corrections: list[tuple[int, int, Event]] = []
        # Positions that held a hole card or a face-down card before some undo or correction.
        self._once_veiled: set[int] = set()
        # From the first undo or correction.
        self._exposures: Exposures | None = None
        self._state = betting.open_round(terms)

    @property
    def status(self) -> Status:
        return self._state.status

    @property
    def state(self) -> State:
        """To read, or to copy a seat from. It holds secrets."""
        return self._state

    @property
    def position(self) -> int:
        return len(self.events)

    @property
    def rulings(self) -> list[tuple[int, Ruling]]:
        """The rulings in effect, each with its position."""
        return self._state.rulings.copy()

    @property
    def held(self) -> tuple[Hold, ...]:
        """Those in effect. They hold secrets."""
        return self._state.held

    @property
    def dealt(self) -> bool:
        """Whether the deal is complete."""
        return self._state.dealt

    def has_to_wait(self, seat: int | None, hand: int | None) -> bool:
        """Whether play by that hand, or with None by the dealer, would end an offer or another hand's turn."""
        state = self._state
        turn = state.in_turn()
        if offers.on_offer(state):
            return True
        if turn is None or seat is None:
            return turn is not None
        if seat == turn.seat:
            return hand is not None and hand > state.number_of(turn)
        order = list(state.seats)
        return seat in order[order.index(turn.seat) :]

    @property
    def drawn(self) -> list[Drawn]:
        """What left the shoe, in order, without what was struck out. It holds secrets."""
        state = self._state
        secret = secrecy.secret_positions(state, secrecy.veil_of(state))
        if self.draws and state.status == "in_play":
            secret |= {at for at, (_, burned) in state.drawn.items() if burned and at in self.draws}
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
        expected, results = outlook(state, veil)
        return round_view(state, veil, len(self.events), expected, results)

    def expects(self, *, open: bool = False) -> Next | None:
        """`view().next`, without the rest."""
        return outlook(self._state, secrecy.NOTHING if open else secrecy.veil_of(self._state))[0]

    def findings(self) -> list[Finding]:
        """Those that stand now. `impossible_card` and `bank_not_rotated` span rounds, and are not here."""
        found = findings_of(self._state)
        return found + self._exposures.found if self._exposures else found

    def exposed_draws(self, waiting: Collection[int]) -> list[Finding]:
        """For `draws` that an undo has given away. `waiting` are those that wait, and should be secret."""
        return self._exposures.of_draws(self._state, self.draws, waiting) if self._exposures else []

    def explain(self) -> list[Sentence]:
        return sentences(self._state, outlook(self._state, secrecy.veil_of(self._state))[1])

    @property
    def holds_secret(self) -> bool:
        """Whether any event names a card that is secret now, even from auditors."""
        return bool(self.secret_events())

    def public_events(self, *, burns: bool, withheld: Set[int] = frozenset()) -> list[Event]:
        """The events with each card that is secret now as `??`; burn cards too, unless `burns`.

        `withheld` are the positions of cards that are secret for a reason outside the round.
        """
        secret = self.secret_events()
        shown: list[Event] = []
        # The positions that have held a card which is masked.
        masked_at = set()
        for position, event in enumerate(self.events):
            target = _target(position, event)
            hide = position in secret or target in withheld
            shown.append(secrecy.masked(event, secret=hide, burns=burns, replaces_secret=target in masked_at))
            if shown[-1] != event:
                masked_at.add(target)
        return shown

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

    def events_in_effect(self) -> dict[int, Event]:
        """By position, as corrected and without what was struck out. It holds secrets."""
        return self._in_effect.copy()

    def would_be_extra(self, seat: int, hand: int) -> bool:
        """Whether a card to that hand, marked as a misdeal, would be in no hand."""
        return misdeals.is_extra(self._state, kinds.Deal(UNSEEN, seat, hand))

    def extra_positions(self) -> list[int]:
        """The events that dealt the extra cards, by seat."""
        extra = self._state.extra
        return sorted(extra, key=extra.__getitem__)

    def card_positions(self) -> list[list[int]]:
        """For each hand in the order of play, and then the dealer's, the events that name its cards."""
        state = self._state
        dealt = [*(hand.dealt_at for hand in state.hands), state.dealer_at]
        return [[state.revealed_at.get(position, position) for position in hand] for hand in dealt]

    def steps(self, *, withheld: Set[int] = frozenset()) -> list[RoundView]:
        """The table after each event. No step shows what is secret now, or `withheld`."""
        again, secret = self.after(()), self.secret_events()
        views = []
        for event in self.events:
            again.apply(event)
            views.append(again._view_hiding(secret, withheld, open=self.status != "in_play"))
        return views

    def after(self, events: Iterable[Event]) -> "Play":
        """Another round with the same opening, brought up to these events."""
        terms = self._state.terms
        again = Play(
            terms.rules,
            seats=terms.seats,
            min_bet=terms.min_bet,
            max_bet=terms.max_bet,
            bets=terms.bets,
            banker=terms.banker,
            kept=terms.kept,
            side_min_bet=terms.side_min_bet,
            side_max_bet=terms.side_max_bet,
        )
        for event in events:
            again.apply(event)
        again.draws = {position: draw for position, draw in self.draws.items() if position < again.position}
        return again

    def secret_events(self) -> set[int]:
        """The positions of the events that name a card which is secret now."""
        state = self._state
        if state.status != "in_play":
            return set()
        now = secrecy.secret_positions(state, secrecy.veil_of(state))
        secret = {
            position
            for position, event in enumerate(self.events)
            if _target(position, event) in now
            or self._burns_a_draw(position, event)
            # Until the round is read, nobody knows whether a held card lies face down.
            or (isinstance(event, Hold) and isinstance(event.event, kinds.Deal))
        }
        # A hole card that was struck out or corrected is most likely the one that lies there now.
        return secret | self._struck_face_down() if secrecy.keeps_secrets(state) else secret

    def secrets(self) -> list[list[int]]:
        """`secret_events` in groups: the two cards of a face-down hand together, and each other one alone."""
        secret, carriers = self.secret_events(), self._carriers()
        hands = [
            [carriers[position] for position in hand.dealt_at[:2] if carriers[position] in secret]
            for hand in secrecy.veil_of(self._state).hands
        ]
        return [*filter(None, hands), *([position] for position in sorted(secret.difference(*hands)))]

    def _view_hiding(self, secret_events: set[int], withheld: Set[int], *, open: bool) -> RoundView:
        state, carriers = self._state, self._carriers()
        hidden = {position for position, carrier in carriers.items() if carrier in secret_events}
        veil = secrecy.NOTHING if open else secrecy.veil_over(state, hidden)
        if state.status == "in_play" and (dealt := withheld & carriers.keys()):
            veil = replace(veil, positions=frozenset(dealt))
        elif open or veil == secrecy.veil_of(state):
            return self.view(open=open)
        # An undo has hidden these cards again, and what the table expected then would betray them.
        return round_view(state, veil, len(self.events), None, None)

    def _carriers(self) -> dict[int, int]:
        """For each position in effect, the event that says what is there: itself, or its last correction."""
        own = {position: position for position in self._in_effect}
        return own | {target: position for position, target, _ in self._corrections}

    def _struck_face_down(self) -> set[int]:
        """The events that named a hole card or a face-down card, and have been struck out or corrected."""
        carriers = self._carriers()
        return {
            position
            for position, event in enumerate(self.events)
            if (target := _target(position, event)) in self._once_veiled and carriers.get(target) != position
        }

    def _burns_a_draw(self, position: int, event: Event) -> bool:
        """Such a card is secret while the round is in play, since an undo can put it back to be dealt."""
        said = event.event if isinstance(event, Correct) else event
        return isinstance(said, kinds.Burn) and _target(position, event) in self.draws

    def _undo(self) -> None:
        if not self._in_effect:
            raise CannotFollow("There is no event to undo.")
        in_effect, struck = self._in_effect.copy(), self._struck_cards()
        if self._corrections and self._corrections[-1][0] > next(reversed(in_effect)):
            _, target, replaced = self._corrections.pop()
            in_effect[target] = replaced
        else:
            in_effect.popitem()
        self._go_back(in_effect, self._rebuilt(in_effect), struck)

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
        struck = self._struck_cards()
        self._corrections.append((len(self.events), target, self._in_effect[target]))
        self._go_back(in_effect, state, struck, corrected=target)

    def _why_not_in_effect(self, target: int) -> str:
        if target >= len(self.events):
            return f"There is no event {target}: the round has {len(self.events)}, counted from 0."
        event = self.events[target]
        if isinstance(event, Correct):
            return f"Event {target} is itself a correction. Correct event {event.position} again instead."
        what = "an undo" if isinstance(event, Undo) else "struck out"
        return f"Event {target} is {what}, so it cannot be corrected. Send the right event instead."

    def _struck_cards(self) -> set[int]:
        """Where a card was dealt face down by name, and then struck out or corrected."""
        targets = {_target(position, self.events[position]) for position in self._struck_face_down()}
        return {target for target in targets if not isinstance(self.events[target], kinds.Reveal)}

    def _go_back(
        self, in_effect: dict[int, Event], state: State, struck: set[int], corrected: int | None = None
    ) -> None:
        cause = f"The {'undo' if corrected is None else 'correction'} of event {len(self.events)}"
        self._exposures = self._exposures or Exposures()
        self._exposures.went_back(self._state, state, cause=cause, corrected=corrected, struck=struck)
        self._once_veiled.update(self._state.veiled_at)
        self._in_effect, self._state = in_effect, state

    def _rebuilt(self, in_effect: dict[int, Event]) -> State:
        state = betting.open_round(self._state.terms)
        for position, event in in_effect.items():
            state.position = position
            _APPLY[type(event)](state, event)
        return state


def follow(state: State, event: Event) -> None:
    """Apply the next event to a copy from `seat_alone`. After a CannotFollow the copy is of no more use."""
    state.position += 1
    _APPLY[type(event)](state, event)


def _target(position: int, event: Event) -> int:
    """The position that an event speaks of: its own, or the one that it corrects."""
    return event.position if isinstance(event, Correct) else position


def _check_closed(status: Status, event: Event) -> None:
    if status == "void":
        if not isinstance(event, Payout):
            raise RoundClosed("The round is void. It takes only a payout; start a new round.")
    elif not isinstance(event, Payout | Ruling | Void):
        raise RoundClosed("The round is settled. It takes only a payout, a ruling or a void.")
