"""The format of a backup: a zip file whose manifest gives the SHA-256 of every other member."""

import hashlib
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import IO, Any
from zipfile import BadZipFile, ZipFile, ZipInfo

import msgspec
from msgspec import Struct

from casino.errors import CannotStart

FORMAT = 1
MANIFEST, DUMP, SECRET_KEY, SIGNER = "pitbook-backup.json", "database.dump", "secret_key", "signer/"
SIGNING_KEYS = f"{SIGNER}keys"
MAX_MANIFEST_BYTES = 16 * 1024 * 1024
# Nothing else is unpacked, so no name can lead out of its folder.
_MEMBER = re.compile(rf"{re.escape(DUMP)}|{SECRET_KEY}|{SIGNER}[\w%~-][\w%~.-]*")
# What zipfile raises for a broken length, offset, name, method or flag.
_UNREADABLE = (BadZipFile, EOFError, KeyError, OSError, RuntimeError, ValueError, zlib.error)


class Manifest(Struct):
    format: int
    made_at: datetime
    postgresql: int
    migrations: list[str]
    sha256: dict[str, str]


def add(archive: ZipFile, name: str, source: IO[bytes]) -> str:
    """Copy a file into the backup, and give its SHA-256."""
    digest, member = hashlib.sha256(), ZipInfo(name)
    member.external_attr = 0o600 << 16
    with archive.open(member, "w", force_zip64=True) as target:
        while chunk := source.read(1024 * 1024):
            digest.update(chunk)
            target.write(chunk)
    return digest.hexdigest()


def is_backup(path: Path) -> bool:
    try:
        with ZipFile(path) as archive:
            return MANIFEST in archive.namelist()
    except _UNREADABLE:
        return False


@contextmanager
def checked(path: Path) -> Iterator[tuple[ZipFile, Manifest]]:
    """The backup, once every byte of it has been found sound."""
    if not path.is_file():
        raise CannotStart(f"There is no file {path}. Name one that the `backup` command wrote.")
    with path.open("rb") as file:
        try:
            archive = ZipFile(file)
            member = archive.getinfo(MANIFEST)
        except _UNREADABLE:
            raise CannotStart(
                f"{path} is not a Pitbook backup, or was cut short. Name a file that the `backup` command wrote."
            ) from None
        try:
            with archive.open(member) as source:
                manifest = _manifest(source.read(MAX_MANIFEST_BYTES), path)
            _check_members(archive, manifest)
        except _UNREADABLE:
            raise CannotStart(f"{path} is damaged. Use another copy, or an earlier backup.") from None
        yield archive, manifest


def _manifest(text: bytes, path: Path) -> Manifest:
    fields = msgspec.json.decode(text, type=dict[str, Any])
    if fields["format"] != FORMAT:
        raise too_new(path)
    return msgspec.convert(fields, Manifest)


def _check_members(archive: ZipFile, manifest: Manifest) -> None:
    for name in {DUMP, SIGNING_KEYS, *manifest.sha256}:
        with archive.open(name) as source:
            digest = hashlib.file_digest(source, "sha256").hexdigest()  # type: ignore[call-overload]
        if not _MEMBER.fullmatch(name) or digest != manifest.sha256[name]:
            raise BadZipFile(name)


def too_new(path: Path) -> CannotStart:
    return CannotStart(f"{path} was made by a newer Pitbook. Upgrade this one, then restore it.")
