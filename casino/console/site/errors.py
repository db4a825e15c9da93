"""The pages for errors that no view answered."""

import sys

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from casino.console.site.routing import error_page


def too_large(request: HttpRequest) -> HttpResponse:
    return error_page(request, 413, "A form can hold 4 MiB at most. Go back and send less.")


def not_found(request: HttpRequest) -> HttpResponse:
    return error_page(request, 404, "There is no page at this address.")


def server_error() -> HttpResponse:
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
