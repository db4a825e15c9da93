"""Game protection: odds, ratings and leads."""

from datetime import date
from typing import Annotated
from uuid import UUID

from msgspec import Meta, Struct

from casino.api.filters import ByName, FromDay, ToDay
from casino.api.listing import Limit, Page, Where, filtered
from casino.api.routes.findings import FINDINGS
from casino.api.routes.set_up import RULESETS, read_ruleset
from casino.api.routing import Pending, route
from casino.audit.models import KeptLead, Rating
from casino.audit.protection.odds import odds_if_ready
from casino.audit.protection.ratings import PlayerRating, Touched, rated, touched_by
from casino.staff.rights import Right
from tables.actors import Actor
from tables.errors import NotFound
from tables.forms import Code, Form
from tables.odds.summary import GameOdds
from tables.protection.running_scores import Lead
from tables.values import codec


class OddsOf(Form):
    version: Annotated[int, Meta(ge=1, description="By default the newest.")] | None = None


class RatingFilters(Form):
    player: ByName = None
    table: Annotated[Code | None, Where("shoe__table__code")] = None
    gaming_day: date | None = None
    from_day: FromDay = None
    to_day: ToDay = None
    limit: Limit = 100
    cursor: ByName = None


class LeadView(Struct):
    """What a lead rests on. For a bad shoe, `shoes` names it, and `touched` has who played what from it."""

    lead: Lead
    shoes: list[UUID]
    touched: list[Touched]


@route("GET", "/rulesets/{code}/odds", Right.READ_SET_UP)
def read_odds(actor: Actor, code: Code, query: OddsOf) -> GameOdds | Pending:
    """Read a rule set's house edge, strategy chart and side bets' edges.

    It answers 202 for the few seconds that a worker needs to work them out.
    """
    ruleset = (
        RULESETS.get(actor, code=code, version=query.version) if query.version else read_ruleset(actor, code)
    )
    return odds_if_ready(ruleset) or Pending()


@route("GET", "/ratings", Right.READ_RATINGS)
def list_ratings(actor: Actor, query: RatingFilters) -> Page[PlayerRating]:
    """List players' ratings, by name."""
    rows = Rating.objects.filter(shoe__table__code=actor.table) if actor.table else Rating.objects.all()
    found = rated(filtered(rows, query), after=query.cursor, limit=query.limit + 1)
    return Page(found[: query.limit], {"cursor": found[-2].player} if len(found) > query.limit else None)


@route("GET", "/findings/{id}/lead", Right.AUDIT)
def read_lead(actor: Actor, id: UUID) -> LeadView:
    """Read the evidence behind a game-protection finding."""
    finding = FINDINGS.get(actor, id=id)
    kept = KeptLead.objects.filter(finding=finding).first()
    if kept is None:
        raise NotFound("This finding is not a lead.")
    lead = codec.decode(kept.lead, Lead)
    named = [finding.shoe_id] if lead.cards else [point.shoe for point in lead.points]
    shoes = [shoe for shoe in named if shoe]
    return LeadView(lead, shoes, touched_by(shoes))
