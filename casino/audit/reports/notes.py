"""Notes that more than one kind of report prints."""

from datetime import date

from casino.audit.reports.finality import SignedDay

TRAYS_ADDED_UP = (
    "Openers and closers are added up over shifts, so a tray that is rolled from one shift into the next "
    "counts in each. Their totals lead to the win, and are not the chips on the floor."
)


def signed_notes(signed: list[SignedDay]) -> list[str]:
    days: dict[str, list[date]] = {}
    for each in signed:
        days.setdefault(each.by, []).append(each.gaming_day)
    return [
        f"Signed off by {by}: {its[0]}."
        if len(its) == 1
        else f"Signed off by {by}: {len(its)} days from {its[0]} to {its[-1]}."
        for by, its in days.items()
    ]
