"""The payloads of what takes two people to do to a marker. The record's subject is the marker."""

from tables.journal.payloads.timed import Timed


class MarkerRecord(Timed):
    """The base of them all."""


class MarkerSigned(MarkerRecord):
    pass


class MarkerSignatureWithdrawn(MarkerRecord):
    pass


class MarkerWrittenOff(MarkerRecord):
    pass


class MarkerWriteOffReversed(MarkerRecord):
    pass
