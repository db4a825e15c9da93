"""`/livez` and `/healthz`: whether this process answers, and whether its database does."""

from django.db import Error, connection
from django.http import HttpRequest, HttpResponse, JsonResponse

from casino.api.problems import problem, respond


def livez(request: HttpRequest) -> HttpResponse:
    """Whether this process answers. It asks nothing of the database, which a restart would not bring back."""
    return JsonResponse({"status": "ok"})


def healthz(request: HttpRequest) -> HttpResponse:
    """Whether the database answers. It asks nothing of the broker, since play is recorded without one."""
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error:
        return respond(problem(503, "unavailable", "The database did not answer."))
    return JsonResponse({"status": "ok"})
