"""Fixtures that put a frozen release's house under today's code."""

import re
import shutil
from contextlib import contextmanager
from functools import cache
from zipfile import ZipFile

import psycopg
import pytest
from django.core.management import call_command
from django.db import connection, transaction

from tables.books import upgrading
from tests.releases.frozen import RELEASES

COPY = re.compile(r"^(COPY .*? FROM stdin;)\n(.*?)^\\\.$", re.MULTILINE | re.DOTALL)


@pytest.fixture(params=RELEASES, ids=str)
def release(request):
    return request.param


@contextmanager
def connected_to(name):
    """Django's connection, moved to another database of the tests' cluster."""
    with pytest.MonkeyPatch.context() as patch:
        connection.close()
        patch.setitem(connection.settings_dict, "NAME", name)
        try:
            yield
        finally:
            connection.close()


def load(sql, name):
    """Does what psql would, which need not be on the path."""
    address = {"host": connection.settings_dict["HOST"], "user": connection.settings_dict["USER"]}
    # Its own connection, because a dump empties the search path.
    with psycopg.connect(dbname=name, **address) as database:
        *parts, rest = COPY.split(sql)
        for statements, copy, rows in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
            database.execute(statements)
            with database.cursor().copy(copy) as table:
                table.write(rows)
        database.execute(rest)


@cache
def migrated(release):
    """The name of a database that holds the release's house, after today's migrations. A process makes it once.

    It lacks the entries that `migrate` then adds, so that every other answer can be held to the letter.
    """
    name = f"release_{release.number}"
    with connection.cursor() as cursor:
        cursor.execute(f"CREATE DATABASE {name} TEMPLATE template0")
    load((release.folder / "database.sql").read_text(), name)
    with connected_to(name), pytest.MonkeyPatch.context() as patch:
        patch.setattr(upgrading, "book_unrecorded_play", lambda: None)
        call_command("migrate", verbosity=0)
    return name


@pytest.fixture
def old_house(release, django_db_setup, django_db_blocker, settings, tmp_path):
    """The release, with its database, signer and secret key in use. What the test changes is rolled back."""
    settings.SIGNER_DIR = shutil.copytree(release.folder / "signer", tmp_path / "signer")
    with ZipFile(release.folder / "backup.zip") as backup:
        settings.SECRET_KEY = backup.read("secret_key").decode().strip()
    with django_db_blocker.unblock(), connected_to(migrated(release)), transaction.atomic():
        yield release
        transaction.set_rollback(True)
