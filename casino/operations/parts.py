"""Run one part of Pitbook in this process: the web server, a task worker, the signer or Celery's beat."""

import gc
import os
import warnings
from collections.abc import Callable
from functools import partial
from typing import Any
from wsgiref.types import WSGIApplication

from django.conf import settings
from django.utils.module_loading import import_string

from casino.operations import metrics_folder


def load_application() -> WSGIApplication:
    """Called in each web worker, before it takes a request."""
    application: WSGIApplication = import_string(settings.WSGI_APPLICATION)
    from casino.operations import request_times

    request_times.series()  # makes this worker's file now, not in the middle of a request
    return application


def _load_server(load: Callable[[], WSGIApplication]) -> Callable[..., Any]:
    application = load()
    from casino.operations.asgi import Server

    return Server(application)


def web(host: str, port: int, load: Callable[[], WSGIApplication] = load_application) -> None:
    """`load` is a module's function: from Python 3.14 a worker is a new interpreter, which imports it by name."""
    from granian import Granian
    from granian.constants import HTTPModes, Interfaces, RuntimeModes
    from granian.http import HTTP1Settings
    from granian.log import LogLevels

    server: Any = Granian(
        settings.WSGI_APPLICATION,
        address=host,
        port=port,
        interface=Interfaces.ASGINL,
        runtime_mode=RuntimeModes.st,
        # While granian waits to see which HTTP a client speaks, no time limit runs.
        http=HTTPModes.http1,
        http1_settings=HTTP1Settings(header_read_timeout=settings.CLIENT_SECONDS * 1000),
        websockets=False,
        workers=settings.WEB_WORKERS,
        # It counts open connections, and each table's device keeps one.
        backpressure=2048,
        respawn_failed_workers=True,
        workers_kill_timeout=5,
        log_level=LogLevels.error,
        log_dictconfig={"loggers": {"_granian": {"propagate": True}}},  # into our log, in its format
    )
    with metrics_folder.in_use(host, port):
        import_string(settings.WSGI_APPLICATION)  # workers that are forked then share it, and start at once
        server.serve(target_loader=partial(_load_server, load), wrap_loader=False)


_ALONE = ("--without-mingle", "--without-gossip", "--without-heartbeat")


def worker() -> None:
    _celery("worker", "--queues=celery", *_ALONE)


def signer() -> None:
    _celery("worker", "--pool=solo", "--queues=sealing", "--hostname=signer@%h", *_ALONE)


def beat() -> None:
    _celery("beat")


def _celery(*arguments: str) -> None:
    from celery.exceptions import SecurityWarning

    from casino.celery import app

    os.nice(10)  # a player waits for a card, and nobody waits like that for a report
    # A job such as a shift's replay keeps about 100,000 objects alive, and then frees them without the collector.
    gc.set_threshold(200_000)

    # Its warning about root is about pickled tasks; these are JSON.
    warnings.simplefilter("ignore", SecurityWarning)
    app.start(["--quiet", "--skip-checks", *arguments, "--loglevel=WARNING"])


BACKGROUND = {"worker": worker, "signer": signer, "beat": beat}
