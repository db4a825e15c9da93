"""Views and filters of odds, ratings and leads."""

from datetime import date
from typing import Annotated
from uuid import UUID

from django.db.models import Q
from msgspec import Meta, Struct

from casino.audit.models import KeptLead, Rating
from casino.audit.protection.counted_play import CLOSED_SLIPS
from casino.audit.protection.odds import odds_if_ready
from casino.audit.protection.ratings import PlayerRating, rated
from casino.audit.protection.touched import Touched, touched_by
from casino.resources.filters import ByName, ByPatron, ByPlayer, FromDay, ToDay
from casino.resources.findings import FINDINGS
from casino.resources.listing import Limit, Page, Where, filtered
from casino.resources.set_up import RULESETS, newest_ruleset
from ledger.snapshot import snapshot
from tables.actors import Actor
from tables.errors import NotFound
from tables.forms import Code, Form
from tables.odds.summary import GameOdds
from tables.protection.running_scores import Lead
from tables.values import codec


class OddsOf(Form):
    version: Annotated[int, Meta(ge=1, description="By default the newest.")] | None = None


class RatingFilters(Form):
    player: ByPlayer = None
    patron: ByPatron = None
    table: Annotated[Code | None, Where("shift__table__code")] = None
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


def odds_asked_for(actor: Actor, code: Code, query: OddsOf) -> GameOdds | None:
    """The odds of the version that the query names, or None while a worker is working them out."""
    ruleset = RULESETS.get(actor, code=code, version=query.version) if query.version else newest_ruleset(code)
    return odds_if_ready(ruleset)


def find_ratings(actor: Actor, query: RatingFilters) -> Page[PlayerRating]:
    # Always by way of the shift: a row that names none is a discrepancy, and must not count.
    where = Q(shift__table__code=actor.table) if actor.table else Q(shift__table__isnull=False)
    with snapshot():
        rows, slips = (
            filtered(Rating.objects.filter(where), query),
            filtered(CLOSED_SLIPS.filter(where), query),
        )
        found, cursor = rated(rows, slips, after=query.cursor, limit=query.limit, card=query.player)
    return Page(found, {"cursor": cursor} if cursor else None)


def lead_of(actor: Actor, id: UUID) -> LeadView:
    finding = FINDINGS.get(actor, id=id)
    kept = KeptLead.objects.filter(finding=finding).first()
    if kept is None:
        raise NotFound("This finding is not a lead.")
    lead = codec.decode(kept.lead, Lead)
    named = [finding.shoe_id] if lead.cards else [point.shoe for point in lead.points]
    shoes = [shoe for shoe in named if shoe]
    return LeadView(lead, shoes, touched_by(shoes))
