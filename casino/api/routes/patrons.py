"""Routes for patrons."""

from uuid import UUID

from casino.api.routing import route
from casino.resources.listing import Page
from casino.resources.patrons import PATRONS, PatronFilters, PatronView, find_patrons, patron_views
from casino.staff.rights import Right
from tables.actors import Actor
from tables.models import Patron
from tables.patrons import register


@route("POST", "/patrons", Right.KEEP_PATRONS)
def add_patron(actor: Actor, form: register.NewPatron) -> Patron:
    """Add a patron. What was recorded under their cards before is theirs too."""
    return register.add_patron(form, by=actor)


@route("GET", "/patrons", Right.READ_PATRONS)
def list_patrons(actor: Actor, query: PatronFilters) -> Page[PatronView]:
    """List patrons, or search for one by card or name."""
    found = find_patrons(actor, query)
    return Page(patron_views(found.things), found.more)


@route("GET", "/patrons/{id}", Right.READ_PATRONS)
def read_patron(actor: Actor, id: UUID) -> Patron:
    """Read a patron, with their credit and today's cash."""
    return PATRONS.get(actor, id=id)


@route("PATCH", "/patrons/{id}", Right.KEEP_PATRONS)
def change_patron(actor: Actor, id: UUID, form: register.PatronChange) -> Patron:
    """Change a patron's details or cards, bar them, or lift a bar."""
    return register.change_patron(PATRONS.get(actor, id=id), form, by=actor)


@route("POST", "/patrons/{id}/merge", Right.KEEP_PATRONS, status=200)
def merge_patrons(actor: Actor, id: UUID, form: register.Merge) -> Patron:
    """Give this patron the cards of another, who is the same person."""
    return register.merge_patrons(PATRONS.get(actor, id=id), form, by=actor)


@route("POST", "/patrons/{id}/erase", Right.KEEP_PATRONS, status=200)
def erase_patron(actor: Actor, id: UUID, form: register.Erasure) -> Patron:
    """Erase a patron's personal details. The books stay as they are."""
    return register.erase_patron(PATRONS.get(actor, id=id), form, by=actor)


@route("POST", "/patrons/{id}/credit", Right.GIVE_CREDIT, status=200)
def set_credit_limit(actor: Actor, id: UUID, form: register.CreditLine) -> Patron:
    """Set a patron's credit limit."""
    return register.set_credit_limit(PATRONS.get(actor, id=id), form, by=actor)
