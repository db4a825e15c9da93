import re
from collections import defaultdict

from django.urls import URLPattern, path, register_converter
from django.urls.converters import StringConverter, UUIDConverter
from django.views.generic import TemplateView

import casino.api.routes  # noqa: F401 (importing it fills the table)
from casino.api.endpoint import Endpoint
from casino.api.routing import ROUTES, Route
from casino.api.schema import schema_view
from tables.forms import CODE_PATTERN


class CodeConverter(StringConverter):
    regex = CODE_PATTERN


class AccountCodeConverter(StringConverter):
    regex = r"[A-Za-z0-9_.:-]{1,80}"


class AnyCaseUuidConverter(UUIDConverter):
    regex = UUIDConverter.regex.replace("a-f", "a-fA-F")


class NumberConverter(StringConverter):
    regex = r"[0-9]{1,9}"

    def to_python(self, value: str) -> int:  # type: ignore[override]
        return int(value)


register_converter(CodeConverter, "code")
register_converter(AccountCodeConverter, "account")
register_converter(AnyCaseUuidConverter, "id")
register_converter(NumberConverter, "number")


def _endpoints() -> list[URLPattern]:
    by_path: dict[str, dict[str, Route]] = defaultdict(dict)
    for route in ROUTES:
        by_path[route.path][route.method] = route
    # A parameter's name is also its converter's.
    return [
        path(re.sub(r"\{(\w+)\}", r"<\1:\1>", address.lstrip("/")), Endpoint.as_view(routes=routes))
        for address, routes in by_path.items()
    ]


urlpatterns = [
    *_endpoints(),
    path("schema", schema_view, name="schema"),
    path("docs", TemplateView.as_view(template_name="api/docs.html")),
]
