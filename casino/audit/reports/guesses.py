"""What in a report rests on a guess: the marks of the rounds that it lists, and each shift's inferred rounds."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal, Protocol, TypeVar
from uuid import UUID

from django.db.models import Q
from msgspec import Meta

from casino.audit.reports.causes import Link, PageOf, Row
from casino.audit.reports.documents import Cell, Column, Section
from tables.accounting.figures import Figures, total
from tables.models import Round

Guesses = Annotated[
    list[Literal["inferred", "assumed"]],
    Meta(description="Whether its round was inferred from the cards, and had assumed bets."),
]
GUESSES = Column("Guesses")
_WORDS = {"inferred": "inferred", "assumed": "assumed bets"}


class OfRound(Protocol):
    round: UUID | None
    guesses: Guesses


Listed = TypeVar("Listed", bound=OfRound)


def guesses_of(confidence: float | None, *, assumed: bool) -> Guesses:
    guesses: Guesses = [] if confidence is None else ["inferred"]
    return [*guesses, "assumed"] if assumed else guesses


def guesses_by_round(rounds: Iterable[UUID | None]) -> dict[UUID | None, Guesses]:
    """Only of those that have any. No later change to a round takes a mark away, so a signed-off day keeps its own."""
    rows = Round.objects.filter(
        Q(confidence__isnull=False) | Q(assumed=True), id__in=set(filter(None, rounds))
    )
    found = rows.values_list("id", "confidence", "assumed")
    return {id_: guesses_of(confidence, assumed=assumed) for id_, confidence, assumed in found}


def with_guesses(lines: Iterable[Listed]) -> list[Listed]:
    listed = list(lines)
    guesses = guesses_by_round(each.round for each in listed)
    for each in listed:
        each.guesses = guesses.get(each.round, [])
    return listed


def guesses_cell(guesses: Guesses) -> str | None:
    return ", ".join(_WORDS[each] for each in guesses) or None


def guesses_section(
    about: Sequence[Column], shifts: Iterable[tuple[UUID, Sequence[Cell | Link], Figures]]
) -> Section:
    """`shifts` has each one's id, its cells under `about`, and its figures. Those without a guess get no row."""
    listed = [(id_, cells, figures) for id_, cells, figures in shifts if figures.has_guesses]
    counts = ("Rounds", "Inferred", "Assumed bets")
    money = ("Due", "May be off by", "Tray variance")
    return Section(
        "Shifts: inferred rounds",
        [
            *about,
            *(Column(each, "number") for each in counts),
            *(Column(each, "money") for each in money),
            Column("Within that"),
        ],
        [Row(*cells, *_cells(figures, id_)) for id_, cells, figures in listed],
        total=Row("Total", *(None for _ in about[1:]), *_cells(total([each for _, _, each in listed]), None)),
        note="Their decisions were worked out from the cards. A tray variance within what the due may be off by "
        "raises no finding. That figure takes the bets as given, and nobody saw those that are assumed.",
    )


def _cells(figures: Figures, shift: UUID | None) -> list[Cell | Link]:
    variance = figures.variance
    inferred = PageOf("rounds", filters={"shift": shift, "inferred": "true", "status": "settled"})
    within = "yes" if figures.tray_within_uncertain else "no"
    return [
        *(figures.rounds, Link(figures.inferred_rounds, inferred if shift else None), figures.assumed_rounds),
        *(figures.win.due, figures.win.uncertain, variance.tray, within if variance.tray else None),
    ]
