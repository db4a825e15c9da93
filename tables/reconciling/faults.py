"""A disagreement between the journal and what is stored."""

from typing import NamedTuple


class Fault(NamedTuple):
    """`place` says which copy departs from the replay. One about a row has its database table and its key."""

    place: str
    detail: str
    model: str | None = None
    row: str | None = None
