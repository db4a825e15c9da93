"""Lay out the coupons of some shifts against their counts, for the reconciliation and a day's page."""

from collections.abc import Iterable, Sequence
from uuid import UUID

from casino.audit.reports.causes import Link, Row
from casino.audit.reports.documents import Cell, Column, Section
from tables.accounting.figures import Figures, total

_MONEY = tuple(Column(each, "money") for each in ("By the rounds", "Counted", "Coupon variance"))


def coupons_section(
    about: Sequence[Column], shifts: Iterable[tuple[UUID, Sequence[Cell | Link], Figures]]
) -> Section:
    """`shifts` has each one's id, its cells under `about`, and its figures. Those without coupons get no row."""
    listed = [(id_, cells, figures) for id_, cells, figures in shifts if figures.has_coupons]
    whole = total([figures for _, _, figures in listed])
    return Section(
        "Shifts: coupons",
        [*about, Column("Coverage"), *_MONEY],
        [Row(*cells, figures.coverage, *_cells(figures, id_)) for id_, cells, figures in listed],
        total=Row("Total", *(None for _ in about), *_cells(whole, None)),
        note="At face value, which is no part of drop or win. There is a variance only under full coverage, "
        "and once a count has given coupons.",
    )


def _cells(figures: Figures, shift: UUID | None) -> list[Cell | Link]:
    variance = figures.coupon_variance
    return [figures.coupons, figures.coupons_counted, Link(variance, shift if variance else None)]
