"""Fills and credits: numbered without gaps, and posted by their last signature."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal
from uuid import UUID

from ledger.postings import Move, move
from tables.accounting import chart
from tables.accounting.chart import Purpose
from tables.actors import Actor
from tables.books.signatures import same_person, sign
from tables.errors import Invalid, WrongState
from tables.forms import ChipCount, FloorForm
from tables.journal.locked_house import next_number, the_house
from tables.journal.locked_table import LockedTable, lock_table
from tables.journal.payloads.slips import (
    SlipRequested,
    SlipSigned,
    SlipVoidAsked,
    SlipVoided,
    SlipVoidWithdrawn,
)
from tables.models import Signature, Slip
from tables.values.text import Reason

SlipKind = Literal["fill", "credit"]


class NewSlip(FloorForm):
    """A fill brings chips from the cage, and a credit takes them back."""

    kind: SlipKind
    chips: ChipCount
    shift: UUID | None = None


class Signing(FloorForm):
    """The key or sign-in says who signs."""


class Voiding(FloorForm):
    """Why the slip is wrong. The first of the two people must say; the second may."""

    reason: Reason | None = None


class VoidWithdrawal(FloorForm):
    """The slip is right after all."""

    reason: Reason | None = None


def request_slip(code: str, form: NewSlip, *, by: Actor) -> Slip:
    if not form.chips.cents:
        raise Invalid("A slip needs some chips.", pointer="/chips")
    with lock_table(code, by=by) as locked:
        shift = locked.shift_to_enter_in(form.shift)
        slip = Slip.objects.create(
            number=next_number("slips_issued"),
            table=locked.table,
            shift=shift,
            kind=form.kind,
            chips=form.chips,
            amount=form.chips.cents,
            signers=the_house().slip_signers,
            at=form.when(locked.now),
            by=by.name,
            badge=by.badge,
            reference=form.reference,
        )
        data = SlipRequested(number=slip.number, signers=slip.signers, **form.given())
        locked.append(data, shift=shift, subject=slip.id)
    return slip


def sign_slip(slip: Slip, form: Signing, *, by: Actor) -> Slip:
    with _held(slip, by) as locked:
        if slip.status != Slip.Status.PENDING:
            raise WrongState("slip_closed", f"Slip {slip.number} is {slip.status} already.")
        signed = list(slip.signatures.filter(paper="slip"))
        if by.role not in slip.signers:
            raise WrongState(
                "signature_not_needed", f"Slip {slip.number} is signed by: {', '.join(slip.signers)}."
            )
        if any(each.role == by.role for each in signed):
            raise WrongState("already_signed", f"Slip {slip.number} has the {by.role}'s signature already.")
        if any(same_person(by.badge, badge) for badge in (slip.badge, *(each.badge for each in signed))):
            raise WrongState(
                "same_person", f"Your badge is on slip {slip.number} already. Another person must sign."
            )
        signature = sign(locked, "slip", slip.shift, form, slip=slip)
        moves = []
        if len(signed) + 1 == len(slip.signers):
            slip.status, slip.posted_at = Slip.Status.POSTED, signature.at
            slip.save()
            moves = _moves(locked, slip)
        posting = locked.posting(slip.kind, slip.shift, moves, slip.id, memo=f"Slip {slip.number}")
        locked.append(SlipSigned(**form.given()), shift=slip.shift, subject=slip.id, posted=[posting])
    return slip


def void_slip(slip: Slip, form: Voiding, *, by: Actor) -> Slip:
    """One person's word for the void. The second person's voids it, and reverses it if it was posted."""
    with _held(slip, by) as locked:
        _check_not_void(slip)
        first = void_asked(slip)
        reason = form.reason or (first and first.reason)
        if not reason:
            raise Invalid("Say why the slip is to be voided.", pointer="/reason")
        if first and same_person(first.badge, by.badge):
            raise WrongState("same_person", "A void takes two people. Another person must confirm it.")
        signature = sign(locked, "void", slip.shift, form, slip=slip, reason=reason)
        moves = [each.reversed() for each in _moves(locked, slip)] if first and slip.posted_at else []
        if first:
            slip.status, slip.voided_at = Slip.Status.VOID, signature.at
            slip.save()
        posting = locked.posting(
            f"{slip.kind}_voided", slip.shift, moves, slip.id, memo=f"Slip {slip.number}: {reason}"
        )
        data = (SlipVoided if first else SlipVoidAsked)(reason, at=form.at, reference=form.reference)
        locked.append(data, shift=slip.shift, subject=slip.id, posted=[posting])
    return slip


def withdraw_void(slip: Slip, form: VoidWithdrawal, *, by: Actor) -> Slip:
    """Anyone who could confirm the void may, since whoever asked for it may have gone home."""
    with _held(slip, by) as locked:
        _check_not_void(slip)
        asked = void_asked(slip)
        if asked is None:
            raise WrongState("void_not_asked", f"No void of slip {slip.number} waits to be confirmed.")
        asked.struck = True
        asked.save()
        sign(locked, "void_withdrawal", slip.shift, form, slip=slip, reason=form.reason)
        locked.append(SlipVoidWithdrawn(**form.given()), shift=slip.shift, subject=slip.id)
    return slip


def _check_not_void(slip: Slip) -> None:
    if slip.status == Slip.Status.VOID:
        raise WrongState("slip_closed", f"Slip {slip.number} is void already.")


@contextmanager
def _held(slip: Slip, by: Actor) -> Iterator[LockedTable]:
    with lock_table(slip.table.code, by=by) as locked:
        slip.refresh_from_db()
        slip.shift = locked.shift_by_id(slip.shift_id)
        yield locked


def _moves(locked: LockedTable, slip: Slip) -> list[Move]:
    cents = slip.amount if slip.kind == "fill" else -slip.amount
    return move(chart.CAGE, locked.chips_account(slip.shift), cents, Purpose(slip.kind))


def waiting_for(slip: Slip) -> list[str]:
    """The roles that have still to sign."""
    signed = {each.role for each in slip.signatures.all() if each.paper == "slip"}
    return [role for role in slip.signers if role not in signed] if slip.status == Slip.Status.PENDING else []


def void_asked(slip: Slip) -> Signature | None:
    """The first person's word for its void, unless that was withdrawn."""
    return slip.signatures.filter(paper="void", struck=False).first()


def void_signatures(slip: Slip) -> list[Signature]:
    return [each for each in slip.signatures.all() if each.paper == "void" and not each.struck]


def withdrawn_voids(slip: Slip) -> list[tuple[Signature, Signature]]:
    """Each asking that was withdrawn, with its withdrawal."""
    given = slip.signatures.all()
    asked = [each for each in given if each.paper == "void" and each.struck]
    return list(zip(asked, (each for each in given if each.paper == "void_withdrawal"), strict=False))
