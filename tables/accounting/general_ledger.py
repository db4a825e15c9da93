"""What the ledger's transfers come to in an accounting package's accounts. No Django. A debit is above zero.

The ledger keeps chips, cash and paper apart, and counts patrons' money too. A general ledger holds only the house's own
money and what it owes for chips. What patrons have given up, in all three assets together, is the win.
"""

from collections import Counter

from ledger.postings import Move
from tables.accounting import chart
from tables.accounting.chart import Purpose, family_of

_OVER_SHORT, _DROP_OVER_SHORT = family_of(chart.over_short("")), family_of(chart.drop_over_short(""))
# A transfer of cash or paper debits the account of its target, and credits that of its source.
_MONEY = {
    chart.CAGE_CASH: "cash",
    family_of(chart.drop("")): "uncounted_drop",
    chart.CAGE_CHECKS: "checks",
    **dict.fromkeys((chart.CAGE_MARKERS, family_of(chart.markers(""))), "markers"),
    chart.WRITTEN_OFF: "write_offs",
    **dict.fromkeys((chart.PATRONS_CASH, chart.PATRONS_CREDIT, chart.PATRONS_CHECKS), "win"),
    _DROP_OVER_SHORT: "win",
}
# Chips in the house's own hands are neither money nor a debt.
_IN_HAND = (chart.ISSUED, chart.CAGE, family_of(chart.tray("")))
_WITH_PATRONS = (chart.PLAYERS, family_of(chart.banker("")))


def debits_of(move: Move, *, awaits_count: bool) -> Counter[str]:
    """By the names of `AccountNumbers`. They add up to zero.

    `awaits_count` is for a shift whose win is still taken from its rounds, and so holds no variance of the tray.
    """
    debits = Counter[str]()
    for code, cents in ((move.target, move.cents), (move.source, -move.cents)):
        family = family_of(code)
        if family in _WITH_PATRONS:
            debits.update(win=cents, chips_outstanding=-cents)
        elif family == _OVER_SHORT:
            # What goes missing between two shifts is in neither's win.
            apart = awaits_count or move.purpose == Purpose.OPENER_DIFFERENCE
            debits.update({"over_short" if apart else "win": cents, "chips_over_short": -cents})
        elif family not in _IN_HAND:
            debits[_MONEY[family]] += cents
    return debits
