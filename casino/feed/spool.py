"""The lines that were read and not yet sent: a file that is appended to, and rewritten to trim it."""

import os
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Literal
from uuid import uuid4

import msgspec
from msgspec import Struct

from casino.feed.alarm import Alarm
from casino.feed.formats import FORMATS
from casino.feed.messages import MAX_BYTES, Gap, Message
from casino.files import folders


class BadSpool(Exception):
    """The file cannot be used, and has been left as it is."""


class Line(Struct, frozen=True):
    """One message, in any format. `text` holds the bytes as Latin-1, so that noise is kept as it came.

    `lost` says why it is a gap whatever its text: half of `8S` must not pass for an 8.
    """

    number: int
    key: str
    at: datetime
    text: str
    format: str = "lines"
    lost: str | None = None

    def meaning(self) -> Message:
        return Gap(self.lost) if self.lost else FORMATS[self.format].meaning(self.text, self.at)


class Head(Struct, tag="spool"):
    table: str


class Read(Struct, tag="read"):
    """What one read brought. `partial` is the start of a line whose end has not come."""

    lines: list[Line]
    partial: str
    format: str = "lines"


class Done(Struct, frozen=True, tag="done"):
    """How far sending has come. `sequence` is the last number used, and None until the server was asked.

    A `gap` is "new" until a card has been sent after it, and "known" until a card is placed again.
    """

    number: int = 0
    sequence: int | None = None
    gap: Literal["new", "known"] | None = None


_DECODER: msgspec.json.Decoder[Head | Read | Done] = msgspec.json.Decoder(Head | Read | Done)


class Spool:
    """Shared by one thread that reads and one that sends. The caller holds the file's lock."""

    def __init__(self, path: Path, table: str, alarm: Alarm, *, format: str, resends: bool) -> None:
        """`resends` says that the device will send again whatever was not acknowledged."""
        self.path, self.aside = path, path.with_name(f"{path.name}.aside")
        self.table, self.alarm, self.resends = table, alarm, resends
        self.waiting: deque[Line] = deque()
        self.done = Done()
        self.changed = threading.Condition()
        self.partial, self.format = "", format
        self._ended, self._untrimmed = False, 0
        torn = self._load()
        if resends:
            self.partial = ""
        elif torn and not torn.startswith(b'{"type":"d'):
            why = "was cut short as the spool was written, so a card may be missing"
            self._note(self._read([torn.decode("latin-1")], lost=why))
        elif self.partial and self.format != format:
            self._note(self._read([self.partial], lost="was begun in another format"))
        self.format = format
        self._rewrite()

    @property
    def count(self) -> int:
        """How many lines this spool has ever taken."""
        return self.done.number + len(self.waiting)

    def take(self, source: int) -> list[Line] | None:
        """Move what can be read now to the disk. None at the end of input."""
        # Locked before reading, so that bytes never wait in memory for the sender's turn at the disk.
        with self.changed:
            chunk = os.read(source, 4096).decode("latin-1")
            return self.add(chunk) if chunk else None

    def add(self, text: str) -> list[Line]:
        with self.changed:
            return self._keep(self._read(*FORMATS[self.format].split(self.partial + text)))

    def give_up(self, why: str | None) -> list[Line]:
        """Wait no more for the end of the partial line. With a reason it is a gap, even if it is empty."""
        with self.changed:
            return self._keep(self._read([self.partial] if why else [], lost=why))

    def end(self) -> None:
        with self.changed:
            self._ended = True
            self.changed.notify_all()

    def oldest(self) -> Line | None:
        """Waits for a line. None once input has ended and all is sent."""
        with self.changed:
            self.changed.wait_for(lambda: self.waiting or self._ended)
            return self.waiting[0] if self.waiting else None

    def mark(self, done: Done) -> None:
        with self.changed:
            self._note(done)
            self._untrimmed += 1
            # Rewriting a backlog after each line would take time in its square.
            if self._untrimmed >= len(self.waiting):
                self._insist(self._rewrite)
            else:
                self._insist(lambda: _append(self.path, msgspec.json.encode(done)))

    def set_aside(self, line: Line, why: str) -> None:
        text = line.text.encode("latin-1").decode(errors="backslashreplace")
        kept = msgspec.json.encode({"line": line.number, "at": line.at, "text": text, "why": why})
        self._insist(lambda: _append(self.aside, kept))
        self._insist(lambda: folders.sync(self.aside.parent))

    def _read(self, texts: list[str], partial: str = "", *, lost: str | None = None) -> Read:
        now, cut = datetime.now(UTC), MAX_BYTES + 1
        lines = [
            Line(number, uuid4().hex, now, text[:cut], self.format, lost)
            for number, text in enumerate(texts, self.count + 1)
        ]
        return Read(lines, partial[:cut], self.format)

    def _keep(self, read: Read) -> list[Line]:
        if read.lines or read.partial != self.partial:
            self._insist(lambda: _append(self.path, msgspec.json.encode(read)))
            self._note(read)
            self.changed.notify_all()
        return read.lines

    def _note(self, record: Read | Done) -> None:
        if isinstance(record, Read):
            self.waiting.extend(record.lines)
            self.partial, self.format = record.partial, record.format
        else:
            self.done = record
            while self.waiting and self.waiting[0].number <= record.number:
                self.waiting.popleft()

    def _load(self) -> bytes:
        """Gives the torn last line, if there is one."""
        if not self.path.exists():
            return b""
        if not self.path.is_file():
            raise BadSpool(f"{self.path} is not a file. Name another with --spool.")
        with self.path.open("rb") as file:
            for place, text in enumerate(file):
                if place and not text.endswith(b"\n"):
                    return text
                try:
                    record = _DECODER.decode(text)
                except ValueError:
                    record = None
                if record is None or isinstance(record, Head) != (place == 0):
                    raise BadSpool(
                        f"{self.path} is no spool, or is damaged at line {place + 1}. "
                        "Keep it for the pit, and name another with --spool."
                    )
                if isinstance(record, Read) and any(each.format not in FORMATS for each in record.lines):
                    raise BadSpool(f"{self.path} holds lines in a format that needs a newer Pitbook.")
                if not isinstance(record, Head):
                    self._note(record)
                elif record.table != self.table:
                    raise BadSpool(f"{self.path} is the spool of {record.table}. Name another with --spool.")
        return b""

    def _rewrite(self) -> None:
        draft = self.path.with_name(f"{self.path.name}.new")
        draft.unlink(missing_ok=True)
        records = (Head(self.table), self.done, Read(list(self.waiting), self.partial, self.format))
        _append(draft, b"\n".join(map(msgspec.json.encode, records)))
        draft.replace(self.path)
        folders.sync(self.path.parent)
        self._untrimmed = 0

    def _insist(self, write: Callable[[], None]) -> None:
        for attempt in count():
            try:
                write()
            except OSError as error:
                if attempt % 60 == 0:
                    self.alarm.ring(
                        f"Cannot write to {self.path.parent}: {error.strerror}. "
                        "Stop dealing and make room. Leave this running: it holds what it has read."
                    )
                time.sleep(0.5)
            else:
                if attempt:
                    self.alarm.say("The spool can be written again.")
                return


def _append(path: Path, record: bytes) -> None:
    """A whole line on the disk, or none of it."""
    file = os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
    try:
        size, left = os.fstat(file).st_size, record + b"\n"
        try:
            while left:
                left = left[os.write(file, left) :]
            os.fsync(file)
        except OSError:
            with suppress(OSError):
                os.ftruncate(file, size)
            raise
    finally:
        os.close(file)
