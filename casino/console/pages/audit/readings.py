"""An inferred round in words: what it was read from, and how each other reading differs."""

import hashlib
from collections.abc import Iterator
from typing import NamedTuple

from django.utils.text import get_text_list
from msgspec.structs import replace

from tables.blackjack.events import Burn, Deal, Event, Settle
from tables.blackjack.paid import Paid
from tables.blackjack.play import Play
from tables.blackjack.views import RoundView, SeatView, WagerView
from tables.inference.inferred import Alternative, Inferred
from tables.models import Round
from tables.values import codec
from tables.values.money import Cents

# What a seat can do, and what it then did.
_DID = {
    "insure": "insured",
    "take even money": "took even money",
    "split": "split",
    "hit": "hit",
    "double": "doubled",
    "surrender": "surrendered",
    "take the rescue": "took the rescue",
}


class OtherReading(NamedTuple):
    """`play` is the round as it would be entered again, and `was` is the round as it stands."""

    probability: float
    play: Play
    was: RoundView

    @property
    def name(self) -> str:
        """A hash of all that would be recorded, so that a page which is out of date cannot adopt another reading."""
        return hashlib.sha256(codec.encode(self.play.events)).hexdigest()[:16]

    @property
    def view(self) -> RoundView:
        return self.play.view()

    @property
    def in_words(self) -> str:
        seats = zip(self.view.seats, self.was.seats, strict=True)
        said = [f"Seat {seat.seat} {how}." for seat, was in seats if (how := _otherwise(seat, was))]
        return " ".join(said) or "The same decisions were made, on other hands or for other amounts."

    @property
    def dues(self) -> list[tuple[WagerView, int | None]]:
        """Each seat and rider whose due would change, with what it is due now."""
        wagers = zip(self.view.wagers, self.was.wagers, strict=True)
        return [(wager, was.due) for wager, was in wagers if wager.due != was.due]


def other_readings(play: Play, inferred: Inferred | None) -> list[OtherReading]:
    """The alternatives of an inferred round. It has none unless it stands settled."""
    if inferred is None or play.status != "settled":
        return []
    was = play.view()
    return [
        OtherReading(each.probability, play.after(_to_record(each, play, inferred)), was)
        for each in inferred.alternatives
    ]


def seen_in(play: Play, inferred: Inferred | None) -> list[tuple[str, int | None, int | None]]:
    """Each seat and rider whose stakes or payout were seen, with both."""
    if inferred is None:
        return []
    names = {str(wager.key): wager.name for wager in play.view().wagers}
    seen = (key for key in names if key in inferred.wagered or key in inferred.paid)
    return [(names[key], inferred.wagered.get(key), inferred.paid.get(key)) for key in seen]


def gaps_in(round_: Round) -> str:
    """Where the shoe missed a card of a round that has no reading, if its draws can tell."""
    inferred = round_.inferred
    if inferred is None or inferred.fits:
        return ""
    draws = list(round_.draws.order_by("record").values_list("card", "gap"))
    gaps = [f"before card {number} ({card})" for number, (card, gap) in enumerate(draws, 1) if gap]
    # With a burn or a card by hand among them, the numbers would be wrong.
    if not gaps or [card for card, _ in draws] != inferred.cards:
        return ""
    return f"The shoe missed a card {_listed(gaps, 'and')}."


def _to_record(other: Alternative, play: Play, inferred: Inferred) -> Iterator[Event]:
    """With what an alternative leaves out: the cards' times, the burned cards, and later payouts and rulings."""
    drawn = (each for each in play.events_in_effect().values() if isinstance(each, Deal | Burn))
    for event in other.events:
        if isinstance(event, Deal | Burn):
            was = next(drawn)
            yield was if isinstance(was, Burn) else replace(event, at=was.at)
        elif not isinstance(event, Settle):
            yield event
    paid = Paid({each.key: Cents(each.paid) for each in play.view().wagers if each.paid is not None})
    yield Settle(paid or None)
    yield from (ruling for position, ruling in play.rulings if position >= inferred.chosen.stop)


def _otherwise(seat: SeatView, was: SeatView) -> str:
    """As in "hit, and did not double". It is empty if the seat decided alike."""
    now, before = _decisions(seat), _decisions(was)
    did = [_how_often(name, now[name], before[name]) for name in _DID if now[name] not in (0, before[name])]
    did_not = [name for name in _DID if before[name] and not now[name]]
    if did_not and not any(now[name] for name in _DID if name != "insure") and did_not != ["insure"]:
        did.append("stood")
    parts = [_listed(did, "and"), f"did not {_listed(did_not, 'or')}" if did_not else ""]
    return ", and ".join(filter(None, parts))


def _decisions(seat: SeatView) -> dict[str, int]:
    """How often it made each. They are counted from the hands, since a placed card implies its hit."""
    endings = [hand.ended_by for hand in seat.hands]
    return {
        "insure": seat.insurance is not None,
        "take even money": endings.count("even_money"),
        "split": len(seat.hands) - 1,
        "hit": sum(max(len(hand.cards) - 2 - len(hand.doubles), 0) for hand in seat.hands),
        "double": sum(len(hand.doubles) for hand in seat.hands),
        "surrender": endings.count("surrender"),
        "take the rescue": endings.count("rescue"),
    }


def _how_often(name: str, times: int, before: int) -> str:
    if before:
        return f"{_DID[name]} {_times(times)} rather than {_times(before)}"
    return _DID[name] if times == 1 else f"{_DID[name]} {_times(times)}"


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _listed(words: list[str], last: str) -> str:
    return str(get_text_list(list(words), last))
