"""What is withheld from a reader until a shift's drop box is counted.

The counters must not learn what the box should hold. The buy-ins say that outright. So does any count of the tray,
since the rounds and slips, which a reader sees, explain all of its change but the buy-ins.
"""

from collections import Counter
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet

from casino.staff.rights import Right
from ledger.models import Entry
from ledger.reading import summed_moves
from tables.accounting import round_transfers
from tables.actors import Actor
from tables.models import Shift

_UNCOUNTED = Shift.objects.exclude(status=Shift.Status.COUNTED)
# These tell nothing of the box. Any other kind is withheld, so that a new one cannot leak by being forgotten.
_TELLS_NOTHING = Q(
    kind__in=(*round_transfers.ENTRY_KINDS, "opener", "fill", "credit", "fill_voided", "credit_voided")
)


def is_kept_blind(actor: Actor) -> bool:
    return not Right.READ_UNCOUNTED.held_by(actor)


def is_withheld(shift: Shift, actor: Actor) -> bool:
    return is_kept_blind(actor) and shift.status != Shift.Status.COUNTED


def follows_uncounted(shift: Shift) -> bool:
    """Whether the table's shift before this one awaits its count. This opener would give that closer away."""
    earlier = Shift.objects.filter(table=shift.table_id, id__lt=shift.id)
    return earlier.order_by("id").values_list("status", flat=True).last() == Shift.Status.CLOSED


def marked(entries: QuerySet[Entry]) -> QuerySet[Entry]:
    """Annotate each entry with `withheld`, in the statement that reads it."""
    return entries.annotate(withheld=Exists(_UNCOUNTED.filter(id=OuterRef("period"))) & ~_TELLS_NOTHING)


class WithheldSums(NamedTuple):
    """What each account has received and given in withheld entries."""

    received: Counter[str]
    given: Counter[str]

    def touch(self, account: str) -> bool:
        return account in self.received or account in self.given

    def net(self, account: str) -> int:
        return self.received[account] - self.given[account]


def withheld_sums(actor: Actor) -> WithheldSums:
    """Read it in one snapshot with the balances, or a buy-in made in between would show in them."""
    sums = WithheldSums(Counter(), Counter())
    if is_kept_blind(actor):
        # The ids are read first: the planner cannot tell how few they are, and would read the whole ledger.
        shifts = list(_UNCOUNTED.values_list("id", flat=True))
        for each in summed_moves(Entry.objects.filter(~_TELLS_NOTHING, period__in=shifts)):
            sums.received[each.target] += each.cents
            sums.given[each.source] += each.cents
    return sums
