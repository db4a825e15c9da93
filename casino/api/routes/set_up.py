"""Routes for the house's settings, rule sets and tables."""

from casino.api.routing import route
from casino.resources.listing import Page, Paging, page
from casino.resources.set_up import (
    LIMITS,
    RULESETS,
    TABLES,
    PresetsView,
    RuleSetFilters,
    TableFilters,
    newest_ruleset,
)
from casino.staff.rights import Right
from tables import floor, house, rulesets
from tables.actors import Actor
from tables.blackjack.rules import PRESETS, resolve
from tables.forms import Code
from tables.journal.locked_house import the_house
from tables.models import House, Limits, RuleSet, Table


@route("GET", "/house", Right.READ_SET_UP)
def read_house(actor: Actor) -> House:
    """Read the house's settings."""
    return the_house()


@route("PATCH", "/house", Right.SET_UP)
def change_house(actor: Actor, form: house.HouseChange) -> House:
    """Change the house's settings."""
    return house.change_house(form, by=actor)


@route("GET", "/presets", Right.READ_SET_UP)
def read_presets(actor: Actor) -> PresetsView:
    """Read the presets that a rule set can start from."""
    return PresetsView({name: resolve(name, {}) for name in PRESETS})


@route("POST", "/rulesets", Right.SET_UP)
def publish_ruleset(actor: Actor, form: rulesets.NewRuleSet) -> RuleSet:
    """Add a rule set, or its next version.

    Versions never change. A table takes up the newest with its next shoe.
    """
    return rulesets.publish_ruleset(form, by=actor)


@route("GET", "/rulesets", Right.READ_SET_UP)
def list_rulesets(actor: Actor, query: RuleSetFilters) -> Page[RuleSet]:
    """List rule sets, every version."""
    return page(RULESETS.matching(actor, query), query)


@route("GET", "/rulesets/{code}", Right.READ_SET_UP)
def read_ruleset(actor: Actor, code: Code) -> RuleSet:
    """Read a rule set's newest version."""
    return newest_ruleset(code)


@route("GET", "/rulesets/{code}/versions/{number}", Right.READ_SET_UP)
def read_ruleset_version(actor: Actor, code: Code, number: int) -> RuleSet:
    """Read one version of a rule set."""
    return RULESETS.get(actor, code=code, version=number)


@route("POST", "/tables", Right.SET_UP)
def add_table(actor: Actor, form: floor.NewTable) -> Table:
    """Add a table."""
    return floor.add_table(form, by=actor)


@route("GET", "/tables", Right.READ_SET_UP)
def list_tables(actor: Actor, query: TableFilters) -> Page[Table]:
    """List tables."""
    return page(TABLES.matching(actor, query), query)


@route("GET", "/tables/{code}", Right.READ_SET_UP)
def read_table(actor: Actor, code: Code) -> Table:
    """Read a table."""
    return TABLES.get(actor, code=code)


@route("PATCH", "/tables/{code}", Right.SET_UP)
def change_table(actor: Actor, code: Code, form: floor.TableChange) -> Table:
    """Change a table's limits, seats or rule set, or retire it."""
    floor.change_table(code, form, by=actor)
    return TABLES.get(actor, code=code)


@route("GET", "/tables/{code}/history", Right.READ_SET_UP)
def list_table_history(actor: Actor, code: Code, query: Paging) -> Page[Limits]:
    """List how a table has been set up over time."""
    return page(LIMITS.visible(actor).filter(table=TABLES.get(actor, code=code)), query)
