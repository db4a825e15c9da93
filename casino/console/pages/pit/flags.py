"""What needs attention at each table. Every flag leads to its cause, or to the page that deals with it."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.db.models import Count, Min, QuerySet, TextField
from django.db.models.functions import Cast
from django.urls import reverse
from django.utils import timezone

from casino.audit.refusals import ROUND_AT_MOST
from casino.resources.findings import FINDINGS
from casino.staff.rights import Right
from tables.actors import Actor
from tables.books.markers import IN_PIT_AT_MOST
from tables.models import Finding, Marker, Round, Shift, Slip


class Flag(NamedTuple):
    tone: str
    text: str
    address: str


Flags = Iterator[tuple[int, Flag]]


def flags_by_table(actor: Actor, shifts: dict[int, Any], today: date) -> dict[int, list[Flag]]:
    """`shifts` are the open ones, by their table's id."""
    now = timezone.now()
    # Only those that this person may read, or the pit would learn of a lead that is kept from it.
    findings = FINDINGS.visible(actor).filter(status=Finding.Status.OPEN, shift__status=Shift.Status.OPEN)
    slips = Slip.objects.filter(status=Slip.Status.PENDING)
    overdue = Marker.objects.filter(status=Marker.Status.IN_PIT, issued_at__lt=now - IN_PIT_AT_MOST)
    found: dict[int, list[Flag]] = defaultdict(list)
    for table_id, flag in (
        *_stuck_rounds(actor),
        *_counted(findings, "bad", "finding", "", by={"shift": "shift"}),
        *_counted(slips, "warn", "slip", " to sign", by={"table": "table__code", "status": "status"}),
        *_counted(overdue, "warn", "marker", " overdue", by={"table": "table__code", "status": "status"}),
        *_of_shifts(actor, shifts, today),
    ):
        found[table_id].append(flag)
    return found


def _counted(rows: QuerySet[Any], tone: str, noun: str, state: str, *, by: dict[str, str]) -> Flags:
    """One row leads to its own page, which is named `noun`. More lead to their list, with the filters in `by`."""
    grouped = rows.prefetch_related(None).order_by().values_list("table_id", *by.values())
    for table_id, *values, count, first in grouped.annotate(Count("id"), first=Min(Cast("id", TextField()))):
        if count == 1:
            yield table_id, Flag(tone, f"1 {noun}{state}", reverse(noun, args=[first]))
        else:
            filters = urlencode(dict(zip(by, values, strict=True)))
            yield table_id, Flag(tone, f"{count} {noun}s{state}", f"{reverse(f'{noun}s')}?{filters}")


def _stuck_rounds(actor: Actor) -> Flags:
    """By the server's clock, since a sender's may be wrong. The pit settles or voids it at its table."""
    now = timezone.now()
    stuck = Round.objects.filter(status=Round.Status.IN_PLAY, recorded_at__lt=now - ROUND_AT_MOST)
    for id_, table_id, code, number, began in stuck.values_list(
        "id", "table", "table__code", "number", "recorded_at"
    ):
        address = (
            reverse("table", args=[code]) if Right.RUN_SHIFTS.held_by(actor) else reverse("round", args=[id_])
        )
        yield table_id, Flag("bad", f"Round {number} stuck in play for {_briefly(now - began)}", address)


def _briefly(span: timedelta) -> str:
    minutes = span // timedelta(minutes=1)
    return f"{minutes} min" if minutes < 120 else f"{minutes // 60:,} h"


def _of_shifts(actor: Actor, shifts: dict[int, Any], today: date) -> Flags:
    def mended_at(page: str, shift: dict[str, Any]) -> str:
        if Right.RUN_SHIFTS.held_by(actor):
            return f"{reverse(page, args=[shift['id']])}?{urlencode({'back': reverse('floor')})}"
        return reverse("shift", args=[shift["id"]])

    for table_id, shift in shifts.items():
        if shift["coverage"] == "full" and shift["tray"] + shift["uncertain"] < 0:
            yield table_id, Flag("bad", "Tray below zero", reverse("shift", args=[shift["id"]]))
        if not shift["signed"]:
            yield table_id, Flag("warn", "Opener unsigned", mended_at("countersign", shift))
        if shift["gaming_day"] < today:
            yield table_id, Flag("warn", "Roll into today", mended_at("close_shift", shift))
