"""Routes for game protection: odds, ratings and leads."""

from uuid import UUID

from casino.api.routing import Pending, route
from casino.audit.protection.ratings import PlayerRating
from casino.resources.listing import Page
from casino.resources.protection import LeadView, OddsOf, RatingFilters, find_ratings, lead_of, odds_asked_for
from casino.staff.rights import Right
from tables.actors import Actor
from tables.forms import Code
from tables.odds.summary import GameOdds


@route("GET", "/rulesets/{code}/odds", Right.READ_SET_UP)
def read_odds(actor: Actor, code: Code, query: OddsOf) -> GameOdds | Pending:
    """Read a rule set's house edge, strategy chart and side bets' edges.

    It answers 202 for the few seconds that a worker needs to work them out.
    """
    return odds_asked_for(actor, code, query) or Pending()


@route("GET", "/ratings", Right.READ_RATINGS)
def list_ratings(actor: Actor, query: RatingFilters) -> Page[PlayerRating]:
    """List players' ratings, by name, from recorded rounds and closed rating slips. A patron has one."""
    return find_ratings(actor, query)


@route("GET", "/findings/{id}/lead", Right.AUDIT)
def read_lead(actor: Actor, id: UUID) -> LeadView:
    """Read the evidence behind a game-protection finding."""
    return lead_of(actor, id)
