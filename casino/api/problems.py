"""Errors as RFC 9457 problem details."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from msgspec import UNSET, Struct, UnsetType
from rest_framework import exceptions

from casino.audit.sheets.uploads import BadUpload, SheetResult
from casino.resources.statuses import status_of
from tables.blackjack.views import Next
from tables.errors import Refused, Unfollowable
from tables.values import codec

MEDIA_TYPE = "application/problem+json"

_CODES = {401: "unauthorized", 405: "method_not_allowed", 429: "throttled"}


class RowProblem(Struct):
    """A bad row of a sheet, and what to write."""

    row: int
    column: str | None
    message: str


class Problem(Struct, kw_only=True):
    """Why a request was refused. Programs go by `code`; `pointer` names the field at fault; `next` comes
    with `cannot_follow` and says what the table expected. A sheet's bad `rows` come with its
    `ignored_columns` and, for a review, the partial `result` of its other rounds."""

    type: str = "about:blank"
    title: str
    status: int
    code: str
    detail: str
    pointer: str | UnsetType = UNSET
    next: Next | UnsetType | None = UNSET
    rows: list[RowProblem] | UnsetType = UNSET
    ignored_columns: list[str] | UnsetType = UNSET
    result: SheetResult | UnsetType = UNSET


def problem(status: int, code: str, detail: str) -> Problem:
    return Problem(title=HTTPStatus(status).phrase, status=status, code=code, detail=detail)


def problem_of(error: Exception) -> Problem | None:
    """The problem that answers an error. None if the fault is Pitbook's and not the caller's."""
    if isinstance(error, Refused):
        made = problem(status_of(error), error.code, error.detail)
        made.pointer = error.pointer or UNSET
        made.next = error.expected if isinstance(error, Unfollowable) else UNSET
        if isinstance(error, BadUpload):
            made.rows = [RowProblem(*each) for each in error.rows]
            made.ignored_columns, made.result = error.ignored_columns, error.result or UNSET
        return made
    if isinstance(error, exceptions.APIException):
        return problem(error.status_code, _CODES.get(error.status_code, "invalid"), str(error.detail))
    if isinstance(error, OperationalError | InterfaceError):
        return problem(503, "unavailable", "The database did not answer. Send the same request again.")
    return None


def respond(made: Problem, *, wait: float | None = None) -> HttpResponse:
    response = HttpResponse(codec.encode(made), status=made.status, content_type=MEDIA_TYPE)
    if made.status == 401:
        response["WWW-Authenticate"] = "Bearer"
    if made.status in (429, 503):
        response["Retry-After"] = str(int(wait or 1))
    return response


def exception_handler(error: Exception, context: Mapping[str, Any]) -> HttpResponse | None:
    """DRF's hook. With None it raises the error again, and Django answers 500."""
    made = problem_of(error)
    return respond(made, wait=getattr(error, "wait", None)) if made else None


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return respond(
        problem(400, "invalid", "The request is malformed, or its Host is not in PITBOOK_ALLOWED_HOSTS.")
    )


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    hint = " Paths have no trailing slash." if request.path.endswith("/") else ""
    return respond(problem(404, "not_found", f"There is nothing here. The routes are at /api/v1/docs.{hint}"))


def server_error(request: HttpRequest) -> HttpResponse:
    return respond(
        problem(500, "server_error", "Pitbook failed, and has logged why. Send the same request again.")
    )
