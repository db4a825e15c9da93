"""The view of a rundown."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from msgspec import Meta, Struct
from msgspec.structs import asdict

from casino.resources.blind import is_withheld
from casino.resources.registry import copied, resource
from ledger.snapshot import snapshot
from tables.actors import Actor
from tables.books.rundown_figures import RundownFigures, work_out
from tables.models import Rundown, Shift
from tables.values.money import Amount


class RundownAsEntered(Struct):
    """What was answered when the rundown was entered."""

    win_so_far: Amount
    tray_variance: Amount | None


class RundownView(Struct):
    """A count of the tray in mid-shift. Its figures follow late entries and corrections of what came before it."""

    id: UUID
    table: str
    shift: UUID
    chips: dict[str, int]
    tray: Amount
    win_so_far: Annotated[Amount, Meta(description="tray + credits + buy-ins - opener - fills")]
    tray_variance: Annotated[
        Amount | None,
        Meta(description="Since the opener; below zero is short. Null unless coverage is full."),
    ]
    uncertain: Annotated[Amount, Meta(description="The shift's `win.uncertain` up to its time.")]
    tray_within_uncertain: Annotated[bool, Meta(description="The tray differs, but by no more than that.")]
    as_entered: RundownAsEntered
    round_in_play: Annotated[UUID | None, Meta(description="It had begun, and is left out of the figures.")]
    unsigned_slips: Annotated[
        list[UUID], Meta(description="The fills and credits that were not fully signed at its time.")
    ]
    at: datetime
    entered_at: datetime
    by: str
    reference: str | None
    voided_at: datetime | None
    voided_by: str | None
    reason: str | None


class WithheldRundownView(RundownView):
    """A rundown as a reader sees it until the shift's box is counted: who took it and when, and no figure."""

    withheld: Literal[True]
    chips: None  # type: ignore[assignment]
    tray: None  # type: ignore[assignment]
    win_so_far: None  # type: ignore[assignment]
    tray_within_uncertain: None  # type: ignore[assignment]
    as_entered: None  # type: ignore[assignment]


@resource(Rundown.objects.select_related("shift__table"), table="shift__table__code")
def RUNDOWNS(row: Rundown, actor: Actor) -> RundownView:
    return rundown_views(row.shift_id, [row], actor)[0]


def rundown_views(shift_id: UUID, rows: Sequence[Rundown], actor: Actor) -> list[RundownView]:
    return [
        _withheld(_view(each)) if is_withheld(each.rundown.shift, actor) else _view(each)
        for each in figures_now(shift_id, rows)
    ]


def figures_now(shift_id: UUID, rows: Sequence[Rundown]) -> list[RundownFigures]:
    with snapshot():
        return work_out(Shift.objects.select_related("table").get(id=shift_id), rows)


def _view(figures: RundownFigures) -> RundownView:
    row = figures.rundown
    return copied(
        row,
        RundownView,
        table=row.shift.table.code,
        win_so_far=Amount(figures.win_so_far),
        tray_variance=Amount.of(figures.tray_variance),
        uncertain=Amount(figures.uncertain),
        tray_within_uncertain=figures.tray_within_uncertain,
        as_entered=RundownAsEntered(Amount(row.win_as_entered), Amount.of(row.variance_as_entered)),
        round_in_play=next((each.id for each in figures.under_way if each.kind == "round"), None),
        unsigned_slips=[each.id for each in figures.under_way if each.kind != "round"],
    )


def _withheld(view: RundownView) -> WithheldRundownView:
    # The reason for a void may well quote the tray.
    blind = ("chips", "tray", "win_so_far", "tray_variance", "tray_within_uncertain", "as_entered", "reason")
    fields = asdict(view)
    fields |= dict.fromkeys(blind)
    return WithheldRundownView(**fields, withheld=True)
