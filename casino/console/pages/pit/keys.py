"""The keys that fit the round in play, and the events that each stands for. The page's script knows no rules."""

from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from casino.console.pages.pit.inferred_keys import for_any_seat, undos_of_last_key
from casino.console.pages.pit.key_events import BREACHES, Events, Fit
from casino.console.pages.pit.misdeals import lacks_hole_card, misdeals
from tables.blackjack.cards import UNSEEN, VALUE, Card
from tables.blackjack.events import Peek, PlaceBet, Reveal
from tables.blackjack.play import CannotFollow, Play
from tables.blackjack.views import Next, RoundView
from tables.models import Draw, Round
from tables.rounds.history import History
from tables.rounds.reading import history_of
from tables.values.money import format_amount


class Keys(NamedTuple):
    """`fit` is by the key's name, `enter` names the one that Enter stands for, and `step` is whose turn it is.

    `deciding` is the step that a decision's key answers, which at the peek is the one after it. An `inferred` round
    is read at its end.
    """

    prompt: str
    step: Next
    fit: Fit
    enter: str | None = None
    takes_card: bool = False
    takes_bets: bool = False
    deciding: Next | None = None
    inferred: bool = False
    # Whether an undo takes back the same key, whatever cards the shoe has sent since.
    undoes_a_key: bool = False


def keys_for(round_: Round) -> Keys:
    """The keys that fit this round now. They follow from what the table shows, so they betray no secret card."""
    history = history_of(round_.id)
    view, play = round_.view, history.replay(round_.ruleset.rules)
    keys = _in_turn(view, play)
    begun = view.dealer.cards or view.extra_cards or any(seat.hands[0].cards for seat in view.seats)
    if history.opening.decisions == "inferred":
        has_waiting = round_.table.draws.filter(secret=True, status=Draw.Status.WAITING).exists()
        keys = keys._replace(inferred=True, takes_bets=not begun)
        return _at_its_end(view, play, history, keys, has_waiting=has_waiting)
    fit = keys.fit | _offers(view, keys.step) | misdeals(view, play, keys.deciding, round_.table.seats)
    return keys._replace(fit=fit | _undo(play, history), takes_bets=not begun)


def card_events(view: RoundView, keys: Keys, card: Card) -> Events | None:
    """The events that a card's key stands for, or None if the card does not fit."""
    step = keys.step
    if not keys.takes_card:
        return None
    if step.expects == "card" or (keys.inferred and step.expects != "reveal"):
        return [{"type": "card", "card": card}]
    reveal: Events = [{"type": "reveal", "card": card, "to": step.to, "hand": step.hand}]
    if step.expects != "peek":
        return reveal
    # At the peek only a natural is turned up. Any other card is a hit's, typed without its H.
    return [*reveal, {"type": "peek"}] if {VALUE[view.dealer.cards[0]], VALUE[card]} == {1, 10} else None


def _at_its_end(view: RoundView, play: Play, history: History, keys: Keys, *, has_waiting: bool) -> Keys:
    """Nothing is asked for, unless all has been keyed and the round is like any other."""
    fit = _offers(view, keys.step) | for_any_seat(view, play, keys.deciding) | _undo(play, history)
    if undos := undos_of_last_key(play):
        fit["undo"] = [{"type": "undo"}] * undos
    if keys.step.expects in ("bet", "reveal", "settle") and not play.held:
        fit |= keys.fit
    else:
        fit |= {name: events for name, events in keys.fit.items() if name == "peek" and not play.held}
        # Before the first card there is nothing to read, unless cards wait behind one that the shoe missed.
        if not keys.takes_bets or has_waiting:
            fit |= {name: [{"type": "settle"}] for name in ("settle", "settle typed")}
        prompt = "The round is read when it ends" if play.dealt else "Waiting for the deal"
        keys = keys._replace(prompt=prompt, enter="settle", takes_card=True)
    return keys._replace(fit=fit, undoes_a_key=bool(undos))


def _in_turn(view: RoundView, play: Play) -> Keys:
    step = view.next
    assert step, "a round in play expects something"
    match step.expects:
        case "bet":
            return Keys("Waiting for a bet", step, {})
        case "decision":
            unseen = UNSEEN in _hand(view, step)
            prompt = f"{_who(view, step)} to decide" + (", or turn up its cards" if unseen else "")
            if lacks_hole_card(view, play.rules):
                prompt += ". No hole card yet"
            return Keys(prompt, step, _decisions(step), takes_card=unseen, deciding=step)
        case "peek" if play.rules.hole_card != "peek" or VALUE[view.dealer.cards[0]] not in (1, 10):
            # No peek is due. A Buster waits for the hole card, which is secret while anything is on offer.
            return Keys(
                "Go on when the dealer turns up the hole card", step, {"peek": [{"type": "peek"}]}, "peek"
            )
        case "peek":
            after = _after_a_peek(play)
            then = f". Then {_who(view, after).lower()} to decide" if after else ""
            fit = _decisions(after) if after else {}
            fit["peek"] = [{"type": "peek"}]
            return Keys(
                f"The dealer checks the hole card{then}", step, fit, "peek", takes_card=True, deciding=after
            )
        case "settle":
            if turn_up := _face_down(view, play, step):
                prompt = f"Turn up the card of {_who(view, turn_up).lower()}, or settle"
                return Keys(prompt, turn_up, _settling(view), "settle", takes_card=True)
            return Keys("What was paid?", step, _settling(view), "settle")
        case "reveal" if step.to != "dealer":
            step = _face_down(view, play, step) or step
    verb = "Turn up the card of" if step.expects == "reveal" else "Card for"
    may_stop = step.to == "dealer" and len(view.dealer.cards) > 1
    early: Fit = {"settle anyway": [{"type": "settle"}]} if may_stop else {}
    return Keys(f"{verb} {_who(view, step).lower()}", step, early, takes_card=True)


def _face_down(view: RoundView, play: Play, step: Next) -> Next | None:
    """The first hand with a card to turn up. The engine skips one that no result needs, but a dealer does not."""
    ruled = {ruling.seat for _, ruling in play.rulings if ruling.rider is None}
    for seat in view.seats:
        for number, hand in enumerate(seat.hands, 1):
            if UNSEEN in hand.cards and not hand.ended_by and seat.seat not in ruled:
                return replace(step, expects="reveal", to=seat.seat, hand=number)
    return None


def _who(view: RoundView, step: Next) -> str:
    if step.to == "dealer":
        return "The dealer"
    split = any(seat.seat == step.to and len(seat.hands) > 1 for seat in view.seats)
    return f"Seat {step.to}, hand {step.hand}" if split else f"Seat {step.to}"


def _hand(view: RoundView, step: Next) -> list[Card]:
    seat = next(seat for seat in view.seats if seat.seat == step.to)
    return seat.hands[(step.hand or 1) - 1].cards


def _decisions(step: Next) -> Fit:
    """One that the rules forbid fits only as "double anyway", which takes a key more."""
    names = [*step.allowed, *(f"{action} anyway" for action in {*step.allowed, *BREACHES})]
    return {name: [{"type": name.split()[0], "seat": step.to, "hand": step.hand}] for name in sorted(names)}


def _settling(view: RoundView) -> Fit:
    fit: Fit = {name: [{"type": "settle"}] for name in ("settle", "settle typed")}
    dues = {str(wager.key): format_amount(wager.due) for wager in view.wagers if wager.due is not None}
    if len(dues) == len(view.wagers):
        fit["settle seen"] = [{"type": "settle", "paid": dues}]
    return fit


def _offers(view: RoundView, step: Next) -> Fit:
    fit: Fit = {}
    for offer in step.offers:
        for seat in view.seats:
            hand = seat.hands[0]
            may_be_natural = hand.total in (21, None)
            if hand.ended_by or (offer != "surrender" and seat.insurance):
                continue
            if {"insure": True, "even_money": may_be_natural, "surrender": hand.total != 21}[offer]:
                fit[f"{offer} {seat.seat}"] = [{"type": offer, "seat": seat.seat}]
    return fit


def _undo(play: Play, history: History) -> Fit:
    # Changed bets are an event for each seat, so an undo would only empty the last seat.
    if all(isinstance(event, PlaceBet) for event in play.events_in_effect().values()):
        return {}
    # A natural turned up at the peek was one key, and two events.
    both = [type(event) for event in history.records[-1].data.events] == [Reveal, Peek]
    return {"undo": [{"type": "undo"}] * (2 if both else 1)}


def _after_a_peek(play: Play) -> Next | None:
    """The decision that follows a peek that finds nothing. Worked out without the hole card, so it shows none."""
    with suppress(CannotFollow):
        step = play.after([*play.public_events(burns=False), Peek()]).expects()
        return step if step and step.expects == "decision" else None
    return None
