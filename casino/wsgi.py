"""The WSGI application."""

import gc
import io
import os
import select
from collections.abc import Iterable
from contextlib import closing
from typing import Any, cast
from wsgiref.types import StartResponse, WSGIEnvironment

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import connections
from django.urls import get_resolver

from casino.operations.wsgi_middleware import with_middleware

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "casino.settings")

DRAIN_MEBIBYTES = 64

_django: Any = get_wsgi_application()
get_resolver().check()  # imports the views now, so that the first card does not wait for them
gc.freeze()  # what is loaded by now lives for ever, so the collector need not look at it again


@with_middleware
def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    _drop_dead_connection()
    if "HTTP_TRANSFER_ENCODING" in environ and not environ.get("CONTENT_LENGTH"):
        _measure_chunked_body(environ)
    response = _django(environ, start_response)
    if "CONTENT_LENGTH" in environ:
        _drain(environ)
    if response.streaming:
        return cast(Iterable[bytes], response)
    # granian sends a list at once, and anything else through a channel between its threads.
    with closing(response):
        return [response.content]


def _drop_dead_connection() -> None:
    """An idle connection has nothing to read unless the server has hung up. Looking takes no round trip."""
    database = connections["default"]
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
