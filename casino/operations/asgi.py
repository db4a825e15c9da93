"""Serve the WSGI application over ASGI, so that neither a slow client nor a held lock keeps one of its threads.

A request gets a thread only once its body is here, and gives it back before the answer is sent. Django's own ASGI
handler would start a thread, and so a database connection, for each request.
"""

import asyncio
from contextlib import suppress
from functools import partial
from io import BytesIO
from time import perf_counter
from typing import IO, Any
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
        environ, application = _environ_of(scope), self._application
        # granian has already refused a length that is no number.
        declared = None if "HTTP_TRANSFER_ENCODING" in environ else int(environ.get("CONTENT_LENGTH", 0))
        body: IO[bytes] = BytesIO()
        try:
            if declared != 0:
                body, length = await slow_clients.receive_body(receive, declared)
                environ["CONTENT_LENGTH"] = str(length)
        except slow_clients.Incomplete:
            application = unreceived.incomplete
        except OSError:
            application = unreceived.no_room
        with body:
            environ["wsgi.input"] = body
            answer = await self._answer(application, environ)
        await slow_clients.send_answer(send, answer)

    async def _answer(self, application: WSGIApplication, environ: WSGIEnvironment) -> Answer:
        environ[BEGAN] = perf_counter()
        attempt = partial(_attempt, application, environ)
        if answer := await self._threads.run(attempt):
            return answer
        deadline = perf_counter() + lock_waits.LONGEST_SECONDS
        while await self._take_turn(deadline - perf_counter()):
            try:
                if answer := await self._waiting_thread.run(attempt):
                    return answer
            finally:
                self._turn.release()
        return await self._threads.run(partial(_run, application, environ))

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


def _attempt(application: WSGIApplication, environ: WSGIEnvironment) -> Answer | None:
    """None if the request met a lock. It gets a copy of the environ, since the application changes that."""
    try:
        return _run(application, environ | {MAY_RUN_AGAIN: True})
    except RunAgain:
        return None


def _run(application: WSGIApplication, environ: WSGIEnvironment) -> Answer:
    started: list[Any] = []
    environ["wsgi.input"].seek(0)
    parts = application(environ, lambda *status_and_headers: started.extend(status_and_headers))  # type: ignore[arg-type]
    try:
        return slow_clients.answer_of(started[0], started[1], parts)
    finally:
        if hasattr(parts, "close"):
            parts.close()
