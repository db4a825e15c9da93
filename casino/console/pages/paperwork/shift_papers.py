"""A shift's opener, closer, dealers and coverage."""

from collections.abc import Callable
from typing import Literal
from urllib.parse import urlencode
from uuid import UUID

from django.contrib import messages
from django.contrib.messages.storage.base import Message
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from casino.console.forms.changing import ChangeForm
from casino.console.forms.fields import ChipsField, ReasonField, code_field, one_of
from casino.console.forms.paperwork import PaperForm
from casino.console.pages.paperwork.dealer_turns import what_changed
from casino.console.pages.paperwork.ending import confirm_end, round_to_end
from casino.console.pages.paperwork.which_shift import refuse_early, table_page
from casino.console.site.actions import act, safe_address
from casino.console.site.routing import page
from casino.console.templatetags.console import money
from casino.resources.set_up import TABLES
from casino.resources.shifts import SHIFTS
from casino.staff.rights import Right
from tables.actors import Actor
from tables.books import corrections, shifts
from tables.journal.locked_table import hold_table
from tables.models import DealerTurn, Shift
from tables.rounds.assumed_coverage import assumed_rounds

COVERAGE = {"full": "Every round", "partial": "Some rounds", "none": "No rounds"}
_COVERAGE_HELP = "Unless every round is recorded, a difference in the tray counts as play, not as a loss."


class TrayField(ChipsField):
    default_error_messages = {"required": "Count the chips. If the tray is empty, write 0 for any of them."}


class OpenerForm(PaperForm):
    chips = TrayField(label="Chips in the tray")
    dealer = code_field("Dealer's badge", required=False)
    coverage = one_of("To be recorded", COVERAGE, help_text=_COVERAGE_HELP)


class CloserForm(PaperForm, ChangeForm):
    chips = TrayField(label="Chips in the tray")
    roll = one_of("Then", {"false": "Close the table", "true": "Roll into the next shift"})
    dealer = code_field(
        "Next dealer's badge", required=False, help_text="Leave it empty if the dealer stays."
    )
    coverage = one_of("Recorded in this shift", COVERAGE)

    def clean_dealer(self) -> str:
        # The field is hidden unless the shift rolls.
        return str(self.cleaned_data["dealer"]) if self.cleaned_data.get("roll") == "true" else ""


class DealerForm(PaperForm):
    dealer = code_field("Dealer's badge")


class CoverageForm(ChangeForm):
    coverage = one_of("Recorded in this shift", COVERAGE, help_text=_COVERAGE_HELP)
    reason = ReasonField(label="Why (optional)", required=False)


class CorrectionForm(ChangeForm):
    chips = TrayField(label="What was really in the tray")
    reason = ReasonField(label="What was wrong")


def _to_countersign(request: HttpRequest, paper: str) -> Callable[[Shift], str]:
    back = safe_address(request, request.GET.get("back"))
    query = urlencode({"paper": paper} | ({"back": back} if back else {}))
    return lambda shift: f"{reverse('countersign', kwargs={'id': shift.id})}?{query}"


def _as_it_stands(shift: Shift) -> Shift:
    """Nobody else can change it until the form's transaction ends."""
    hold_table(shift.table.code)
    return Shift.objects.get(id=shift.id)


def _need_open(request: HttpRequest, shift: Shift) -> None:
    if not shift.is_open:
        refuse_early(request, "shift_closed", "This shift is closed already. Go back to its table.")


@page("tables/<code:code>/open", Right.RUN_SHIFTS)
def open_shift(request: HttpRequest, actor: Actor, code: str) -> HttpResponse:
    table = TABLES.get(actor, code=code)
    last = table.shifts.order_by("-id").first()
    if table.retired:
        refuse_early(request, "table_retired", f"Table {code} is retired. An admin can put it back in use.")
    if last and last.is_open:
        refuse_early(
            request, "shift_open", f"Table {code} has an open shift already. Close or roll it first."
        )
    intro, chips = "This is the table's first opener, so its chips come from the cage.", None
    if last and last.closer == last.closer_now:
        intro = (
            f"Filled in from the last closer, {money(last.closer)}. Count the tray and change what differs."
        )
        chips = last.closer_chips
    elif last:
        intro = f"The last closer was corrected to {money(last.closer_now)}. Count the tray."
    # A table that logged no cards will most likely log none again. Logging only some is a mishap, not a habit.
    unlogged = last and last.coverage == Shift.Coverage.NONE
    return act(
        request,
        actor,
        OpenerForm,
        lambda form, by: shifts.open_shift(code, form.read(shifts.Opener), by=by),
        title=f"Open a shift at {code}",
        intro=intro,
        submit="Open shift",
        initial={"chips": chips, "coverage": "none" if unlogged else "full"},
        back=table_page(table),
        done=lambda shift: f"{code} is open with {money(shift.opener)} in the tray.",
        then=_to_countersign(request, "opener"),
    )


@page("shifts/<id:id>/close", Right.RUN_SHIFTS)
def close_shift(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    shift = SHIFTS.get(actor, id=id)
    _need_open(request, shift)
    code = shift.table.code

    def close(form: CloserForm, by: Actor) -> Shift:
        form.keep_up({"coverage": _as_it_stands(shift).coverage})
        confirm_end(form, shift.table, "The closer")
        return shifts.close_shift(shift, form.read(shifts.Closer), by=by)

    return act(
        request,
        actor,
        CloserForm,
        close,
        title=f"Close or roll {code}",
        intro="Count the tray. A roll opens the next shift with the same chips, and the shoe goes on.",
        submit="Enter closer",
        initial={"roll": "false", "coverage": shift.coverage},
        form_kwargs={"on_record": {"coverage": shift.coverage}},
        back=table_page(shift.table),
        done=lambda closed: (
            f"{code} is {'rolled into its next shift' if hasattr(closed, 'rolled_into') else 'closed'}"
            f" with {money(closed.closer)} in the tray."
        ),
        then=_to_countersign(request, "closer"),
        template="console/paperwork/closer.html",
        context={
            "pending": shift.slips.filter(status="pending").order_by("number"),
            "in_play": shift.table.rounds.filter(status="in_play").exists(),
            "inferred": round_to_end(shift.table),
            "assumed": assumed_rounds(shift).exists(),
        },
    )


@page("shifts/<id:id>/dealer", Right.RUN_SHIFTS)
def change_dealer(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    shift = SHIFTS.get(actor, id=id)
    _need_open(request, shift)

    def announce(change: DealerTurn) -> Message:
        done, not_done = what_changed(change)
        return Message(messages.WARNING if not_done else messages.SUCCESS, " ".join([done, *not_done]))

    return act(
        request,
        actor,
        DealerForm,
        lambda form, by: shifts.change_dealer(shift, form.read(shifts.DealerChange), by=by),
        title=f"Change the dealer at {shift.table.code}",
        intro=(
            f"{shift.dealer or 'Nobody'} is on record as dealing. The change holds from the next round. "
            "Rounds that are recorded already keep their dealer, even if you date it back."
        ),
        submit="Change dealer",
        back=table_page(shift.table),
        done=announce,
    )


@page("shifts/<id:id>/coverage", Right.RUN_SHIFTS)
def coverage(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    shift = SHIFTS.get(actor, id=id)

    def save(form: CoverageForm, by: Actor) -> Shift:
        form.keep_up({"coverage": _as_it_stands(shift).coverage})
        return shifts.change_coverage(shift, form.read(shifts.CoverageChange), by=by)

    return act(
        request,
        actor,
        CoverageForm,
        save,
        title=f"Coverage at {shift.table.code}",
        submit="Save coverage",
        initial={"coverage": shift.coverage},
        form_kwargs={"on_record": {"coverage": shift.coverage}},
        back=table_page(shift.table),
        done=lambda changed: f"Recorded in this shift: {COVERAGE[changed.coverage].lower()}.",
    )


@page("shifts/<id:id>/opener", Right.RUN_SHIFTS)
def correct_opener(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    shift = SHIFTS.get(actor, id=id)
    if shift.rolled_from_id:
        return correct_closer(request, actor, shift.rolled_from_id)
    return _correct(request, actor, shift, "opener", corrections.correct_opener)


@page("shifts/<id:id>/closer", Right.RUN_SHIFTS)
def correct_closer(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    shift = SHIFTS.get(actor, id=id)
    if shift.is_open:
        refuse_early(request, "shift_open", "This shift has no closer yet. Close it first.")
    return _correct(request, actor, shift, "closer", corrections.correct_closer)


def _correct(
    request: HttpRequest,
    actor: Actor,
    shift: Shift,
    paper: Literal["opener", "closer"],
    service: Callable[..., Shift],
) -> HttpResponse:
    stands = getattr(shift, f"{paper}_now")
    rolled = paper == "closer" and hasattr(shift, "rolled_into")

    def correct(form: CorrectionForm, by: Actor) -> Shift:
        form.keep_up({paper: money(getattr(_as_it_stands(shift), f"{paper}_now"))})
        return service(shift, form.read(corrections.ChipsCorrection), by=by)

    return act(
        request,
        actor,
        CorrectionForm,
        correct,
        title=f"Correct the {paper} at {shift.table.code}",
        intro=(
            f"It stands at {money(stands)}{', and is also the opener of the next shift' if rolled else ''}. "
            "Both figures stay on record, and the dealer signs the new one."
        ),
        submit=f"Correct {paper}",
        # After a sign-off, the chips that the shift keeps are not those of a later correction.
        initial={"chips": getattr(shift, f"{paper}_chips") if stands == getattr(shift, paper) else None},
        form_kwargs={"on_record": {paper: money(stands)}},
        back=table_page(shift.table),
        done=lambda changed: f"The {paper} is now {money(getattr(changed, f'{paper}_now'))}.",
        then=_to_countersign(request, paper),
    )
