"""Views and filters of the house's settings, rule sets and tables."""

from datetime import date, datetime
from typing import Annotated, Literal
from uuid import UUID

from django.db.models import OuterRef, Subquery
from django.utils import timezone
from msgspec import Meta, Struct

from casino.resources.listing import Paging
from casino.resources.registry import copied, resource
from casino.staff.rights import Right
from tables import rulesets
from tables.actors import Actor
from tables.blackjack.events import Banker, Bet
from tables.blackjack.kept import Kept
from tables.blackjack.rules import Rules
from tables.blackjack.wording import describe
from tables.errors import NotFound
from tables.forms import Code
from tables.inference.inferred import Decisions
from tables.journal.locked_house import settings_of
from tables.journal.payloads.play import StandingBetsSet
from tables.models import House, Limits, Round, RuleSet, Shift, Shoe, Table
from tables.rounds.kept import kept_in
from tables.rounds.standing_bets import standing_in
from tables.values.account_numbers import AccountNumbers
from tables.values.money import Amount


class HouseView(Struct):
    """The house's settings. A tray or drop variance above its threshold is a finding."""

    name: str
    time_zone: str
    day_starts_at: str
    currency: str
    tray_threshold: Amount
    drop_threshold: Amount
    cash_log_from: Amount
    cash_flag_above: Amount
    denominations: Annotated[list[str], Meta(description="The chips that the console asks for.")]
    slip_signers: list[str]
    enforce_credit: bool
    second_factor_roles: list[str]
    hold_threshold: Annotated[float, Meta(description="In percentage points, for the hold analysis.")]
    account_numbers: AccountNumbers
    gaming_day: Annotated[date, Meta(description="The gaming day it is now.")]


class RuleSetView(Struct):
    """One version of a rule set: every setting, and `sign`, the same in plain words."""

    code: str
    version: int
    preset: str
    rules: Rules
    sign: list[str]
    created_at: datetime
    created_by: str


class PresetsView(Struct):
    """Each preset's settings."""

    presets: dict[str, Rules]


class TableView(Struct):
    """A table, with the ids of its open shift, its open shoe and its round in play."""

    code: str
    ruleset: str
    seats: int
    min_bet: Amount
    max_bet: Amount | None
    side_min_bet: Amount | None
    side_max_bet: Amount | None
    retired: bool
    shift: UUID | None
    shoe: UUID | None
    round: UUID | None
    rounds_per_hour: int
    kept: Annotated[
        list[Kept] | None,
        Meta(description="Who stays on which minimum until the shift ends. For those who may read rounds."),
    ]
    decisions: Decisions
    round_pause: float | None
    standing_bets: Annotated[list[Bet] | None, Meta(description="For those who may read rounds.")]
    standing_banker: Banker | None


class LimitsView(Struct):
    """How a table was set up from `since` on."""

    since: datetime
    set_by: str
    ruleset: str
    seats: int
    min_bet: Amount
    max_bet: Amount | None
    side_min_bet: Amount | None
    side_max_bet: Amount | None
    retired: bool
    rounds_per_hour: int
    decisions: Decisions
    round_pause: float | None


@resource(House.objects.all())
def HOUSE(row: House, actor: Actor) -> HouseView:
    return HouseView(**settings_of(row), gaming_day=row.gaming_day(timezone.now()))


@resource(RuleSet.objects.all())
def RULESETS(row: RuleSet, actor: Actor) -> RuleSetView:
    return RuleSetView(
        row.code, row.version, row.preset, row.rules, describe(row.rules), row.created_at, row.created_by
    )


_NOW_AT_TABLE = {
    "open_shift": Shift.objects.filter(status=Shift.Status.OPEN),
    "open_shoe": Shoe.objects.filter(closed_at=None),
    "in_play": Round.objects.filter(status=Round.Status.IN_PLAY),
}


@resource(
    Table.objects.annotate(
        **{
            name: Subquery(rows.filter(table=OuterRef("id")).values("id"))
            for name, rows in _NOW_AT_TABLE.items()
        },
        **{
            name: Subquery(_NOW_AT_TABLE["open_shift"].filter(table=OuterRef("id")).values(name))
            for name in ("kept", "standing_bets")
        },
    ),
    table="code",
)
def TABLES(row: Table, actor: Actor) -> TableView:
    shift, shoe, round_ = (getattr(row, name, None) for name in _NOW_AT_TABLE)
    kept = kept_at(row) if Right.READ_PLAY.held_by(actor) else None
    standing = standing_at(row) if Right.READ_PLAY.held_by(actor) else None
    return copied(
        row,
        TableView,
        shift=shift,
        shoe=shoe,
        round=round_,
        kept=kept,
        standing_bets=standing and standing.bets,
        standing_banker=standing and standing.banker,
    )


def standing_at(table: Table) -> StandingBetsSet:
    """A table's standing bets. The row must come from `TABLES`, which reads them with it."""
    return standing_in(getattr(table, "standing_bets", None))


def kept_at(table: Table) -> list[Kept]:
    """Of a row of `TABLES`. Each has the minimum that holds for them now, which is the table's if that is lower."""
    kept = kept_in(getattr(table, "kept", None))
    return [Kept(each.player, Amount(min(each.min_bet, table.min_bet))) for each in kept]


@resource(Limits.objects.all(), table="table__code")
def LIMITS(row: Limits, actor: Actor) -> LimitsView:
    return copied(row, LimitsView)


class RuleSetFilters(Paging):
    code: Code | None = None
    preset: Code | None = None


class TableFilters(Paging):
    ruleset: Code | None = None
    retired: bool | None = None
    order: Annotated[Literal["newest", "oldest"], Meta(description="By when they were added.")] = "oldest"


def newest_ruleset(code: Code) -> RuleSet:
    if newest := rulesets.newest(code):
        return newest
    raise NotFound(f"There is no rule set {code}.")
