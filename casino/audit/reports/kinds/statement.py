"""An account's statement: its opening balance, what moved it, and its closing balance."""

from datetime import date, datetime
from typing import Any, Literal
from uuid import UUID

from django.db import connection
from msgspec import Struct

from casino.audit.models import Report
from casino.audit.reports.causes import Cause, Link, PageOf, Row, day_link, search
from casino.audit.reports.cell_text import in_words
from casino.audit.reports.definition import Kind, in_one_part
from casino.audit.reports.documents import Cell, Column, Document, Section
from casino.audit.reports.parameters import Parameter
from ledger.models import Account
from tables.errors import Invalid
from tables.values.money import Amount
from tables.values.text import Name

MAX_LINES = 20_000

_LEGS = """
FROM ledger_transfer JOIN ledger_entry entry ON entry.id = entry_id
WHERE (source_id = %(account)s OR target_id = %(account)s)
"""
_RECEIVED = "coalesce(sum(cents) FILTER (WHERE target_id = %(account)s), 0)"
_GIVEN = "coalesce(sum(cents) FILTER (WHERE source_id = %(account)s), 0)"
_OPENING = f"SELECT {_RECEIVED} - {_GIVEN} {_LEGS} AND day < %(first)s"
_LINES = f"""
SELECT day, max(posted_at), kind,
       CASE WHEN %(singly)s AND kind <> 'round' THEN entry.id END,
       CASE WHEN %(singly)s THEN period END,
       CASE WHEN %(singly)s THEN corrects END,
       CASE WHEN %(singly)s THEN memo ELSE '' END,
       count(DISTINCT entry.id),
       array_agg(DISTINCT CASE WHEN source_id = %(account)s THEN target_id ELSE source_id END),
       {_RECEIVED}, {_GIVEN}
{_LEGS} AND day BETWEEN %(first)s AND %(last)s
GROUP BY 1, 3, 4, 5, 6, 7
ORDER BY 1, 2, 4, 3
LIMIT %(most)s
"""


class StatementLine(Struct, kw_only=True):
    """One `entry`, or several added up, as a shift's rounds are. `at` is when the last was posted."""

    gaming_day: date
    at: datetime
    kind: str
    entry: UUID | None
    shift: UUID | None
    corrects: UUID | None
    memo: str
    entries: int
    against: list[str]
    received: Amount
    given: Amount
    balance: Amount


class Statement(Struct, kw_only=True, tag_field="kind", tag="statement"):
    """A statement too long to list by `entry` has a line for each `day` and kind of entry instead."""

    account: str
    asset: str
    listed_by: Literal["entry", "day"]
    opening: Amount
    received: Amount
    given: Amount
    closing: Amount
    lines: list[StatementLine]


def _check_account(code: str) -> None:
    if not Account.objects.filter(code=code).exists():
        raise Invalid(f"The ledger has no account {code}. See /ledger/accounts.", pointer="/account")


ACCOUNT = Parameter(
    name="account",
    type=Name,
    description="The ledger account of a `statement`.",
    example="tray:BJ01",
    check=_check_account,
    advice="Name one of the accounts listed under Ledger, such as cage.",
)


def work(report: Report) -> Statement:
    return statement_of(Account.objects.get(code=ACCOUNT.of(report)), *report.days)


def statement_of(account: Account, first: date, last: date) -> Statement:
    """Call it within a snapshot."""
    params: dict[str, Any] = {"account": account.code, "first": first, "last": last}
    with connection.cursor() as cursor:
        opening = balance = int(cursor.execute(_OPENING, params).fetchone()[0])
        rows = cursor.execute(_LINES, {**params, "singly": True, "most": MAX_LINES + 1}).fetchall()
        if too_long := len(rows) > MAX_LINES:
            rows = cursor.execute(_LINES, {**params, "singly": False, "most": None}).fetchall()
    lines = []
    for day, at, kind, entry, shift, corrects, memo, entries, against, received, given in rows:
        balance += int(received - given)
        lines.append(
            StatementLine(
                gaming_day=day,
                at=at,
                kind=kind,
                entry=entry,
                shift=shift,
                corrects=corrects,
                memo=memo,
                entries=entries,
                against=against,
                received=Amount(received),
                given=Amount(given),
                balance=Amount(balance),
            )
        )
    return Statement(
        account=account.code,
        asset=account.asset,
        listed_by="day" if too_long else "entry",
        opening=Amount(opening),
        received=Amount(sum(each.received for each in lines)),
        given=Amount(sum(each.given for each in lines)),
        closing=Amount(balance),
        lines=lines,
    )


def document(result: Statement) -> Document:
    columns = [
        Column("Gaming day", "date"),
        Column("Posted", "time"),
        Column("What"),
        Column("Entries", "number"),
        Column("Against"),
        Column("Memo", "long_text"),
        *(Column(each, "money") for each in ("Received", "Given", "Balance")),
    ]
    rows: list[list[Cell]] = [[None, None, "Opening balance", None, None, None, None, None, result.opening]]
    for each in result.lines:
        against = ", ".join(each.against) if len(each.against) <= 3 else f"{len(each.against)} accounts"
        what = in_words(each.kind) + (" (of a signed-off day)" if each.corrects else "")
        entries = _entries(result.account, each)
        rows.append(
            Row(
                *(day_link(each.gaming_day), each.at),
                *(
                    Link(what, each.entry or each.shift or each.corrects or entries),
                    Link(each.entries, entries),
                ),
                Link(against, search("ledger_account", against) if len(each.against) == 1 else None),
                *(each.memo, each.received, each.given, each.balance),
            )
        )
    total: list[Cell] = ["Total", None, None, None, None, None, result.received, result.given, result.closing]
    note = (
        "The rounds of a shift are one line, at the time of the last."
        if result.listed_by == "entry"
        else "There are too many entries to list singly: each line is one kind of entry on one day."
    )
    section = Section(f"{result.account} ({result.asset})", columns, rows, total, note)
    return Document(f"Statement of {result.account}", [section])


def _entries(account: str, line: StatementLine) -> Cause:
    days = {"from_day": line.gaming_day, "to_day": line.gaming_day}
    return PageOf(
        "ledger_entries", filters={"account": account, "kind": line.kind, "shift": line.shift, **days}
    )


KIND = Kind(
    title="Statement",
    question="What moved one account?",
    required=[ACCOUNT],
    result=Statement,
    steps=in_one_part(work, Statement),
    carries_forward=True,
    layout=document,
)
