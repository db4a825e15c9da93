"""Routes for findings."""

from uuid import UUID

from casino.api.routing import route
from casino.resources.findings import FINDINGS, FindingFilters
from casino.resources.listing import Page, page
from casino.staff.rights import Right
from tables import findings
from tables.actors import Actor
from tables.models import Finding


@route("GET", "/findings", Right.READ_FINDINGS)
def list_findings(actor: Actor, query: FindingFilters) -> Page[Finding]:
    """List findings, superseded ones too unless `status` says otherwise."""
    return page(FINDINGS.matching(actor, query), query)


@route("GET", "/findings/{id}", Right.READ_FINDINGS)
def read_finding(actor: Actor, id: UUID) -> Finding:
    """Read a finding."""
    return FINDINGS.get(actor, id=id)


@route("POST", "/findings/{id}/resolve", Right.AUDIT, status=200)
def resolve_finding(actor: Actor, id: UUID, form: findings.Resolution) -> Finding:
    """Resolve an open finding with a note."""
    return findings.resolve_finding(FINDINGS.get(actor, id=id), form, by=actor)
