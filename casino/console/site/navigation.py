"""The menu, and what every page's frame needs."""

from typing import Any

from django.http import HttpRequest
from django.urls import reverse

from casino.console.site.routing import PAGES
from casino.staff.rights import Right
from tables.actors import Actor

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
)


def menu_of(actor: Actor) -> list[tuple[str, str]]:
    """Each label with its address."""
    rights = {each.view.__name__: each.right for each in PAGES}
    return [(label, reverse(name)) for label, name in MENU if name in rights and rights[name].held_by(actor)]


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
