"""Lay the general ledger out: as tables for people, and as one flat table for the accounting package."""

from collections import Counter
from collections.abc import Sequence

from casino.audit.reports.causes import Link, Row, SectionOf, day_link
from casino.audit.reports.cell_text import in_words
from casino.audit.reports.documents import Column, Document, Section
from casino.audit.reports.kinds.general_ledger.figures import GeneralLedger, LedgerDay
from casino.audit.reports.notes import signed_notes
from tables.values.account_numbers import ACCOUNT_TITLES

_ENTRIES = "Journal entries"
_DAY, _SIDES = Column("Gaming day", "date"), (Column("Debit", "money"), Column("Credit", "money"))
_NOTHING = "Nothing was booked on these days."


def document(result: GeneralLedger) -> Document:
    days = result.days
    notes = [f"THESE FIGURES MAY BE FALSE. {fault}" for fault in result.faults]
    if unsigned := [each.gaming_day for each in days if each.pending]:
        which = (
            f"The entry of {unsigned[0]}"
            if len(unsigned) == 1
            else f"The entries of {len(unsigned)} days from {unsigned[0]} to {unsigned[-1]}"
        )
        notes.append(f"NOT FINAL. {which} may still change. Post a day once it is signed off.")
    if any(each.finality == "preliminary" for each in days):
        notes.append(
            "A preliminary day's win is the master game report's estimate, and its memos say preliminary. "
            "Cash buy-ins stand in for a drop that is not yet counted."
        )
    notes += [
        "The win is the master game report's, so it holds the variances of trays and drop boxes. "
        "Over and short is what went missing from trays, or turned up, outside it.",
        "The CSV has the journal entries alone, for the accounting package.",
        *signed_notes(result.signed_off),
    ]
    sections = [_days(days), _accounts(days), _entries(days)]
    return Document("General ledger", sections, in_words(result.finality), notes, flat=_flat(days))


def _days(days: Sequence[LedgerDay]) -> Section:
    money = {
        "win": "Win",
        "tray_variance": "Of it, trays over or short",
        "drop_variance": "Of it, drop over or short",
        "corrected": "Corrections to earlier wins",
    }
    return Section(
        "Days",
        [
            *(_DAY, Column("Standing"), Column("Not final because", "long_text")),
            *(Column(heading, "money") for heading in money.values()),
        ],
        [
            Row(
                *(day_link(each.gaming_day), in_words(each.finality), " ".join(each.pending) or None),
                *(getattr(each, name) for name in money),
            )
            for each in days
        ],
        total=["Total", None, None, *(sum(getattr(each, name) for each in days) for name in money)]
        if days
        else None,
        empty=_NOTHING,
    )


def _accounts(days: Sequence[LedgerDay]) -> Section:
    net = Counter[tuple[str, str]]()
    for day in days:
        for line in day.lines:
            net[line.account, line.name] += line.debit - line.credit
    sides = {key: (max(cents, 0), max(-cents, 0)) for key, cents in sorted(net.items())}
    return Section(
        "Net by account",
        [Column("Account"), Column("Name"), *_SIDES],
        [
            Row(Link(number, SectionOf(_ENTRIES)), ACCOUNT_TITLES[name], debit or None, credit or None)
            for (number, name), (debit, credit) in sides.items()
        ],
        total=["Total", None, *map(sum, zip(*sides.values(), strict=True))] if sides else None,
        empty=_NOTHING,
    )


def _entries(days: Sequence[LedgerDay]) -> Section:
    rows = [
        Row(day_link(day.gaming_day), line.account, line.memo, line.debit or None, line.credit or None)
        for day in days
        for line in day.lines
    ]
    total = sum(each.debits for each in days), sum(each.credits for each in days)
    return Section(
        _ENTRIES,
        [_DAY, Column("Account"), Column("Memo", "long_text"), *_SIDES],
        rows,
        total=["Total", None, None, *total] if rows else None,
        empty=_NOTHING,
    )


def _flat(days: Sequence[LedgerDay]) -> Section:
    return Section(
        _ENTRIES,
        [
            *(Column("date", "date"), Column("account")),
            *(Column("debit", "money"), Column("credit", "money"), Column("memo")),
        ],
        [
            [day.gaming_day, line.account, line.debit, line.credit, line.memo]
            for day in days
            for line in day.lines
        ],
    )
