"""Which riders follow a decision. The page is asked, since a wrong guess would change what they are due."""

from casino.console.pages.pit.key_events import Misfit
from tables.blackjack.views import RiderView, RoundView

# The events that riders can follow, as a sentence names them.
FOLLOWED = {"double": "double", "split": "split", "insure": "insurance", "even_money": "even money"}


class WhoFollows(Misfit):
    """The page puts this question, and sends the key again with the answer."""

    code = "who_follows"


def can_follow(view: RoundView, event: dict[str, object]) -> list[RiderView]:
    if event["type"] not in FOLLOWED:
        return []
    riders = [rider for seat in view.seats if seat.seat == event["seat"] for rider in seat.riders]
    return [rider for rider in riders if any(each.hand == event.get("hand", 1) for each in rider.hands)]


def followed(view: RoundView, event: dict[str, object], answer: str) -> dict[str, object]:
    """The answer is `all`, `nobody`, numbers such as `1 3`, or empty if none has been given."""
    riders = [rider.rider for rider in can_follow(view, event)]
    if riders and not answer:
        raise WhoFollows(f"Who follows seat {event['seat']}'s {FOLLOWED[str(event['type'])]}?")
    named = {"": [], "nobody": [], "all": riders}.get(answer, answer.split())
    return event | {"followed_by": named} if named else event
