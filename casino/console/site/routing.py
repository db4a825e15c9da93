"""The `@page` decorator, which gives a view its address and the right that it takes."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar
from urllib.parse import urlencode

from django.conf import settings
from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.csrf import csrf_protect

from casino.audit.refusals import keep_refusal
from casino.console.site.busy import with_busy_status
from casino.console.site.sessions import FACTOR_KEY
from casino.console.site.spelling import to_code_as_spelled
from casino.resources.statuses import status_of
from casino.staff.models import Account
from casino.staff.rights import Right
from tables.errors import Forbidden, NotFound, Refused
from tables.journal.locked_house import the_house

View = TypeVar("View", bound=Callable[..., HttpResponseBase])

# How often activity is written to the session.
_TOUCH_SECONDS = 20


@dataclass(frozen=True)
class Page:
    """Its URL name is its view's name. The view takes the request, the `Actor` and the path's parameters."""

    path: str
    right: Right
    view: Callable[..., HttpResponseBase]
    sets_up_factor: bool = False

    def serve(self) -> Callable[..., HttpResponseBase]:
        @csrf_protect
        def serving(request: HttpRequest, **path: Any) -> HttpResponseBase:
            account = _signed_in(request)
            if account is None:
                return _turned_away(request, "sign_in", "Sign in again")
            actor, house = account.as_actor(), the_house()
            timezone.activate(house.zone)
            if account.has_second_factor or account.role not in house.second_factor_roles:
                vars(request).update(actor=actor, house=house)
            elif self.sets_up_factor:
                # Without an actor the page has no menu, and its scripts ask for nothing.
                vars(request).update(house=house)
            else:
                return _turned_away(request, "add_second_factor", "Set up a second factor")
            try:
                self.right.demand(actor)
                return with_busy_status(request, self.view(request, actor, **path))
            except Refused as refusal:
                if isinstance(refusal, NotFound) and (meant := to_code_as_spelled(request)):
                    return meant
                if isinstance(refusal, Forbidden) or request.method == "POST":
                    keep_refusal(
                        refusal, by=actor, request=f"{request.method} {request.path}", body=b"", path=path
                    )
                return refusal_page(request, refusal)

        return serving


PAGES: list[Page] = []


def page(path: str, right: Right, *, sets_up_factor: bool = False) -> Callable[[View], View]:
    """`sets_up_factor` marks the one page that is open to someone who lacks a second factor that they need."""

    def register(view: View) -> View:
        PAGES.append(Page(path, right, view, sets_up_factor))
        return view

    return register


def refusal_page(request: HttpRequest, refusal: Refused) -> HttpResponse:
    return error_page(request, status_of(refusal), refusal.detail)


def error_page(request: HttpRequest, status: int, detail: str) -> HttpResponse:
    titles = {403: "Not for this role", 404: "Not found", 500: "Something went wrong", 503: "Not available"}
    context = {"title": titles.get(status, "That cannot be done"), "detail": detail}
    return render(request, "console/error.html", context, status=status)


def _signed_in(request: HttpRequest) -> Account | None:
    account = request.user
    if not isinstance(account, Account):
        return None
    if account.has_second_factor and request.session.get(FACTOR_KEY) != account.factor_key:
        auth.logout(request)
        messages.info(request, "You were signed out, because this account has a new second factor.")
        return None
    idle = time.time() - request.session.get("active_at", 0)
    if idle > settings.IDLE_MINUTES * 60:
        auth.logout(request)
        messages.info(request, f"You were signed out after {settings.IDLE_MINUTES} idle minutes.")
        return None
    # A page that refreshes itself is no sign of a person.
    if idle > _TOUCH_SECONDS and "X-Poll" not in request.headers:
        request.session["active_at"] = time.time()
    return account


def leading_on(name: str, onward: str | None) -> str:
    """The address of a page that leads to `onward` when it is done."""
    return f"{reverse(name)}?{urlencode({'next': onward})}" if onward else reverse(name)


def _turned_away(request: HttpRequest, to: str, advice: str) -> HttpResponse:
    if "HX-Request" in request.headers:
        return HttpResponse(status=401, headers={"HX-Refresh": "true"})
    if request.method == "POST":
        messages.error(request, f"Not recorded. {advice}, and what you typed is still there to send.")
    return redirect(leading_on(to, request.get_full_path()))
