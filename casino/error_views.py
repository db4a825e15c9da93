"""Django's error handlers: a page for people, and problem details for programs."""

import sys

from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent
from django.http import HttpRequest, HttpResponse

from casino import lock_waits
from casino.api import problems
from casino.console.site import errors as pages
from casino.console.site.middleware import is_page


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if is_page(request) and isinstance(exception, RequestDataTooBig | TooManyFieldsSent):
        return pages.too_large(request)
    return problems.bad_request(request, exception)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return pages.not_found(request) if is_page(request) else problems.not_found(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    lock_waits.run_again_after(sys.exception(), request)
    return pages.server_error(request) if is_page(request) else problems.server_error(request)
