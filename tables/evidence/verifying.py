"""Checking a bundle offline. It reads the journal as a stream, twice: to hash it, then to replay it."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import IO, Any
from uuid import UUID
from zipfile import BadZipFile, ZipFile

import msgspec
from msgspec import Raw, Struct

from tables.accounting import chart
from tables.evidence import bundles
from tables.evidence.bundles import Manifest
from tables.evidence.merkle import TILE, Tree, leaf_hash, root_by_path, root_of
from tables.evidence.notes import (
    MAX_NOTE_BYTES,
    Checkpoint,
    InvalidSignature,
    Malformed,
    Note,
    VerifierKey,
    journal_of,
)
from tables.evidence.replaying import Replay
from tables.journal.kinds import RecordKind
from tables.journal.records import FORMAT, HOUSE, journal_name, table_code
from tables.values import codec
from tables.values.complaints import complaint
from tables.values.money import format_amount

FAULTS_SHOWN = 50
_MAX_MANIFEST_BYTES = 8 * 1024 * 1024


class UnreadableBundle(Exception):
    """The file is no bundle, so nothing can be said of it."""


@dataclass
class Verdict:
    """Plain sentences. The bundle is sound if `broken` is empty."""

    proved: list[str] = field(default_factory=list)
    broken: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    more_broken: int = 0

    def fault(self, sentence: str) -> None:
        if len(self.broken) < FAULTS_SHOWN:
            self.broken.append(sentence)
        else:
            self.more_broken += 1


class _Outline(Struct):
    opening: Raw = Raw()
    outcome: Raw = Raw()
    table: Any = None


class _Head(Struct):
    """What a record keeps in every format, so that any release can check its place and signature."""

    format: int
    journal: str
    number: int
    kind: str
    time: str
    data: _Outline
    subject: UUID | None = None


def verify(file: IO[bytes], keys: Sequence[VerifierKey], earlier: bytes | None = None) -> Verdict:
    """Raises UnreadableBundle. `earlier` is a checkpoint that the auditor kept."""
    try:
        with ZipFile(file) as bundle:
            return _Verification(bundle, keys).run(earlier)
    except (
        BadZipFile,
        zlib.error,
        EOFError,
        OSError,
        NotImplementedError,
        RuntimeError,
        UnicodeError,
    ) as error:
        raise UnreadableBundle(f"It is not a zip that can be read: {error}.") from None


class _Verification:
    def __init__(self, bundle: ZipFile, keys: Sequence[VerifierKey]) -> None:
        self.bundle, self.keys, self.verdict = bundle, keys, Verdict()
        self.names = bundle.namelist()
        for name in (bundles.JOURNAL, bundles.CHECKPOINT):
            # With two of one name, a person could be shown the one that was not checked.
            if self.names.count(name) != 1:
                raise UnreadableBundle(f"A bundle holds one {name}, and this has {self.names.count(name)}.")
        self.manifest = self._manifest()
        self.amended: dict[UUID, int] = {}
        self.tables: list[str] = []
        self.last_time = ""
        self.newest_format = FORMAT

    def run(self, earlier: bytes | None) -> Verdict:
        kept = self._kept(earlier) if earlier is not None else None
        checkpoint = self._signed(self._small(bundles.CHECKPOINT, MAX_NOTE_BYTES), "The checkpoint")
        journal = checkpoint and journal_of(checkpoint.origin)
        if checkpoint is None or journal is None:
            if checkpoint:
                self.verdict.fault(f"The checkpoint is of {checkpoint.origin}, which is no Pitbook journal.")
            return self.verdict
        if self.manifest.kind == "round":
            self._check_proofs(checkpoint, journal, kept)
        else:
            self._check_tree(checkpoint, journal, kept)
        if self.newest_format > FORMAT:
            # Only once the signature holds, or an edit could turn "broken" into "not checked".
            if self.verdict.broken:
                return self.verdict
            raise UnreadableBundle(
                f"It has records in format {self.newest_format}. Verify it with a newer Pitbook."
            )
        if journal == HOUSE:
            self._check_tables()
        else:
            self._replay(table_code(journal))
        if self.manifest.stopped_before:
            self.verdict.notes.append(
                f"By its own account it stops before record {self.manifest.stopped_before}, which holds a secret: "
                f"{self.manifest.stopped_because}."
            )
        return self.verdict

    def _small(self, name: str, most: int) -> bytes:
        with self.bundle.open(name) as member:
            return member.read(most + 1)

    def _manifest(self) -> Manifest:
        if bundles.MANIFEST not in self.names:
            return Manifest(bundles.FORMAT, "journal")
        try:
            manifest = codec.decode(self._small(bundles.MANIFEST, _MAX_MANIFEST_BYTES), Manifest)
        except msgspec.DecodeError as error:
            raise UnreadableBundle(f"Its {bundles.MANIFEST} cannot be read. {complaint(error)}") from None
        if manifest.format > bundles.FORMAT:
            raise UnreadableBundle(f"It is in format {manifest.format}. Verify it with a newer Pitbook.")
        return manifest

    def _signed(self, text: bytes, what: str, *, quiet: bool = False) -> Checkpoint | None:
        """The checkpoint, also if its signature fails, so that the reader learns what else is wrong."""
        try:
            note = Note.parse(text)
            checkpoint = Checkpoint.of(note)
        except Malformed as error:
            self.verdict.fault(f"{what} is damaged. {error}")
            return None
        try:
            if (key := note.signed_by(self.keys)) is None:
                self.verdict.fault(f"{what} is not signed by your key.")
            elif not quiet:
                self.verdict.proved.append(
                    f"{what} of {checkpoint.origin} is signed by your key {key.id.hex()}."
                )
        except InvalidSignature:
            self.verdict.fault(f"{what}'s signature is false: it was changed after it was signed.")
        return checkpoint

    def _kept(self, text: bytes) -> Checkpoint:
        """The auditor's own copy is trusted as it is, also after the key that signed it was retired."""
        # Mail and editors change line ends and add a byte order mark.
        text = text.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n").strip() + b"\n"
        try:
            note = Note.parse(text)
            if note.signed_by(self.keys) is None:
                self.verdict.notes.append("Your earlier checkpoint is signed by a key that you did not give.")
            return Checkpoint.of(note)
        except Malformed as error:
            raise UnreadableBundle(f"Your earlier checkpoint cannot be read. {error}") from None
        except InvalidSignature:
            self.verdict.fault(
                "Your earlier checkpoint's signature is false: it was changed after it was signed."
            )
            return Checkpoint.of(note)

    def _lines(self) -> Iterator[bytes]:
        with self.bundle.open(bundles.JOURNAL) as member:
            while line := member.readline(bundles.MAX_RECORD_BYTES):
                if len(line) == bundles.MAX_RECORD_BYTES:
                    raise UnreadableBundle(f"A line of {bundles.JOURNAL} is longer than any record can be.")
                yield line.removesuffix(b"\n")

    def _heads(self, journal: str) -> Iterator[tuple[bytes, _Head | None]]:
        """Each line, read far enough to note what the replay must know beforehand."""
        in_play: set[UUID] = set()
        for place, line in enumerate(self._lines(), 1):
            try:
                head = codec.decode(line, _Head)
            except msgspec.DecodeError:
                self.verdict.fault(f"Line {place} is no record.")
                yield line, None
                continue
            self.newest_format = max(self.newest_format, head.format)
            if head.journal != journal:
                self.verdict.fault(f"Line {place} belongs to {head.journal}, not to {journal}.")
            if head.kind == RecordKind.ROUND and head.subject:
                if head.data.opening:
                    in_play.add(head.subject)
                elif head.subject not in in_play:
                    self.amended[head.subject] = head.number
                if head.data.outcome:
                    in_play.discard(head.subject)
            elif head.kind == RecordKind.TABLE_ADDED:
                self.tables.append(str(head.data.table))
            self.last_time = head.time
            yield line, head

    def _check_tree(self, checkpoint: Checkpoint, journal: str, kept: Checkpoint | None) -> None:
        tree, tile, expected = Tree(), [], 1
        root_then = tree.root if kept and kept.size == 0 else None
        changed: list[int] = []
        tiles = self._tiles()
        for line, head in self._heads(journal):
            if head and head.number != expected:
                self.verdict.fault(
                    f"Record {head.number} stands where record {expected} should: one is missing or moved."
                )
            expected = (head.number if head else expected) + 1
            tile.append(leaf_hash(line))
            tree.add(tile[-1])
            if len(tile) == TILE:
                if next(tiles, None) not in (None, root_of(tile)) and not changed:
                    changed = [tree.size - TILE + 1, tree.size]
                tile = []
            if kept and tree.size == kept.size:
                root_then = tree.root
        if tree.size != checkpoint.size:
            self.verdict.fault(
                f"The checkpoint seals {checkpoint.size} records, but the journal has {tree.size}."
            )
        elif tree.root != checkpoint.root:
            first, last = changed or (tree.size - len(tile) + 1, tree.size)
            where = (
                f" The first change is in records {first} to {last}."
                if first <= last and bundles.TILES in self.names
                else ""
            )
            self.verdict.fault(f"The records are not those that were signed.{where}")
        else:
            up_to = f", the last of them made at {self.last_time}" if tree.size else ""
            self.verdict.proved.append(f"Its {tree.size} records are exactly those that were signed{up_to}.")
        self._check_earlier(kept, checkpoint, tree.size, root_then)

    def _tiles(self) -> Iterator[bytes]:
        if bundles.TILES in self.names:
            with self.bundle.open(bundles.TILES) as member:
                yield from iter(lambda: member.read(32), b"")

    def _check_earlier(
        self, kept: Checkpoint | None, now: Checkpoint, size: int, root_then: bytes | None
    ) -> None:
        if kept is None:
            self.verdict.notes.append(
                "Whoever holds the signing key could have rewritten all of this. Keep this bundle's checkpoint, "
                "and give it as --checkpoint next time."
            )
        elif kept.origin != now.origin:
            self.verdict.fault(
                f"Your earlier checkpoint is of {kept.origin}: another journal, or from before a restore."
            )
        elif root_then is None:
            self.verdict.fault(
                f"Your earlier checkpoint seals {kept.size} records, but the journal now has {size}."
            )
        elif root_then != kept.root:
            self.verdict.fault(
                f"The first {kept.size} records differ from your earlier checkpoint: they were rewritten."
            )
        else:
            self.verdict.proved.append(
                f"It extends your earlier checkpoint: those {kept.size} records are unchanged."
            )

    def _check_proofs(self, checkpoint: Checkpoint, journal: str, kept: Checkpoint | None) -> None:
        proofs, faults, last = iter(self.manifest.proofs), len(self.verdict.broken), 0
        for line, head in self._heads(journal):
            number = head.number if head else 0
            root = root_by_path(leaf_hash(line), number - 1, checkpoint.size, next(proofs, []))
            if root != checkpoint.root or number <= last:
                self.verdict.fault(f"Record {number} is not in that place of the signed journal.")
            last = number
        if len(self.verdict.broken) == faults:
            self.verdict.proved.append(
                f"Each of its records is in the signed journal of {checkpoint.size} records."
            )
        if kept and kept != checkpoint:
            raise UnreadableBundle(
                "One round cannot be held against an earlier checkpoint. Use the table's bundle."
            )
        self.verdict.notes.append(
            "One round's bundle cannot show that no later correction was left out of it."
        )

    def _check_tables(self) -> None:
        faults = len(self.verdict.broken)
        for code in self.tables:
            name, what = bundles.TABLE_CHECKPOINTS + code, f"The checkpoint of table {code}"
            if name not in self.names:
                self.verdict.fault(
                    f"The house added table {code}, but it has no checkpoint: its journal is gone."
                )
            elif (
                checkpoint := self._signed(self._small(name, MAX_NOTE_BYTES), what, quiet=True)
            ) and journal_of(checkpoint.origin) != journal_name(code):
                self.verdict.fault(f"{what} is of {checkpoint.origin}.")
        if len(self.verdict.broken) == faults:
            self.verdict.proved.append(
                f"Each table it names has a checkpoint: {', '.join(self.tables) or 'none'}."
            )

    def _replay(self, table: str) -> None:
        whole, faults = self.manifest.kind == "journal", len(self.verdict.broken)
        replay = Replay(table, self.amended, whole=whole)
        for place, line in enumerate(self._lines(), 1):
            try:
                for fault in replay.check(line):
                    self.verdict.fault(f"Line {place}: {fault}")
            except (msgspec.DecodeError, LookupError, TypeError, ValueError):
                self.verdict.fault(f"Line {place} cannot be replayed: it is not a record of its kind.")
        if not whole and replay.rounds.total() != 1:
            self.verdict.fault("It does not hold exactly one closed round.")
        if len(self.verdict.broken) > faults:
            return
        self.verdict.proved.append(
            f"{replay.rounds['settled']} settled and {replay.rounds['void']} void rounds replay as recorded: "
            f"the players were due {format_amount(replay.due)} and were paid {format_amount(replay.paid)}."
        )
        if whole:
            tray = format_amount(replay.balances[chart.tray(table)])
            self.verdict.proved.append(
                f"The chips add up to every opener and closer, and leave the tray at {tray}."
            )
            self.verdict.notes += _guesses(replay)
        self.verdict.notes += replay.sentences
        self.verdict.notes += replay.corrected.values()
        if replay.unfinished:
            self.verdict.notes.append(
                f"{replay.unfinished} round ends after the bundle does, and was not replayed."
            )


def _guesses(replay: Replay) -> Iterator[str]:
    if inferred := replay.guesses["inferred"]:
        yield (
            f"Settled rounds that were inferred from their cards: {inferred}. Their decisions fit the cards, "
            "but nothing proves that they are those that were made."
        )
    if assumed := replay.guesses["assumed"]:
        yield f"Settled rounds with assumed bets, which nobody saw: {assumed}."
