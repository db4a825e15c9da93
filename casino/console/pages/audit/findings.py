"""The queue of open findings, and the page on which an auditor resolves each."""

from uuid import UUID

from django import forms
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from casino.audit.reports.verdicts import report_that_raised
from casino.console.drawings.scatter import scatter
from casino.console.forms.base import ActionForm
from casino.console.forms.fields import AmountField, DayField, ReasonField, player_field
from casino.console.forms.searching import TableField, choices_or_any
from casino.console.forms.spans import WithinDays
from casino.console.pages.audit.replay_steps import payouts_of
from casino.console.site.actions import act
from casino.console.site.listing import listed
from casino.console.site.routing import page
from casino.console.subjects import Subject, in_plain_text, subjects
from casino.console.templatetags.console import words
from casino.resources.findings import FINDINGS, FindingFilters
from casino.resources.protection import lead_of
from casino.staff.rights import Right
from tables.actors import Actor
from tables.blackjack.views import RiderView, Sentence
from tables.errors import Refused
from tables.findings import Resolution, resolve_finding
from tables.models import Finding
from tables.reconciling.replay import replay_round
from tables.values.finding_codes import ALL_CODES, LEAD_CODES

OPEN = Finding.Status.OPEN


class FindingSearch(WithinDays):
    status = forms.ChoiceField(choices=[*Finding.Status.choices, ("any", "Any")])
    code = forms.CharField(label="Finding", widget=forms.Select(choices=choices_or_any(ALL_CODES)))
    table = TableField()
    gaming_day = DayField()
    dealer = forms.CharField(label="Dealer")
    player = player_field()
    min_amount = AmountField(label="At least")
    shift = forms.CharField(widget=forms.HiddenInput)
    shoe = forms.CharField(widget=forms.HiddenInput)
    patron = forms.CharField(widget=forms.HiddenInput)

    def clean_status(self) -> str | None:
        status = self.cleaned_data["status"] or OPEN.value
        return None if status == "any" else status


class ResolutionForm(ActionForm):
    note = ReasonField(
        label="What did you find?",
        help_text="It is kept with your name, and cannot be changed.",
        error_messages={"required": "Write what you found, such as what the video shows."},
    )


@page("findings", Right.READ_FINDINGS)
def findings(request: HttpRequest, actor: Actor) -> HttpResponse:
    form = FindingSearch(request.GET)
    is_queue = request.GET.get("status", "") in ("", OPEN)
    context = listed(
        request,
        form,
        FindingFilters,
        lambda query: FINDINGS.matching(actor, query),
        descending=not is_queue,
    )
    context |= {"title": "Findings", "is_queue": is_queue, "search": _search(request)}
    if is_queue and context["rows"]:
        context["waiting"] = _queue(request, actor).count()
    return render(request, "console/findings/list.html", context)


@page("findings/<id:id>", Right.READ_FINDINGS)
def finding(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    if request.method == "POST":
        Right.AUDIT.demand(actor)
    row, search = FINDINGS.get(actor, id=id), _search(request)
    others = _queue(request, actor).exclude(id=id).order_by("id").values_list("id", flat=True)
    # Past the last one, it goes round to those that were skipped.
    following = others.filter(id__gt=id).first() or others.first()
    onward = following and reverse("finding", args=[following]) + search
    queue = reverse("findings") + search
    play = row.round and replay_round(row.round, by=actor).checked.play
    lead = lead_of(actor, id) if row.code in LEAD_CODES else None
    return act(
        request,
        actor,
        ResolutionForm,
        lambda form, by: resolve_finding(row, form.read(Resolution), by=by),
        title=words(row.code),
        submit="Resolve and go on" if onward else "Resolve",
        back=queue,
        done=f"Resolved: {in_plain_text(row.detail)}",
        then=lambda _: onward or queue,
        template="console/findings/one.html",
        context={
            "finding": row,
            "subject": _paper_behind(row, actor),
            "report": report_that_raised(row),
            "lead": lead,
            "scatter": lead and scatter(lead.lead.points),
            "onward": onward,
            "payouts": [each for each in payouts_of(play) if _bears_on(row, each)] if play else [],
            "rider": rider_of(row),
            "made_good": next((each for each in row.exchanges.all() if not each.reversed_at), None),
        },
    )


def _bears_on(row: Finding, sentence: Sentence) -> bool:
    """What went wrong with a seat's cards bears on its riders too, but not what it was paid."""
    if row.rider or row.code in ("overpaid", "underpaid", "ruling"):
        return (sentence.seat, sentence.rider) == (row.seat, row.rider)
    return row.seat in (None, sentence.seat)


def rider_of(row: Finding) -> RiderView | None:
    """One that was placed after the first card has a finding, but is not in the round."""
    seats = row.round.view.seats if row.round and row.rider else []
    riders = (rider for seat in seats for rider in seat.riders)
    return next((each for each in riders if (each.seat, each.rider) == (row.seat, row.rider)), None)


def _paper_behind(row: Finding, actor: Actor) -> Subject | None:
    """What raised it, unless the page links to that anyway. The pit may not open the cage's entries."""
    if row.subject in (row.round_id, row.shoe_id, row.shift_id) or not (
        row.shift_id or Right.AUDIT.held_by(actor)
    ):
        return None
    return subjects([row.subject]).get(row.subject)


def _search(request: HttpRequest) -> str:
    """The list's filters, which go along from one finding to the next."""
    kept = request.GET.copy()
    for name, value in request.GET.items():
        if not value or name == "cursor" or name not in FindingSearch.base_fields:
            del kept[name]
    return f"?{kept.urlencode()}" if kept else ""


def _queue(request: HttpRequest, actor: Actor) -> QuerySet[Finding]:
    """The open findings within those filters. The list is where a wrong filter is reported."""
    form = FindingSearch(request.GET)
    try:
        if form.is_valid():
            return FINDINGS.matching(actor, form.read(FindingFilters, status=OPEN.value))
    except Refused:
        pass
    return Finding.objects.none()
