"""A dealer countersigns an opener or closer, on the pit's tablet or signed in as themselves."""

from uuid import UUID

from django import forms
from django.db.models import Exists, OuterRef, Q
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from casino.console.forms.base import ActionForm, SignerForm
from casino.console.pages.paperwork.which_shift import refuse_early, table_page
from casino.console.site.actions import act
from casino.console.site.routing import page
from casino.resources.shifts import SHIFTS
from casino.staff.rights import Right
from tables.actors import Actor
from tables.books import signatures
from tables.books.signatures import ShiftPaper, unsigned_papers
from tables.errors import WrongState
from tables.models import Shift, Signature

LISTED_AT_MOST = 20


class OwnForm(ActionForm):
    paper = forms.CharField(widget=forms.HiddenInput)
    shown = forms.IntegerField(widget=forms.HiddenInput)


class TabletForm(OwnForm, SignerForm):
    pass


def papers_to_sign(actor: Actor) -> list[tuple[Shift, ShiftPaper]]:
    """The newest that wait for a dealer, those of the actor's own tables first."""

    def unsigned(paper: str) -> Q:
        return ~Q(Exists(Signature.objects.filter(shift=OuterRef("id"), paper=paper, struck=False)))

    waiting = SHIFTS.visible(actor).filter(
        Q(rolled_from=None) & unsigned("opener") | Q(closed_at__isnull=False) & unsigned("closer"),
        signed_off=False,
    )
    own = Q(dealer__iexact=actor.badge) | Q(dealer__iexact=actor.name)
    shifts = [
        shift
        for rows in (waiting.filter(own), waiting.exclude(own))
        for shift in rows.order_by("-id")[:LISTED_AT_MOST]
    ]
    return [(shift, paper) for shift in shifts for paper in unsigned_papers(shift)][:LISTED_AT_MOST]


@page("shifts/<id:id>/countersign", Right.RUN_SHIFTS)
def countersign(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    return _sign(request, actor, SHIFTS.get(actor, id=id), on_tablet=True)


@page("shifts/<id:id>/sign", Right.COUNTERSIGN)
def countersign_as_oneself(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    return _sign(request, actor, SHIFTS.get(actor, id=id), on_tablet=False)


def _sign(request: HttpRequest, actor: Actor, shift: Shift, *, on_tablet: bool) -> HttpResponse:
    asked = request.POST.get("paper") or request.GET.get("paper")
    paper = asked if asked in ("opener", "closer") else (unsigned_papers(shift) or ["opener"])[-1]
    # The form names the paper as it was asked for, so that its POST finds the same shift.
    initial: dict[str, object] = {"paper": paper}
    if paper == "opener" and shift.rolled_from_id:
        paper, shift = "closer", SHIFTS.get(actor, id=shift.rolled_from_id)
    if paper not in unsigned_papers(shift):
        refuse_early(request, "already_signed", f"No {paper} of this shift waits for a countersignature.")
    total = getattr(shift, f"{paper}_now")

    def sign(form: OwnForm, by: Actor) -> Signature:
        if form.cleaned_data["shown"] != total:
            raise WrongState(
                "figure_changed", f"This {paper} has been corrected. Open this page again and check it."
            )
        return signatures.countersign(shift, form.read(signatures.Countersignature, paper=paper), by=by)

    return act(
        request,
        actor,
        TabletForm if on_tablet else OwnForm,
        sign,
        title=f"Countersign the {paper} at {shift.table.code}",
        intro="Hand the tablet to the dealer, who checks the tray and signs with their own name and password."
        if on_tablet
        else "Sign if this is what was in the tray.",
        submit="Countersign",
        initial=initial | {"shown": total},
        back=table_page(shift.table) if on_tablet else reverse("slips"),
        done=lambda signature: f"{signature.by} has countersigned the {paper}.",
        signer_needs=Right.COUNTERSIGN if on_tablet else None,
        template="console/paperwork/countersign.html",
        context={
            "chips": getattr(shift, f"{paper}_chips") if total == getattr(shift, paper) else {},
            "total": total,
            "cancel": "Skip for now" if on_tablet else None,
        },
    )
