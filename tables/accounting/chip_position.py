"""How many chips are in the cage, in trays and with patrons, added up from the ledger."""

from collections import Counter

from msgspec import Struct

from ledger.models import Account
from tables.accounting import chart
from tables.values.money import Amount


class ChipPosition(Struct):
    """`in_service` is the sum of the other four. `outstanding` is what patrons hold, and so what the house
    owes for chips; `short` is what counts found missing from trays."""

    in_service: Amount
    cage: Amount
    trays: Amount
    outstanding: Amount
    short: Amount


def chip_position() -> ChipPosition:
    held: Counter[str] = Counter()
    for code, balance in Account.objects.filter(asset="chips").values_list("code", "balance"):
        held[chart.family_of(code)] += balance
    sums = (
        -held[chart.ISSUED],
        held[chart.CAGE],
        held["tray"],
        held["players"] + held["banker"],
        held["over_short"],
    )
    return ChipPosition(*map(Amount, sums))
