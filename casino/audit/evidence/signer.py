"""The signing key and each journal's last checkpoint, kept in a folder outside the database."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from urllib.parse import quote, unquote

import msgspec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from django.conf import settings
from msgspec import Struct

from casino.files import folders, locks
from tables.errors import WrongState
from tables.evidence.merkle import TILE, Tree
from tables.evidence.notes import Checkpoint, Note, VerifierKey, origin_of

HASH_BYTES = 32


class Keys(Struct):
    """`identity` names the house in every checkpoint, whichever key signs."""

    identity: str
    private: bytes
    retired: list[str] = []


class Seal(Struct):
    """A journal's last checkpoint. `base` is its tree as far as the start of its last tile."""

    note: bytes
    base: Tree
    signed_at: datetime
    epoch: int = 0

    @property
    def checkpoint(self) -> Checkpoint:
        return Checkpoint.of(Note.parse(self.note))


class Signer:
    def __init__(self) -> None:
        self.folder: Path = settings.SIGNER_DIR
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with self.locked("keys"):
                if not (self.folder / "keys").exists():
                    fresh = Keys(
                        f"pitbook/{secrets.token_hex(8)}", Ed25519PrivateKey.generate().private_bytes_raw()
                    )
                    _write(self.folder / "keys", msgspec.json.encode(fresh))
                self.keys = msgspec.json.decode((self.folder / "keys").read_bytes(), type=Keys)
        except (OSError, msgspec.DecodeError) as error:
            why = error.strerror if isinstance(error, OSError) else "its file of keys is damaged"
            detail = f"The signer's folder, {self.folder}, cannot be used: {why}."
            raise WrongState("signer_unavailable", detail) from None
        self._key = Ed25519PrivateKey.from_private_bytes(self.keys.private)

    @property
    def public_key(self) -> VerifierKey:
        return VerifierKey(self.keys.identity, self._key.public_key().public_bytes_raw())

    def rotate(self) -> None:
        with self.locked("keys"):
            private = Ed25519PrivateKey.generate().private_bytes_raw()
            keys = Keys(self.keys.identity, private, [*self.keys.retired, str(self.public_key)])
            _write(self.folder / "keys", msgspec.json.encode(keys))

    @contextmanager
    def locked(self, name: str) -> Iterator[None]:
        """Two processes that each extended a checkpoint on their own could sign a fork."""
        with locks.held(self._path(name, "lock")):
            yield

    def journals(self) -> set[str]:
        return {unquote(path.stem) for path in self.folder.glob("*.seal")}

    def last_seal(self, journal: str) -> Seal | None:
        try:
            return msgspec.json.decode(self._path(journal, "seal").read_bytes(), type=Seal)
        except FileNotFoundError:
            return None

    def is_current(self, seal: Seal) -> bool:
        return Note.parse(seal.note).signatures[0][1][:4] == self.public_key.id

    def sign(
        self, journal: str, tree: Tree, base: Tree, new_tiles: list[bytes], epoch: int, now: datetime
    ) -> Seal:
        """Hold the journal's lock. The tiles go first, so a crash leaves spare ones and never too few."""
        if new_tiles:
            with os.fdopen(
                os.open(self._path(journal, "tiles"), os.O_WRONLY | os.O_CREAT, 0o600), "wb"
            ) as file:
                file.seek((tree.size // TILE - len(new_tiles)) * HASH_BYTES)
                file.write(b"".join(new_tiles))
                file.flush()
                os.fsync(file.fileno())
        checkpoint = Checkpoint(origin_of(self.keys.identity, journal, epoch), tree.size, tree.root)
        seal = Seal(checkpoint.signed(self.keys.identity, self._key), base, now, epoch)
        _write(self._path(journal, "seal"), msgspec.json.encode(seal))
        return seal

    def tiles(self, journal: str, first: int, count: int) -> list[bytes]:
        if not count:
            return []
        with self._path(journal, "tiles").open("rb") as file:
            file.seek(first * HASH_BYTES)
            return [file.read(HASH_BYTES) for _ in range(count)]

    def set_aside(self, journal: str, seal: Seal) -> None:
        """Keep the last checkpoint of an epoch that is ending."""
        _write(self._path(journal, f"epoch-{seal.epoch}"), seal.note)

    def forget(self, journal: str) -> None:
        self._path(journal, "seal").unlink()

    def _path(self, name: str, kind: str) -> Path:
        return self.folder / f"{quote(name, safe='')}.{kind}"


def _write(path: Path, content: bytes) -> None:
    """On disk, whole, before anyone is shown it."""
    draft = path.with_name(f"{path.name}.new")
    with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
    folders.sync(path.parent)
