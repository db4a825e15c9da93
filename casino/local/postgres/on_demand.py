"""Start the private database for as long as a command needs it, unless DATABASE_URL names another."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.conf import settings

from casino.local.postgres.cluster import Cluster
from casino.operations import database


@contextmanager
def running_database() -> Iterator[None]:
    server = Cluster(settings.PITBOOK_HOME).running() if settings.PRIVATE_DATABASE else nullcontext()
    with server, database.connected():
        yield
