"""Shifts, each with its figures and its papers."""

from collections.abc import Iterable
from uuid import UUID

from django import forms
from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from casino.audit.reports.after_sign_off import changed_shifts
from casino.console.drawings.waterfall import waterfall
from casino.console.forms.base import FilterForm
from casino.console.forms.fields import DayField
from casino.console.forms.searching import TableField, choices_or_any
from casino.console.pages.paperwork.dealer_turns import disagreements
from casino.console.pages.paperwork.rundown_rows import rundown_rows
from casino.console.pages.paperwork.shift_papers import COVERAGE
from casino.console.site.listing import PAGE_SIZE, listed
from casino.console.site.routing import page
from casino.resources.exchanges import EXCHANGES
from casino.resources.shifts import SHIFTS, ShiftFilters
from casino.resources.slips import SLIPS
from casino.staff.rights import Right
from ledger.snapshot import snapshot
from tables.actors import Actor
from tables.books.shift_history import history_of
from tables.books.turns import turns_of
from tables.models import DealerTurn, Finding, RuleSet, Shift


class ShiftSearch(FilterForm):
    table = TableField()
    gaming_day = DayField()
    dealer = forms.CharField(label="Dealer")
    status = forms.ChoiceField(choices=choices_or_any(Shift.Status.values))


@page("shifts", Right.READ_SHIFTS)
def shifts(request: HttpRequest, actor: Actor) -> HttpResponse:
    form = ShiftSearch(request.GET)
    context = listed(request, form, ShiftFilters, lambda query: _find(actor, query))
    context["changed"] = _changed_after_sign_off(context["rows"])
    context["rows"] = [SHIFTS.present(row, actor) for row in context["rows"]]
    return render(request, "console/shifts/list.html", {"title": "Shifts", **context})


def _find(actor: Actor, query: ShiftFilters) -> QuerySet[Shift]:
    """A dealer's shifts are all that they had a turn in, and not just those that they ended."""
    rows = SHIFTS.matching(actor, query, but=("dealer",))
    if query.dealer:
        rows = rows.filter(id__in=DealerTurn.objects.filter(dealer__player_key=query.dealer).values("shift"))
    return rows


@page("shifts/<id:id>", Right.READ_SHIFTS)
def shift(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    with snapshot():
        row = SHIFTS.get(actor, id=id)
        view = SHIFTS.present(row, actor)
        history = history_of(row)
        standing = row.findings.exclude(status=Finding.Status.SUPERSEDED)
        exchanges = list(EXCHANGES.visible(actor).filter(shift=row).order_by("at", "id"))
        turns = turns_of(row)
        # The count is blind to the pit too: it sees only what was agreed.
        counts = list(row.counts.all()) if Right.AUDIT.held_by(actor) else []
        context = {
            "title": f"{view.table}, shift of {view.gaming_day}",
            "shift": view,
            "row": row,
            "changed": _changed_after_sign_off([row]),
            "history": history,
            "coverages": [(COVERAGE[each.value], each) for each in history.coverages],
            "rulesets": _played_under(row),
            "causes": _rounds_with(standing, ("overpaid", "underpaid", "ruling")),
            "inferred_rounds": f"{reverse('rounds')}?shift={id}&inferred=true&status=settled",
            "chart": waterfall(view),
            "findings": list(standing.order_by("status", "id")[:PAGE_SIZE]),
            "search": f"?shift={id}",
            "finding_count": standing.count(),
            "slips": [
                SLIPS.present(each, actor)
                for each in SLIPS.visible(actor).filter(shift=row).order_by("number")
            ],
            "exchanges": exchanges,
            "made_good": sum(each.amount for each in exchanges if each.finding_id and not each.reversed_at),
            "turns": [(turn, disagreements(turn)) for turn in turns],
            **rundown_rows(row, turns),
            "rating_slips": list(row.rating_slips.order_by("opened_at", "id")),
            "signatures": [each for each in row.signatures.all() if each.slip_id is None],
            "counts": counts,
            "coupons_given": any(each.coupons is not None for each in counts),
        }
    return render(request, "console/shifts/one.html", context)


def _changed_after_sign_off(rows: Iterable[Shift]) -> set[UUID]:
    signed = Shift.objects.filter(id__in=[row.id for row in rows if row.signed_off])
    return set(changed_shifts(signed).values_list("id", flat=True))


def _played_under(shift: Shift) -> list[RuleSet]:
    """The versions that its rounds were played under, or else those of its shoes."""
    shoes = shift.table.shoes.filter(shift_id__lte=shift.id, last_shift_id__gte=shift.id)
    ids = set(shift.rounds.values_list("ruleset", flat=True)) or set(shoes.values_list("ruleset", flat=True))
    return list(RuleSet.objects.filter(id__in=ids).order_by("id"))


def _rounds_with(findings: QuerySet[Finding], codes: tuple[str, ...]) -> list[tuple[str, int]]:
    by_code = findings.filter(code__in=codes).order_by("code").values_list("code")
    return list(by_code.annotate(Count("round", distinct=True)))
