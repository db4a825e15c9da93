"""Errors that no view answered: a page for people, and problem details for programs."""

import sys

from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from casino.api import problems
from casino.console.middleware import is_page
from casino.console.routing import error_page


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if is_page(request) and isinstance(exception, RequestDataTooBig | TooManyFieldsSent):
        return error_page(request, 413, "A form can hold 4 MiB at most. Go back and send less.")
    return problems.bad_request(request, exception)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if is_page(request):
        return error_page(request, 404, "There is no page at this address.")
    return problems.not_found(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    if not is_page(request):
        return problems.server_error(request)
    away = isinstance(sys.exception(), OperationalError | InterfaceError)
    detail = "The database did not answer." if away else "Pitbook failed, and has logged why."
    # Without the request: its session may be what cannot be read.
    page = render_to_string(
        "console/error.html", {"title": "Not available", "detail": f"{detail} Try again in a moment."}
    )
    return HttpResponse(page, status=503 if away else 500, headers={"Retry-After": "1"})


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    context = {
        "title": "This form is out of date",
        "detail": "Nothing was recorded. Go back, reload the page and send it again.",
    }
    return render(request, "console/error.html", context, status=403)
