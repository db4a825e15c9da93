"""Checkpoints as C2SP signed notes (c2sp.org/signed-note and c2sp.org/tlog-checkpoint), with Ed25519."""

import re
from base64 import b64decode, b64encode
from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple, Self

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

MAX_NOTE_BYTES = 100_000
_ED25519 = b"\x01"
_SIGNATURE = re.compile(r"\N{EM DASH} ([^\s+]+) (\S+)")


class Malformed(ValueError):
    """The text is no key, note or checkpoint."""


class VerifierKey(NamedTuple):
    """Written as its name, its id in hex, and its type and bytes in base64, parted by `+`."""

    name: str
    public: bytes

    @property
    def id(self) -> bytes:
        return sha256(self.name.encode() + b"\n" + _ED25519 + self.public).digest()[:4]

    def __str__(self) -> str:
        return f"{self.name}+{self.id.hex()}+{b64encode(_ED25519 + self.public).decode()}"

    @classmethod
    def parse(cls, text: str) -> Self:
        match = re.fullmatch(r"([^\s+]+)\+([0-9a-f]{8})\+([A-Za-z0-9+/]{44})", text.strip())
        key = cls(match[1], b64decode(match[3])[1:]) if match and text.strip().isprintable() else None
        if key is None or str(key) != text.strip():
            raise Malformed("That is no key. Give the whole line that the `publickey` command prints.")
        return key


class Note(NamedTuple):
    """`signatures` holds each key's name, and its id followed by the signature."""

    text: bytes
    signatures: list[tuple[str, bytes]]

    @classmethod
    def parse(cls, note: bytes) -> Self:
        text, blank, lines = note.rpartition(b"\n\n")
        try:
            if len(note) > MAX_NOTE_BYTES or not blank or re.search(r"[\x00-\x09\x0b-\x1f]", note.decode()):
                raise ValueError
            *signed, end = lines.decode().split("\n")
            matches = [match for line in signed if (match := _SIGNATURE.fullmatch(line))]
            if end or not signed or len(matches) < len(signed):
                raise ValueError
            return cls(text + b"\n", [(match[1], b64decode(match[2], validate=True)) for match in matches])
        except ValueError:
            raise Malformed(
                "It is no signed note: lines of text, an empty line, then signature lines."
            ) from None

    def signed_by(self, keys: Sequence[VerifierKey]) -> VerifierKey | None:
        """The known key that signed it. Raises InvalidSignature if a known key's signature is false."""
        signer = None
        for name, signature in self.signatures:
            for key in keys:
                if (key.name, key.id) == (name, signature[:4]):
                    Ed25519PublicKey.from_public_bytes(key.public).verify(signature[4:], self.text)
                    signer = key
        return signer


class Checkpoint(NamedTuple):
    origin: str
    size: int
    root: bytes

    @classmethod
    def of(cls, note: Note) -> Self:
        match = re.fullmatch(
            r"([^\n]+)\n(0|[1-9][0-9]{0,18})\n([A-Za-z0-9+/]{43}=)\n(?:[^\n]+\n)*", note.text.decode()
        )
        if match is None:
            raise Malformed("It is no checkpoint: an origin, a size and a root hash, a line each.")
        return cls(match[1], int(match[2]), b64decode(match[3]))

    def signed(self, name: str, key: Ed25519PrivateKey) -> bytes:
        text = f"{self.origin}\n{self.size}\n{b64encode(self.root).decode()}\n".encode()
        signature = VerifierKey(name, key.public_key().public_bytes_raw()).id + key.sign(text)
        return text + f"\n\N{EM DASH} {name} {b64encode(signature).decode()}\n".encode()


def origin_of(identity: str, journal: str, epoch: int) -> str:
    """A journal begins a new epoch only after a restore, since no checkpoint may contradict an earlier one."""
    return f"{identity}/{journal}" + (f"/restore-{epoch}" if epoch else "")


def journal_of(origin: str) -> str | None:
    match = re.fullmatch(r"pitbook/[0-9a-f]+/(house|table/[^/]+)(?:/restore-[0-9]+)?", origin)
    return match[1] if match else None


__all__ = ["Checkpoint", "InvalidSignature", "Malformed", "Note", "VerifierKey", "journal_of", "origin_of"]
