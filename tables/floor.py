"""Setting tables up, changing their limits, and retiring them."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from django.db.models.functions import Upper
from msgspec import UNSET, Meta, UnsetType, field

from ledger.books import open_accounts
from tables import rulesets
from tables.accounting import chart
from tables.actors import Actor
from tables.errors import Invalid, WrongState
from tables.forms import MAX_TABLE_SEATS, Code, Form
from tables.inference.inferred import Decisions
from tables.journal.locked_house import HouseJournal, house_journal
from tables.journal.locked_table import LockedTable, lock_table
from tables.journal.payloads.house import TableAdded, TableChanged
from tables.models import Limits, Table
from tables.models.floor import USUAL_ROUNDS_PER_HOUR
from tables.values.money import Amount, Stake, Sum

LIMITS = ("min_bet", "max_bet", "side_min_bet", "side_max_bet")

Seats = Annotated[int, Meta(ge=1, le=MAX_TABLE_SEATS)]
RoundsPerHour = Annotated[int, Meta(ge=1, le=600, description="The pace that its rating slips assume.")]
SideMaximum = Annotated[Stake | None, Meta(description="Without it, `max_bet` holds for a side bet too.")]
Deciding = Annotated[
    Decisions, Meta(description="`inferred` works decisions out from the order of the cards.")
]
RoundPause = Annotated[
    float,
    Meta(gt=0, le=3600, description="At an inferred table, the seconds between cards that end a round."),
]


class NewTable(Form):
    """A table. It deals the newest version of `ruleset`, from each new shoe on."""

    code: Code
    ruleset: Code
    seats: Seats = 7
    min_bet: Sum = field(default_factory=Sum)
    max_bet: Stake | None = None
    rounds_per_hour: RoundsPerHour = USUAL_ROUNDS_PER_HOUR
    side_min_bet: Sum | None = None
    side_max_bet: SideMaximum = None
    decisions: Deciding = "keyed"
    round_pause: RoundPause | None = None


class TableChange(Form):
    """What to change. Limits, seats and `decisions` hold from the next round, and a rule set from the next shoe."""

    ruleset: Code | UnsetType = UNSET
    seats: Seats | UnsetType = UNSET
    min_bet: Sum | UnsetType = UNSET
    max_bet: Stake | UnsetType | None = UNSET
    retired: bool | UnsetType = UNSET
    rounds_per_hour: RoundsPerHour | UnsetType = UNSET
    side_min_bet: Sum | UnsetType | None = UNSET
    side_max_bet: Stake | UnsetType | None = UNSET
    decisions: Deciding | UnsetType = UNSET
    round_pause: RoundPause | UnsetType | None = UNSET


def add_table(form: NewTable, *, by: Actor) -> Table:
    [table] = add_tables([form], by=by)
    return table


def add_tables(forms: Sequence[NewTable], *, by: Actor) -> list[Table]:
    """In a few statements, however many they are, since every exchange waits for the house's lock."""
    tables = [Table(**form.given() | {"code": str(form.code)}) for form in forms]
    with house_journal(by=by) as journal:
        codes = [table.code.upper() for table in tables]
        if taken := Table.objects.alias(key=Upper("code")).filter(key__in=codes).first():
            raise WrongState("already_exists", f"There is a table {taken.code} already.", pointer="/code")
        _check(tables)
        _put_in_force(Table.objects.bulk_create(tables), journal, TableAdded)
        open_accounts(
            {code: asset for each in tables for code, asset in chart.table_accounts(each.code).items()}
        )
    return tables


def change_table(code: str, change: TableChange, *, by: Actor) -> Table:
    with lock_table(code, by=by) as locked:
        change_locked_table(locked, change)
    return locked.table


def change_locked_table(locked: LockedTable, change: TableChange) -> bool:
    """Whether that changed anything."""
    with house_journal(by=locked.by) as journal:
        table = locked.table
        if change.retired is True and locked.shift:
            raise WrongState("shift_open", f"Table {table.code} has an open shift. Close it first.")
        before = _set_up(table)
        if change.decisions == "keyed":
            table.round_pause = None
        for name, value in change.given().items():
            setattr(table, name, value)
        if changed := _set_up(table) != before:
            _check([table])
            table.save()
            _put_in_force([table], journal, TableChanged)
    return changed


def faults_of(table: Table) -> Iterator[Invalid]:
    """The settings that contradict each other."""
    if table.max_bet is not None and table.max_bet < table.min_bet:
        yield Invalid("The maximum bet cannot be below the minimum.", pointer="/max_bet")
    if table.side_max_bet is not None and table.side_max_bet < (table.side_min_bet or 0):
        yield Invalid("The maximum side bet cannot be below the minimum.", pointer="/side_max_bet")
    if table.round_pause and table.decisions != "inferred":
        yield Invalid(
            "A pause ends rounds only at a table whose decisions are inferred.", pointer="/round_pause"
        )


def _set_up(table: Table) -> dict[str, Any]:
    return {
        "ruleset": str(table.ruleset),
        "seats": table.seats,
        "min_bet": Amount(table.min_bet),
        "max_bet": Amount.of(table.max_bet),
        "retired": table.retired,
        "rounds_per_hour": table.rounds_per_hour,
        "side_min_bet": Amount.of(table.side_min_bet),
        "side_max_bet": Amount.of(table.side_max_bet),
        "decisions": table.decisions,
        "round_pause": table.round_pause,
    }


def _check(tables: Sequence[Table]) -> None:
    for ruleset in dict.fromkeys(table.ruleset for table in tables):
        if rulesets.newest(ruleset) is None:
            raise Invalid(f"There is no rule set {ruleset}. Post it to /rulesets first.", pointer="/ruleset")
    for table in tables:
        for fault in faults_of(table):
            raise fault


def _put_in_force(
    tables: Sequence[Table], journal: HouseJournal, payload: type[TableAdded | TableChanged]
) -> None:
    Limits.objects.bulk_create(
        Limits(table=table, since=journal.now, set_by=journal.by.name, **_set_up(table)) for table in tables
    )
    for table in tables:
        journal.append(payload(table=table.code, **_set_up(table)))
