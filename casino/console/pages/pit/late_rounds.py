"""What every form for a late round asks, whether it takes hands or cards: when and where, or why again."""

from datetime import datetime
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.contrib.messages.storage.base import Message
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone

from casino.console.forms.base import ActionForm
from casino.console.forms.fields import MomentField, ReasonField
from casino.console.forms.play_fields import name_field
from casino.console.pages.paperwork.which_shift import ShiftPaperForm, checked_time
from casino.console.pages.pit.barred import with_bars
from casino.console.templatetags.console import when
from casino.resources.rounds import ROUNDS
from tables.actors import Actor
from tables.errors import WrongState
from tables.journal.dating import shift_at
from tables.journal.locked_table import hold_table
from tables.models import Exchange, Round, Shift
from tables.rounds.history import History
from tables.rounds.openings import Past, Place
from tables.rounds.reading import history_of
from tables.rounds.reentry import check_not_replaced


class LateRoundForm(ShiftPaperForm):
    """For a round that is not on record. Once it is cleaned, `place` is how the table stood."""

    rare = ()

    at = MomentField(label="When it began", error_messages={"required": "Write when the round was played."})
    dealer = name_field("Dealer's badge", help_text="Leave it empty for who is on record at that time.")
    reference = name_field("Number on the paper")
    shoe = forms.ChoiceField(
        required=False, help_text="In a shoe, its cards count against that shoe's others."
    )

    def __init__(self, *args: Any, past: Past, **kwargs: Any) -> None:
        super().__init__(*args, table=past.shift.table, named=past.shift, **kwargs)
        self.fields["at"].help_text = ""
        self.shoes = {str(shoe.id): shoe for shoe in past.shoes}
        self.fields["shoe"].choices = [  # type: ignore[attr-defined]
            ("", "Not known"),
            *((key, f"Shuffled {when(shoe.opened_at)}") for key, shoe in self.shoes.items()),
        ]

    def clean(self) -> None:
        super().clean()
        assert self.named, "it is opened from a shift"
        typed = self.cleaned_data
        past = Past(Shift.objects.get(id=typed.get("shift") or self.named.id), timezone.now())
        self.place: Place = past.place(typed.get("at") or past.end, self.shoes.get(typed.get("shoe", "")))

    def where(self) -> dict[str, Any]:
        """The `shift` and `shoe` of the `NewRound`."""
        return {"shift": self.place.shift.id, "shoe": self.place.shoe and self.place.shoe.id}


def during(shift: Shift) -> dict[str, Any]:
    """A late form's arguments, with the seats and rules of any moment of the shift."""
    past = Past(shift, timezone.now())
    places = [past.place(past.end), *(past.place(shoe.opened_at, shoe) for shoe in past.shoes)]
    seats, rules = max(each.seats for each in places), [each.ruleset.rules for each in places]
    return {"past": past, "seats": seats, "rules": rules}


class RoundAgainForm(ActionForm):
    """For a round that takes the place of an `old` one."""

    rare = ("at", "dealer", "reference")
    rare_label = "Time, dealer and paper"

    at = MomentField(label="When it began", required=False)
    dealer = name_field("Dealer's badge")
    reference = name_field("Number on the paper")
    reason = ReasonField(label="What was wrong", error_messages={"required": "Say what was wrong."})

    def __init__(self, *args: Any, old: Round, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.old = old
        for name, kept in (("at", when(old.at)), ("dealer", old.dealer), ("reference", old.reference)):
            self.fields[name].help_text = f"Leave it empty to keep {kept}." if kept else ""

    def made_good(self) -> QuerySet[Exchange]:
        """Short payouts that were paid since. They must be reversed first."""
        return Exchange.objects.filter(finding__round=self.old, reversed_at=None)

    def clean_at(self) -> datetime | None:
        at = checked_time(self.cleaned_data["at"])
        if at and shift_at(self.old.table.code, at, prefer=self.old.shift) not in (None, self.old.shift):
            raise forms.ValidationError(
                "That is inside another shift. Void this round, and enter it from that shift's page."
            )
        return at


def hold_round(old: Round) -> History:
    """Lock its table, so that no payout or ruling comes between a look at the round and its void."""
    hold_table(old.table.code)
    check_not_replaced(Round.objects.get(id=old.id))
    return history_of(old.id)


def closed_round(actor: Actor, id: UUID) -> Round:
    round_ = ROUNDS.get(actor, id=id)
    if round_.status == Round.Status.IN_PLAY:
        raise WrongState("round_in_play", "This round is in play. Undo or correct it on its table's page.")
    return round_


def to_its_replacement(request: HttpRequest, old: Round) -> HttpResponse | None:
    """A redirect to the round that replaced this one, if any. A POST goes on, since it may be a repeat."""
    if not old.replaced_by or request.method == "POST":
        return None
    messages.info(request, f"Round {old.number} has been entered again already, as this one.")
    return redirect("round", id=old.replaced_by)


def entered_again(old: Round, new: Round) -> str | Message:
    return with_bars(f"Round {old.number} is entered again as round {new.number}.", new)


def replay_page(round_: Round) -> str:
    return reverse("round", args=[round_.id])
