"""Sessions, messages and security headers for pages. This middleware is skipped for API requests."""

from collections.abc import Callable

from django.conf import settings
from django.contrib.auth.middleware import AuthenticationMiddleware
from django.contrib.messages.middleware import MessageMiddleware
from django.contrib.sessions.middleware import SessionMiddleware
from django.core.exceptions import RequestDataTooBig
from django.core.handlers.exception import convert_exception_to_response
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

Responder = Callable[[HttpRequest], HttpResponse]

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
# For what a form sends around a file of the largest size.
_ENVELOPE_BYTES = 64 * 1024


def is_page(request: HttpRequest) -> bool:
    return not request.path_info.startswith(("/api/", "/healthz", "/livez", "/metrics"))


def pages_only(respond: Responder) -> Responder:
    @convert_exception_to_response
    def limited(request: HttpRequest) -> HttpResponse:
        # Django's own limit leaves files out, and would write one of any size to the disk.
        length = request.META.get("CONTENT_LENGTH") or ""
        if str(length).isdecimal() and int(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE + _ENVELOPE_BYTES:
            raise RequestDataTooBig
        return respond(request)

    with_session: Responder = SessionMiddleware(AuthenticationMiddleware(MessageMiddleware(limited)))  # type: ignore[assignment]

    def middleware(request: HttpRequest) -> HttpResponse:
        if not is_page(request):
            return respond(request)
        try:
            response = with_session(request)
        finally:
            timezone.deactivate()
        response["Content-Security-Policy"] = POLICY
        # The back button of a shared tablet must not show the last person's pages.
        response["Cache-Control"] = "no-store"
        return response

    return middleware
