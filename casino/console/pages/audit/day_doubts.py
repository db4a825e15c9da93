"""What casts doubt on a gaming day, for its badges and for the warnings at its sign-off."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date

from django.db.models import Count, Q

from casino.audit.reports.after_sign_off import changed_days
from casino.audit.reports.verdicts import Verdict, verdicts
from tables.models import Finding

# The findings which say that stored data was changed behind Pitbook's back.
_TAMPERING = Q(code__in=("discrepancy", "journal_broken"))


@dataclass(frozen=True)
class Doubts:
    """`open_discrepancies` are among the `open_findings`.

    They stay open if the data is put back, and those about a signed-off day are filed under the day they were found on.
    """

    verdict: Verdict
    open_findings: int
    open_discrepancies: int
    changed_after_sign_off: bool

    @property
    def discrepancies(self) -> int:
        return self.verdict.discrepancies or self.open_discrepancies

    @property
    def unreconciled(self) -> bool:
        return not self.verdict.report or self.verdict.out_of_date

    @property
    def any(self) -> bool:
        return bool(
            self.discrepancies or self.unreconciled or self.open_findings or self.changed_after_sign_off
        )


def doubts_about(days: Collection[date]) -> dict[date, Doubts]:
    """What casts doubt on each of these days, in a fixed number of queries."""
    if not days:
        return {}
    still_open = Finding.objects.filter(gaming_day__in=days, status=Finding.Status.OPEN).order_by()
    counted = still_open.values_list("gaming_day").annotate(
        findings=Count("id"), discrepancies=Count("id", filter=_TAMPERING)
    )
    findings = {day: (of_any_kind, discrepancies) for day, of_any_kind, discrepancies in counted}
    changed = changed_days((min(days), max(days)))
    return {
        day: Doubts(verdict, *findings.get(day, (0, 0)), changed_after_sign_off=day in changed)
        for day, verdict in verdicts(days).items()
    }
