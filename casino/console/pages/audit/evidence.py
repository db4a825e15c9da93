"""Checkpoints and bundles for the auditor."""

from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render

from casino.audit.evidence import downloads
from casino.audit.evidence.signer import Signer
from casino.audit.models import Sealed
from casino.console.forms.searching import spelled
from casino.console.site.routing import page
from casino.resources.rounds import ROUNDS
from casino.resources.set_up import TABLES
from casino.staff.rights import Right
from tables.actors import Actor
from tables.journal.locked_house import the_house
from tables.journal.records import HOUSE, journal_name
from tables.models import Finding, Table

A_PAGE = 100


@page("evidence", Right.AUDIT)
def evidence(request: HttpRequest, actor: Actor) -> HttpResponse:
    sealed = {each.journal: each for each in Sealed.objects.defer("note")}
    broken = dict(
        Finding.objects.filter(code="journal_broken", status=Finding.Status.OPEN).values_list("rule", "id")
    )
    lengths = [
        ("", the_house().journal_length),
        *Table.objects.order_by("code").values_list("code", "journal_length"),
    ]
    rows = []
    for code, length in lengths:
        name = journal_name(code) if code else HOUSE
        seal = sealed.get(name)
        rows.append(
            {
                "code": code,
                "seal": seal,
                "unsealed": length - (seal.size if seal else 0),
                "broken": broken.get(name),
            }
        )
    signer = Signer()
    context = {
        "title": "Evidence",
        "key": signer.public_key,
        "retired": signer.keys.retired,
        "broken": broken,
    }
    return render(
        request,
        "console/evidence/journals.html",
        context | {"page": Paginator(rows, A_PAGE).get_page(request.GET.get("page"))},
    )


def _table(request: HttpRequest, actor: Actor) -> Table | None:
    code = request.GET.get("table", "").replace("\0", "")
    return TABLES.get(actor, code=spelled(code, Table) or code) if code else None


@page("evidence/key", Right.AUDIT)
def public_key(request: HttpRequest, actor: Actor) -> HttpResponse:
    return downloads.key_download(with_retired="retired" in request.GET)


@page("evidence/checkpoint", Right.AUDIT)
def checkpoint(request: HttpRequest, actor: Actor) -> HttpResponse:
    return downloads.checkpoint_download(_table(request, actor))


@page("evidence/bundle", Right.AUDIT)
def bundle(request: HttpRequest, actor: Actor) -> HttpResponseBase:
    return downloads.journal_download(_table(request, actor))


@page("rounds/<id:id>/bundle", Right.AUDIT)
def round_bundle(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponseBase:
    return downloads.round_download(ROUNDS.get(actor, id=id))
