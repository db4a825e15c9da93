"""Appending to a journal. A write gathers its records, findings and postings here, and stores them at once."""

import secrets
from collections.abc import Sequence
from datetime import date
from uuid import UUID

from django.utils import timezone

from ledger import books, sql
from ledger.ids import new_id
from ledger.postings import Posting
from tables.actors import Actor, Role
from tables.journal.kinds import Payload, kind_of
from tables.journal.records import FORMAT, Envelope, Raised
from tables.models import Finding, Record, Shift, rows
from tables.values import codec
from tables.values.finding_codes import AnyCode
from tables.values.money import Amount

_APPEND = f"records AS ({rows.insert(Record, 'records', apart='body')})"
_RAISE = f"raised AS ({rows.insert(Finding, 'raised')})"
_SUPERSEDE = f"""
superseded AS (
    UPDATE tables_finding SET status = '{Finding.Status.SUPERSEDED}'
    WHERE id = ANY(%(superseded)s::uuid[]) AND {sql.CHECKED}
)"""


class Journal:
    """A journal that is written under the lock of its owner's row."""

    def __init__(self, key: int, name: str, length: int, by: Actor) -> None:
        self.key = key
        self.name = name
        self.length = length
        self.by = by
        # Read under the lock, so that times rise with the numbers.
        self.now = timezone.now()
        self.writes = sql.Writes()
        self._records: list[dict[str, object]] = []
        self._postings: list[Posting] = []
        # The findings of the records that are not saved yet.
        self.raised: list[Finding] = []
        self._superseded: list[UUID] = []

    def finding(self, code: AnyCode, detail: str, *, day: date, **about: object) -> Finding:
        """A new finding, to be stored with the record that raises it."""
        return Finding(
            id=new_id(),
            code=code,
            detail=detail,
            gaming_day=day,
            raised_at=self.now,
            raised_by=self.by.name,
            **about,
        )

    def append(
        self,
        data: Payload,
        *,
        shift: Shift | None = None,
        subject: UUID | None = None,
        posted: Sequence[Posting] = (),
        raised: Sequence[Finding] = (),
        superseded: Sequence[Finding] = (),
    ) -> None:
        """Add a record of the payload's kind, with the entries and findings that it brings."""
        self.record(
            kind_of(data),
            data,
            shift=shift,
            subject=subject,
            posted=posted,
            raised=[*raised, *self.findings_with(data, shift)],
            superseded=superseded,
        )

    def findings_with(self, data: Payload, shift: Shift | None) -> list[Finding]:
        """The findings that a record of any kind can bring."""
        return []

    def record(
        self,
        kind: str,
        data: object,
        *,
        shift: Shift | None = None,
        subject: UUID | None = None,
        posted: Sequence[Posting] = (),
        raised: Sequence[Finding] = (),
        superseded: Sequence[Finding] = (),
    ) -> None:
        """Use `append`, which checks the payload. This is for scripts written against release 1."""
        self.length += 1
        for finding in superseded:
            finding.status = Finding.Status.SUPERSEDED
        for finding in raised:
            finding.subject = subject
        envelope = Envelope(
            format=FORMAT,
            journal=self.name,
            number=self.length,
            kind=kind,
            time=self.now,
            by=self.by,
            salt=secrets.token_urlsafe(16),
            shift=shift.id if shift else None,
            subject=subject,
            data=data,
            posted=[posting for posting in posted if posting.moves],
            raised=[_as_raised(each) for each in raised],
            superseded=[finding.id for finding in superseded],
        )
        row = {
            "journal": self.key,
            "number": self.length,
            "kind": kind,
            "time": self.now,
            "shift": envelope.shift,
            "subject": subject,
            "device": self.by.id if self.by.role == Role.DEVICE else None,
            "body": codec.encode(envelope).decode(),
        }
        self._records.append(rows.with_defaults(Record, row))
        self._postings += envelope.posted
        self.raised += raised
        self._superseded += envelope.superseded

    def save(self) -> None:
        """Store what has been recorded so far."""
        self.take_writes().run()

    def take_writes(self) -> sql.Writes:
        """The statement that stores what has been recorded so far. The caller must run it."""
        writes, self.writes = self.writes, sql.Writes()
        if self._records:
            writes.add(_APPEND, **rows.with_column_apart("records", self._records, "body"))
        if self.raised:
            writes.add(_RAISE, raised=rows.as_json(rows.values_of(self.raised)))
        if self._superseded:
            writes.add(_SUPERSEDE, superseded=sql.as_array(self._superseded))
        books.post(self._postings, writes, at=self.now)
        self._records, self._postings, self.raised, self._superseded = [], [], [], []
        return writes


def _as_raised(finding: Finding) -> Raised:
    return Raised(
        id=finding.id,
        code=finding.code,
        seat=finding.seat,
        rider=finding.rider,
        amount=Amount.of(finding.amount),
        gaming_day=finding.gaming_day,
        table=finding.table.code if finding.table else None,
        shoe=finding.shoe_id,
        round=finding.round_id,
        rule=finding.rule,
        detail=finding.detail,
        dealer=finding.dealer,
        player=finding.player,
        patron=finding.patron,
        confidential=finding.confidential,
    )
