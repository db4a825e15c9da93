"""Play that was not recorded is between the tray and the patrons, and is no over/short.

A closer and all that comes after it are booked against over/short, whatever the coverage, since that can still change.
A separate entry then takes the sum to the patrons, or brings it back.
"""

from django.db.models import Q

from ledger.models import Entry
from ledger.postings import Move, move, net_by_account
from ledger.reading import summed_moves
from tables.accounting import chart
from tables.accounting.chart import Purpose
from tables.models import Shift

ENTRY_KIND = "unrecorded_play"


def still_to_move(table: str, shift: Shift) -> list[Move]:
    """What the shift's stored entries lack for its coverage."""
    moves = summed_moves(Entry.objects.filter(Q(period=shift.id) | Q(corrects=shift.id)))
    if shift.coverage == Shift.Coverage.FULL:
        misplaced = [each for each in moves if each.purpose == Purpose.UNRECORDED]
    else:
        # What went missing between two shifts is short in any case.
        misplaced = [each for each in moves if each.purpose != Purpose.OPENER_DIFFERENCE]
    over_short = chart.over_short(table)
    return move(over_short, chart.players(table), net_by_account(misplaced)[over_short], Purpose.UNRECORDED)
