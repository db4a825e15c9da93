"""Entering a whole round from its cards alone: late, or again in place of a closed one."""

from typing import Any
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from casino.console.forms.play_fields import CardsField
from casino.console.forms.seat_bets import Placed, SeatBetsForm
from casino.console.pages.audit.readings import gaps_in
from casino.console.pages.paperwork.which_shift import late_notice, need_not_signed_off
from casino.console.pages.pit.barred import with_bars
from casino.console.pages.pit.bets import before_the_void
from casino.console.pages.pit.late_rounds import (
    LateRoundForm,
    RoundAgainForm,
    closed_round,
    during,
    entered_again,
    hold_round,
    replay_page,
    to_its_replacement,
)
from casino.console.site.actions import act
from casino.console.site.routing import page
from casino.resources.shifts import SHIFTS
from casino.staff.rights import Right
from tables.actors import Actor
from tables.blackjack.cards import Card
from tables.blackjack.events import Event, Payout, Ruling
from tables.blackjack.paid import Paid, WagerKey, seat_and_rider, wager_key
from tables.blackjack.play import Play
from tables.errors import Invalid
from tables.inference.readings import MAX_CARDS
from tables.models import Round, Shift
from tables.rounds.by_hand import tell
from tables.rounds.forms import MoreEvents, NewRound
from tables.rounds.history import History
from tables.rounds.reading import history_of
from tables.rounds.recording import record_events, record_round
from tables.sheets.playing import bets_of
from tables.values.money import Cents


class CardsForm(SeatBetsForm):
    asks_seen = True

    cards = CardsField(
        label="All of its cards, in the order drawn",
        required=True,
        most=MAX_CARDS,
        help_text="Such as 8S 10H 6D KC, with the hole card where it was dealt, and without burns.",
        error_messages={"required": "Write the round's cards."},
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        typed_in = self.fields["cards"].widget.attrs
        self.fields["cards"].widget = forms.Textarea(attrs=typed_in | {"rows": 2})

    def clean(self) -> None:
        super().clean()
        if not self.errors and not self.placed.bets:
            self.add_error(None, "No seat has a bet. Write the bet of each seat that was dealt in.")

    def enter(self, code: str, by: Actor, *, paid_later: set[WagerKey], **more: Any) -> Round:
        bets, banker, seen = self.placed
        paid = {key: Cents(amount) for key, amount in seen["paid"].items() if key not in paid_later}
        more |= {name: self.cleaned_data[name] or None for name in ("at", "reference", "dealer")}
        form = NewRound(
            bets=bets,
            banker=banker,
            cards=self.cleaned_data["cards"],
            wagered=Paid({key: Cents(amount) for key, amount in seen["wagered"].items()}) or None,
            paid=Paid(paid) or None,
            **more,
        )
        round_ = record_round(code, form, by=by)
        if round_.status == Round.Status.VOID:
            # Until it is answered, the question takes the round back with its transaction.
            self.confirm(
                "cards do not fit",
                "No way to play these bets uses up just these cards. Look for a card or a seat that is missing, "
                "or stakes that are wrong.",
                yes="Record the round as void, with a finding",
            )
        return round_


class FromCardsForm(CardsForm, LateRoundForm):
    def __init__(self, *args: Any, shift: Shift, **kwargs: Any) -> None:
        super().__init__(*args, **during(shift), **kwargs)

    def record(self, by: Actor) -> Round:
        return self.enter(self.place.shift.table.code, by, paid_later=set(), **self.where())


class CardsAgainForm(CardsForm, RoundAgainForm):
    def __init__(self, *args: Any, old: Round, **kwargs: Any) -> None:
        history, self.rules = history_of(old.id), old.ruleset.rules
        play, opening = history.replay(self.rules), history.opening
        # Cards in an order that nobody saw must not pass for the order drawn.
        known = not (opening.order_unknown or opening.source == "sheet")
        self.kept_cards = " ".join(_cards_of(history, play)) if known else ""
        was = _placed_in(history, play)
        super().__init__(*args, old=old, seats=opening.seats, rules=[self.rules], was=was, **kwargs)
        self.fields["cards"].help_text = gaps_in(old) or self.fields["cards"].help_text

    def as_typed(self, was: Placed) -> dict[str, object]:
        return super().as_typed(was) | {"cards": self.kept_cards}

    def record(self, by: Actor) -> Round:
        history = hold_round(self.old)
        play = history.replay(self.rules)
        self.keep_up(self.as_typed(_placed_in(history, play)))
        if history.inferred and play.status == "settled" and set(self.changed_data) <= {"reason"}:
            raise Invalid("Nothing would change. Put right what was wrong, or cancel.")
        rulings = self._still_ruled(play)
        # What was paid by a ruling says nothing of the cards, so it is sent after them.
        again = {"replaces": self.old.id, "reason": self.cleaned_data["reason"]}
        new = self.enter(self.old.table.code, by, paid_later=set(rulings), **again)
        later: list[Event] = list(rulings.values()) if new.status == Round.Status.SETTLED else []
        for key, paid in self.placed.seen["paid"].items():
            if key in rulings:
                seat, rider = seat_and_rider(key)
                later.append(Payout(seat, Cents(paid), rider))
        return record_events(new.id, MoreEvents(events=later), by=by) if later else new

    def _still_ruled(self, play: Play) -> dict[WagerKey, Ruling]:
        """The old round's rulings, for the seats and riders that the new one has."""
        riders = {bet.seat: len(bet.riders or ()) for bet in self.placed.bets}
        kept = (each for _, each in play.rulings if (each.rider or 0) <= riders.get(each.seat, -1))
        return {wager_key(each.seat, each.rider): each for each in kept}


def _cards_of(history: History, play: Play) -> list[Card]:
    if history.inferred:
        return history.inferred.cards
    return [each.card for each in play.drawn if each.card and not each.burned]


def _placed_in(history: History, play: Play) -> Placed:
    hands, wagers, inferred = tell(before_the_void(play)).hands, play.view().wagers, history.inferred
    wagered, paid = (inferred.wagered, inferred.paid) if inferred else ({}, {})
    paid = paid | {str(each.key): each.paid for each in wagers if each.paid is not None}
    seen = {
        name: {each.key: amounts[str(each.key)] for each in wagers if str(each.key) in amounts}
        for name, amounts in (("wagered", wagered), ("paid", paid))
    }
    return Placed(bets_of(hands), hands.banker, seen)


@page("shifts/<id:id>/cards", Right.RUN_SHIFTS)
def round_from_cards(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    shift = SHIFTS.get(actor, id=id)
    need_not_signed_off(request, shift)
    return act(
        request,
        actor,
        FromCardsForm,
        FromCardsForm.record,
        title=f"A round from its cards at {shift.table.code}",
        intro=f"{late_notice(shift)} The decisions are worked out from the order of the cards.",
        submit="Record the round",
        back=reverse("shift", args=[id]),
        done=lambda new: with_bars(f"It is recorded as round {new.number}.", new),
        then=replay_page,
        form_kwargs={"shift": shift},
        template="console/rounds/from_cards.html",
    )


@page("rounds/<id:id>/again/cards", Right.RUN_SHIFTS)
def cards_again(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    old = closed_round(actor, id)
    return to_its_replacement(request, old) or act(
        request,
        actor,
        CardsAgainForm,
        CardsAgainForm.record,
        title=f"Enter {old.table.code} round {old.number} again from its cards",
        intro="Put in what is missing, or change what was wrong. The decisions are worked out afresh.",
        submit="Enter it again",
        back=replay_page(old),
        done=lambda new: entered_again(old, new),
        then=replay_page,
        form_kwargs={"old": old},
        template="console/rounds/from_cards.html",
    )
