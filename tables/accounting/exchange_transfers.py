"""The ledger's transfers for each kind of exchange."""

from typing import NamedTuple, assert_never

from ledger.postings import Move, move
from tables.accounting import chart
from tables.accounting.chart import Purpose
from tables.accounting.parties import party_of
from tables.models import Exchange, Marker

Kind = Exchange.Kind


class Window(NamedTuple):
    """The accounts of the place where an exchange is made: the house's chips and cash, and the patrons' chips."""

    chips: str
    cash: str
    players: str


AT_THE_CAGE = Window(chart.CAGE, chart.CAGE_CASH, chart.PLAYERS)


def holder_of(marker: Marker) -> str:
    return chart.CAGE_MARKERS if marker.transferred_at else chart.markers(marker.table.code)


def moves_of(exchange: Exchange, at: Window) -> list[Move]:
    kind, cents, marker = Kind(exchange.kind), exchange.amount, exchange.marker
    match kind:
        case Kind.BUY_IN | Kind.PURCHASE | Kind.REDEMPTION:
            cents = -cents if kind == Kind.REDEMPTION else cents
            tendered = (chart.PATRONS_CREDIT, holder_of(marker)) if marker else (chart.PATRONS_CASH, at.cash)
            purpose = Purpose(kind)
            return move(at.chips, at.players, cents, purpose) + move(*tendered, cents, purpose)
        case Kind.REPAYMENT:
            assert marker, "a repayment names its marker"
            tendered = {
                "chips": (at.players, at.chips),
                "cash": (chart.PATRONS_CASH, at.cash),
                "check": (chart.PATRONS_CHECKS, chart.CAGE_CHECKS),
            }[str(exchange.tender)]
            released = move(holder_of(marker), chart.PATRONS_CREDIT, cents, Purpose.REPAYMENT)
            return move(*tendered, cents, Purpose.REPAYMENT) + released
        case Kind.MAKE_GOOD:
            finding = exchange.finding
            assert finding, "it is paid against a finding"
            banked = finding.round and finding.round.view.banker
            payer = chart.banker(exchange.table.code) if banked and exchange.table else at.chips
            party = party_of(finding.seat, finding.rider) if finding.seat else None
            return move(payer, at.players, cents, Purpose.MISPAY, party)
        case Kind.ISSUE:
            return move(chart.ISSUED, chart.CAGE, cents, Purpose.ISSUE)
        case Kind.WITHDRAWAL:
            return move(chart.CAGE, chart.ISSUED, cents, Purpose.ISSUE)
        case _:
            assert_never(kind)
