import os
import shutil
import tempfile
from pathlib import Path

import pytest
from django.conf import settings
from django.core.management import call_command
from django.db import connections
from django.db.backends.postgresql.operations import DatabaseOperations
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from casino.files import folders, locks
from casino.local.postgres.cluster import Cluster
from tests.stack import Stack

pytest_plugins = ["tests.fixtures", "tests.browser"]

hypothesis_settings.register_profile(
    "pitbook", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
hypothesis_settings.load_profile("pitbook")

SLOWEST = (
    "demo",
    "every_row",
    "twins",
    "peer_rounds",
    "faults",
    "schemathesis",
    "first_day",
    "backup",
    "kills",
    "at_random",
    "in_browser",
    "plain_words",
    "game",
)


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="Also run the slow end-to-end tests, as CI does.")


def pytest_xdist_auto_num_workers():
    """One more than the cores, since tests often wait for a server. Each runs a PostgreSQL, so few."""
    return min((os.cpu_count() or 1) + 1, 6)


def pytest_runtest_setup(item):
    if item.get_closest_marker("long") and not item.config.getoption("--long"):
        pytest.skip("A slow end-to-end test: add --long")


@pytest.fixture
def long_run(request):
    return request.config.getoption("--long")


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    """With several processes the longest files go first, or the run would end with one process working alone.
    Before them go those that share a stack, so that it can then be stopped."""
    yield
    if hasattr(config, "workerinput"):
        sharing = files_with_stack(items)
        items.sort(
            key=lambda item: (item.path not in sharing, item.path.stem.removeprefix("test_") not in SLOWEST)
        )


def files_with_stack(items):
    return {item.path for item in items if "stack" in item.fixturenames}


@pytest.fixture(scope="session")
def django_db_setup(django_test_environment, django_db_blocker):
    """A cluster for this run alone, started when the first test asks for a database."""
    flush = DatabaseOperations.execute_sql_flush

    def flush_past_the_triggers(self, statements):
        flush(self, ["SET LOCAL session_replication_role = replica", *statements])

    with Cluster(settings.PITBOOK_HOME, durable=False).running(), pytest.MonkeyPatch.context() as patch:
        patch.setattr(DatabaseOperations, "execute_sql_flush", flush_past_the_triggers)
        with django_db_blocker.unblock():
            call_command("migrate", verbosity=0)
        yield
        with django_db_blocker.unblock():
            connections.close_all()


@pytest.fixture(scope="session")
def with_database(request, tmp_path_factory):
    """`with_database(home)` gives a new data folder an empty, migrated database, and returns the folder.

    It is a copy of one that is made once for the whole run, since migrating takes seconds. A test of the
    first start does without.
    """
    folder = tmp_path_factory.getbasetemp()
    if hasattr(request.config, "workerinput"):
        folder = folder.parent
    model = Cluster(folder / "migrated")

    def copy_to(home):
        with locks.held(folder / "migrated.lock"):
            if not (model.home / "done").exists():
                Stack(model.home).command("migrate")
                (model.home / "done").touch()
        folders.make_home(Path(home))
        shutil.copytree(model.data, Cluster(Path(home)).data)
        return home

    return copy_to


@pytest.fixture(scope="session")
def shared_stack():
    with tempfile.TemporaryDirectory(prefix="pitbook-stack-") as home, Stack(home) as shared:
        yield shared


@pytest.fixture(scope="module")
def stack(shared_stack, with_database):
    """One real `up` for the whole run. Tests share its database, so each picks names of its own."""
    if not Cluster(shared_stack.home).data.exists():
        with_database(shared_stack.home)
    return shared_stack if shared_stack.is_running else shared_stack.start()


@pytest.fixture(scope="module", autouse=True)
def stop_an_unused_stack(request, shared_stack):
    """Even an idle one takes a good share of a processor."""
    if request.path not in files_with_stack(request.session.items):
        shared_stack.stop()
