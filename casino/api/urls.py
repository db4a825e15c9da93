"""The API's addresses. Each route is named as its operation, such as `api:list_rounds`."""

import re
from collections import defaultdict

from django.urls import URLPattern, path
from django.views.generic import TemplateView

import casino.api.routes
import casino.resources.converters  # noqa: F401 (importing it registers them)
from casino.api.endpoint import Endpoint
from casino.api.routing import ROUTES, Route
from casino.api.schema import schema_view


def _endpoints() -> list[URLPattern]:
    by_path: dict[str, dict[str, Route]] = defaultdict(dict)
    for route in ROUTES:
        by_path[route.path][route.method] = route
    # A parameter's name is also its converter's.
    return [
        path(
            re.sub(r"\{(\w+)\}", r"<\1:\1>", route.path.lstrip("/")),
            Endpoint.as_view(routes=by_path[route.path]),
            name=route.handler.__name__,
        )
        for route in ROUTES
    ]


app_name = "api"
urlpatterns = [
    *_endpoints(),
    path("schema", schema_view, name="schema"),
    path("docs", TemplateView.as_view(template_name="api/docs.html"), name="docs"),
]
