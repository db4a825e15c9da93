"""Signatures on openers, closers and slips. Two people always means two badges."""

from typing import Literal

from tables.actors import Actor
from tables.errors import WrongState
from tables.forms import FloorForm
from tables.journal.locked_table import LockedTable, lock_table
from tables.journal.payloads.shifts import Countersigned
from tables.models import Shift, Signature, Slip

ShiftPaper = Literal["opener", "closer"]


class Countersignature(FloorForm):
    """The dealer's word for a shift's opener or closer. By default, for the later of them."""

    paper: ShiftPaper | None = None


def same_person(badge: str | None, other: str | None) -> bool:
    return badge is not None and other is not None and badge.casefold() == other.casefold()


def sign(
    locked: LockedTable,
    paper: str,
    shift: Shift,
    form: FloorForm,
    *,
    slip: Slip | None = None,
    reason: str | None = None,
) -> Signature:
    by = locked.by
    return Signature.objects.create(
        paper=paper,
        shift=shift,
        slip=slip,
        role=by.role or "",
        by=by.name,
        badge=by.badge,
        at=form.when(locked.now),
        reason=reason,
    )


def countersign(shift: Shift, form: Countersignature, *, by: Actor) -> Signature:
    with lock_table(shift.table.code, by=by) as locked:
        shift = locked.shift_by_id(shift.id)
        paper = form.paper or ("opener" if shift.is_open else "closer")
        if paper == "opener" and shift.rolled_from_id:
            paper, shift = "closer", locked.shift_by_id(shift.rolled_from_id)
        if paper == "closer" and shift.is_open:
            raise WrongState("shift_open", "This shift has no closer yet.")
        if same_person(by.badge, shift.opener_badge if paper == "opener" else shift.closer_badge):
            raise WrongState("same_person", f"You entered this {paper}. Another person must countersign it.")
        if signed := shift.signatures.filter(paper=paper, struck=False).first():
            raise WrongState("already_signed", f"{signed.by} has countersigned this {paper} already.")
        signature = sign(locked, paper, shift, form)
        locked.append(
            Countersigned(paper, at=form.at, reference=form.reference), shift=shift, subject=signature.id
        )
    return signature


def unsigned_papers(shift: Shift) -> list[ShiftPaper]:
    """The shift's papers that no dealer has countersigned. A rolled opener is the closer of the shift before."""
    signed = {each.paper for each in shift.signatures.all() if not each.struck}
    papers: list[ShiftPaper] = [] if shift.rolled_from_id else ["opener"]
    if not shift.is_open:
        papers.append("closer")
    return [paper for paper in papers if paper not in signed]
