"""Break an amount into chips of each denomination, as a demo table's tray would hold it."""

from tables.forms import ChipCount
from tables.values.money import format_amount

# Each denomination in cents, and the per cent of what is left that it takes.
_MIX = ((500_00, 30), (100_00, 55), (25_00, 75), (5_00, 95), (1_00, 100), (50, 100), (25, 100), (1, 100))


def chips_worth(cents: int) -> ChipCount:
    counts = {}
    for denomination, share in _MIX:
        if count := cents * share // 100 // denomination:
            counts[format_amount(denomination)] = count
            cents -= count * denomination
    return ChipCount.parse(counts)
