"""The blind count of a drop box. It is accepted while the latest figures of two people agree."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from ledger.postings import Move, Posting, move
from tables.accounting import chart
from tables.accounting.chart import Purpose
from tables.actors import Actor
from tables.books.signatures import same_person
from tables.errors import WrongState
from tables.forms import FloorForm, Form
from tables.journal.locked_table import LockedTable, lock_table
from tables.journal.payloads.shifts import BoxCounted, CountReversed
from tables.models import DropCount, Finding, Shift
from tables.values.money import Sum, format_amount
from tables.values.text import Reason

CountState = Literal["waiting", "recount", "counted"]


class NewCount(FloorForm):
    """The cash and the coupons in the drop box. Markers are not counted here."""

    cash: Sum
    coupons: Annotated[
        Sum | None,
        Meta(description="Their face value. A count without it agrees with one of 0, and with no other."),
    ] = None


class CountReversal(Form):
    """Why the agreed figure is wrong. The box is then counted again."""

    reason: Reason


class Contents(NamedTuple):
    """What a box was counted to hold. `coupons` is None where the count gave none."""

    cash: int
    coupons: int | None

    @classmethod
    def of(cls, count: DropCount) -> "Contents":
        return cls(count.cash, count.coupons)

    @property
    def compared(self) -> tuple[int, int]:
        """Of two who find no coupon, one may write 0 and the other nothing."""
        return self.cash, self.coupons or 0

    def __str__(self) -> str:
        coupons = f" and coupons of {format_amount(self.coupons)}" if self.coupons else ""
        return f"{format_amount(self.cash)}{coupons}"


def state_of(shift: Shift) -> CountState:
    """`waiting` for a first or second counter, or asking both for a `recount`."""
    if shift.cash_now is not None:
        return "counted"
    return "recount" if len(_latest(shift.counts.all())) > 1 else "waiting"


def agreed_figure(counts: Iterable[DropCount]) -> Contents | None:
    standing = [each for each in counts if not each.struck]
    figures = Counter(each.compared for each in _latest(standing).values())
    agreed = next((Contents(*figure) for figure, people in figures.most_common(1) if people > 1), None)
    # A written 0 stands, so that a recount which leaves it out cannot take a coupon variance away unseen.
    if agreed and agreed not in map(Contents.of, standing):
        return agreed._replace(coupons=None)
    return agreed


def ran_it(shift: Shift, who: Actor) -> bool:
    return any(same_person(who.badge, badge) for badge in (shift.opener_badge, shift.closer_badge))


def turns_taken(counts: Iterable[DropCount], who: Actor) -> tuple[int, int]:
    """How many of the figures that stand are this person's, and the most that are any other's."""
    entered = Counter(each.badge.casefold() for each in counts if not each.struck)
    mine = entered.pop(who.badge.casefold(), 0)
    return mine, max(entered.values(), default=0)


def still_recounting(shift: Shift) -> list[str]:
    """Who was asked to count an agreed box again, and has yet to: their figure could undo the agreement."""
    standing = [each for each in shift.counts.all() if not each.struck]
    entered = Counter(each.badge.casefold() for each in standing)
    behind = (each.by for each in standing if entered[each.badge.casefold()] < max(entered.values()))
    return list(dict.fromkeys(behind)) if shift.cash_now is not None and not shift.signed_off else []


def enter_count(shift: Shift, form: NewCount, *, by: Actor) -> DropCount:
    with lock_table(shift.table.code, by=by) as locked:
        shift = locked.shift_by_id(shift.id)
        if shift.is_open:
            raise WrongState("shift_open", "This shift is still open. Its box is counted after the closer.")
        if ran_it(shift, by):
            raise WrongState(
                "same_person", "You ran this shift and know what to expect. Another person must count."
            )
        earlier = list(shift.counts.filter(struck=False))
        _check_turn(shift, earlier, by)
        count = DropCount.objects.create(
            shift=shift,
            cash=form.cash,
            coupons=form.coupons,
            by=by.name,
            badge=by.badge,
            at=form.when(locked.now),
            reference=form.reference,
        )
        agreed = agreed_figure([*earlier, count])
        why = f"{by.name} counted again, and the counts no longer agree on it."
        raised = _changed(locked, shift, agreed_figure(earlier), agreed, why)
        locked.append(
            BoxCounted(**form.given()),
            shift=shift,
            subject=count.id,
            posted=_book(locked, shift, agreed),
            raised=raised,
        )
    return count


def reverse_count(shift: Shift, form: CountReversal, *, by: Actor) -> Shift:
    with lock_table(shift.table.code, by=by) as locked:
        shift = locked.shift_by_id(shift.id)
        if shift.cash_now is None:
            raise WrongState("not_counted", "This box has no agreed count to reverse.")
        was = agreed_figure(shift.counts.all())
        shift.counts.update(struck=True)
        what = f"Its count was reversed: {form.reason}"
        raised = locked.late_change(shift, what) or _changed(locked, shift, was, None, what)
        locked.append(
            CountReversed(form.reason),
            shift=shift,
            posted=_book(locked, shift, None, form.reason),
            raised=raised,
        )
    return shift


def _changed(
    locked: LockedTable, shift: Shift, was: Contents | None, agreed: Contents | None, why: str
) -> list[Finding]:
    """The variances of the figure that was agreed go with it, so this finding stays in their place."""
    if was is None or (agreed and agreed.compared == was.compared):
        return []
    detail = f"The box was agreed to hold {was}. {why}"
    return [locked.shift_finding(shift, "count_changed", detail, amount=was.cash)]


def _latest(counts: Iterable[DropCount]) -> dict[str, Contents]:
    return {each.badge.casefold(): Contents.of(each) for each in counts if not each.struck}


def _check_turn(shift: Shift, earlier: list[DropCount], by: Actor) -> None:
    """Nobody gets more than one figure ahead of the others, or one counter could guess until they agree."""
    mine, others = turns_taken(earlier, by)
    # Both were asked to recount, and the first recount may already match.
    finishing_a_recount = 0 < mine < others and not shift.signed_off
    if shift.cash_now is not None and not finishing_a_recount:
        raise WrongState("already_counted", "This box is counted. If the figure is wrong, reverse the count.")
    if mine > others:
        raise WrongState(
            "same_person", "You have entered your count. Another person must count this box now."
        )


def _book(locked: LockedTable, shift: Shift, agreed: Contents | None, memo: str = "") -> list[Posting]:
    """Take the count that stood off the books, and put the agreed one on. Coupons are no money, and post nothing."""
    cash, coupons = agreed or (None, None)
    if coupons != shift.coupons_counted and not shift.signed_off:
        shift.coupons_counted = coupons
        shift.save(update_fields=["coupons_counted"])
        locked.review(shift)
    return _book_cash(locked, shift, cash, memo)


def _book_cash(locked: LockedTable, shift: Shift, agreed: int | None, memo: str) -> list[Posting]:
    if agreed == shift.cash_now:
        return []
    posted = []
    for kind, cash, sign in (("count_reversed", shift.cash_now, -1), ("count", agreed, 1)):
        if cash is not None:
            posted.append(locked.posting(kind, shift, _moves(locked, shift, sign * cash, sign), memo=memo))
    shift.cash_now = agreed
    if not shift.signed_off:
        shift.status = Shift.Status.CLOSED if agreed is None else Shift.Status.COUNTED
    shift.save(update_fields=["cash_now", "status"])
    locked.review(shift)
    return posted


def _moves(locked: LockedTable, shift: Shift, cash: int, sign: int) -> list[Move]:
    drop, over_short = chart.drop(locked.table.code), chart.drop_over_short(locked.table.code)
    if shift.signed_off:
        return move(over_short, chart.CAGE_CASH, cash, Purpose.COUNT)
    expected = sign * (shift.buy_ins - shift.markers)
    return move(over_short, drop, cash - expected, Purpose.COUNT_DIFFERENCE) + move(
        drop, chart.CAGE_CASH, cash, Purpose.COUNT
    )
