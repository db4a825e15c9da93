"""WSGI applications that answer a request whose body was not received. Django never sees such a request."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.http import HttpResponse

from casino.api.problems import problem, respond
from casino.operations.wsgi_middleware import with_middleware


def _answering(status: int, code: str, cause: str) -> WSGIApplication:
    detail = f"{cause} Nothing was recorded. Send it again."

    @with_middleware
    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["PATH_INFO"].startswith("/api/"):
            response = respond(problem(status, code, detail))
        else:
            response = HttpResponse(detail, "text/plain; charset=utf-8", status)
        # The rest of the body may still come, and must not be taken for another request.
        start_response(f"{status} {response.reason_phrase}", [*response.items(), ("Connection", "close")])
        return [response.content]

    return application


incomplete = _answering(408, "incomplete_body", "The request did not all arrive in time.")
no_room = _answering(503, "unavailable", "The server has no room for this request in its temporary folder.")
