"""Routes for checkpoints and bundles."""

from uuid import UUID

from django.http import FileResponse, HttpResponse

from casino.api.routing import route
from casino.audit.evidence import downloads
from casino.audit.evidence.signer import Signer
from casino.audit.models import Sealed
from casino.resources.evidence import SEALS, PublicKeyView
from casino.resources.listing import Page, Paging, page
from casino.resources.rounds import ROUNDS
from casino.resources.set_up import TABLES
from casino.staff.rights import Right
from tables.actors import Actor
from tables.forms import Code


@route("GET", "/publickey", Right.AUDIT)
def read_public_key(actor: Actor) -> PublicKeyView:
    """Read the key that checks checkpoints."""
    signer = Signer()
    return PublicKeyView(str(signer.public_key), signer.keys.retired)


@route("GET", "/checkpoints", Right.AUDIT)
def list_checkpoints(actor: Actor, query: Paging) -> Page[Sealed]:
    """List each journal's latest checkpoint."""
    return page(SEALS.visible(actor), query, descending=False)


@route("GET", "/tables/{code}/checkpoint", Right.AUDIT)
def download_table_checkpoint(actor: Actor, code: Code) -> HttpResponse:
    """Seal a table's journal, and download the checkpoint to keep."""
    return downloads.checkpoint_download(TABLES.get(actor, code=code))


@route("GET", "/house/checkpoint", Right.AUDIT)
def download_house_checkpoint(actor: Actor) -> HttpResponse:
    """Seal the house's journal, and download the checkpoint to keep."""
    return downloads.checkpoint_download(None)


@route("GET", "/tables/{code}/bundle", Right.AUDIT)
def download_table_bundle(actor: Actor, code: Code) -> FileResponse:
    """Seal a table's journal, and download it as a bundle. It stops before the first secret."""
    return downloads.journal_download(TABLES.get(actor, code=code))


@route("GET", "/house/bundle", Right.AUDIT)
def download_house_bundle(actor: Actor) -> FileResponse:
    """Download the house's journal, with the checkpoint of every table that it names."""
    return downloads.journal_download(None)


@route("GET", "/rounds/{id}/bundle", Right.AUDIT)
def download_round_bundle(actor: Actor, id: UUID) -> FileResponse:
    """Download one round with its inclusion proofs, and no other round."""
    return downloads.round_download(ROUNDS.get(actor, id=id))
