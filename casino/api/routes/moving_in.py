"""Routes for importing tables, staff and patrons from a sheet."""

from django.http import FileResponse

from casino.api.routing import route
from casino.audit.models import MoveIn
from casino.audit.sheets.uploads import SheetFile
from casino.moving_in import importing
from casino.moving_in.floor import Tables
from casino.moving_in.intake import MoveInOptions
from casino.moving_in.patrons import PatronOptions, Patrons
from casino.moving_in.staff import Staff, StaffOptions
from casino.resources.moving_in import TemplateOptions, template_of
from casino.staff.rights import Right
from tables.actors import Actor


@route("POST", "/imports/tables", Right.SET_UP)
def import_tables(actor: Actor, file: SheetFile, query: MoveInOptions) -> MoveIn:
    """Add the tables of a sheet that are not there yet.

    With a bad row nothing is imported, and the problem's `rows` lists every one.
    """
    return importing.import_tables(file, query, by=actor)


@route("POST", "/imports/staff", Right.SET_UP, again=importing.show_passwords)
def import_staff(actor: Actor, file: SheetFile, query: StaffOptions, seed: bytes) -> MoveIn:
    """Add the accounts of a sheet that are not there yet, and give their passwords.

    With a bad row nothing is imported, and the problem's `rows` lists every one. Send an `Idempotency-Key`:
    a repeat with it and the same API key gives the passwords again.
    """
    return importing.import_staff(file, query, by=actor, seed=seed)


@route("POST", "/imports/patrons", Right.KEEP_PATRONS)
def import_patrons(actor: Actor, file: SheetFile, query: PatronOptions) -> MoveIn:
    """Add the patrons of a sheet who are not on file yet. Only the cage may import credit limits.

    With a bad row nothing is imported, and the problem's `rows` lists every one.
    """
    return importing.import_patrons(file, query, by=actor)


@route("GET", "/imports/tables/template", Right.READ_SET_UP)
def download_tables_template(actor: Actor, query: TemplateOptions) -> FileResponse:
    """Download an empty sheet of tables."""
    return template_of(Tables, query)


@route("GET", "/imports/staff/template", Right.READ_SET_UP)
def download_staff_template(actor: Actor, query: TemplateOptions) -> FileResponse:
    """Download an empty sheet of staff."""
    return template_of(Staff, query)


@route("GET", "/imports/patrons/template", Right.READ_SET_UP)
def download_patrons_template(actor: Actor, query: TemplateOptions) -> FileResponse:
    """Download an empty sheet of patrons."""
    return template_of(Patrons, query)
