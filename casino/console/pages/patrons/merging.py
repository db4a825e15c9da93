"""Merging two patrons who are one person: finding the other, and seeing what will hold."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from casino.console.forms.changing import ChangeForm
from casino.console.forms.patrons import PersonalForm
from casino.console.forms.spans import today
from casino.console.pages.patrons.briefs import briefs_of
from casino.console.pages.patrons.history import status_in_words
from casino.console.pages.patrons.keeping import page_of
from casino.console.pages.patrons.one import to_survivor
from casino.console.pages.patrons.searching import searched
from casino.console.site.actions import act
from casino.console.site.listing import PAGE_SIZE
from casino.console.site.routing import page
from casino.console.templatetags.console import money
from casino.resources.patrons import PATRONS, PatronView
from casino.staff.rights import Right
from tables.actors import Actor
from tables.errors import Invalid
from tables.journal.locked_house import locked_house
from tables.models import Patron
from tables.patrons import register
from tables.patrons.search import namesakes


class MergeForm(PersonalForm, ChangeForm):
    """It has no fields, but notes what it showed: a bar or a limit may come before it is sent."""


@page("patrons/<id:id>/merge", Right.KEEP_PATRONS)
def find_double(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    row = PATRONS.get(actor, id=id)
    if row.merged_into_id:
        return to_survivor(request, row)
    patron, context = PATRONS.present(row, actor), searched(request, actor)
    if not any(context["search"].filled().values()):
        context |= {"found": briefs_of(actor, namesakes(patron.name or "", PAGE_SIZE)), "older": None}
    context["found"] = [each for each in context["found"] if each.id != id]
    return render(
        request, "console/patrons/find_double.html", {"title": "Merge patrons", "into": patron, **context}
    )


@page("patrons/<id:id>/merge/<id:other>", Right.KEEP_PATRONS)
def merge_patrons(request: HttpRequest, actor: Actor, id: UUID, other: UUID) -> HttpResponse:
    rows = [PATRONS.get(actor, id=each) for each in (id, other)]
    if id == other:
        raise Invalid("A patron cannot be merged with themselves. Go back and choose the other one.")
    if request.method != "POST" and (gone := next((row for row in rows if row.merged_into_id), None)):
        return to_survivor(request, gone)

    def merge(form: MergeForm, by: Actor) -> Patron:
        with locked_house():
            now = [PATRONS.get(by, id=each) for each in (id, other)]
            if not any(row.merged_into_id for row in now):
                form.keep_up(_outcome(*now))
            return register.merge_patrons(now[0], register.Merge(other=other), by=by)

    views, outcome = [PATRONS.present(row, actor) for row in rows], _outcome(*rows)
    columns = [*(_in_words(view, view.credit.limit) for view in views), outcome]
    owed = [view.credit.owed for view in views]
    lines = [(label, [column[label] for column in columns]) for label in outcome]
    return act(
        request,
        actor,
        MergeForm,
        merge,
        title="Merge patrons",
        submit="They are one person: merge",
        form_kwargs={"on_record": outcome},
        back=page_of(rows[0]),
        done="The two patrons are one.",
        template="console/patrons/merge.html",
        context={"lines": [*lines, ("Owed", [*map(money, [*owed, sum(owed)])])], "kept": id, "other": other},
    )


def _outcome(patron: Patron, other: Patron) -> dict[str, str]:
    merged = register.once_merged(patron, other, today())
    return _in_words(merged, merged.credit_limit)


def _in_words(patron: PatronView | register.Merged, limit: int | None) -> dict[str, str]:
    is_active = patron.status == "active" or (patron.until and patron.until < today())
    return {
        "Name": patron.name or "Erased",
        "Cards": ", ".join(patron.cards) or "None",
        "Status": "Active" if is_active else status_in_words(patron.status, patron.until),
        "Identification": (patron.id_document or "On file") if patron.id_on_file else "None on file",
        "Credit limit": "None" if limit is None else money(limit),
    }
