"""What was asked, signed and written off on a marker, in words."""

from datetime import datetime

from tables.books.askings import CHANGES
from tables.journal.kinds import kinds_under
from tables.journal.payloads import markers as payloads
from tables.journal.payloads.markers import Asking
from tables.journal.records import read_record
from tables.models import Marker, Record
from tables.values.money import format_amount


def history_of(marker: Marker) -> list[tuple[datetime, str]]:
    rows = Record.objects.filter(subject=marker.id, kind__in=kinds_under(payloads.MarkerRecord))
    records = sorted((read_record(each.body) for each in rows), key=lambda each: each.number)
    return [
        (each.time, in_words(each.data, each.by.name))
        for each in records
        if isinstance(each.data, payloads.MarkerRecord)
    ]


def asked_for(asking: Asking, number: int) -> str:
    """What was asked for, in words such as "to write off marker 7"."""
    if right := asking.correction:
        player = f"for {right.player}" if right.player else "with no player"
        return f"to correct marker {number} to {format_amount(right.amount)} ({right.tender}) {player}"
    return f"to {'write off' if asking.change == 'write_off' else 'reverse'} marker {number}"


def in_words(data: payloads.MarkerRecord, by: str) -> str:
    why = f": {data.reason}" if data.reason else "."
    match data:
        case payloads.MarkerWrittenOff():
            return f"{data.asking.by} and {by} wrote off {format_amount(data.owed)}{why}"
        case payloads.MarkerWriteOffReversed():
            return f"{by} reversed the write-off, so {format_amount(data.amount)} is owed again{why}"
        case payloads.MarkerSigned(second=False):
            return f"{by} asked {asked_for(data.asking, data.marker)}{why}"
    assert isinstance(data, payloads.MarkerSigned | payloads.MarkerSignatureWithdrawn), (
        "no other kind is left"
    )
    asked = f"{data.asking.by} had asked {asked_for(data.asking, data.marker)} ({data.asking.reason})."
    if isinstance(data, payloads.MarkerSigned):
        return f"{asked} {by} confirmed the {CHANGES[data.asking.change]}{why}"
    return f"{asked} That lapsed{why}" if data.lapsed else f"{asked} {by} withdrew that{why}"
