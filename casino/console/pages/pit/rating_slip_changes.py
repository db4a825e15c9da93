"""Forms that enter a rating slip from paper, and that change, move, close or void one."""

from collections.abc import Callable, Iterable
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.messages.storage.base import Message
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone

from casino.audit.protection.odds import odds_if_ready
from casino.console.forms.base import ActionForm
from casino.console.forms.fields import MomentField
from casino.console.forms.paperwork import PaperForm, ReasonForm
from casino.console.forms.rating_slips import BetForm, ClosingForm, MoveForm, SeatingForm
from casino.console.pages.paperwork.which_shift import (
    ShiftPaperForm,
    late_notice,
    named_shift,
    need_not_signed_off,
    need_shift,
    refuse_early,
)
from casino.console.pages.pit.rating_slips import player_and_seat
from casino.console.site.actions import act
from casino.console.site.routing import page
from casino.console.templatetags.console import brief, when
from casino.console.templatetags.durations import duration
from casino.resources.rating_slips import RATING_SLIPS
from casino.resources.set_up import TABLES
from casino.staff.rights import Right
from tables.actors import Actor
from tables.books import rating_slips as service
from tables.books.sittings import sitting_of
from tables.books.warnings import bar_warnings
from tables.models import RatingSlip, Shift
from tables.models.rating_slips import play_of

FORM_PAGE = "console/rating_slips/form.html"


class PaperSlipForm(SeatingForm, ShiftPaperForm):
    rare = ()
    field_order = ["player", "seat", "average_bet", "at", "closed_at"]
    closed_at = MomentField(
        label="When they left",
        required=False,
        help_text="Leave it empty if they are still playing, or played until the closer.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["at"].label = "When they sat down"
        if self.late:
            self.fields["at"].required, self.fields["at"].help_text = True, ""


@page("tables/<code:code>/rating-slip", Right.SUPERVISE)
def open_rating_slip(request: HttpRequest, actor: Actor, code: str) -> HttpResponse:
    table, shift = TABLES.get(actor, code=code), named_shift(request, actor)
    need_shift(request, table, shift)
    return act(
        request,
        actor,
        PaperSlipForm,
        lambda form, by: service.open_rating_slip(code, form.read(service.NewRatingSlip), by=by),
        title=f"A rating slip at {code}",
        intro=late_notice(shift),
        submit="Enter rating slip",
        initial={"seat": request.GET.get("seat")},
        form_kwargs={"at_table": table, "table": table, "named": shift},
        back=_list_of(shift) if shift else reverse("seats", args=[code]),
        then=lambda slip: _home_of(slip) if slip.is_seated else _list_of(slip.shift),
        done=seated_message,
        template=FORM_PAGE,
    )


@page("rating-slips/<id:id>/average-bet", Right.SUPERVISE)
def change_average_bet(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    slip = _still_seated(request, actor, id)
    return _act_on(
        request,
        actor,
        slip,
        BetForm,
        lambda form, by: service.change_average_bet(slip, form.read(service.RatingBet), by=by),
        title=f"Average bet of {player_and_seat(slip)}",
        intro=f"It is {brief(slip.average_bet)} now. What has been played keeps its own.",
        submit="Change average bet",
        form_kwargs={"at_table": slip.table},
        done=lambda slip: _told(
            slip, f"The average bet of {player_and_seat(slip)} is {brief(slip.average_bet)}."
        ),
    )


@page("rating-slips/<id:id>/pause", Right.SUPERVISE)
def pause_rating_slip(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    slip = _still_seated(request, actor, id)
    return _act_on(
        request,
        actor,
        slip,
        PaperForm,
        lambda form, by: service.pause_rating_slip(slip, form.read(service.RatingBreak), by=by),
        title=f"Pause {player_and_seat(slip)}",
        intro="They keep the seat, and earn no time.",
        submit="Pause",
        form_kwargs={"late": True},
        done=lambda slip: _told(slip, f"Paused: {player_and_seat(slip)}."),
    )


@page("rating-slips/<id:id>/resume", Right.SUPERVISE)
def resume_rating_slip(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    slip = _still_seated(request, actor, id)
    return _act_on(
        request,
        actor,
        slip,
        PaperForm,
        lambda form, by: service.resume_rating_slip(slip, form.read(service.RatingBreak), by=by),
        title=f"Resume {player_and_seat(slip)}",
        submit="Resume",
        form_kwargs={"late": True},
        done=lambda slip: _told(slip, f"Playing again: {player_and_seat(slip)}."),
    )


@page("rating-slips/<id:id>/move", Right.SUPERVISE)
def move_rating_slip(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    slip = _still_seated(request, actor, id)
    return _act_on(
        request,
        actor,
        slip,
        MoveForm,
        lambda form, by: service.move_rating_slip(slip, form.read(service.RatingMove), by=by),
        title=f"Move {player_and_seat(slip)}",
        submit="Move player",
        initial={"table": slip.table.code, "seat": slip.seat},
        form_kwargs={"at_table": slip.table},
        done=lambda slip: _told(slip, f"Moved: {player_and_seat(slip)}.", slip.warnings),
    )


@page("rating-slips/<id:id>/close", Right.SUPERVISE)
def close_rating_slip(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    slip = _latest(request, actor, id)
    closed_with_shift = slip.status == RatingSlip.Status.CLOSED and slip.ending == "shift_closed"
    if not closed_with_shift:
        _need_seated(request, slip)
    return _act_on(
        request,
        actor,
        slip,
        ClosingForm,
        lambda form, by: service.close_rating_slip(slip, form.read(service.RatingClose), by=by),
        title=f"Close the slip of {player_and_seat(slip)}",
        intro=f"It closed with its shift, {when(slip.closed_at)}. Say when they had left."
        if closed_with_shift
        else f"So far: {_played(slip)}.",
        submit="Close slip",
        form_kwargs={"at_table": slip.table, "late": closed_with_shift},
        done=lambda slip: _told(
            slip, f"Closed: {player_and_seat(slip)}, {_played(slip)}.", _of_signed_off_parts(slip)
        ),
    )


@page("rating-slips/<id:id>/void", Right.SUPERVISE)
def void_rating_slip(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    slip = _latest(request, actor, id)
    if slip.status == RatingSlip.Status.VOID:
        refuse_early(request, "rating_slip_void", "This rating slip is void already.")
    whole = " So is their time before a move or a roll." if slip.follows_id else ""
    return _act_on(
        request,
        actor,
        slip,
        ReasonForm,
        lambda form, by: service.void_rating_slip(slip, form.read(service.RatingVoid), by=by),
        title=f"Void the slip of {player_and_seat(slip)}",
        intro=f"It stays on record, and is left out of every rating.{whole} Keep names out of the reason.",
        submit="Void slip",
        done=lambda slip: _told(
            slip, f"Voided: the slip of {player_and_seat(slip)}.", _of_signed_off_parts(slip)
        ),
    )


def _act_on(
    request: HttpRequest,
    actor: Actor,
    slip: RatingSlip,
    form: type[ActionForm],
    do: Callable[[ActionForm, Actor], RatingSlip],
    **options: Any,
) -> HttpResponse:
    return act(request, actor, form, do, back=_home_of(slip), template=FORM_PAGE, **options)


def _latest(request: HttpRequest, actor: Actor, id: UUID) -> RatingSlip:
    slip = sitting_of(RATING_SLIPS.get(actor, id=id))[-1]
    need_not_signed_off(request, slip.shift)
    return slip


def _still_seated(request: HttpRequest, actor: Actor, id: UUID) -> RatingSlip:
    slip = _latest(request, actor, id)
    _need_seated(request, slip)
    return slip


def _need_seated(request: HttpRequest, slip: RatingSlip) -> None:
    if not slip.is_seated:
        refuse_early(
            request,
            f"rating_slip_{slip.status}",
            f"The rating slip of {player_and_seat(slip)} is {slip.status}.",
        )


def _home_of(slip: RatingSlip) -> str:
    return reverse("seats", args=[slip.table.code]) if slip.shift.is_open else _list_of(slip.shift)


def _list_of(shift: Shift) -> str:
    return f"{reverse('rating_slips')}?shift={shift.id}"


def _played(slip: RatingSlip) -> str:
    """Of its whole sitting."""
    seconds, bet = play_of(sitting_of(slip), timezone.now())
    return f"{duration(seconds)} at an average bet of {brief(round(bet))}"


def _of_signed_off_parts(slip: RatingSlip) -> list[dict[str, str]]:
    return [each for each in slip.warnings if each["code"] == "part_signed_off"][-1:]


def seated_message(slip: RatingSlip) -> Message:
    odds_if_ready(slip.ruleset)  # A worker then has them by the time that the slip closes.
    if slip.is_seated:
        return _told(
            slip, f"Seated: {player_and_seat(slip)}, betting {brief(slip.average_bet)}.", slip.warnings
        )
    return _told(slip, f"Entered: {player_and_seat(slip)}, {_played(slip)}.", slip.warnings)


def _told(slip: RatingSlip, done: str, warnings: Iterable[dict[str, str]] = ()) -> Message:
    """A bar is told with every change, as it stands now."""
    bars = [each.detail for each in bar_warnings(slip.player, slip.closed_at or timezone.now())]
    others = [each["detail"] for each in warnings if each["code"] != "barred_patron"]
    level = messages.ERROR if bars else messages.WARNING if others else messages.SUCCESS
    return Message(level, " ".join([done, *bars, *others]))
