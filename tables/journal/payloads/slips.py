"""The payloads of the records of fills and credits."""

from uuid import UUID

from tables.forms import ChipCount
from tables.journal.payloads.timed import Timed


class SlipRequested(Timed):
    number: int
    signers: list[str]
    kind: str
    chips: ChipCount
    shift: UUID | None


class SlipSigned(Timed, omit_defaults=True):
    pass


class SlipVoidAsked(Timed):
    reason: str


class SlipVoided(Timed):
    reason: str


class SlipVoidWithdrawn(Timed):
    reason: str | None
