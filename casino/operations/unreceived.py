"""WSGI applications that answer a request whose body was not received. Django never sees such a request."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.http import HttpResponse

from casino.api.problems import Problem, problem, respond
from casino.operations.wsgi_middleware import with_middleware


def _answering(why: Problem) -> WSGIApplication:
    @with_middleware
    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["PATH_INFO"].startswith("/api/"):
            response = respond(why)
        else:
            response = HttpResponse(why.detail, "text/plain; charset=utf-8", why.status)
        # The rest of the body may still come, and must not be taken for another request.
        start_response(f"{why.status} {why.title}", [*response.items(), ("Connection", "close")])
        return [response.content]

    return application


_ADVICE = "Nothing was recorded. Send it again."
incomplete = _answering(problem(408, "incomplete_body", f"The request did not all arrive in time. {_ADVICE}"))
no_room = _answering(problem(503, "unavailable", f"The server's temporary folder is full. {_ADVICE}"))
