"""The parts that `serve` runs singly, and `up` as `python -m casino.local.children ROLE [ARGUMENTS]`."""

import os
import sys
import warnings
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import django
from django.conf import settings

from casino.files import locks

STARTING_LOCK = "starting.lock"


def command(role: str, *arguments: str) -> list[str]:
    return [sys.executable, "-P", "-m", "casino.local.children", role, *arguments]


def web(host: str, port: str, *, gated: bool = True) -> None:
    from granian import Granian
    from granian.constants import Interfaces
    from granian.log import LogLevels

    from casino.wsgi import application  # loaded once here, and inherited by each forked worker

    server: Any = Granian(
        "casino.wsgi:application",
        address=host,
        port=int(port),
        interface=Interfaces.WSGI,
        websockets=False,
        workers=settings.WEB_WORKERS,
        blocking_threads=settings.WEB_THREADS,
        blocking_threads_idle_timeout=600,  # a thread that ends takes its database connection with it
        # It counts open connections, and each table's device keeps one.
        backpressure=2048,
        respawn_failed_workers=True,
        workers_kill_timeout=5,
        log_level=LogLevels.error,
        log_dictconfig={"loggers": {"_granian": {"propagate": True}}},  # into our log, in its format
    )
    server.serve(target_loader=lambda: _gated(application) if gated else application, wrap_loader=False)


def _gated(application: WSGIApplication) -> WSGIApplication:
    """Holds the first requests until `up` has printed its lines.

    So a script may wait for either the printed address or /healthz, and count on the other.
    """
    announced = False

    def gated(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        nonlocal announced
        if not announced:
            with locks.held(settings.PITBOOK_HOME / STARTING_LOCK, shared=True):
                announced = True
        return application(environ, start_response)

    return gated


_ALONE = ("--without-mingle", "--without-gossip", "--without-heartbeat")


def worker() -> None:
    _celery("worker", f"--concurrency={settings.TASK_WORKERS}", "--queues=celery", *_ALONE)


def signer() -> None:
    _celery("worker", "--pool=solo", "--queues=sealing", "--hostname=signer@%h", *_ALONE)


def beat() -> None:
    _celery("beat")


def _celery(*arguments: str) -> None:
    from celery.exceptions import SecurityWarning

    from casino.celery import app

    os.nice(10)  # a player waits for a card, and nobody waits like that for a report

    # Its warning about root is about pickled tasks; these are JSON.
    warnings.simplefilter("ignore", SecurityWarning)
    app.start(["--quiet", "--skip-checks", *arguments, "--loglevel=WARNING"])


def dealer() -> None:
    from casino.demo.live import keep_dealing

    keep_dealing()


if __name__ == "__main__":
    django.setup()
    roles: dict[str, Any] = {"web": web, "worker": worker, "signer": signer, "beat": beat, "dealer": dealer}
    roles[sys.argv[1]](*sys.argv[2:])
