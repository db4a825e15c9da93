"""The exceptions report: all that departed from routine, with who and when, and who may do what.

To add a source of exceptions, write a function from a `Scope` to its `Irregularity`s, and list it in `SOURCES`.
"""

from collections.abc import Callable, Iterable
from itertools import islice

from msgspec import Struct

from casino.audit.models import Report
from casino.audit.reports.causes import Cause, Link, PageOf, Row, SectionOf
from casino.audit.reports.cell_text import in_words
from casino.audit.reports.definition import Kind, Steps
from casino.audit.reports.documents import Cell, Column, Document, Section
from casino.audit.reports.guesses import GUESSES, guesses_cell, with_guesses
from casino.audit.reports.kinds.exceptions import (
    counts,
    credit,
    paperwork,
    patrons,
    play,
    readings,
    set_up,
    supervising,
    webhooks,
)
from casino.audit.reports.kinds.exceptions.scope import Irregularity, Scope
from casino.audit.reports.kinds.exceptions.set_up import RoleHolders
from casino.audit.reports.parameters import TABLE
from ledger.snapshot import snapshot
from tables.journal.kinds import RecordKind
from tables.values import codec

MAX_LISTED = 20_000

Sources = dict[str, tuple[str, Callable[[Scope], Iterable[Irregularity]]]]

_OF_PATRONS: Sources = {
    "credit_limits": ("Credit limit changes", patrons.credit_limits),
    "merges": ("Patrons merged", patrons.merges),
    "cards_taken_off": ("Cards taken off patrons", patrons.cards_taken_off),
    "bars_lifted": ("Bars lifted or cut short", patrons.bars_lifted),
    "erasures": ("Patrons erased", patrons.erasures),
}
# Not every house has these, so they are left out when they are empty.
_IF_ANY: Sources = {
    "write_offs": ("Markers written off", credit.written_off),
    "marker_askings": ("Changes to markers that take two people", credit.askings),
    **_OF_PATRONS,
    "voided_rating_slips": ("Voided rating slips", supervising.voided_rating_slips),
    "voided_rundowns": ("Voided rundowns", supervising.voided_rundowns),
    "uncounted_coupons": ("Coupons that were not counted", counts.uncounted_coupons),
    "readings_replaced": ("Inferred rounds that were entered again", readings.replaced),
    "read_again": ("Inferred rounds that a payout gave other dues", readings.read_again),
    "webhooks": ("Webhooks added or changed", webhooks.changes),
}
SOURCES: Sources = {
    "findings": ("Findings", play.findings),
    "voided_rounds": ("Voided rounds", play.voided_rounds),
    "rulings": ("Rulings", play.rulings),
    "undos": ("Undos and corrections in rounds", play.undos),
    "voided_slips": ("Voided slips", paperwork.voided_slips),
    "reversals": ("Reversed exchanges", paperwork.reversals),
    "shift_corrections": ("Corrections to shifts", paperwork.shift_corrections),
    "disagreeing_counts": ("Counts that disagreed", counts.disagreeing),
    "missing_signatures": ("Missing countersignatures", paperwork.missing_signatures),
    "pending_slips": ("Pending slips", paperwork.pending_slips),
    "overdue_markers": ("Markers over 24 hours in the pit", paperwork.overdue_markers),
    "refusals": ("Refused requests", set_up.refusals),
    "lockouts": ("Lockouts", set_up.lockouts),
    "set_up_changes": ("Rule, limit and setting changes", set_up.set_up_changes),
    "access_changes": ("Account, password and key changes", set_up.access_changes),
    "make_goods": ("Payouts made good", paperwork.payouts_made_good),
    "withdrawn_voids": ("Voids of slips that were withdrawn", paperwork.voids_withdrawn),
    **_IF_ANY,
}
_ROLES = "roles"


class ExceptionList(Struct):
    """One source's exceptions. Not `complete` when there were too many to list: ask for less at a time."""

    source: str
    title: str
    complete: bool
    items: list[Irregularity]


class Exceptions(Struct, tag_field="kind", tag="exceptions"):
    """`roles` is who may do what, as it stood when the report ran."""

    groups: list[ExceptionList] = []
    roles: list[RoleHolders] = []


def plan(report: Report) -> list[str]:
    return [*SOURCES, _ROLES]


def work(report: Report, key: str) -> Exceptions:
    with snapshot():
        if key == _ROLES:
            return Exceptions(roles=set_up.roles())
        title, source = SOURCES[key]
        found = with_guesses(islice(source(Scope(report)), MAX_LISTED + 1))
    if not found and key in _IF_ANY:
        return Exceptions()
    listed = sorted(found[:MAX_LISTED], key=lambda each: (each.gaming_day, each.at))
    return Exceptions([ExceptionList(key, title, len(found) <= MAX_LISTED, listed)])


def assemble(report: Report, results: list[str]) -> Exceptions:
    parts = [codec.decode(result, Exceptions) for result in results]
    return Exceptions(
        [each for part in parts for each in part.groups], [each for part in parts for each in part.roles]
    )


def document(result: Exceptions) -> Document:
    summary = Section(
        "Summary",
        [Column("Kind of exception"), Column("Listed", "number")],
        [Row(Link(each.title, SectionOf(each.title)), len(each.items)) for each in result.groups],
        total=["Total", sum(len(each.items) for each in result.groups)],
        note=" ".join(f"{each.title}: {_cut_short(each)}" for each in result.groups if not each.complete),
    )
    rights = Section(
        "What each role may do",
        [Column("Role"), Column("May", "long_text")],
        [[each.role, "; ".join(each.may)] for each in result.roles],
    )
    holders = Section(
        "Who holds each role",
        [Column("Role"), Column("Account"), Column("Badge"), Column("Status"), Column("Live keys", "number")],
        [
            Row(
                *(role.role, Link(each.name, PageOf("accounts")), each.badge),
                *("active" if each.active else "disabled", each.keys),
            )
            for role in result.roles
            for each in role.accounts
        ],
        note="As it stood when the report ran. Accounts that share a badge are one person.",
    )
    listed = [_section(each) for each in result.groups if each.items]
    return Document("Exceptions", [summary, *listed, rights, holders])


def _cut_short(group: ExceptionList) -> str:
    return "" if group.complete else "There are more than these. Ask for fewer days, or for one table."


_COLUMNS = (
    Column("Gaming day", "date"),
    Column("When", "time"),
    Column("Table"),
    Column("Round", "number"),
    GUESSES,
    Column("What"),
    Column("Amount", "money"),
    Column("By"),
    Column("Dealer"),
    Column("Detail", "long_text"),
    Column("Status", "long_text"),
    Column("Resolved", "time"),
)


def _section(group: ExceptionList) -> Section:
    rows = [_cells(each, _cause(group.source, each)) for each in group.items]
    plain = [Row(*row) for row in rows]
    used = [place for place in range(len(_COLUMNS)) if any(row[place] is not None for row in plain)]
    return Section(
        group.title,
        [_COLUMNS[place] for place in used],
        [Row(*(row[place] for place in used)) for row in rows],
        note=_cut_short(group),
    )


def _cause(source: str, each: Irregularity) -> Cause | None:
    """What has no id of its own leads to the page where it can be looked up."""
    match source:
        case "lockouts":
            return PageOf("logs", filters={"name": each.by})
        case "access_changes":
            return PageOf("accounts")
        case "set_up_changes" if each.table:
            return PageOf("table_history", each.table)
        case "set_up_changes" if each.code == RecordKind.RULESET:
            return PageOf("rulesets")
        case "voided_rating_slips":
            return PageOf("rating_slip", each.subject)
        case "webhooks":
            return PageOf("webhook", each.subject)
        case "voided_rundowns":
            return each.shift
        case _ if source in _OF_PATRONS:
            return PageOf("patron", each.subject)
    return each.subject or each.round or each.shift


def _cells(each: Irregularity, cause: Cause | None) -> list[Cell | Link]:
    status = f"{each.status} by {each.resolved_by}: {each.note}" if each.resolved_by else each.status
    return [
        *(each.gaming_day, each.at, Link(each.table, each.shift), Link(each.number, each.round)),
        guesses_cell(each.guesses),
        *(Link(in_words(each.code), cause), each.amount, each.by),
        *(each.dealer, each.detail, status, each.resolved_at),
    ]


KIND = Kind(
    title="Exceptions",
    question="What departed from routine, by whom and when?",
    optional=[TABLE],
    result=Exceptions,
    steps=Steps(plan, work, assemble),
    layout=document,
)
