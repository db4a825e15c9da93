"""The task queue that is kept in the database: kombu's pgmq transport, connected as Django is."""

import time
import weakref
from typing import Any

from django.conf import settings
from kombu.transport import pgmq
from pgmq import PGMQueue
from psycopg_pool import ConnectionPool

from casino.celery import BROKER_TIMEOUT_SECONDS

# Each look at the queue is a query: at the busy pace, an idle worker would waste the processor.
BUSY_PAUSE, IDLE_PAUSE = 0.01, 0.25
BUSY_SECONDS = 1


class Transport(pgmq.Transport):
    _last_task = _busy_until = 0.0

    def drain_events(self, connection: Any, timeout: float | None = None, **kwargs: Any) -> None:
        """Looks once: between these calls a worker sees an order to stop."""
        try:
            super().drain_events(connection, 0)  # type: ignore[no-untyped-call]
        except TimeoutError:
            time.sleep(BUSY_PAUSE if time.monotonic() < self._busy_until else IDLE_PAUSE)
            raise
        now = time.monotonic()
        # A lone task, such as beat's, is no sign of more to come.
        if now - self._last_task < BUSY_SECONDS:
            self._busy_until = now + BUSY_SECONDS
        self._last_task = now

    def _create_pgmq_client(self) -> PGMQueue:
        # Given a `conn_string`, pgmq rebuilds it unquoted from five fields: that loses sslmode and the
        # other options, and breaks on a password with a space. So it is handed a pool instead.
        database: dict[str, Any] = settings.DATABASES["default"]
        address = {
            key.lower(): database[key] for key in ("HOST", "PORT", "USER", "PASSWORD") if database[key]
        }
        pool = ConnectionPool(
            kwargs={"dbname": database["NAME"], **address, **database["OPTIONS"]},
            min_size=1,
            max_size=2,
            num_workers=1,
            timeout=BROKER_TIMEOUT_SECONDS,
            reconnect_timeout=BROKER_TIMEOUT_SECONDS,  # or it backs off for minutes after an outage
            check=ConnectionPool.check_connection,
            open=True,
        )
        client = _Client(pool=pool, conn_string=None, init_extension=False)
        # Celery never closes a sender's connection, and on Python 3.14 a pool left open at exit prints an error.
        weakref.finalize(client, pool.close)
        return client


class _Client(PGMQueue):  # type: ignore[no-untyped-call]
    def close(self) -> None:
        # pgmq leaves open a pool that it did not make.
        if self.pool is not None:
            self.pool.close()
        super().close()
