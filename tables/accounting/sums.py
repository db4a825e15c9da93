"""What a posting or a round adds to its shift's running sums. No Django. Signs are the house's."""

from collections import Counter
from collections.abc import Iterable

from ledger.postings import Move
from tables.accounting import chart
from tables.accounting.chart import Purpose
from tables.accounting.uncertainty import Uncertainty
from tables.blackjack.views import RoundView
from tables.inference.inferred import Inferred

MONEY_SUMS = ("due", "rulings", "mispays", "fills", "credits", "buy_ins", "markers", "cash")
SUMS = (*MONEY_SUMS, "settled", "payouts", "observed", "coupons", "inferred", "assumed", *vars(Uncertainty()))

# The sums that chips coming to the house add to, and with which sign.
_CHIPS: dict[str, tuple[tuple[str, int], ...]] = {
    Purpose.DUE: (("due", 1),),
    Purpose.FEE: (("due", 1),),
    Purpose.RULING: (("due", 1), ("rulings", 1)),
    Purpose.MISPAY: (("mispays", 1),),
    Purpose.FILL: (("fills", 1),),
    Purpose.CREDIT: (("credits", -1),),
    Purpose.BUY_IN: (("buy_ins", -1),),
    Purpose.REPAYMENT: (("buy_ins", -1),),
}


def tally_moves(table: str, moves: Iterable[Move]) -> Counter[str]:
    house = (chart.tray(table), chart.over_short(table))
    sums: Counter[str] = Counter()
    for move in moves:
        gained = move.cents * ((move.target in house) - (move.source in house))
        for name, sign in _CHIPS.get(move.purpose, ()):
            sums[name] += sign * gained
        if move.purpose == Purpose.COUNT:
            sums["cash"] += move.cents if move.target == chart.CAGE_CASH else -move.cents
        elif chart.PATRONS_CREDIT in (move.source, move.target):
            sums["markers"] += move.cents if move.source == chart.PATRONS_CREDIT else -move.cents
    return sums


def tally_round(view: RoundView, inferred: Inferred | None, *, assumed: bool) -> dict[str, int]:
    if view.status != "settled":
        return {}
    wagers = view.wagers
    observed = sum(each.paid is not None for each in wagers)
    sums = {"settled": 1, "payouts": len(wagers), "observed": observed, "coupons": view.coupons}
    if inferred:
        sums |= {"inferred": 1, **vars(Uncertainty.of_round(inferred, player_banks=bool(view.banker)))}
    return sums | {"assumed": 1} if assumed else sums
