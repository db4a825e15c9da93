"""The keys that a table's page offers now. Each is a button and a shortcut; the page's script knows no rules."""

from contextlib import suppress
from typing import NamedTuple

from tables.blackjack.cards import UNSEEN
from tables.blackjack.events import Peek
from tables.blackjack.play import CannotFollow
from tables.blackjack.views import Next, RoundView
from tables.models import Round
from tables.rounds.history import begin
from tables.rounds.reading import histories

SHORTCUTS = {"hit": "h", "stand": "s", "double": "d", "split": "p", "surrender": "r", "rescue": "g"}
_OFFERS = {"insure": ("Insure", "i"), "even_money": ("Even money", "e"), "surrender": ("Surrender", "o")}


class Key(NamedTuple):
    """`do` is the command that it sends, and `shortcut` the keystrokes, parted by spaces."""

    label: str
    do: str
    shortcut: str
    style: str = ""


class Keys(NamedTuple):
    """`takes_card` says whether the card keys work, and `against_rules` records what should not have happened."""

    prompt: str
    main: list[Key]
    offers: list[Key]
    against_rules: list[Key]
    takes_card: bool


def keys_for(round_: Round) -> Keys:
    view = round_.view
    step = view.next
    assert step, "a round in play expects something"
    offers = _offers(view, step)
    match step.expects:
        case "decision":
            unseen = UNSEEN in _hand(view, step)
            prompt = f"{_who(view, step)} to decide" + (", or turn up its cards" if unseen else "")
            return Keys(prompt, _decisions(step), offers, _breaches(step), unseen)
        case "peek":
            after = _after_a_peek(round_)
            decisions = _decisions(after) if after else []
            prompt = "The dealer checks the hole card" + (
                f". Then {_who(view, after).lower()} to decide" if after else ""
            )
            return Keys(prompt, [*decisions, Key("Checked", "peek", "Enter", "primary")], offers, [], True)
        case "settle":
            main = [
                Key("Paid as shown", "settle", "Enter", "primary"),
                Key("Seen paid as shown", "settle seen", "v"),
            ]
            known = all(seat.due is not None for seat in view.seats)
            return Keys(
                "What was paid?",
                main if known else [Key("Settle", "settle", "Enter", "primary")],
                offers,
                [],
                False,
            )
        case "bet":
            return Keys(
                "Waiting for a bet. Add one under Something else, or void the round", [], [], [], False
            )
    verb = "Turn up the card of" if step.expects == "reveal" else "Card for"
    drawing = step.to == "dealer" and len(view.dealer.cards) > 1
    early = [Key("Dealer stands here" if step.expects == "card" else "Settle unseen", "settle", "x Enter")]
    return Keys(f"{verb} {_who(view, step).lower()}", [], offers, early if drawing else [], True)


def _who(view: RoundView, step: Next) -> str:
    if step.to == "dealer":
        return "The dealer"
    split = any(seat.seat == step.to and len(seat.hands) > 1 for seat in view.seats)
    return f"Seat {step.to}, hand {step.hand}" if split else f"Seat {step.to}"


def _hand(view: RoundView, step: Next) -> list[str]:
    seat = next(seat for seat in view.seats if seat.seat == step.to)
    return list(seat.hands[(step.hand or 1) - 1].cards)


def _decisions(step: Next) -> list[Key]:
    return [
        Key(action.capitalize(), f"{action} {step.to} {step.hand}", SHORTCUTS[action])
        for action in step.allowed
    ]


def _breaches(step: Next) -> list[Key]:
    others = [action for action in ("hit", "double", "split", "surrender") if action not in step.allowed]
    return [
        Key(action.capitalize(), f"{action} {step.to} {step.hand}", f"x {SHORTCUTS[action]}")
        for action in others
    ]


def _offers(view: RoundView, step: Next) -> list[Key]:
    keys = []
    for offer in step.offers:
        label, shortcut = _OFFERS[offer]
        for seat in view.seats:
            hand = seat.hands[0]
            may_be_natural = hand.total in (21, None)
            if hand.ended_by or (offer != "surrender" and seat.insurance):
                continue
            if {"insure": True, "even_money": may_be_natural, "surrender": hand.total != 21}[offer]:
                keys.append(Key(f"{label} {seat.seat}", f"{offer} {seat.seat}", f"{shortcut} {seat.seat}"))
    return keys


def _after_a_peek(round_: Round) -> Next | None:
    """The decision that follows a peek that finds nothing. Worked out without the hole card, so it shows none."""
    [(_, history)] = histories([round_.id])
    rules = round_.ruleset.rules
    masked = begin(history.opening, rules)
    with suppress(CannotFollow):
        for event in (*history.replay(rules).public_events(burns=False), Peek()):
            masked.apply(event)
        step = masked.expects()
        return step if step and step.expects == "decision" else None
    return None
