"""Connect a command to the database and migrate it, with a one-line error if either fails."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, Error, connection, connections
from django.db.migrations.executor import MigrationExecutor

from casino import environment
from casino.environment import OLDEST_POSTGRESQL
from casino.errors import CannotStart
from casino.files import folders

MIGRATION_LOCK = int.from_bytes(b"pitbook")


@contextmanager
def connected() -> Iterator[None]:
    try:
        _connect()
        settings.SECRET_KEY = _secret_key()
        yield
    finally:
        connections.close_all()


@contextmanager
def migration_lock() -> Iterator[None]:
    """Held in the database, so that it also keeps apart commands on different machines."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
    try:
        yield
    finally:
        with suppress(Error), connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])


def migrate(*, upgrade: bool) -> None:
    """Fill an empty database. One that holds an older schema is changed only with `upgrade`."""
    try:
        with migration_lock():
            executor = MigrationExecutor(connection)
            if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
                return
            if executor.loader.applied_migrations and not upgrade:
                raise CannotStart("The database is behind this version of Pitbook. Run `pitbook migrate`.")
            call_command("migrate", interactive=False, verbosity=0)
    except DatabaseError as error:
        raise CannotStart(
            f"Cannot migrate the database: {first_line(error)}. "
            "Put that right, or run `pitbook migrate` as the role that owns the database."
        ) from None


def first_line(error: BaseException) -> str:
    return " ".join(str(error).partition("\n")[0].split()).rstrip(".")


def _connect() -> None:
    which = "the private database" if settings.PRIVATE_DATABASE else "the database that DATABASE_URL names"
    try:
        connection.ensure_connection()
    except Error as error:
        raise CannotStart(
            f"Cannot reach {which}: {first_line(error)}. Check the address, and that the server is running."
        ) from None
    version = connection.connection.info.server_version // 10000
    if version < OLDEST_POSTGRESQL:
        raise CannotStart(f"PostgreSQL {version} runs {which}. Pitbook needs {OLDEST_POSTGRESQL} or newer.")


def _secret_key() -> str:
    return environment.secret_key(settings.PITBOOK_HOME) or folders.make_secret_key(settings.PITBOOK_HOME)
