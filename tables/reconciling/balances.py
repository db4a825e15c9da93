"""The ledger's accounts and their balances.

To add a balance up again takes the whole history. So sums that must hold are tried first, and only one that fails
sets off the long search for the row.
"""

from collections import Counter
from collections.abc import Iterable

from django.db.models import Sum

from ledger.models import Account, Transfer
from ledger.reading import trial_balance
from tables.accounting import chart
from tables.models import Marker
from tables.reconciling.checking import Check
from tables.reconciling.exchanges import check_exchanges
from tables.reconciling.faults import Fault
from tables.reconciling.stored import stored
from tables.values.money import format_amount


def check_accounts(check: Check, tables: Iterable[str]) -> None:
    assets = chart.HOUSE_ACCOUNTS | {
        code: asset for table in tables for code, asset in chart.table_accounts(table).items()
    }
    for opened in (chart.WRITE_OFF_ACCOUNTS, chart.CHECK_ACCOUNTS):
        # The transfers are held against the journal on their own days.
        if Transfer.objects.filter(target__in=list(opened)).exists():
            assets |= opened
    found = stored(Account.objects.all())
    check.compare(Account, [{"code": code, "asset": asset} for code, asset in assets.items()], found)

    unpaid = Marker.objects.filter(status__in=(Marker.Status.IN_PIT, Marker.Status.IN_CAGE))
    no_markers = (chart.PATRONS_CREDIT, *chart.CHECK_ACCOUNTS)
    owed = Counter(
        {code: 0 for code, asset in assets.items() if asset == "markers" and code not in no_markers}
    )
    given_up = Marker.objects.filter(status=Marker.Status.WRITTEN_OFF)
    owed[chart.WRITTEN_OFF] = given_up.aggregate(cents=Sum("written_off", default=0))["cents"]
    for status, table, cents in unpaid.values_list("status", "table__code").annotate(Sum("owed")):
        owed[chart.CAGE_MARKERS if status == Marker.Status.IN_CAGE else chart.markers(table)] += cents
    balances = {row["code"]: row["balance"] for row in found}
    totals: Counter[str] = Counter()
    for row in found:
        totals[row["asset"]] += row["balance"]

    sums = [
        f"The {asset} accounts add up to {format_amount(cents)}, not to zero."
        for asset, cents in totals.items()
        if cents
    ]
    debts = [
        f"The account {code} holds {format_amount(balances[code])}, but its markers add up to {format_amount(cents)}."
        for code, cents in owed.items()
        if balances.get(code, cents) != cents
    ]
    if sums or debts:
        lines = [line for line in trial_balance().lines if line.asset]
        added_up = [{"code": line.code, "balance": line.recomputed} for line in lines]
        check.compare(Account, added_up, found)
        check.faults += [Fault("ledger", detail) for detail in (*sums, *debts)]
    if debts:
        check_exchanges(check, [], [], stored(Marker.objects.all()))
