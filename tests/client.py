"""An API client that holds every answer against the OpenAPI schema."""

import json
import re
from functools import cache

from django.test import Client
from jsonschema_rs import Draft202012Validator

from casino.api.routing import ROUTES
from casino.api.schema import document
from tests.wording import jargon_in

PREFIX = "/api/v1"


@cache
def schema():
    return json.loads(document())


@cache
def _patterns():
    return [
        (re.compile(re.sub(r"\{\w+\}", "[^/]+", path)), methods)
        for path, methods in sorted(schema()["paths"].items())
    ]


def operation_of(method, path):
    for pattern, methods in _patterns():
        if pattern.fullmatch(path.partition("?")[0]) and method.lower() in methods:
            return methods[method.lower()]
    return None


def paths_open_to(role, ids):
    """Every GET that the role may call, with each of the ids. test_roles.py shows that the others are refused."""
    return sorted(
        {
            route.path.format(code="BJ01", id=id_, number=1, account="tray:BJ01")
            for route in ROUTES
            for id_ in ids
            if route.method == "GET" and role in route.right.roles
        }
    )


def closed(node):
    """The schema with no room for fields that it does not name."""
    if isinstance(node, list):
        return [closed(each) for each in node]
    if not isinstance(node, dict):
        return node
    extra = {"additionalProperties": False} if node.get("type") == "object" and "properties" in node else {}
    return extra | {key: closed(value) for key, value in node.items()}


@cache
def _components():
    return closed(schema()["components"])


@cache
def _validator(against):
    return Draft202012Validator({**json.loads(against), "components": _components()})


def validate(instance, against):
    _validator(json.dumps(against)).validate(instance)


def check_against_schema(method, path, sent, response):
    operation = operation_of(method, path)
    if operation is None:
        return
    described = operation["responses"][str(response.status_code)]
    content = (schema()["components"]["responses"]["Problem"] if "$ref" in described else described)[
        "content"
    ]
    if "schema" in content.get(response["Content-Type"], {}):
        validate(response.json(), content[response["Content-Type"]]["schema"])
    else:
        assert "*/*" in content or response["Content-Type"] in content
    if response.status_code < 300 and isinstance(sent, dict) and "requestBody" in operation:
        validate(
            json.loads(json.dumps(sent)), operation["requestBody"]["content"]["application/json"]["schema"]
        )


class Api:
    """`call` gives the response. `get`, `post` and `patch` expect success, and give the body."""

    def __init__(self, key, actor=None):
        self.key, self.actor, self.checked = key, actor, True
        self.client = Client(headers={"Authorization": f"Bearer {key}"})

    def call(self, method, path, body=None, *, key=None):
        path = path[path.index(PREFIX) :] if PREFIX in path else PREFIX + path
        data = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body)
        headers = {} if key is None else {"Idempotency-Key": key}
        response = self.client.generic(method, path, data, "application/json", headers=headers)
        if self.checked:
            check_against_schema(method, path, body, response)
        return response

    def _ok(self, *args, **kwargs):
        response = self.call(*args, **kwargs)
        assert response.status_code < 300, response.content
        return response.json()

    def get(self, path):
        return self._ok("GET", path)

    def post(self, path, body=None, **kwargs):
        return self._ok("POST", path, body, **kwargs)

    def patch(self, path, body):
        return self._ok("PATCH", path, body)

    def all(self, path):
        """Every page of a list."""
        results = []
        while path:
            page = self.get(path)
            results, path = results + page["results"], page["next"]
        return results

    def refused(self, path, body=None, *, method="POST", **kwargs):
        """The status, code and pointer of a refusal."""
        response = self.call(method, path, body, **kwargs)
        assert response["Content-Type"] == "application/problem+json", response.content
        assert not jargon_in(response.json()["detail"]), response.content
        return response.status_code, response.json()["code"], response.json().get("pointer")
