"""The menu, and what every page's frame needs."""

from typing import Any

from django.http import HttpRequest
from django.urls import reverse

from casino.console.site.routing import PAGES
from casino.staff.rights import Right
from tables.actors import Actor
from tables.models import Patron

# A label and a page's name. A role sees those that it may use, and starts on the first of them.
MENU = (
    ("Set-up", "set_up"),
    ("Floor", "floor"),
    ("Findings", "findings"),
    ("Rounds", "rounds"),
    ("Shifts", "shifts"),
    ("Days", "days"),
    ("Reports", "reports"),
    ("Ledger", "ledger"),
    ("Evidence", "evidence"),
    ("Cage", "cage"),
    ("Patrons", "patrons"),
    ("Cash today", "cash_today"),
    ("Slips", "slips"),
    ("Markers", "markers"),
    ("Count room", "count_room"),
    ("Ratings", "ratings"),
    ("Sheets", "sheets"),
    ("Logs", "logs"),
    ("Rules", "rulesets"),
    ("Tables", "tables"),
    ("Accounts", "accounts"),
    ("Devices", "devices"),
    ("Webhooks", "webhooks"),
)
# They stand last in a house that keeps no patrons, where they would push the daily pages under "More".
_OF_PATRONS = ("patrons", "cash_today")


def menu_of(actor: Actor) -> list[tuple[str, str]]:
    """The menu that this role sees: each label with its address."""
    rights = {each.view.__name__: each.right for each in PAGES}
    offered = [(label, name) for label, name in MENU if name in rights and rights[name].held_by(actor)]
    if any(name in _OF_PATRONS for _, name in offered) and not Patron.objects.exists():
        offered.sort(key=lambda each: each[1] in _OF_PATRONS)
    return [(label, reverse(name)) for label, name in offered]


def frame(request: HttpRequest) -> dict[str, Any]:
    """A context processor. `may` is for templates: `{% if may.RUN_SHIFTS %}`."""
    actor: Actor | None = getattr(request, "actor", None)
    if actor is None:
        return {}
    return {
        "actor": actor,
        "house": vars(request)["house"],
        "menu": lambda: [(label, url, request.path.startswith(url)) for label, url in menu_of(actor)],
        "may": {right.name: right.held_by(actor) for right in Right},
    }
