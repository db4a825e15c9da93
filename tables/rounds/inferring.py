"""Turning an inference into a round's record: for a whole round's cards, and again when a payout comes later."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from math import floor

from msgspec.structs import replace

from tables.blackjack.cards import Card
from tables.blackjack.events import Burn, Deal, Event, Hold, Payout, Ruling, Settle, Void
from tables.blackjack.paid import Paid, WagerKey, wager_key
from tables.blackjack.play import Play
from tables.blackjack.views import Finding, RoundView
from tables.errors import Invalid, Unfollowable
from tables.inference.inferred import Alternative, Inferred
from tables.inference.readings import CannotInfer, Evidence, Inference
from tables.inference.search import read
from tables.journal.payloads.play import RoundData
from tables.rounds.forms import NewRound
from tables.rounds.holding import held_decisions
from tables.rounds.store import HeldRound
from tables.values.money import Amount, Cents

# A card that was not read lies in this round or the one beside it, and nothing says which.
NEAR_GAP = 0.5


def first_record(held: HeldRound, form: NewRound) -> RoundData:
    """A new round's events: as they were sent, or worked out from its `cards`."""
    if form.cards is None:
        for name in ("wagered", "paid"):
            if getattr(form, name) is not None:
                raise Invalid(f"`{name}` goes with `cards`, which this round has not.", pointer=f"/{name}")
        return RoundData(opening=held.opening, events=form.events)
    if form.events:
        raise Invalid("Send `cards` or `events`, not both.", pointer="/cards")
    settle = Settle(form.paid, form.wagered)
    check_wagers(held.play.view(), settle, "")
    evidence = evidence_of(held.play, [Deal(card) for card in form.cards], settle)
    try:
        inference = read(held.play, evidence)
    except CannotInfer as error:
        raise Invalid(str(error), pointer="/cards") from None
    data = settled(held.play, evidence, inference, settle) if inference else voided(held.play, evidence)
    data.opening = held.opening
    return data


def check_wagers(view: RoundView, settle: Settle, pointer: str) -> None:
    for name, amounts in (("paid", settle.paid), ("wagered", settle.wagered)):
        for key, amount in (amounts or {}).items():
            at = f"{pointer}/{name}/{str(key).replace('/', '~1')}"
            check_wager(view, key, at)
            if name == "wagered" and amount < 0:
                raise Invalid("Stakes cannot be below zero.", pointer=at)


def check_wager(view: RoundView, key: WagerKey, pointer: str) -> None:
    keys = [each.key for each in view.wagers]
    if key not in keys:
        betting = ", ".join(map(str, keys)) or "none"
        detail = f"Seat {key} has no bet in this round. Seats with a bet: {betting}."
        raise Unfollowable(detail, pointer=pointer, expected=view.next)


def evidence_of(play: Play, cards: Sequence[Deal], settle: Settle) -> Evidence:
    paid = {each.key: each.paid for each in play.view().wagers if each.paid is not None}
    return Evidence(cards, held_decisions(play), settle.wagered or {}, {**paid, **(settle.paid or {})})


def settled(
    play: Play, evidence: Evidence, inference: Inference, settle: Settle, *, near_gap: bool = False
) -> RoundData:
    events = [*inference.chosen.events, replace(settle, wagered=None)]
    return RoundData(events=events, inferred=_inferred(play, evidence, inference, near_gap))


def voided(play: Play, evidence: Evidence, why: str | None = None) -> RoundData:
    """The cards are burned, so that they count against the shoe and lie in nobody's hand."""
    if why is None:
        stakes = " with the stakes that were seen" if evidence.wagered else ""
        why = f"No reading of the rules uses up just these cards{stakes}."
    burns = [Burn(each.card, at=each.at) for each in evidence.cards]
    return RoundData(events=[*burns, Void(why)], inferred=_inferred(play, evidence, None, near_gap=False))


def misfit(data: RoundData) -> list[Finding]:
    """The finding for a record that `voided` made."""
    void = data.events[-1] if data.inferred and not data.inferred.fits and data.events else None
    if not isinstance(void, Void):
        return []
    detail = f"{void.reason} The round is void, and its cards are kept. Enter it again as it was played."
    return [Finding("cards_do_not_fit", detail=detail)]


def later_record(held: HeldRound, events: list[Event]) -> RoundData:
    """Events for a round that is not read at its end, or has ended. A payout has an inferred one read again."""
    was, play = held.inferred, held.play
    payouts = {wager_key(each.seat, each.rider): each.paid for each in events if isinstance(each, Payout)}
    if not (was and payouts):
        return RoundData(events=events)
    if not was.fits and all(isinstance(each, Payout) for each in events):
        for place, each in enumerate(events):
            assert isinstance(each, Payout)
            check_wager(play.view(), wager_key(each.seat, each.rider), f"/events/{place}/seat")
        return RoundData(inferred=replace(was, paid=was.paid | _amounts(payouts)))
    if play.status != "settled" or any(isinstance(each, Void) for each in events):
        return RoundData(events=events)
    return _read_again(play, was, events, payouts)


def _read_again(play: Play, was: Inferred, events: list[Event], payouts: Mapping[WagerKey, int]) -> RoundData:
    before, chosen = play.after(play.events[: was.first_event]), play.events[was.chosen]
    rulings = (each for each in (*play.events[was.chosen.stop :], *events) if isinstance(each, Ruling))
    ruled = {wager_key(each.seat, each.rider) for each in rulings}
    seen = {each.key: payouts.get(each.key, each.paid) for each in play.view().wagers}
    # What was paid by a ruling says nothing of the cards.
    paid = {key: amount for key, amount in seen.items() if amount is not None and key not in ruled}
    cards = [each for each in chosen if isinstance(each, Deal)]
    wagered = {each: was.wagered[str(each)] for each in seen if str(each) in was.wagered}
    evidence = Evidence(cards, held_decisions(before), wagered, paid)
    with suppress(CannotInfer):
        if inference := read(before, evidence):
            again = inference.chosen.events
            inferred = _inferred(before, evidence, inference, was.near_gap)
            return RoundData(events=events, inferred=inferred, reread=None if again == chosen else again)
    # The search found a reading once, so it has run into its bound now.
    return RoundData(events=events, inferred=replace(was, cut_short=True, paid=_amounts(paid)))


def _inferred(play: Play, evidence: Evidence, inference: Inference | None, near_gap: bool) -> Inferred:
    paid = Paid({key: Cents(amount) for key, amount in evidence.paid.items()})
    alternatives = [
        Alternative(
            _figure(each.probability),
            _amounts(each.due),
            _to_enter_again([*play.events_in_effect().values(), *each.events, Settle(paid or None)]),
        )
        for each in (inference.alternatives if inference else ())
    ]
    placed: list[Card] = [each.card for each in play.drawn if each.card and not each.burned]
    inferred = Inferred(
        confidence=_figure(inference.confidence) if inference else 0.0,
        alternatives=alternatives,
        uncertain=Amount(inference.uncertain if inference else 0),
        fits=inference is not None,
        cut_short=bool(inference and inference.cut_short),
        near_gap=False,
        cards=[*placed, *(each.card for each in evidence.cards)],
        wagered=_amounts(evidence.wagered),
        paid=_amounts(evidence.paid),
        first_event=play.position,
        event_count=len(inference.chosen.events) if inference else 0,
    )
    return near_a_gap(inferred) if near_gap else inferred


def near_a_gap(inferred: Inferred) -> Inferred:
    others = [
        replace(each, probability=_figure(each.probability * NEAR_GAP)) for each in inferred.alternatives
    ]
    return replace(
        inferred, near_gap=True, confidence=_figure(inferred.confidence * NEAR_GAP), alternatives=others
    )


def _to_enter_again(events: Iterable[Event]) -> list[Event]:
    """Every role can read an alternative, and only auditors may see what was burned."""
    played = (each for each in events if not isinstance(each, Hold))
    return [Burn() if isinstance(each, Burn) else replace(each, at=None) for each in played]


def _figure(chance: float) -> float:
    """Rounded down, so that nothing doubtful reads as certain."""
    return floor(chance * 10_000 + 1e-6) / 10_000


def _amounts(amounts: Mapping[WagerKey, int]) -> dict[str, Amount]:
    return {str(key): Amount(amount) for key, amount in amounts.items()}
