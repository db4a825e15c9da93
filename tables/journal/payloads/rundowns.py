"""The payloads of the records of rundowns. The record's subject is the rundown."""

from tables.journal.payloads.timed import Timed


class RundownRecord(Timed):
    """The base of them all."""


class RundownTaken(RundownRecord):
    pass


class RundownVoided(RundownRecord):
    pass
