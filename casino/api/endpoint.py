"""The DRF view that serves every route of `casino.api.routing`."""

import secrets
from collections.abc import Sequence
from contextlib import nullcontext
from io import BytesIO
from typing import Any, cast

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import Model
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.crypto import salted_hmac
from rest_framework.exceptions import MethodNotAllowed
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from casino import lock_waits
from casino.api import one_trip, shortcut
from casino.api.access import BearerKey, HoldsRight, KeyRateThrottle, secret_of, wait_for_rate
from casino.api.pagination import CursorPagination
from casino.api.parsers import FormParser, SheetParser, asked_in, body_of
from casino.api.problems import exception_handler
from casino.api.renderers import NoNegotiation, StructRenderer
from casino.api.routing import Pending, Route
from casino.audit.refusals import keep_refusal
from casino.resources import idempotency
from casino.resources.listing import Page, query_of
from casino.resources.registry import shown
from casino.staff.keys import last_holder_of
from tables.actors import Actor
from tables.errors import Busy, Forbidden, Refused


class Endpoint(APIView):
    """One address. `routes` has its route for each method, and `route` is the one that this request takes."""

    authentication_classes = (BearerKey,)
    throttle_classes = (KeyRateThrottle,)
    permission_classes = (HoldsRight,)
    renderer_classes = (StructRenderer,)
    parser_classes = ()  # the route's own, once that is known
    content_negotiation_class = NoNegotiation
    pagination_class = CursorPagination

    routes: dict[str, Route] = {}
    route: Route
    body = b""
    format_kwarg = None

    @property
    def allowed_methods(self) -> list[str]:
        return list(self.routes)

    def dispatch(self, request: HttpRequest, *args: Any, **path: Any) -> HttpResponseBase:
        route = self.routes.get(str(request.method))
        try:
            content = _in_one_trip(route, request, path) if route and route.one_trip else None
        except (OperationalError, InterfaceError) as error:
            # Not the usual way after this: if the connection was lost, the write may have been made.
            return cast(HttpResponse, exception_handler(_busy_or(error, request), {}))
        if route is None or content is None:
            return super().dispatch(request, *args, **path)
        headers = {"Cache-Control": "no-store", "Allow": ", ".join(self.routes)}
        return HttpResponse(content, StructRenderer.media_type, route.status, headers=headers)

    def initial(self, request: Request, *args: Any, **path: Any) -> None:
        """DRF's checks, with the permission last: a denied request is logged with its body, so it must count."""
        request.accepted_renderer, request.accepted_media_type = self.perform_content_negotiation(request)
        self.perform_authentication(request)
        self.check_throttles(request)
        method = "GET" if request.method == "HEAD" else str(request.method)
        if method not in self.routes:
            raise MethodNotAllowed(method, f"This path takes {' and '.join(self.routes)}.")
        self.route = self.routes[method]
        if method != "GET":
            request.parsers = [SheetParser() if self.route.takes_file else FormParser()]
            self.body = body_of(request._request)
        self.check_permissions(request)

    def get(self, request: Request, *args: Any, **path: Any) -> HttpResponseBase:
        route, actor = self.route, cast(Actor, request.user)
        file = self._parsed(request) if route.takes_file else None
        key = request.META.get("HTTP_IDEMPOTENCY_KEY") if route.method == "POST" else None

        def call() -> Any:
            arguments = dict(path)
            if file is not None:
                arguments["file"] = file
            elif route.method != "GET":
                form = self._parsed(request)
                arguments |= {"form": form} if "form" in route.hints else {}
            if "query" in route.hints:
                arguments["query"] = query_of(request._request, route.hints["query"])
            if "seed" in route.hints:
                arguments["seed"] = _seed_of(request, key)
            return route.handler(actor, **arguments)

        if key is None:
            # The answer is read inside it too: after the commit, the request could not be run again.
            with nullcontext() if route.method == "GET" else transaction.atomic():
                return self._answer(request, actor, call())
        asked = asked_in(request.get_full_path(), file or self.body)
        things, replayed = idempotency.once(key, actor, asked, lambda: _as_list(call()))
        if replayed and route.again:
            route.again(things[0], _seed_of(request, key))
        response = self._answer(request, actor, things if route.answers_many else things[0])
        if replayed:
            response["Idempotent-Replayed"] = "true"
        return response

    head = post = patch = put = delete = get

    def handle_exception(self, exc: Exception) -> Any:
        if isinstance(exc, Refused) and (self.route.method != "GET" or isinstance(exc, Forbidden)):
            keep_refusal(
                exc,
                by=cast(Actor, self.request.user),
                request=f"{self.route.method} {self.request.path}",
                body=b"" if self.route.takes_file else self.body,
                path=self.kwargs,
            )
        return super().handle_exception(_busy_or(exc, self.request))

    def finalize_response(self, request: Request, *args: Any, **kwargs: Any) -> Any:
        response = super().finalize_response(request, *args, **kwargs)
        # DRF's contexts point back at the request and the response. Those cycles would keep each body until
        # a garbage collection, which stalls the floor.
        request.parser_context.clear()
        if isinstance(response, Response):
            response.render()
            vars(response).pop("renderer_context")
        return response

    def _parsed(self, request: Request) -> Any:
        if self.body:
            return request.data
        # DRF skips the parser for an empty body. Here that is an empty form or file, which may be refused.
        [parser] = request.parsers or ()
        return parser.parse(BytesIO(), None, request.parser_context)

    def _answer(self, request: Request, actor: Actor, result: Any) -> HttpResponseBase:
        if isinstance(result, HttpResponseBase):
            return result
        response: HttpResponse
        if isinstance(result, Page):
            paginator = self.pagination_class()
            things = paginator.paginate_queryset(result, request, self)
            response = paginator.get_paginated_response([shown(thing, actor) for thing in things])
        elif isinstance(result, list):
            response = _rendered(
                request, {"results": [shown(thing, actor) for thing in result]}, self.route.status
            )
        else:
            response = _rendered(
                request, shown(result, actor), 202 if isinstance(result, Pending) else self.route.status
            )
        response["Cache-Control"] = "no-store"
        return response


def _in_one_trip(route: Route, request: HttpRequest, path: dict[str, Any]) -> bytes | None:
    environ = request.META
    if error := environ.get(shortcut.TRIED):
        raise error
    secret = secret_of(environ)
    if shortcut.TRIED in environ or not last_holder_of(secret) or wait_for_rate(request, secret):
        return None
    try:
        body = body_of(request)
    except Refused:
        return None
    address = one_trip.Address(route, path, request.get_full_path())
    if content := one_trip.answer(address, environ, body):
        environ[shortcut.ANSWERED] = address
    return content


def _busy_or(error: Exception, request: HttpRequest) -> Exception:
    """A request that met a lock is run again, until it has waited long enough."""
    lock_waits.run_again_after(error, request)
    return Busy() if lock_waits.is_timeout(error) else error


def _rendered(request: Request, data: object, status: int) -> HttpResponse:
    """At once. DRF's `Response` renders late, through Django's template responses, and every card would pay."""
    return HttpResponse(request.accepted_renderer.render(data), request.accepted_media_type, status)


def _seed_of(request: Request, key: str | None) -> bytes:
    """It takes the API key, of which the database has only a hash."""
    parts = [request.auth, key or secrets.token_hex()]
    return salted_hmac("pitbook.api_secret", ascii(parts), algorithm="sha256").digest()


def _as_list(made: Model | list[Model]) -> Sequence[Model]:
    return made if isinstance(made, list) else [made]
