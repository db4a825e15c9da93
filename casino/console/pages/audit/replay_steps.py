"""A replay as the page shows it: a line for each event, and a picture of the table after it."""

from dataclasses import dataclass
from datetime import datetime

from django.template.defaultfilters import pluralize
from msgspec.structs import replace

from casino.console.drawings.cards import card_name
from casino.console.templatetags.console import money, words
from tables.actors import Actor
from tables.blackjack import events as kinds
from tables.blackjack.cards import UNSEEN
from tables.blackjack.events import Event
from tables.blackjack.play import Play
from tables.blackjack.views import RoundView, Sentence
from tables.reconciling.replay import Replay
from tables.rounds.history import begin
from tables.values import codec


@dataclass
class Line:
    """`step` is the event's position, by which findings name it; the opening is `bets`."""

    step: str
    text: str
    by: Actor
    at: datetime | None
    received_at: datetime
    record: int
    picture: int
    struck_by: int | None = None
    corrected_by: int | None = None


@dataclass(frozen=True)
class Storyboard:
    lines: list[Line]
    pictures: list[RoundView]

    @property
    def changed_at(self) -> datetime | None:
        return self.lines[-1].received_at if self.lines else None


def storyboard(replay: Replay) -> Storyboard:
    """It reads only the masked events and views, so it cannot show a secret card."""
    history, play = replay.checked.history, replay.checked.play
    if history is None or play is None:
        return Storyboard([], [])
    # A table that looks the same twice, as after an undo, is drawn once.
    pictures: dict[bytes, tuple[int, RoundView]] = {}

    def picture(view: RoundView) -> int:
        return pictures.setdefault(codec.encode(replace(view, position=0)), (len(pictures), view))[0]

    first, before = history.records[0], begin(history.opening, play.rules).view()
    opening = Line(
        "bets", "The round begins", first.by, history.opening.at, first.time, first.number, picture(before)
    )
    lines: list[Line] = []
    standing: list[int] = []
    for position, (event, by, received_at, record, after) in enumerate(replay.steps):
        if isinstance(event, kinds.Undo):
            struck = standing.pop()
            lines[struck].struck_by = position
            text = f"Undo of event {struck}"
        else:
            standing.append(position)
            text = _told(event, _recipient(before, after))
        lines.append(Line(str(position), text, by, event.at, received_at, record, picture(after)))
        before = after
    for position in standing:
        if isinstance(event := replay.steps[position].event, kinds.Correct):
            lines[event.position].corrected_by = position
    return Storyboard([opening, *lines], [view for _, view in pictures.values()])


def payouts_of(play: Play) -> list[Sentence]:
    """The engine's sentences, with each side bet named as on the layout and not by its code."""
    told = play.explain()
    for name in play.rules.side_bets.offered():
        told = [
            replace(each, text=each.text.replace(f", {name} for ", f", {words(name)} for ")) for each in told
        ]
    return told


def _recipient(before: RoundView, after: RoundView) -> str | None:
    """Who gained a card. The event itself need not say."""
    if len(after.dealer.cards) > len(before.dealer.cards):
        return "the dealer"
    held = {
        (seat.seat, number): len(hand.cards)
        for seat in before.seats
        for number, hand in enumerate(seat.hands, 1)
    }
    for seat in after.seats:
        for number, hand in enumerate(seat.hands, 1):
            if len(hand.cards) > held.get((seat.seat, number), 0):
                return _place(seat.seat, number if len(seat.hands) > 1 else None)
    return None


def _place(to: int | str, hand: int | None) -> str:
    return "the dealer" if to == "dealer" else f"seat {to}, hand {hand}" if hand else f"seat {to}"


_DECISIONS = {
    kinds.Hit: "hits",
    kinds.Stand: "stands",
    kinds.Split: "splits",
    kinds.Surrender: "surrenders",
    kinds.Rescue: "takes the rescue",
    kinds.Double: "doubles",
    kinds.Insure: "insures",
    kinds.EvenMoney: "takes even money",
}


def _told(event: Event, recipient: str | None) -> str:
    match event:
        case kinds.Deal(card=card, to=to, hand=hand):
            where = recipient or (to and _place(to, hand))
            return card_name(card).capitalize() + (f" to {where}" if where else "")
        case kinds.Decision() | kinds.Insure() | kinds.EvenMoney():
            who = _place(event.seat, getattr(event, "hand", None)).capitalize()
            amount = getattr(event, "amount", None)
            return f"{who} {_DECISIONS[type(event)]}" + (f" for {money(amount)}" if amount else "")
        case kinds.PlaceBet(seat=seat, amount=amount):
            return f"Seat {seat} bets {money(amount)}" if amount else f"Seat {seat} withdraws its bet"
        case kinds.Reveal(card=card, to=to, hand=hand):
            return f"{_place(to, hand).capitalize()} shows: {card_name(card)}"
        case kinds.Burn(card=card, note=note):
            burned = "A card" if card in (None, UNSEEN) else card_name(str(card)).capitalize()
            return f"{burned} is burned" + (f": {note}" if note else "")
        case kinds.Peek():
            return "The dealer peeks"
        case kinds.Shuffle():
            return "The discards are shuffled"
        case kinds.Ruling(seat=seat, due=due, reason=reason):
            return f"Ruling that seat {seat} is due {money(due)}: {reason}"
        case kinds.Payout(seat=seat, paid=paid):
            return f"Seat {seat} is seen to be paid {money(paid)}"
        case kinds.Settle(paid=seen):
            return f"Settled; {len(seen) if seen else 'no'} payout{pluralize(len(seen or ()))} seen"
        case kinds.Void(reason=reason):
            return f"Voided: {reason}"
        case kinds.Correct(position=position, event=replacement, reason=reason):
            return f"Event {position} is corrected to “{_told(replacement, None)}”: {reason}"
    return "Undo"
