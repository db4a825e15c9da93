"""Exceptions in credit: write-offs, and the other changes to markers that take two people."""

from collections.abc import Iterator

from casino.audit.reports.kinds.exceptions.scope import Irregularity, Scope
from casino.audit.reports.write_offs import write_offs
from tables.books.marker_history import in_words
from tables.journal.kinds import RecordKind
from tables.journal.payloads.markers import MarkerSignatureWithdrawn, MarkerSigned
from tables.values.money import Amount


def written_off(scope: Scope) -> Iterator[Irregularity]:
    for each in write_offs(scope.days):
        if scope.table in (None, each.table):
            undone = each.amount < 0
            what = "is owed again" if undone else "was written off"
            yield Irregularity(
                code=RecordKind.MARKER_WRITE_OFF_REVERSED if undone else RecordKind.MARKER_WRITTEN_OFF,
                by=" and ".join(each.by),
                detail=f"Marker {each.number} of {each.player or 'no named patron'} {what}: {each.reason}",
                subject=each.marker,
                **{name: getattr(each, name) for name in ("gaming_day", "at", "table", "amount", "player")},
            )


def askings(scope: Scope) -> Iterator[Irregularity]:
    for record in scope.house_records(RecordKind.MARKER_SIGNED, RecordKind.MARKER_SIGNATURE_WITHDRAWN):
        data = record.data
        assert isinstance(data, MarkerSigned | MarkerSignatureWithdrawn), "only these kinds were asked for"
        if isinstance(data, MarkerSigned):
            step = "confirmed" if data.second else "asked"
        else:
            step = "lapsed" if data.lapsed else "withdrawn"
        if scope.table in (None, data.table):
            yield scope.of_record(
                record,
                code=f"{data.asking.change}_{step}",
                detail=in_words(data, record.by.name),
                table=data.table,
                amount=Amount(data.owed),
                player=data.player,
            )
