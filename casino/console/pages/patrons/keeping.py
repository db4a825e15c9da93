"""Adding, changing, barring and erasing a patron. No title or message holds their name."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from casino.console.forms.base import ActionForm
from casino.console.forms.patrons import ChangeDetailsForm, DetailsForm, StatusForm
from casino.console.forms.spans import today
from casino.console.pages.patrons.briefs import Brief, briefs_of
from casino.console.pages.patrons.history import status_in_words
from casino.console.pages.patrons.one import to_survivor
from casino.console.pages.patrons.searching import as_card
from casino.console.site.actions import act
from casino.console.site.routing import page
from casino.resources.patrons import PATRONS, PatronView
from casino.staff.rights import Right
from tables.actors import Actor
from tables.errors import Invalid
from tables.journal.locked_house import locked_house
from tables.models import Patron
from tables.patrons import register
from tables.patrons.links import patron_ids
from tables.patrons.search import namesakes
from tables.values.parsing import read_form

NAMESAKES_AT_MOST = 8


def page_of(patron: Patron) -> str:
    return reverse("patron", args=[patron.id])


def add(form: DetailsForm, by: Actor, others: list[Brief], *, needs_card: bool = False) -> Patron:
    """Add a patron. Whoever is in the way goes into `others`: the holders of the cards, or else any namesakes."""
    with locked_house():
        cards = form.cleaned_data["cards"] or ([register.unused_card()] if needs_card else [])
        others += _holders(by, cards)
        if not others:
            others += briefs_of(by, namesakes(form.cleaned_data["name"], NAMESAKES_AT_MOST))
            if others:
                form.confirm("namesake", "A patron of this name is on file.", yes="This is another person")
            form.confirm_no_card_is_the_name()
        return register.add_patron(form.read(register.NewPatron, cards=cards), by=by)


def _holders(actor: Actor, cards: list[str], but: UUID | None = None) -> list[Brief]:
    return briefs_of(actor, [id_ for id_ in patron_ids(cards).values() if id_ != but])


@page("patrons/new", Right.KEEP_PATRONS)
def add_patron(request: HttpRequest, actor: Actor) -> HttpResponse:
    others: list[Brief] = []
    return act(
        request,
        actor,
        DetailsForm,
        lambda form, by: add(form, by, others),
        title="Add a patron",
        intro="What was recorded under their cards before is theirs too.",
        submit="Add patron",
        initial={"cards": as_card(request.GET.get("card", ""))},
        back=reverse("patrons"),
        done="The patron is added.",
        then=page_of,
        template="console/patrons/form.html",
        context={"others": others},
    )


def _as_it_stands(actor: Actor, id: UUID) -> PatronView:
    return PATRONS.present(PATRONS.get(actor, id=id), actor)


def _details(patron: PatronView) -> dict[str, object]:
    return {"name": patron.name, "id_on_file": patron.id_on_file, "id_document": patron.id_document}


def _status(patron: PatronView) -> dict[str, object]:
    """A bar that has run out leaves nothing to fill in for the next one."""
    bar = {} if patron.status == "active" else {"until": patron.until, "reason": patron.reason}
    return {"status": patron.status, **bar}


@page("patrons/<id:id>/change", Right.KEEP_PATRONS)
def change_patron(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    row = PATRONS.get(actor, id=id)
    if row.merged_into_id and request.method != "POST":
        return to_survivor(request, row)
    shown = PATRONS.present(row, actor)
    others: list[Brief] = []

    def save(form: ChangeDetailsForm, by: Actor) -> Patron:
        typed = form.cleaned_data
        with locked_house():
            now = _as_it_stands(by, id)
            form.keep_up(_details(now))
            others.extend(_holders(by, typed["cards"], but=id))
            form.confirm_no_card_is_the_name()
            cards = [card for card in now.cards if card not in typed.get("take_off", ())] + typed["cards"]
            change = form.read(register.PatronChange, cards=cards, id_document=typed["id_document"] or None)
            return register.change_patron(row, change, by=by)

    return act(
        request,
        actor,
        ChangeDetailsForm,
        save,
        title="Change a patron",
        submit="Save patron",
        initial=_details(shown),
        form_kwargs={"on_record": _details(shown), "cards": shown.cards, "erased": shown.name is None},
        back=page_of(row),
        done="The patron is saved.",
        template="console/patrons/form.html",
        context={"patron": shown, "others": others},
    )


@page("patrons/<id:id>/status", Right.KEEP_PATRONS)
def bar_patron(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    row = PATRONS.get(actor, id=id)
    if row.merged_into_id and request.method != "POST":
        return to_survivor(request, row)
    shown = PATRONS.present(row, actor)

    def save(form: StatusForm, by: Actor) -> Patron:
        status = form.cleaned_data["status"]
        bar = {name: None if status == "active" else form.filled().get(name) for name in ("until", "reason")}
        with locked_house():
            now = _as_it_stands(by, id)
            form.keep_up(_status(now))
            if bar["until"] and bar["until"] < today():
                raise Invalid("That gaming day is past. Write a later one, or none.", pointer="/until")
            if now.status == "self_excluded" and status != now.status:
                form.confirm(
                    "self_exclusion", "This patron excluded themselves.", yes="Yes, end the self-exclusion"
                )
            return register.change_patron(
                row, read_form({"status": status, **bar}, register.PatronChange), by=by
            )

    return act(
        request,
        actor,
        StatusForm,
        save,
        title="A patron's status",
        intro="While a patron is barred or self-excluded, their bets, buy-ins and cash-outs are findings.",
        submit="Save status",
        initial=_status(shown),
        form_kwargs={"on_record": _status(shown)},
        back=page_of(row),
        done=lambda saved: f"The patron is {status_in_words(saved.status, saved.until).lower()}.",
        template="console/patrons/form.html",
        context={"patron": shown},
    )


@page("patrons/<id:id>/erase", Right.KEEP_PATRONS)
def erase_patron(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    row = PATRONS.get(actor, id=id)
    if row.merged_into_id and request.method != "POST":
        return to_survivor(request, row)

    def erase(form: ActionForm, by: Actor) -> Patron:
        form.confirm("erase", "This cannot be undone.", yes="Yes, erase them for good")
        return register.erase_patron(row, register.Erasure(), by=by)

    return act(
        request,
        actor,
        ActionForm,
        erase,
        title="Erase a patron's details",
        intro="The name, the ID and the reason for a bar go. The cards, status, credit and all that was recorded stay.",
        submit="Erase details",
        back=page_of(row),
        done="The patron's name, ID and reason for a bar are erased.",
        template="console/patrons/erase.html",
        context={"patron": PATRONS.present(row, actor)},
    )
