"""Finding what a code or an address means, whatever its letter case and stray spaces."""

from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import is_valid_path, reverse

from casino.console.forms.searching import spelled
from ledger.models import Account
from tables.models import RuleSet, Table

# Whose code an address holds, by its first word. Any other's is a table's.
_OWNERS: dict[str, type[Model]] = {"rules": RuleSet, "ledger": Account}


def to_code_as_spelled(request: HttpRequest) -> HttpResponse | None:
    """For a page that found nothing under the `code` in its address."""
    match = request.resolver_match
    if match is None or (typed := match.kwargs.get("code")) is None:
        return None
    code = spelled(typed, _OWNERS.get(match.route.partition("/")[0], Table))
    if code in (None, typed):
        return None
    return _to(request, reverse(match.view_name, kwargs=match.kwargs | {"code": code}))


def to_tidy_address(request: HttpRequest) -> HttpResponse | None:
    """For an address that no page has. Its fixed words are in lower case, and a page mends its own code."""
    tidy = "".join(request.path.split()).rstrip("/").lower() or "/"
    return _to(request, tidy) if tidy != request.path and is_valid_path(tidy) else None


def _to(request: HttpRequest, path: str) -> HttpResponse | None:
    if request.method != "GET":
        return None
    return redirect(f"{path}?{request.GET.urlencode()}" if request.GET else path)
