"""The engine's errors, for an event or opening that is not possible. None gives a secret card away."""


class CannotFollow(Exception):
    """The round cannot go on from this event. `field` is the event's field at fault, if one is."""

    def __init__(self, reason: str, field: str | None = None) -> None:
        super().__init__(reason)
        self.field = field


class HandFinished(CannotFollow):
    """The event is for a hand that takes no more cards or decisions."""


class RoundClosed(CannotFollow):
    """The event needs a round in play."""


class BadOpening(ValueError):
    """No round can start so. It is `malformed` if that is true at any table, under any rules."""

    def __init__(self, reason: str, pointer: str, *, malformed: bool = False) -> None:
        super().__init__(reason)
        self.pointer = pointer
        self.malformed = malformed
