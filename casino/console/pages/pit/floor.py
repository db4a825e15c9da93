"""The floor: every table, and what needs attention."""

from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import Count, Exists, OuterRef, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from casino.console.pages.pit.flags import flags_by_table
from casino.console.site.routing import page
from casino.staff.rights import Right
from ledger.snapshot import snapshot
from tables.accounting.uncertainty import Uncertainty
from tables.accounting.win import COLUMNS
from tables.actors import Actor
from tables.books.rundown_figures import last_wins
from tables.models import RatingSlip, Round, Shift, Signature, Table

TABLES_A_PAGE = 60


@page("floor", Right.READ_SHIFTS)
def floor(request: HttpRequest, actor: Actor) -> HttpResponse:
    """Every table, in a fixed number of queries, none of which grows with the rounds played."""
    shifts = _open_shifts()
    attention = flags_by_table(actor, shifts, vars(request)["house"].gaming_day(timezone.now()))
    in_play = set(Round.objects.filter(status=Round.Status.IN_PLAY).values_list("table_id", flat=True))
    tables = [
        {
            **each,
            "shift": shifts.get(each["id"]),
            "attention": attention.get(each["id"]),
            "in_play": each["id"] in in_play,
        }
        for each in Table.objects.filter(retired=False)
        .order_by("code")
        .values("id", "code", "ruleset", "min_bet", "max_bet", "decisions")
    ]
    context = {
        "title": "Floor",
        "tables": len(tables),
        "open": len(shifts),
        "needing": sum(bool(each["attention"]) for each in tables),
        "drop": sum(shift["buy_ins"] for shift in shifts.values()),
        "win": sum(shift["win"] or 0 for shift in shifts.values()),
        "page": Paginator([each for each in tables if _wanted(each, request)], TABLES_A_PAGE).get_page(
            request.GET.get("page")
        ),
    }
    return render(
        request, f"console/pit/{'floor_live' if 'HX-Request' in request.headers else 'floor'}.html", context
    )


def _open_shifts() -> dict[int, Any]:
    """By their table's id. `win` and `tray_shown` are the last rundown's, unless every round is recorded."""
    signed = Signature.objects.filter(slip=None, struck=False)
    opener = signed.filter(
        Q(shift=OuterRef("id"), paper="opener") | Q(shift=OuterRef("rolled_from"), paper="closer")
    )
    open_shifts = Shift.objects.filter(status=Shift.Status.OPEN).values(
        *("id", "table_id", "dealer", "buy_ins", "settled", "coverage", "gaming_day"),
        *("inferred", "uncertain", "uncertain_squares", "assumed"),
        tray=COLUMNS.expected_tray,
        win=COLUMNS.paid_win,
        signed=Exists(opener),
    )
    with snapshot():
        shifts: dict[UUID, Any] = {shift["id"]: shift for shift in open_shifts}
        rundowns = last_wins(shifts)
    slips = RatingSlip.objects.filter(shift__in=shifts, status__in=RatingSlip.SEATED)
    rated = {
        (id_, status): count
        for id_, status, count in slips.values_list("shift", "status").annotate(Count("id"))
    }
    for id_, shift in shifts.items():
        shift["seated"] = rated.get((id_, RatingSlip.Status.OPEN), 0)
        shift["paused"] = rated.get((id_, RatingSlip.Status.PAUSED), 0)
        shift["uncertain"] = Uncertainty(shift["uncertain"], shift["uncertain_squares"]).bound
        shift["tray_shown"] = shift["tray"]
        if id_ in rundowns:
            rundown, win = rundowns[id_]
            shift["rundown"] = {"win": win, "at": rundown.at}
            if shift["coverage"] != Shift.Coverage.FULL:
                shift.update(tray_shown=rundown.tray, win=win)
        elif shift["coverage"] == Shift.Coverage.NONE:
            shift.update(tray_shown=None, win=None)
    return {shift["table_id"]: shift for shift in shifts.values()}


def _wanted(table: dict[str, Any], request: HttpRequest) -> bool:
    words = (
        f"{table['code']} {table['ruleset']} {table['shift']['dealer'] if table['shift'] else ''}".casefold()
    )
    shown = {"attention": table["attention"], "open": table["shift"]}.get(request.GET.get("show", ""), True)
    return bool(shown) and request.GET.get("find", "").strip().casefold() in words
