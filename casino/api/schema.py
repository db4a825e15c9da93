"""The OpenAPI document, made from the table of routes and the very types that parse and present."""

import re
from functools import cache
from http import HTTPStatus
from types import UnionType
from typing import Any, get_args, get_origin

import msgspec
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.views.decorators.http import require_safe

from casino.api.problems import MEDIA_TYPE, Problem
from casino.api.routing import ROUTES, Pending, Route
from casino.resources.idempotency import MAX_KEY_LENGTH
from casino.resources.listing import FollowedPage, Page
from casino.resources.registry import all_resources
from tables.values import codec
from tables.values.money import Amount

Json = dict[str, Any]

_REF = "#/components/schemas/{name}"
_INTRODUCTION = """
Send `Authorization: Bearer KEY`. Amounts go out as strings with two decimals, and come in as strings or as
JSON numbers, read exactly. A write is all or nothing, and is on disk before it is answered.
"""
_IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "A repeat with the same key changes nothing, and gets `Idempotent-Replayed: true`.",
    "schema": {"type": "string", "minLength": 1, "maxLength": MAX_KEY_LENGTH},
}


class _Types:
    """Collects types first, because msgspec must see them all at once to name their components."""

    def __init__(self) -> None:
        self._slots: list[tuple[Any, Json]] = []

    def schema(self, kind: Any) -> Json:
        self._slots.append((kind, {}))
        return self._slots[-1][1]

    def components(self) -> Json:
        kinds = [kind for kind, _ in self._slots]
        schemas, components = msgspec.json.schema_components(kinds, schema_hook=_hook, ref_template=_REF)
        for (_, slot), schema in zip(self._slots, schemas, strict=True):
            slot.update(schema)
        return components


def _hook(kind: Any) -> Json:
    if kind is Amount:  # worked out, so it is only ever sent out
        return {"type": "string", "pattern": r"^-?[0-9]+\.[0-9]{2}$", "examples": ["37.50"]}
    return codec.schema_hook(kind)


@cache
def document() -> bytes:
    types = _Types()
    paths: dict[str, Json] = {}
    for route in ROUTES:
        paths.setdefault(f"/api/v1{route.path}", {})[route.method.lower()] = _operation(route, types)
    problem = {"description": "Refused.", "content": {MEDIA_TYPE: {"schema": types.schema(Problem)}}}
    components = {
        "schemas": types.components(),
        "responses": {"Problem": problem},
        "securitySchemes": {"key": {"type": "http", "scheme": "bearer"}},
    }
    info = {"title": "Pitbook", "version": "1", "description": _INTRODUCTION.strip()}
    return codec.encode(
        {
            "openapi": "3.1.0",
            "info": info,
            "security": [{"key": []}],
            "paths": paths,
            "components": components,
        }
    )


def _operation(route: Route, types: _Types) -> Json:
    summary, _, more = route.description.partition("\n\n")
    refusals = [400, 401, 403, 404, 409, *(() if route.method == "GET" else (408, 413, 422)), 429, 503]
    operation: Json = {
        "operationId": route.handler.__name__,
        "tags": [route.handler.__module__.rpartition(".")[2]],
        "summary": summary,
        "description": f"{more}\n\nRoles: {', '.join(route.right.roles)}.".strip(),
        "parameters": _parameters(route, types),
        "responses": {
            str(route.status): {
                "description": HTTPStatus(route.status).phrase,
                "content": _content(route, types),
            },
            **{str(status): {"$ref": "#/components/responses/Problem"} for status in refusals},
        },
    }
    if Pending in get_args(route.hints["return"]):
        operation["responses"]["202"] = {
            "description": "Not ready",
            "content": {"application/json": {"schema": types.schema(Pending)}},
        }
    if form := route.hints.get("form"):
        required = any(field.required for field in msgspec.structs.fields(form))
        operation["requestBody"] = {
            "required": required,
            "content": {"application/json": {"schema": types.schema(form)}},
        }
    if route.takes_file:
        file = {"type": "string", "format": "binary"}
        form = {"type": "object", "properties": {"file": file}, "required": ["file"]}
        content = {"multipart/form-data": {"schema": form}, "application/octet-stream": {"schema": file}}
        operation["requestBody"] = {"required": True, "content": content}
    return operation


def _parameters(route: Route, types: _Types) -> list[Json]:
    parameters: list[Json] = [
        {"name": name, "in": "path", "required": True, "schema": types.schema(route.hints[name])}
        for name in re.findall(r"\{(\w+)\}", route.path)
    ]
    if query := route.hints.get("query"):
        [_], components = msgspec.json.schema_components([query], schema_hook=_hook)
        described = components[query.__name__]
        for name, schema in described["properties"].items():
            # A query string has no null: a filter is given or left out.
            kinds = [kind for kind in schema.pop("anyOf", []) if kind != {"type": "null"}]
            schema = {key: value for key, value in schema.items() if value is not None} | (
                kinds[0] if kinds else {}
            )
            schema = _spelled_out(schema, components)
            if "items" in schema:
                schema["items"] = _spelled_out(schema["items"], components)
            words = {"description": schema.pop("description")} if "description" in schema else {}
            required = name in described["required"]
            parameters.append({"name": name, "in": "query", "required": required, "schema": schema, **words})
    return parameters + ([_IDEMPOTENCY_KEY] if route.method == "POST" else [])


def _spelled_out(schema: Json, components: Json) -> Json:
    whole: Json = components[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
    return whole


def _content(route: Route, types: _Types) -> Json:
    answer = route.hints["return"]
    if isinstance(answer, type) and issubclass(answer, HttpResponseBase):
        return {"*/*": {}}
    return {"application/json": {"schema": _answer(answer, types)}}


def _answer(kind: Any, types: _Types) -> Json:
    if isinstance(kind, UnionType):
        return {"anyOf": [_answer(each, types) for each in get_args(kind) if each is not Pending]}
    if get_origin(kind) in (list, Page, FollowedPage):
        properties: Json = {"results": {"type": "array", "items": _answer(get_args(kind)[0], types)}}
        if get_origin(kind) is not list:
            properties["next"] = {"type": ["string", "null"], "description": "The address of the next page."}
        if get_origin(kind) is FollowedPage:
            properties["cursor"] = {"type": "string", "description": "To come back with, for what is new."}
        return {"type": "object", "properties": properties, "required": list(properties)}
    return types.schema(all_resources()[kind].shape if kind in all_resources() else kind)


@require_safe
def schema_view(request: HttpRequest) -> HttpResponse:
    return HttpResponse(document(), "application/json")
