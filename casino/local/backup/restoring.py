"""Restore a backup into an empty data folder. The database is built aside and moved into place last."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

import msgspec
from django.conf import settings
from django.db.migrations.loader import MigrationLoader

from casino.audit.evidence.signer import Keys
from casino.errors import CannotStart
from casino.files import folders, locks
from casino.local.backup import archive
from casino.local.backup.archive import Manifest
from casino.local.postgres.cluster import Cluster, gist


class Restored(NamedTuple):
    manifest: Manifest
    kept_signer: bool


def restore(path: Path) -> Restored:
    house = Cluster(settings.PITBOOK_HOME)
    _check_empty(house)
    with archive.checked(path) as (zipped, manifest):
        if set(manifest.migrations) - set(map(".".join, MigrationLoader(None).disk_migrations)):
            raise archive.too_new(path)
        folders.make_home(house.home)
        with locks.held(house.home / "setup.lock"):  # any other command waits here for the house
            _check_empty(house)
            kept_signer = _signer_survives(house, zipped)
            members = _places(house, manifest, signer=not kept_signer)
            with _draft(house) as draft, ExitStack() as undo:
                _load(draft, zipped, manifest)
                for name, place in members.items():
                    undo.callback(place.unlink, missing_ok=True)
                    _unpack(zipped, name, place)
                draft.data.rename(house.data)
                undo.pop_all()
                folders.sync(house.home)
    return Restored(manifest, kept_signer)


def _check_empty(house: Cluster) -> None:
    if not house.home.is_dir():
        return
    harmless = {house.home / "demo", house.home / "lost+found", house.restoring, settings.SIGNER_DIR}
    if house.restoring.exists():  # left by a restore that was killed
        harmless.add(house.home / archive.SECRET_KEY)
    found = sorted(each.name for each in set(house.home.iterdir()) - harmless if each.suffix != ".lock")
    if found:
        raise CannotStart(
            f"The data folder {house.home} is not empty: it holds {', '.join(found[:5])}. "
            "Move it away, or set PITBOOK_HOME to a new folder."
        )


def _signer_survives(house: Cluster, zipped: ZipFile) -> bool:
    """One that outlived the database is never put back: it knows what was signed since the backup."""
    folder: Path = settings.SIGNER_DIR
    if (folder / "keys").exists():
        with suppress(msgspec.DecodeError):
            here = msgspec.json.decode((folder / "keys").read_bytes(), type=Keys)
            if here.identity == msgspec.json.decode(zipped.read(archive.SIGNING_KEYS), type=Keys).identity:
                return True
    elif house.restoring.exists() or not any(folder.glob("*.seal")):
        return False
    raise CannotStart(
        f"The signer's folder {folder} is another house's, or is damaged. "
        "Move it away, or set PITBOOK_SIGNER_DIR to a new folder."
    )


def _places(house: Cluster, manifest: Manifest, *, signer: bool) -> dict[str, Path]:
    """Where each member goes. The signing key is last, so a signer's folder that has one is whole."""
    places = {}
    for name in sorted(manifest.sha256, key=lambda name: name == archive.SIGNING_KEYS):
        if name == archive.SECRET_KEY:
            places[name] = house.home / name
        elif signer and name.startswith(archive.SIGNER):
            places[name] = settings.SIGNER_DIR / name.removeprefix(archive.SIGNER)
    return places


@contextmanager
def _draft(house: Cluster) -> Iterator[Cluster]:
    """While its folder exists, no command makes an empty house in this one's place."""
    draft, resumed = Cluster(house.restoring), house.restoring.exists()
    if resumed:
        with locks.held(draft.keeper_lock):  # the killed restore's server may still be stopping
            shutil.rmtree(draft.data, ignore_errors=True)
    try:
        yield draft
    finally:
        shutil.rmtree(draft.data if resumed and not house.data.exists() else draft.home, ignore_errors=True)


def _load(draft: Cluster, zipped: ZipFile, manifest: Manifest) -> None:
    with draft.running():
        if draft.version < manifest.postgresql:
            raise CannotStart(
                f"The backup is from PostgreSQL {manifest.postgresql}, and this is {draft.version}. "
                "Install that version or a newer one, and set PITBOOK_POSTGRES_BIN to its programs."
            )
        command = draft.client("pg_restore", "--single-transaction", "--no-owner", "--no-privileges")
        with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as load:
            assert load.stdin
            with suppress(BrokenPipeError), zipped.open(archive.DUMP) as dump:  # its complaint says why
                shutil.copyfileobj(dump, load.stdin)
            complaint = load.communicate()[1].decode(errors="replace")
        if load.returncode:
            raise CannotStart(f"The database could not be loaded: {gist(complaint)}. Nothing was restored.")
        # A dump has no statistics. Should this fail, autovacuum gathers them later.
        subprocess.run(draft.client("vacuumdb", "--analyze-only"), capture_output=True)


def _unpack(zipped: ZipFile, name: str, place: Path) -> None:
    place.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with os.fdopen(os.open(place, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb") as file:
        file.write(zipped.read(name))
    folders.sync(place)
    folders.sync(place.parent)
