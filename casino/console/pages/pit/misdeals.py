"""The misdeals that "Against the rules" offers now. They follow from what the table shows, and betray no card."""

from typing import NamedTuple

from casino.console.pages.pit.key_events import BREACHES, Events, Fit
from tables.blackjack.events import Decision, Surrender
from tables.blackjack.play import Play
from tables.blackjack.rules import Rules
from tables.blackjack.views import HandView, Next, RoundView


class _Placed(NamedTuple):
    seat: int
    number: int
    hand: HandView

    def is_at(self, step: Next) -> bool:
        return (self.seat, self.number) == (step.to, step.hand)

    def marked(self, action: str) -> Events:
        return [{"type": action, "seat": self.seat, "hand": self.number, "irregular": True}]


def misdeals(view: RoundView, play: Play, deciding: Next | None, seats: int) -> Fit:
    """By the key's name. A card's event lacks the card, which comes with the key."""
    step = view.next
    if step is None or step.expects == "bet":
        return {}
    ruled = {ruling.seat for _, ruling in play.rulings if ruling.rider is None}
    hands = [
        _Placed(seat.seat, number, hand)
        for seat in view.seats
        for number, hand in enumerate(seat.hands, 1)
        if seat.seat not in ruled and not hand.ended_by and not hand.missing_card
    ]
    fit = _cards(view, play, seats)
    if not view.dealer.cards:
        return fit
    if _deal_is_short(view, play, hands):
        return fit | _before_the_deal_is_over(view, play.rules, hands)
    if step.expects == "card" and (owed := next((each for each in hands if each.is_at(step)), None)):
        fit["move on"] = owed.marked("stand")
    return fit | (_on_21(hands, deciding or step) if len(view.dealer.cards) <= 2 else {})


def lacks_hole_card(view: RoundView, rules: Rules) -> bool:
    return rules.hole_card != "none" and len(view.dealer.cards) == 1


def _cards(view: RoundView, play: Play, seats: int) -> Fit:
    """An extra card goes to an empty seat or a seat's last finished hand. To any other hand it would be a hit."""
    places: dict[int | str, int | None] = dict.fromkeys(range(1, seats + 1))
    for seat in view.seats:
        del places[seat.seat]
        for number in range(1, len(seat.hands) + 1):
            if play.would_be_extra(seat.seat, number):
                places[seat.seat] = number
    if lacks_hole_card(view, play.rules):
        places["dealer"] = None
    return {
        f"card to {to}": [{"type": "card", "to": to, "hand": hand, "irregular": True}]
        for to, hand in places.items()
    }


def _deal_is_short(view: RoundView, play: Play, hands: list[_Placed]) -> bool:
    """Nobody has played yet, and a card of the deal is still to come."""
    events = play.events_in_effect().values()
    if any(isinstance(event, Decision) and not isinstance(event, Surrender) for event in events):
        return False
    held = [len(each.hand.cards) for each in hands]
    return max(held, default=0) <= 2 and (min(held, default=2) < 2 or lacks_hole_card(view, play.rules))


def _before_the_deal_is_over(view: RoundView, rules: Rules, hands: list[_Placed]) -> Fit:
    dealt = [each for each in hands if len(each.hand.cards) == 2]
    fit: Fit = {}
    if view.dealer.cards[0][0] == "A":
        uninsured = {seat.seat for seat in view.seats if not seat.insurance}
        for seat, _, hand in dealt:
            offers = {"insure": rules.insurance, "even_money": rules.even_money and hand.total in (21, None)}
            for offer, offered in offers.items():
                if offered and seat in uninsured:
                    fit[f"{offer} anyway {seat}"] = [{"type": offer, "seat": seat, "irregular": True}]
    first = next((each for each in hands if each.hand.total != 21), None)
    if first and first in dealt:
        fit |= {f"{action} anyway": first.marked(action) for action in ("stand", *BREACHES)}
    elif first and len(dealt) == len(hands) - 1:
        fit["move on"] = first.marked("stand")
    return fit | _on_21(hands[: hands.index(first)] if first else hands, None)


def _on_21(hands: list[_Placed], turn: Next | None) -> Fit:
    """For each seat, its last 21 that play has reached. A later one would stand the hands before it."""
    fit: Fit = {}
    for each in hands:
        if turn and turn.expects != "reveal" and each.is_at(turn):
            break
        if each.hand.total == 21:
            actions = BREACHES if len(each.hand.cards) == 2 else ("hit", "double")
            fit |= {f"{action} on 21 at {each.seat}": each.marked(action) for action in actions}
    return fit
