"""The trial balance, as it stands now and as a report over gaming days."""

from itertools import groupby
from operator import attrgetter
from typing import Annotated, Literal

from django.db import connection
from msgspec import UNSET, Meta, Struct, UnsetType

from casino.audit.models import Report
from casino.audit.reports.causes import Link, Row, search
from casino.audit.reports.cell_text import in_figures
from casino.audit.reports.definition import Kind, in_one_part
from casino.audit.reports.documents import Column, Document, Section
from ledger.reading import TrialBalance
from tables.accounting import chart
from tables.values.money import Amount


class TrialAccount(Struct):
    """`recomputed` is `received` less `given`; `balance` is what the account has kept."""

    code: str
    asset: str
    received: Amount
    given: Amount
    recomputed: Amount
    balance: Amount
    withheld: Annotated[
        Literal[True] | UnsetType, Meta(description="The figures leave out entries that are withheld.")
    ] = UNSET


class TrialBalanceView(Struct):
    """Balanced when each asset's `totals` is zero and every account's balance is what its transfers give."""

    balanced: bool
    totals: dict[str, Amount]
    accounts: list[TrialAccount]


def trial_balance_view(trial: TrialBalance) -> TrialBalanceView:
    accounts = [
        TrialAccount(
            line.code,
            line.asset,
            Amount(line.received),
            Amount(line.given),
            Amount(line.recomputed),
            Amount(line.balance),
        )
        for line in trial.lines
    ]
    return TrialBalanceView(
        trial.balanced, {asset: Amount(cents) for asset, cents in trial.totals.items()}, accounts
    )


# Every transfer is read, the later days' too, or the sums could not be held against the balances kept.
_OVER_DAYS = """
SELECT coalesce(account.code, moved.code), coalesce(asset, ''), coalesce(balance, 0),
       coalesce(opening, 0), coalesce(received, 0), coalesce(given, 0), coalesce(recomputed, 0)
FROM ledger_account account
FULL JOIN (
    SELECT code, sum(change) FILTER (WHERE day < %(first)s) AS opening,
           sum(change) FILTER (WHERE change > 0 AND day BETWEEN %(first)s AND %(last)s) AS received,
           sum(-change) FILTER (WHERE change < 0 AND day BETWEEN %(first)s AND %(last)s) AS given,
           sum(change) FILTER (WHERE day IS NOT NULL) AS recomputed
    FROM ledger_transfer LEFT JOIN ledger_entry entry ON entry.id = entry_id,
         LATERAL (VALUES (target_id, cents), (source_id, -cents)) leg(code, change)
    GROUP BY code
) moved ON moved.code = account.code
ORDER BY 2, 1
"""


class AccountOverDays(Struct):
    """`closing` is `opening` + `received` - `given`. `difference` is the balance that the account has kept,
    less what all its entries add up to."""

    code: str
    asset: str
    opening: Amount
    received: Amount
    given: Amount
    closing: Amount
    difference: Amount


class TrialBalanceReport(Struct, tag_field="kind", tag="trial_balance"):
    """The books at the end of `to_day`. Balanced when each asset's `totals` and every `difference` is zero."""

    balanced: bool
    totals: dict[str, Amount]
    chips_outstanding: Amount
    accounts: list[AccountOverDays]


def work(report: Report) -> TrialBalanceReport:
    with connection.cursor() as cursor:
        cursor.execute(_OVER_DAYS, {"first": report.from_day, "last": report.to_day})
        rows = cursor.fetchall()
    accounts = [
        AccountOverDays(
            code, asset, *map(Amount, (opening, got, gave, opening + got - gave, kept - recomputed))
        )
        for code, asset, kept, opening, got, gave, recomputed in rows
    ]
    totals = {
        asset: Amount(sum(each.closing for each in its))
        for asset, its in groupby(accounts, attrgetter("asset"))
    }
    with_patrons = (chart.players(""), chart.banker(""))
    outstanding = sum(
        each.closing for each in accounts if each.code == chart.PLAYERS or each.code.startswith(with_patrons)
    )
    balanced = not any(totals.values()) and not any(each.difference for each in accounts)
    return TrialBalanceReport(balanced, totals, Amount(outstanding), accounts)


def document(result: TrialBalanceReport) -> Document:
    money = ("opening", "received", "given", "closing", "difference")
    columns = [Column("Account"), *(Column(name.capitalize(), "money") for name in money)]
    sections = []
    for asset, group in groupby(result.accounts, attrgetter("asset")):
        its = [each for each in group if any(getattr(each, name) for name in money)]
        sections.append(
            Section(
                asset.capitalize() or "Accounts that are gone",
                columns,
                [Row(_account(each), *(getattr(each, name) for name in money)) for each in its],
                total=["Total", *(sum(getattr(each, name) for each in its) for name in money)],
            )
        )
    notes = [
        "The books balance."
        if result.balanced
        else "THE BOOKS DO NOT BALANCE. See the totals and differences.",
        f"Chips outstanding at the end: {in_figures(result.chips_outstanding)}.",
        "A difference is the balance that an account has kept, less what its entries add up to. "
        "Accounts with nothing to show are left out.",
    ]
    return Document("Trial balance", sections, notes=notes)


def _account(line: AccountOverDays) -> Link:
    """One that is gone has no asset, and no page."""
    return Link(line.code, search("ledger_account", line.code) if line.asset else None)


KIND = Kind(
    title="Trial balance",
    question="Do the books balance?",
    result=TrialBalanceReport,
    steps=in_one_part(work, TrialBalanceReport),
    carries_forward=True,
    layout=document,
)
