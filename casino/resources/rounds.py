"""Views and filters of rounds and their replays."""

from datetime import date, datetime
from typing import Annotated, cast
from uuid import UUID

from django.db.models import Q
from msgspec import Meta, Struct

from casino.resources.filters import (
    ByDealer,
    ByName,
    ByPatron,
    ByPlayer,
    ByShift,
    ByShoe,
    ByTable,
    FromDay,
    ToDay,
)
from casino.resources.findings import FindingBrief, brief
from casino.resources.ledger import EntryView
from casino.resources.listing import Paging, Where
from casino.resources.registry import resource
from tables.actors import Actor
from tables.blackjack.events import Event, Holdable
from tables.blackjack.views import (
    BankerView,
    DealerView,
    ExtraCard,
    Next,
    RoundView,
    SeatView,
    Sentence,
    Status,
)
from tables.inference.inferred import Inferred
from tables.journal.payloads.play import Source
from tables.models import Round
from tables.rounds.reading import with_records_in_play
from tables.values.money import Sum
from tables.values.names import RuleSetName
from tables.values.text import Moment

Chance = Annotated[float, Meta(ge=0, le=1, description="It finds inferred rounds only.")]


class RoundAnswer(Struct):
    """A round. While it is in play its secret cards read `??`. `dealt_by` is the dealer's badge."""

    id: UUID
    table: str
    number: int
    status: Status
    position: int
    next: Next | None
    ruleset: RuleSetName
    dealer: DealerView
    seats: list[SeatView]
    banker: BankerView | None
    extra_cards: tuple[ExtraCard, ...]
    findings: list[FindingBrief]
    shift: UUID
    shoe: UUID | None
    gaming_day: date
    dealt_by: str | None
    source: Source
    reference: str | None
    replaces: UUID | None
    replaced_by: UUID | None
    at: datetime
    recorded_at: datetime
    closed_at: datetime | None
    inferred: Annotated[Inferred | None, Meta(description="Null unless it was worked out from its cards.")]
    assumed: Annotated[bool, Meta(description="Its bets are the table's standing bets, which nobody saw.")]
    held: Annotated[tuple[Holdable, ...], Meta(description="What was keyed, and waits for the reading.")]


class StepView(Struct):
    """One event, who sent it and when, its record in the journal, and the table after it."""

    position: int
    event: Event
    by: str
    badge: str
    role: str | None
    received_at: datetime
    record: int
    table: RoundView
    inferred: Annotated[bool, Meta(description="The event is a decision that nobody keyed.")]


class ReplayView(Struct):
    """A fresh replay of the journal. `matches` says whether it gives the stored result and the ledger's
    posting. `entries` is for auditors."""

    round: UUID
    steps: list[StepView]
    payouts: list[Sentence]
    matches: bool
    discrepancies: list[str]
    entries: list[EntryView] | None


@resource(
    with_records_in_play(Round.objects.select_related("table", "ruleset").prefetch_related("findings")),
    table="table__code",
)
def ROUNDS(row: Round, actor: Actor) -> RoundAnswer:
    view = row.view
    return RoundAnswer(
        id=row.id,
        table=row.table.code,
        number=row.number,
        status=view.status,
        position=view.position,
        next=view.next,
        ruleset=row.ruleset.name,
        dealer=view.dealer,
        seats=view.seats,
        banker=view.banker,
        extra_cards=view.extra_cards,
        findings=[brief(finding) for finding in row.standing],
        shift=row.shift_id,
        shoe=row.shoe_id,
        gaming_day=row.gaming_day,
        dealt_by=row.dealer,
        source=cast(Source, row.source),
        reference=row.reference,
        replaces=row.replaces,
        replaced_by=row.replaced_by,
        at=row.at,
        recorded_at=row.recorded_at,
        closed_at=row.closed_at,
        inferred=row.inferred,
        assumed=row.assumed,
        held=view.held,
    )


class RoundFilters(Paging):
    table: ByTable = None
    number: Annotated[int, Meta(ge=1)] | None = None
    status: Status | None = None
    source: Source | None = None
    shift: ByShift = None
    shoe: ByShoe = None
    dealer: ByDealer = None
    player: ByPlayer = None
    patron: ByPatron = None
    min_bet: Annotated[
        Sum | None, Meta(description="Some seat's opening bet, or a back bet, was at least this by itself.")
    ] = None
    finding: Annotated[ByName, Meta(description="It has a finding of this code.")] = None
    reference: ByName = None
    gaming_day: date | None = None
    from_day: FromDay = None
    to_day: ToDay = None
    since: Annotated[Moment | None, Where("at__gte")] = None
    until: Annotated[Moment | None, Where("at__lt")] = None
    inferred: Annotated[bool | None, Where(lambda wanted: Q(confidence__isnull=not wanted))] = None
    min_confidence: Annotated[Chance | None, Where("confidence__gte")] = None
    max_confidence: Annotated[Chance | None, Where("confidence__lte")] = None
    assumed: bool | None = None
