"""Views and filters of shifts, their dealers and signatures, and sign-offs."""

from datetime import date, datetime
from typing import Annotated, Literal
from uuid import UUID

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from casino.resources.blind import follows_uncounted, is_withheld
from casino.resources.filters import ByDealer, ByTable, FromDay, ToDay
from casino.resources.listing import Paging
from casino.resources.registry import copied, resource
from tables.accounting.figures import Figures, ShiftStatus
from tables.accounting.shift_figures import figures_of
from tables.actors import Actor
from tables.books import signatures
from tables.models import DealerTurn, Finding, Shift, Signature, SignOff
from tables.values.money import Amount


class ShiftView(Figures, kw_only=True):
    """A shift and its figures, from the house's side. What is not known yet is null."""

    id: UUID
    table: str
    gaming_day: date
    dealer: str | None
    reference: str | None
    opened_at: datetime
    opened_by: str
    opener_chips: dict[str, int]
    closed_at: datetime | None
    closed_by: str | None
    closer_chips: dict[str, int] | None
    game: str
    signed_off: bool
    rolled_from: UUID | None
    rolled_into: UUID | None
    unsigned: Annotated[
        list[signatures.ShiftPaper], Meta(description="What no dealer has countersigned yet.")
    ]


class WithheldShiftView(ShiftView, kw_only=True):
    """A shift as a reader sees it until its box is counted. What would tell the counters what to expect is null."""

    withheld: Literal[True]
    buy_ins: None  # type: ignore[assignment]
    coupons: None  # type: ignore[assignment]
    tray_within_uncertain: None  # type: ignore[assignment]
    opener: Annotated[Amount | None, Meta(description="Null until the box before it is counted.")]  # type: ignore[assignment]
    opener_chips: dict[str, int] | None  # type: ignore[assignment]


class TurnView(Struct):
    """Who dealt from `since` on."""

    id: UUID
    shift: UUID
    dealer: str
    since: datetime
    by: str


class SignatureView(Struct):
    """One person's word for a `slip`, its `void`, a `void_withdrawal`, an `opener` or a `closer`."""

    id: UUID
    paper: str
    shift: UUID
    role: str
    by: str
    badge: str
    at: datetime
    reason: str | None


class SignOffView(Struct):
    """A gaming day whose figures are final."""

    gaming_day: date
    by: str
    badge: str
    at: datetime
    note: str | None
    recounts_out: Annotated[
        list[UUID], Meta(description="The shifts whose box someone had still to count again.")
    ]


@resource(
    Shift.objects.select_related("table", "rolled_into").prefetch_related("signatures"), table="table__code"
)
def SHIFTS(row: Shift, actor: Actor) -> ShiftView:
    following = getattr(row, "rolled_into", None)
    view = copied(
        row,
        ShiftView,
        table=row.table.code,
        rolled_into=following and following.id,
        unsigned=signatures.unsigned_papers(row),
        **asdict(figures_of(row)),
    )
    return _withheld(view, opener_too=follows_uncounted(row)) if is_withheld(row, actor) else view


def _withheld(view: ShiftView, *, opener_too: bool) -> WithheldShiftView:
    fields = asdict(view)
    fields |= dict.fromkeys(("buy_ins", "coupons", "closer", "closer_chips", "tray_within_uncertain"))
    fields |= {"win": replace(view.win, unrecorded=None), "variance": replace(view.variance, tray=None)}
    if opener_too:
        fields |= {"opener": None, "opener_chips": None}
    return WithheldShiftView(**fields, withheld=True)


@resource(DealerTurn.objects.all(), table="shift__table__code")
def TURNS(row: DealerTurn, actor: Actor) -> TurnView:
    return copied(row, TurnView)


@resource(Signature.objects.all(), table="shift__table__code")
def SIGNATURES(row: Signature, actor: Actor) -> SignatureView:
    return copied(row, SignatureView)


@resource(SignOff.objects.all())
def SIGN_OFFS(row: SignOff, actor: Actor) -> SignOffView:
    out = Finding.objects.filter(gaming_day=row.gaming_day, code="recount_out")
    return copied(row, SignOffView, recounts_out=list(out.values_list("shift", flat=True)))


class ShiftFilters(Paging):
    table: ByTable = None
    status: ShiftStatus | None = None
    dealer: ByDealer = None
    signed_off: bool | None = None
    gaming_day: date | None = None
    from_day: FromDay = None
    to_day: ToDay = None
