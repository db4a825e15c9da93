"""A shift cannot have full coverage while it has a round with assumed bets, since nobody saw what was staked."""

from django.db.models import QuerySet

from tables.accounting.figures import Coverage
from tables.errors import WrongState
from tables.journal.locked_table import LockedTable
from tables.journal.payloads.shifts import CoverageChanged
from tables.models import Round, Shift


def lower_coverage(locked: LockedTable, shift: Shift) -> None:
    """Call it before a round with assumed bets is recorded."""
    if shift.coverage == Shift.Coverage.PARTIAL or shift.signed_off:
        return
    shift.coverage = Shift.Coverage.PARTIAL
    shift.save(update_fields=["coverage"])
    reason = "A round has the table's standing bets, which nobody saw."
    locked.append(CoverageChanged("partial", reason, automatic=True), shift=shift)
    if not shift.is_open:
        locked.review(shift)


def assumed_rounds(shift: Shift) -> QuerySet[Round]:
    """With the round in play, which the shift's own count leaves out."""
    return shift.rounds.filter(assumed=True).exclude(status=Round.Status.VOID)


def check_coverage(shift: Shift, coverage: Coverage | None) -> None:
    if coverage == "full" and (count := assumed_rounds(shift).count()):
        rounds = "A round of this shift has" if count == 1 else f"{count:,} rounds of this shift have"
        raise WrongState(
            "bets_assumed",
            f"{rounds} standing bets, which nobody saw, so its coverage cannot be full. Leave it at partial.",
            pointer="/coverage",
        )
