"""The payloads of the records of rating slips. The record's subject is the slip."""

from tables.journal.payloads.timed import Timed


class RatingSlipRecord(Timed):
    """The base of them all."""


class RatingOpened(RatingSlipRecord):
    pass


class RatingBetChanged(RatingSlipRecord):
    pass


class RatingPaused(RatingSlipRecord):
    pass


class RatingResumed(RatingSlipRecord):
    pass


class RatingClosed(RatingSlipRecord):
    pass


class RatingVoided(RatingSlipRecord):
    pass
