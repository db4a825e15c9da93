"""The floor: every table, and what needs attention."""

from collections import defaultdict
from datetime import date
from typing import Any, NamedTuple

from django.core.paginator import Paginator
from django.db.models import Count, Exists, OuterRef, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from casino.console.site.routing import page
from casino.staff.rights import Right
from tables.accounting.win import COLUMNS
from tables.actors import Actor
from tables.books.markers import IN_PIT_AT_MOST
from tables.models import Finding, Marker, Round, Shift, Signature, Slip, Table

TABLES_A_PAGE = 60


class Attention(NamedTuple):
    tone: str
    text: str


@page("floor", Right.READ_SHIFTS)
def floor(request: HttpRequest, actor: Actor) -> HttpResponse:
    """A fixed number of queries, none of which grows with the rounds played."""
    signed = Signature.objects.filter(slip=None, struck=False)
    opener = signed.filter(
        Q(shift=OuterRef("id"), paper="opener") | Q(shift=OuterRef("rolled_from"), paper="closer")
    )
    open_shifts = Shift.objects.filter(status=Shift.Status.OPEN).values(
        *("id", "table_id", "dealer", "buy_ins", "settled", "coverage", "gaming_day"),
        tray=COLUMNS.expected_tray,
        win=COLUMNS.paid_win,
        signed=Exists(opener),
    )
    shifts = {shift["table_id"]: shift for shift in open_shifts}
    attention = _attention(shifts, vars(request)["house"].gaming_day(timezone.now()))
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
        .values("id", "code", "ruleset", "min_bet", "max_bet")
    ]
    context = {
        "title": "Floor",
        "tables": len(tables),
        "open": len(shifts),
        "needing": len(attention),
        "drop": sum(shift["buy_ins"] for shift in shifts.values()),
        "win": sum(shift["win"] for shift in shifts.values()),
        "page": Paginator([each for each in tables if _wanted(each, request)], TABLES_A_PAGE).get_page(
            request.GET.get("page")
        ),
    }
    return render(
        request, f"console/pit/{'floor_live' if 'HX-Request' in request.headers else 'floor'}.html", context
    )


def _wanted(table: dict[str, Any], request: HttpRequest) -> bool:
    words = (
        f"{table['code']} {table['ruleset']} {table['shift']['dealer'] if table['shift'] else ''}".casefold()
    )
    shown = {"attention": table["attention"], "open": table["shift"]}.get(request.GET.get("show", ""), True)
    return bool(shown) and request.GET.get("find", "").strip().casefold() in words


def _attention(shifts: dict[int, Any], today: date) -> dict[int, list[Attention]]:
    found: dict[int, list[Attention]] = defaultdict(list)
    overdue = Marker.objects.filter(
        status=Marker.Status.IN_PIT, issued_at__lt=timezone.now() - IN_PIT_AT_MOST
    )
    for rows, tone, one, many in (
        (
            Finding.objects.filter(status=Finding.Status.OPEN, shift__status=Shift.Status.OPEN),
            "bad",
            "finding",
            "findings",
        ),
        (Slip.objects.filter(status=Slip.Status.PENDING), "warn", "slip to sign", "slips to sign"),
        (overdue, "warn", "marker overdue", "markers overdue"),
    ):
        for table_id, count in rows.order_by().values_list("table_id").annotate(Count("id")):
            found[table_id].append(Attention(tone, f"{count} {one if count == 1 else many}"))
    for table_id, shift in shifts.items():
        if shift["coverage"] == "full" and shift["tray"] < 0:
            found[table_id].append(Attention("bad", "Tray below zero"))
        if not shift["signed"]:
            found[table_id].append(Attention("warn", "Opener unsigned"))
        if shift["gaming_day"] < today:
            found[table_id].append(Attention("warn", "Roll into today"))
    return found
