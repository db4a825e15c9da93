"""What each event of a replay did, in words. It reads only masked events and views."""

from collections.abc import Iterator, Sequence

from django.template.defaultfilters import pluralize
from django.utils.text import get_text_list

from casino.console.drawings.cards import card_name
from casino.console.templatetags.console import money
from tables.blackjack import events as kinds
from tables.blackjack.cards import UNSEEN
from tables.blackjack.events import Bet, Event, PlaceBet, is_marked
from tables.blackjack.views import HandView, RoundView, wager_name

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
_RIDERS = {"back": "a back bet", "tip": "a tip"}


def opening_in_words(bets: Sequence[Bet]) -> str:
    beside = [f"Seat {bet.seat} has {said}" for bet in bets if (said := _beside_the_bet(bet))]
    return ". ".join(["The round begins", *beside])


def step_in_words(event: Event, before: RoundView, after: RoundView) -> str:
    """The event, with what only the table before and after it can tell."""
    said = _told(event, _recipient(before, after), free=_free(after) > _free(before))
    if isinstance(event, kinds.Deal) and len(after.extra_cards) > len(before.extra_cards):
        said += ": an extra card, in no hand"
    short = _left_short(before)
    for (seat, hand), name in _left_short(after).items():
        if (seat, hand) not in short:
            said += f"; {name} is left a card short"
    return said


def held_in_words(event: Event) -> str:
    """A held card is secret until its round is read, though it may lie face up."""
    return _told(event).replace(card_name(UNSEEN).capitalize(), "A card")


def _hands(view: RoundView) -> Iterator[tuple[tuple[int, int], str, HandView]]:
    """Each hand, after its seat and number, and its name."""
    for seat in view.seats:
        for number, hand in enumerate(seat.hands, 1):
            yield (seat.seat, number), _place(seat.seat, number if len(seat.hands) > 1 else None), hand


def _recipient(before: RoundView, after: RoundView) -> str | None:
    """Who gained a card. The event itself need not say."""
    if len(after.dealer.cards) > len(before.dealer.cards):
        return "the dealer"
    held = {place: len(hand.cards) for place, _, hand in _hands(before)}
    return next((name for place, name, hand in _hands(after) if len(hand.cards) > held.get(place, 0)), None)


def _free(view: RoundView) -> int:
    return sum(hand.free or 0 for _, _, hand in _hands(view))


def _left_short(view: RoundView) -> dict[tuple[int, int], str]:
    return {place: name for place, name, hand in _hands(view) if hand.missing_card}


def _place(to: int | str, hand: int | None) -> str:
    return "the dealer" if to == "dealer" else f"seat {to}, hand {hand}" if hand else f"seat {to}"


def _told(event: Event, recipient: str | None = None, *, free: bool = False) -> str:
    return _what(event, recipient, free) + (" (marked irregular)" if is_marked(event) else "")


def _what(event: Event, recipient: str | None, free: bool) -> str:
    match event:
        case kinds.Deal(card=card, to=to, hand=hand):
            where = recipient or (to and _place(to, hand))
            return card_name(card).capitalize() + (f" to {where}" if where else "")
        case kinds.Decision() | kinds.Insure() | kinds.EvenMoney():
            return _decision(event, free)
        case PlaceBet():
            return _bet(event)
        case kinds.Reveal(card=card, to=to, hand=hand):
            return f"{_place(to, hand).capitalize()} shows: {card_name(card)}"
        case kinds.Burn(card=card, note=note):
            burned = "A card" if card in (None, UNSEEN) else card_name(str(card)).capitalize()
            return f"{burned} is burned" + (f": {note}" if note else "")
        case kinds.Peek():
            return "The dealer peeks"
        case kinds.Hold(event=held):
            return f"Keyed, and held for the reading: {held_in_words(held)}"
        case kinds.Shuffle():
            return "The discards are shuffled"
        case kinds.Ruling(seat=seat, rider=rider, due=due, reason=reason):
            return f"Ruling that {wager_name(seat, rider).lower()} is due {money(due)}: {reason}"
        case kinds.Payout(seat=seat, rider=rider, paid=paid):
            return f"{wager_name(seat, rider)} is seen to be paid {money(paid)}"
        case kinds.Settle(paid=seen):
            return f"Settled; {len(seen) if seen else 'no'} payout{pluralize(len(seen or ()))} seen"
        case kinds.Void(reason=reason):
            return f"Voided: {reason}"
        case kinds.Correct(position=position, event=replacement, reason=reason):
            return f"Event {position} is corrected to “{_told(replacement)}”: {reason}"
    return "Undo"


def _decision(event: kinds.Decision | kinds.Insure | kinds.EvenMoney, free: bool) -> str:
    said = f"{_place(event.seat, getattr(event, 'hand', None)).capitalize()} {_DECISIONS[type(event)]}"
    if amount := getattr(event, "amount", None):
        said += f" for {money(amount)}"
    if free:
        said += " with a free stake"
    if riders := sorted(set(getattr(event, "followed_by", None) or ())):
        said += f", followed by rider{pluralize(riders)} {get_text_list(list(map(str, riders)), 'and')}"
    return said


def _bet(event: PlaceBet) -> str:
    if not event.amount:
        return f"Seat {event.seat} withdraws its bet"
    said = f"Seat {event.seat} bets {money(event.amount)}"
    if beside := _beside_the_bet(event):
        said += f", with {beside}"
    gone = [name for name, taken in (("coupon", event.coupon == 0), ("riders", event.riders == ())) if taken]
    return f"{said}; it has no {' or '.join(gone)}" if gone else said


def _beside_the_bet(bet: Bet | PlaceBet) -> str:
    said = [f"a coupon for {money(bet.coupon)}"] if bet.coupon else []
    for number, rider in enumerate(bet.riders or (), 1):
        whose = f" by {rider.player}" if rider.player else ""
        said.append(f"{_RIDERS[rider.kind]} of {money(rider.amount)}{whose} (rider {number})")
    return str(get_text_list(list(said), "and"))
