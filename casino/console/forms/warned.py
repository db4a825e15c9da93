"""The warnings of the exchange that a form enters: as it is typed, as it is sent, and in its message."""

from contextlib import suppress
from copy import copy
from typing import Any

from django.contrib import messages
from django.contrib.messages.storage.base import Message
from django.utils import timezone
from django.utils.datastructures import MultiValueDict

from casino.console.forms.base import ActionForm
from casino.console.forms.questions import ANSWERS, Unanswered, answer_to
from tables.books.cash_warnings import cash_so_far
from tables.books.credit import available_to, owed_by, would_be_refused
from tables.books.exchange_kinds import warnings_of
from tables.books.warnings import is_grave, warnings_for
from tables.errors import Invalid
from tables.forms import FloorForm
from tables.journal.payloads.exchanges import ExchangeWarning
from tables.models import Exchange, Patron
from tables.patrons.links import patron_of
from tables.values.money import Stake
from tables.values.parsing import read_value
from tables.values.text import Name

# The fields that warnings depend on. A tick outlasts a change to any other, such as a reason.
_ASKED = ("amount", "player", "tender", "at")


def correction_of(wrong: Exchange) -> Exchange:
    """What to give `act` as `warned`, for the form that corrects an exchange."""
    same = ("kind", "tender", "player", "table", "shift", "marker", "at")
    return Exchange(replaces=wrong, **{name: getattr(wrong, name) for name in same})


class Warned:
    """`known` is an unsaved exchange with what the form does not ask, such as its kind.

    The form's `amount`, `player`, `tender` and `at` give the rest, as far as it has those fields.
    """

    def __init__(self, form: ActionForm, known: Exchange) -> None:
        self.form, self.known = form, known
        form.is_valid()
        # A copy, since a refusal takes the field that it points at out of the form's own.
        self.typed = dict(form.cleaned_data if form.is_bound else form.initial)
        # Those of the entry that was rolled back, since nobody had said that they had seen them.
        self.unseen: list[ExchangeWarning] = []

    def check(self, entered: Exchange) -> None:
        """Called before the commit, so it goes by the very warnings that would be stored."""
        warnings = warnings_of(entered)
        if (answer := self._answer(warnings)) and not self._is_ticked(answer):
            self.unseen = warnings
            raise Unanswered("The form has a warning that must be seen first.")

    def preview(self) -> dict[str, Any]:
        """The context of `console/paperwork/preview.html`. It takes no lock, and writes nothing."""
        now, draft = timezone.now(), self._draft()
        patron = patron_of(draft.player)
        warnings = self.unseen or (warnings_for(draft, now) if draft.amount or draft.player else [])
        answer = None if would_be_refused(draft) else self._answer(warnings)
        on_credit = patron and draft.tender == "marker"
        refusals = {error for errors in self.form.errors.values() for error in errors}
        told = [each for each in _to_read(warnings) if each.detail not in refusals]
        return {
            "patron": patron,
            "so_far": cash_so_far(draft, now),
            "corrects": bool(draft.replaces_id),
            "on_credit": on_credit,
            "available": available_to(patron, owed_by(patron.id)) if patron and on_credit else None,
            "warnings": [(each, is_grave(each.code)) for each in told],
            "lacks_id": patron and any(each.code == "id_needed" for each in warnings),
            "held_back": bool(self.unseen),
            "answer": answer,
            "answered": answer and self._is_ticked(answer),
        }

    def _answer(self, warnings: list[ExchangeWarning]) -> str | None:
        """What the box sends, if there is one to tick. A house that keeps no patrons has no ID to put on file."""
        grave = [each.code for each in warnings if is_grave(each.code)]
        entries = {name: typed for name, typed in self.form.entries().items() if name in _ASKED}
        return answer_to(" ".join(grave), entries) if grave and Patron.objects.exists() else None

    def _is_ticked(self, answer: str) -> bool:
        return isinstance(self.form.data, MultiValueDict) and answer in self.form.data.getlist(ANSWERS)

    def _draft(self) -> Exchange:
        """What cannot be read yet is left out."""
        form, typed, draft = self.form, self.typed, copy(self.known)
        draft.amount, draft.at = 0, draft.at or timezone.now()
        with suppress(Invalid):
            draft.amount = read_value(typed.get("amount"), Stake)
        with suppress(Invalid):
            draft.at = FloorForm(at=typed.get("at")).when(draft.at)
        if "player" in form.fields:
            draft.player = None
            with suppress(Invalid):
                draft.player = read_value(typed.get("player"), Name)
        if "tender" in form.fields:
            draft.tender = typed.get("tender")
        if draft.kind == Exchange.Kind.BUY_IN and draft.tender != "marker":
            draft.marker = None
        return draft


def with_warnings(done: str, entered: Exchange) -> Message:
    if details := [each.detail for each in _to_read(warnings_of(entered))]:
        return Message(messages.WARNING, " ".join([done.strip(), "It is recorded.", *details]))
    return Message(messages.SUCCESS, done)


def _to_read(warnings: list[ExchangeWarning]) -> list[ExchangeWarning]:
    """The grave ones first. Cash that is over the limit need not be said to be on the log as well."""
    over = any(each.code == "cash_over_limit" for each in warnings)
    told = [each for each in warnings if not (over and each.code == "cash_log")]
    return sorted(told, key=lambda each: not is_grave(each.code))
