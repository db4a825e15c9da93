"""A disagreement between the journal and what is stored, and finding those among the ledger's entries."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple
from uuid import UUID

from ledger.postings import Posting


class Fault(NamedTuple):
    """A disagreement. `place` says which copy departs from the replay."""

    place: str
    detail: str


def departing_entries(
    posted: Mapping[UUID, Posting], stored: Mapping[UUID, Posting]
) -> Iterator[tuple[Posting, Fault]]:
    """Each entry on which the journal and the ledger disagree."""
    for id_ in sorted(posted.keys() | stored.keys()):
        if posted.get(id_) != stored.get(id_):
            posting = posted.get(id_) or stored[id_]
            detail = f"Entry {id_} ({posting.kind}) is not as the journal says it was posted."
            yield posting, Fault("ledger", detail)
