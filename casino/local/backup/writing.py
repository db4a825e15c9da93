"""Write the private database and the keys to one backup file, while play goes on."""

import io
import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO
from zipfile import ZipFile

import msgspec
from django.conf import settings
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from casino.audit.evidence.signer import Signer
from casino.audit.models import Sealed
from casino.errors import CannotStart
from casino.files import folders
from casino.local.backup import archive
from casino.local.postgres.cluster import Cluster, gist
from casino.local.postgres.on_demand import running_database
from casino.operations import database


def back_up(path: Path) -> None:
    cluster = Cluster(settings.PITBOOK_HOME)
    # Or a nightly job that lacks PITBOOK_HOME would make an empty house, and back that up for years.
    if not cluster.data.exists():
        raise CannotStart(f"There is no house in {cluster.home}. Set PITBOOK_HOME to its data folder.")
    if not path.parent.is_dir():
        raise CannotStart(f"There is no folder {path.parent}. Make it, or name a file in another.")
    if path.exists() and not (path.is_file() and (archive.is_backup(path) or not path.stat().st_size)):
        raise CannotStart(f"{path} exists and is not a backup, so it is not replaced. Name another file.")
    # It does not migrate: a backup is what one takes before an upgrade.
    with running_database(), _whole(path) as file, ZipFile(file, "w") as zipped:
        signer, made_at = _signer(), timezone.now()
        # Before the dump, so that the journals in it extend these checkpoints.
        digests = {name: archive.add(zipped, name, io.BytesIO(content)) for name, content in _keys(signer)}
        with database.migration_lock():
            migrations = sorted(map(".".join, MigrationRecorder(connection).applied_migrations()))
            digests[archive.DUMP] = _dump(cluster, zipped)
        if Signer().keys != signer.keys:
            raise CannotStart("The signing key was changed during the backup. Run it again.")
        manifest = archive.Manifest(archive.FORMAT, made_at, cluster.version, migrations, digests)
        archive.add(zipped, archive.MANIFEST, io.BytesIO(msgspec.json.encode(manifest)))


def _signer() -> Signer:
    has_sealed = Sealed._meta.db_table in connection.introspection.table_names() and Sealed.objects.exists()
    if has_sealed and not (settings.SIGNER_DIR / "keys").exists():
        raise CannotStart(
            f"The house's signing key is not in {settings.SIGNER_DIR}. Set PITBOOK_SIGNER_DIR as `up` has it."
        )
    return Signer()


def _keys(signer: Signer) -> Iterator[tuple[str, bytes]]:
    if (secret_key := settings.PITBOOK_HOME / archive.SECRET_KEY).exists():
        yield archive.SECRET_KEY, secret_key.read_bytes()
    # A seal's tiles are written before it, so tiles that are read after it are never too few.
    for path in sorted(signer.folder.iterdir()):
        if path.name == "keys" or path.suffix == ".seal" or path.suffix.startswith(".epoch-"):
            yield archive.SIGNER + path.name, path.read_bytes()
    for path in signer.folder.glob("*.tiles"):
        yield archive.SIGNER + path.name, path.read_bytes()


def _dump(cluster: Cluster, zipped: ZipFile) -> str:
    command = cluster.client("pg_dump", "--format=custom", "--exclude-table-data=django_session")
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as dump:
        assert dump.stdout
        digest = archive.add(zipped, archive.DUMP, dump.stdout)
        complaint = dump.communicate()[1].decode(errors="replace")
    if dump.returncode:
        raise CannotStart(f"The database could not be read: {gist(complaint)}. No backup was written.")
    return digest


@contextmanager
def _whole(path: Path) -> Iterator[IO[bytes]]:
    """A file that only its owner can read, which takes the name `path` once all of it is on disk."""
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=".pitbook-backup-", suffix=".part")
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
        folders.sync(Path(draft))
        Path(draft).replace(path)
        folders.sync(path.parent)
    finally:
        Path(draft).unlink(missing_ok=True)
