"""The WSGI application. `up` and `serve` run it through `casino.operations.asgi`; any WSGI server can run it too."""

import gc
import io
import os
import select
from collections.abc import Iterable
from contextlib import closing
from typing import Any, cast
from wsgiref.types import StartResponse, WSGIEnvironment

from django.conf import settings
from django.core.cache import close_caches
from django.core.signals import request_finished, request_started
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections, connections, reset_queries
from django.db.backends.base.base import BaseDatabaseWrapper
from django.urls import get_resolver

from casino import lock_waits
from casino.operations.wsgi_middleware import with_middleware

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "casino.settings")

DRAIN_MEBIBYTES = 64

_django: Any = get_wsgi_application()
from casino.api import shortcut  # noqa: E402 (it needs Django to be set up)

get_resolver().check()  # imports the views now, so that the first card does not wait for them
# Every card would pay for these. No query is logged, there is no cache, and `application` checks the connection.
request_started.disconnect(reset_queries)
request_started.disconnect(close_old_connections)
request_finished.disconnect(close_old_connections)
request_finished.disconnect(close_caches)
gc.freeze()  # what is loaded by now lives for ever, so the collector need not look at it again


@with_middleware
def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    database = connections["default"]
    lock_waits.limit(database, lock_waits.LONGEST_SECONDS)
    database.close_if_unusable_or_obsolete()
    _drop_dead_connection(database)
    if answer := shortcut.answer(environ, start_response):
        return answer
    if "HTTP_TRANSFER_ENCODING" in environ and not environ.get("CONTENT_LENGTH"):
        _measure_chunked_body(environ)
    response = _django(environ, start_response)
    shortcut.learn(environ, response)
    if "CONTENT_LENGTH" in environ:
        _drain(environ)
    if response.streaming:
        return cast(Iterable[bytes], response)
    # granian sends a list at once, and anything else through a channel between its threads.
    with closing(response):
        return [response.content]


def _drop_dead_connection(database: BaseDatabaseWrapper) -> None:
    """An idle connection has nothing to read unless the server has hung up. Looking takes no round trip."""
    if database.connection is None:
        return
    if not database.connection.closed:
        socket = select.poll()
        socket.register(database.connection.fileno(), select.POLLIN)
        if not socket.poll(0):
            return
    database.close()


def _measure_chunked_body(environ: WSGIEnvironment) -> None:
    """Django takes a body without a length for an empty one. One byte past the limit is enough to refuse."""
    body = environ["wsgi.input"].read(settings.DATA_UPLOAD_MAX_MEMORY_SIZE + 1)
    _drain(environ)
    environ["wsgi.input"] = io.BytesIO(body)
    environ["CONTENT_LENGTH"] = str(len(body))


def _drain(environ: WSGIEnvironment) -> None:
    """A client still sending a refused body would see a broken pipe, not the refusal, and try for ever."""
    for _ in range(DRAIN_MEBIBYTES):
        if not environ["wsgi.input"].read(1024 * 1024):
            return
