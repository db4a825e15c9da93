"""What the pit may key in a round that is read at its end. None of it is asked for, so each key names its seat."""

from casino.console.pages.pit.key_events import Fit
from tables.blackjack.cards import UNSEEN, VALUE
from tables.blackjack.events import Deal, Decision, Hold
from tables.blackjack.play import Play
from tables.blackjack.rules import Rules
from tables.blackjack.views import Next, RoundView, SeatView


def for_any_seat(view: RoundView, play: Play, deciding: Next | None) -> Fit:
    """By the key's name. A card's event lacks the card, which comes with the key."""
    if not play.dealt:
        return {}
    fit: Fit = {"card to dealer": [{"type": "card", "to": "dealer"}]}
    turns = {step.to for step in (view.next, deciding) if step}
    for seat in view.seats:
        if seat.seat not in turns and not play.has_to_wait(seat.seat, None):
            continue
        # A decision in turn is played at once, where one that the rules forbid would be a finding.
        in_turn = deciding and deciding.to == seat.seat and not play.held
        actions = deciding.allowed if deciding and in_turn else _could_come(seat, play.rules)
        fit |= {f"{action} at {seat.seat}": [{"type": action, "seat": seat.seat}] for action in actions}
        if actions:
            fit[f"card to {seat.seat}"] = [{"type": "card", "to": seat.seat}]
    return fit


def _could_come(seat: SeatView, rules: Rules) -> list[str]:
    """What the cards on show do not rule out."""
    hand, is_split = seat.hands[0], len(seat.hands) > 1
    if not is_split and (hand.total == 21 or hand.ended_by):
        return []
    may_split = is_split or UNSEEN in hand.cards or len({VALUE[card] for card in hand.cards}) == 1
    offered = {
        "split": may_split,
        "surrender": rules.surrender != "none",
        "rescue": rules.double_rescue != "none",
    }
    return ["hit", "stand", "double", *(action for action, is_offered in offered.items() if is_offered)]


def undos_of_last_key(play: Play) -> int | None:
    """How many events take back the last decision that was keyed, with the draws that were placed after it.

    None if something else came last.
    """
    for count, (position, event) in enumerate(reversed(play.events_in_effect().items()), 1):
        if isinstance(event, Decision | Hold):
            return count
        if not (isinstance(event, Deal) and position in play.draws and event.to is None):
            break
    return None
