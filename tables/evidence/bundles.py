"""The members of a bundle. docs/evidence.md describes each."""

from typing import Literal
from uuid import UUID

from msgspec import Struct

FORMAT = 1
JOURNAL = "journal.jsonl"
CHECKPOINT = "checkpoint"
MANIFEST = "manifest.json"
TILES = "tiles"
TABLE_CHECKPOINTS = "tables/"

# A record holds at most one request's body, with what followed from it.
MAX_RECORD_BYTES = 32 * 1024 * 1024


class Manifest(Struct, omit_defaults=True):
    """Not signed, so a verifier takes from it only what to check and what to tell the reader.

    A round's bundle has `proofs`: the audit path of each line of its journal. It also says whether the
    round was `inferred` from its cards, and whether its bets are `assumed`.
    """

    format: int
    kind: Literal["journal", "round"]
    round: UUID | None = None
    proofs: list[list[bytes]] = []
    inferred: bool = False
    assumed: bool = False
    stopped_before: int | None = None
    stopped_because: str | None = None
