"""The processes that `up` starts, each as `python -m casino.local.processes NAME [ARGUMENTS]`."""

import sys
from collections.abc import Callable, Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import django
from django.conf import settings

from casino.files import locks
from casino.operations import parts

STARTING_LOCK = "starting.lock"


def command(name: str, *arguments: str) -> list[str]:
    return [sys.executable, "-P", "-m", "casino.local.processes", name, *arguments]


def web(host: str, port: str) -> None:
    parts.web(host, int(port), _load_waiting_application)


def _load_waiting_application() -> WSGIApplication:
    """Holds the first requests until `up` has printed its lines.

    So a script may wait for either the printed address or /healthz, and count on the other.
    """
    application = parts.load_application()
    announced = False

    def waiting(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        nonlocal announced
        if not announced:
            with locks.held(settings.PITBOOK_HOME / STARTING_LOCK, shared=True):
                announced = True
        return application(environ, start_response)

    return waiting


def dealer() -> None:
    from casino.demo.live import keep_dealing

    keep_dealing()


if __name__ == "__main__":
    django.setup()
    by_name: dict[str, Callable[..., None]] = {"web": web, "dealer": dealer, **parts.BACKGROUND}
    by_name[sys.argv[1]](*sys.argv[2:])
