"""Serve the WSGI application over ASGI, so that neither a slow client nor a held lock keeps one of its threads.

A request gets a thread only once its body is here, and gives it back before the answer is sent. Django's own ASGI
handler would start a thread, and so a database connection, for each request.
"""

import asyncio
from contextlib import suppress
from time import perf_counter
from typing import Any
from urllib.parse import unquote
from wsgiref.types import WSGIApplication, WSGIEnvironment

from django.conf import settings

from casino import lock_waits
from casino.lock_waits import MAY_RUN_AGAIN, REMEMBERED, RunAgain
from casino.operations import slow_clients, unreceived
from casino.operations.slow_clients import Answer, Receive, Send
from casino.operations.threads import Threads
from casino.operations.wsgi_middleware import BEGAN

# How long one run of a request waits for a lock. A card holds its table for a few milliseconds.
FIRST_WAIT_SECONDS = 0.025
FURTHER_WAIT_SECONDS = 0.1


class Server:
    def __init__(self, application: WSGIApplication) -> None:
        self._application = application
        self._threads = Threads(settings.WEB_THREADS, lock_wait=FIRST_WAIT_SECONDS)
        # Requests that met a lock take turns on one more thread, however many they are.
        self._waiting_thread = Threads(1, lock_wait=FURTHER_WAIT_SECONDS)
        self._turn = asyncio.Lock()

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        environ = _environ_of(scope)
        # granian has already refused a length that is no number.
        declared = None if "HTTP_TRANSFER_ENCODING" in environ else int(environ.get("CONTENT_LENGTH", 0))
        with slow_clients.room_for(declared) as body:
            environ["wsgi.input"] = body
            try:
                if declared != 0:
                    environ["CONTENT_LENGTH"] = str(await slow_clients.receive_body(receive, body, declared))
            except slow_clients.Incomplete:
                answer = await _run(self._threads, unreceived.incomplete, environ)
            except OSError:
                answer = await _run(self._threads, unreceived.no_room, environ)
            else:
                answer = await self._answer(environ)
        await slow_clients.send_answer(send, answer)

    async def _answer(self, environ: WSGIEnvironment) -> Answer:
        environ[BEGAN] = perf_counter()
        with suppress(RunAgain):
            return await _run(self._threads, self._application, environ, may_run_again=True)
        deadline = perf_counter() + lock_waits.LONGEST_SECONDS
        while await self._take_turn(deadline - perf_counter()):
            try:
                return await _run(self._waiting_thread, self._application, environ, may_run_again=True)
            except RunAgain:
                pass
            finally:
                self._turn.release()
        return await _run(self._threads, self._application, environ)

    async def _take_turn(self, within: float) -> bool:
        with suppress(TimeoutError):
            return within > 0 and await asyncio.wait_for(self._turn.acquire(), within)
        return False


def _environ_of(scope: dict[str, Any]) -> WSGIEnvironment:
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote(scope["raw_path"].decode("latin-1"), "latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "REMOTE_ADDR": scope["client"][0],
        "wsgi.url_scheme": scope["scheme"],
        REMEMBERED: {},
    }
    for name, value in scope["headers"]:
        key, text = name.decode().upper().replace("-", "_"), value.decode("latin-1")
        if name not in (b"content-length", b"content-type"):
            key = f"HTTP_{key}"
            if key in environ:
                text = f"{environ[key]}{';' if name == b'cookie' else ','}{text}"
        environ[key] = text
    return environ


def _run(
    threads: Threads,
    application: WSGIApplication,
    environ: WSGIEnvironment,
    *,
    may_run_again: bool = False,
) -> asyncio.Future[Answer]:
    """Each run has its own copy of the environ, since the application changes it."""
    copy = environ | {MAY_RUN_AGAIN: may_run_again}
    return threads.run(lambda: _call(application, copy))


def _call(application: WSGIApplication, environ: WSGIEnvironment) -> Answer:
    started: list[Any] = []
    environ["wsgi.input"].seek(0)
    parts = application(environ, lambda *status_and_headers: started.extend(status_and_headers))  # type: ignore[arg-type]
    try:
        return slow_clients.answer_of(started[0], started[1], parts)
    finally:
        if hasattr(parts, "close"):
            parts.close()
