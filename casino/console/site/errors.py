"""The pages for errors that no view answered."""

import sys

from django.contrib import messages
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.http import url_has_allowed_host_and_scheme

from casino.console.site.routing import error_page
from casino.console.site.spelling import to_tidy_address


def too_large(request: HttpRequest) -> HttpResponse:
    return error_page(request, 413, "A form can hold 4 MiB at most. Go back and send less.")


def not_found(request: HttpRequest) -> HttpResponse:
    return to_tidy_address(request) or error_page(request, 404, "There is no page at this address.")


def server_error(request: HttpRequest) -> HttpResponse:
    away = isinstance(sys.exception(), OperationalError | InterfaceError)
    detail = "The database did not answer." if away else "Pitbook failed, and has logged why."
    form_address = _form_address(request)
    kept = " What you typed is kept." if form_address else ""
    # Without the request: its session may be what cannot be read.
    page = render_to_string(
        "console/error.html",
        {
            "title": "Not available",
            "detail": f"{detail}{kept} Try again in a moment.",
            "form_address": form_address,
        },
    )
    return HttpResponse(page, status=503 if away else 500, headers={"Retry-After": "1"})


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Each sign-in changes the token, so a form that was open in another tab comes here."""
    if form_address := _form_address(request):
        messages.error(request, "That page was opened before the last sign-in, so nothing was recorded.")
        return redirect(form_address)
    context = {
        "title": "This form is out of date",
        "detail": "Nothing was recorded. Go back, reload the page and send it again.",
    }
    return render(request, "console/error.html", context, status=403)


def _form_address(request: HttpRequest) -> str | None:
    """The page of ours from which a person sent this form. `drafts.js` fills it in again."""
    page = request.headers.get("Referer")
    by_a_person = request.method == "POST" and request.headers.get("Accept", "").startswith("text/html")
    return page if by_a_person and url_has_allowed_host_and_scheme(page, {request.get_host()}) else None
