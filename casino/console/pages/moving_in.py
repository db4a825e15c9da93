"""Importing tables, staff and patrons from a sheet, and handing out the staff's passwords."""

from collections.abc import Callable
from io import BytesIO
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse

from casino.audit.models import MoveIn
from casino.audit.sheets.uploads import SheetFile
from casino.console.site.actions import next_token, safe_address, sign_in_seed
from casino.console.site.routing import page
from casino.console.site.uploads import ROWS_SHOWN, SheetField, UploadForm, dates_field, go_on_to
from casino.moving_in import importing
from casino.moving_in.floor import Tables
from casino.moving_in.intake import Intake, MoveInOptions, MoveInResult
from casino.moving_in.patrons import PatronOptions, Patrons
from casino.moving_in.staff import Staff, StaffOptions, passwords_of
from casino.resources.listing import query_of
from casino.resources.moving_in import MOVES_IN, TemplateOptions, template_of
from casino.resources.sheets import sheet_download
from casino.staff.rights import Right
from tables.actors import Actor, Role
from tables.sheets.saving import save_csv
from tables.values import codec

_ONE_AND_MANY = {
    "tables": ("table", "tables"),
    "staff": ("account", "accounts"),
    "patrons": ("patron", "patrons"),
}


class ListForm(UploadForm):
    file = SheetField("Sheet", split="Split it, and import each part.")
    previewed = forms.CharField(required=False, widget=forms.HiddenInput)
    bad_rows_shown = None


class StaffForm(ListForm):
    new_passwords = forms.BooleanField(
        required=False, label="Make new passwords for those who were imported before and have not used theirs"
    )


class PatronsForm(ListForm):
    dates = dates_field()


@page("tables/+import", Right.SET_UP)
def import_tables(request: HttpRequest, actor: Actor) -> HttpResponseBase:
    def work(file: SheetFile, form: ListForm) -> MoveIn:
        options = MoveInOptions(dry_run=not form.was_previewed())
        return importing.import_tables(file, options, by=actor)

    return _serve(request, actor, Tables, ListForm, work, back="tables")


@page("accounts/import", Right.SET_UP)
def import_staff(request: HttpRequest, actor: Actor) -> HttpResponseBase:
    def work(file: SheetFile, form: ListForm) -> MoveIn:
        options = form.read(StaffOptions, dry_run=not form.was_previewed())
        return importing.import_staff(file, options, by=actor, seed=_seed_of(request))

    # For an answer that was lost, or a page that was left too soon.
    since = getattr(request.user, "last_login", None)
    earlier = (
        MOVES_IN.visible(actor).filter(kind="staff", by=actor.name, at__gte=since)
        if since
        else MoveIn.objects.none()
    )
    more = {"earlier": earlier.defer("result").order_by("at"), "roles": list(Role)}
    return _serve(request, actor, Staff, StaffForm, work, back="accounts", context=more)


@page("patrons/import", Right.KEEP_PATRONS)
def import_patrons(request: HttpRequest, actor: Actor) -> HttpResponseBase:
    def work(file: SheetFile, form: ListForm) -> MoveIn:
        options = form.read(PatronOptions, dry_run=not form.was_previewed())
        return importing.import_patrons(file, options, by=actor)

    return _serve(request, actor, Patrons, PatronsForm, work, back="patrons")


@page("accounts/import/<id:id>", Right.SET_UP)
def first_passwords(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponseBase:
    move = MOVES_IN.get(actor, id=id, kind="staff")
    passwords = sorted(
        passwords_of(move, _seed_of(request)), key=lambda each: (each.role, each.name.casefold())
    )
    if "download" in request.GET and passwords:
        file = BytesIO()
        rows = [(each.name, each.role, each.badge, each.password) for each in passwords]
        save_csv(file, [("name", "role", "badge", "password"), *rows])
        return sheet_download(file, "passwords", "csv")
    context = {
        "title": "Passwords to hand out",
        "passwords": passwords,
        "address": request.build_absolute_uri("/"),
        "back": safe_address(request, request.GET.get("back")) or reverse("accounts"),
    }
    return render(request, "console/moving_in/passwords.html", context)


def _seed_of(request: HttpRequest) -> bytes:
    return sign_in_seed(request, "imported staff")


def _serve(
    request: HttpRequest,
    actor: Actor,
    kind: type[Intake],
    form_class: type[ListForm],
    work: Callable[[SheetFile, ListForm], MoveIn],
    *,
    back: str,
    context: dict[str, Any] | None = None,
) -> HttpResponseBase:
    if "as" in request.GET:
        return template_of(kind, query_of(request, TemplateOptions))
    things, back = kind.LIST.things, safe_address(request, request.GET.get("back")) or reverse(back)
    form = form_class(request.POST, request.FILES) if request.method == "POST" else form_class()
    shown = {"title": f"Import {things}", "form": form, "back": back, "most_rows": kind.LIST.max_rows}
    if move := form.attempt(request, actor, lambda file: work(file, form)):
        result = codec.decode(move.result, MoveInResult)
        added = f"{result.added:,} {_ONE_AND_MANY[things][result.added != 1]}"
        if not move.is_dry_run:
            there = f" {result.already_there:,} of the sheet's rows were there already." * bool(
                result.already_there
            )
            messages.success(request, f"Imported {added}.{there}")
            passwords = reverse("first_passwords", args=[move.id], query={"back": back})
            return go_on_to(request, passwords if kind is Staff else back)
        shown |= _preview(result, kind) | {"added": added, "seal": form.seal()}
    return render(
        request,
        f"console/moving_in/{things}.html",
        shown | (context or {}) | {"once": next_token(request)},
        status=422 if form.is_bound and not move else 200,
    )


def _preview(result: MoveInResult, kind: type[Intake]) -> dict[str, Any]:
    """Of a long sheet it has the first rows, and each that has a note."""
    rows = [row for place, row in enumerate(result.rows) if place < ROWS_SHOWN or row.note]
    filled = {column for row in result.rows for column in row.read_as or ()}
    columns = [column for column in kind.LIST.headings if column in filled]
    return {
        "result": result,
        "renewed": sum(row.outcome == "new_password" for row in result.rows),
        "columns": columns,
        "rows": [(row, [(row.read_as or {}).get(column, "") for column in columns]) for row in rows],
        "more_rows": len(result.rows) - len(rows),
    }
