"""The one view behind every route."""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any, cast

from django.db import transaction
from django.db.models import Model
from django.http import HttpResponse, HttpResponseBase
from rest_framework.exceptions import MethodNotAllowed
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.views import APIView

from casino.api import problems
from casino.api.access import BearerKey
from casino.api.reading import body_of, canonical, file_of
from casino.api.routing import Pending, Route
from casino.audit.refusals import keep_refusal
from casino.resources import idempotency
from casino.resources.listing import Page, query_of
from casino.resources.registry import shown
from tables.actors import Actor
from tables.errors import Forbidden, Refused
from tables.forms import Form
from tables.values import codec
from tables.values.parsing import read_json


class AlwaysJson(BaseContentNegotiation):
    def select_renderer(self, request: Request, renderers: Any, format_suffix: Any = None) -> Any:
        return renderers[0], renderers[0].media_type


class Endpoint(APIView):
    routes: dict[str, Route] = {}
    authentication_classes = (BearerKey,)
    permission_classes = ()
    renderer_classes = (JSONRenderer,)
    parser_classes = ()
    content_negotiation_class = AlwaysJson

    @property
    def allowed_methods(self) -> list[str]:
        return list(self.routes)

    def get(self, request: Request, *args: Any, **path: Any) -> HttpResponseBase:
        method = "GET" if request.method == "HEAD" else str(request.method)
        route = self.routes.get(method)
        if route is None:
            raise MethodNotAllowed(method, f"This path takes {' and '.join(self.routes)}.")
        actor, body = cast(Actor, request.user), b""
        try:
            if method != "GET":
                body = body_of(request._request)
            route.right.demand(actor)
            return self._serve(route, request, actor, body, path)
        except Refused as refusal:
            if method != "GET" or isinstance(refusal, Forbidden):
                kept = b"" if "file" in route.hints else body
                keep_refusal(refusal, by=actor, request=f"{method} {request.path}", body=kept, path=path)
            raise

    head = post = patch = put = delete = options = get  # type: ignore[assignment]

    def finalize_response(self, request: Request, *args: Any, **kwargs: Any) -> Any:
        # It points back at the request. That cycle would keep each body until a collection, which stalls the floor.
        request.parser_context.clear()
        return super().finalize_response(request, *args, **kwargs)

    def _serve(
        self, route: Route, request: Request, actor: Actor, body: bytes, path: Any
    ) -> HttpResponseBase:
        file = file_of(request._request, body) if "file" in route.hints else None

        def call() -> Any:
            arguments = dict(path)
            if file is not None:
                arguments["file"] = file
            elif route.method != "GET":
                form = read_json(body or b"{}", route.hints.get("form", Form))
                arguments |= {"form": form} if "form" in route.hints else {}
            if "query" in route.hints:
                arguments["query"] = query_of(request._request, route.hints["query"])
            return route.handler(actor, **arguments)

        key = request.META.get("HTTP_IDEMPOTENCY_KEY") if route.method == "POST" else None
        if key is None:
            with nullcontext() if route.method == "GET" else transaction.atomic():
                result = call()
            return _answer(route, request, actor, result)
        asked = f"{request.get_full_path()}\n".encode() + (canonical(body) if file is None else file.content)
        things, replayed = idempotency.once(key, actor, asked, lambda: _as_list(call()))
        response = _answer(route, request, actor, things if route.answers_many else things[0])
        if replayed:
            response["Idempotent-Replayed"] = "true"
        return response

    def handle_exception(self, exc: Exception) -> Any:
        problem = problems.problem_of(exc)
        if problem is None:
            raise exc
        return problems.respond(problem, wait=getattr(exc, "wait", None))


def _as_list(made: Model | list[Model]) -> Sequence[Model]:
    return made if isinstance(made, list) else [made]


def _answer(route: Route, request: Request, actor: Actor, result: Any) -> HttpResponseBase:
    if isinstance(result, HttpResponseBase):
        return result
    if isinstance(result, Model):
        result = shown(result, actor)
    elif isinstance(result, list):
        result = {"results": [shown(thing, actor) for thing in result]}
    elif isinstance(result, Page):
        result = {"results": [shown(thing, actor) for thing in result.things], "next": _next(request, result)}
    headers = {"Cache-Control": "no-store"}
    return HttpResponse(
        codec.encode(result),
        "application/json",
        202 if isinstance(result, Pending) else route.status,
        headers=headers,
    )


def _next(request: Request, page: Page[Any]) -> str | None:
    if page.more is None:
        return None
    query = request.GET.copy()
    for name, value in page.more.items():
        query[name] = str(value)
    return request.build_absolute_uri(f"{request.path}?{query.urlencode()}")
