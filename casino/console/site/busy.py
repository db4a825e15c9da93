"""A form whose write could not get a lock: it is shown again as it was typed, with the status 503."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import OperationalError
from django.http import HttpRequest, HttpResponseBase

from casino import lock_waits
from tables.errors import Busy


@contextmanager
def refused_when_busy(request: HttpRequest) -> Iterator[None]:
    """Put it around a write's transaction. The view then shows `Busy` as it does any refusal."""
    try:
        yield
    except OperationalError as error:
        if not lock_waits.is_timeout(error):
            raise
        lock_waits.run_again_after(error, request)
        vars(request)["busy"] = True
        raise Busy from None


def was_busy(request: HttpRequest) -> bool:
    return "busy" in vars(request)


def with_busy_status(request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
    if was_busy(request):
        response.status_code = 503
        response["Retry-After"] = "1"
    return response
