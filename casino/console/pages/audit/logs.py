"""The logs of sign-ins and of refused requests."""

from contextlib import suppress
from typing import get_args
from uuid import UUID

import msgspec
from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from casino.audit.refusals import readable_body
from casino.console.forms.base import FilterForm
from casino.console.forms.fields import MomentField
from casino.console.site.listing import listed
from casino.console.site.routing import page
from casino.console.templatetags.console import words
from casino.resources.journals import REFUSALS, SIGN_INS, RefusalFilters, SignInFilters, SignInOutcome
from casino.staff.rights import Right
from tables.actors import Actor

# Release 1 kept bodies of up to 4 MiB.
BODY_SHOWN = 50_000


class SignInsForm(FilterForm):
    name = forms.CharField()
    outcome = forms.ChoiceField(
        choices=[("", "Any"), *((each, words(each)) for each in get_args(SignInOutcome))]
    )
    since = MomentField(label="From")
    until = MomentField(label="Until")


class RefusalsForm(FilterForm):
    account = forms.CharField()
    table = forms.CharField()
    since = MomentField(label="From")
    until = MomentField(label="Until")


@page("logs", Right.AUDIT)
def logs(request: HttpRequest, actor: Actor) -> HttpResponse:
    found = listed(
        request, SignInsForm(request.GET), SignInFilters, lambda query: SIGN_INS.matching(actor, query)
    )
    return render(request, "console/logs/sign_ins.html", found | {"title": "Sign-ins"})


@page("logs/refusals", Right.AUDIT)
def refusals(request: HttpRequest, actor: Actor) -> HttpResponse:
    found = listed(
        request, RefusalsForm(request.GET), RefusalFilters, lambda query: REFUSALS.matching(actor, query)
    )
    return render(request, "console/logs/refusals.html", found | {"title": "Refused requests"})


@page("logs/refusals/<id:id>", Right.AUDIT)
def refusal(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    found = REFUSALS.get(actor, id=id)
    sent = readable_body(found)
    body = sent.start if sent else None
    if body and len(body) <= BODY_SHOWN:
        # Only its spacing changes. What is not JSON is shown as it came.
        with suppress(msgspec.DecodeError, RecursionError):
            body = msgspec.json.format(body)
    context = {
        "title": "A refused request",
        "refusal": found,
        "body": body and body[:BODY_SHOWN],
        "sent": sent,
        "cut": len(body or "") > BODY_SHOWN,
    }
    return render(request, "console/logs/refusal.html", context)
