"""The payloads of the records of rundowns. The record's subject is the rundown."""

from tables.forms import ChipCount
from tables.journal.payloads.timed import Timed
from tables.values.money import Amount


class RundownRecord(Timed, omit_defaults=True):
    """The base of them all."""


class RundownTaken(RundownRecord):
    """With the figures that were answered."""

    chips: ChipCount
    win_so_far: Amount
    tray_variance: Amount | None


class RundownVoided(RundownRecord):
    reason: str
