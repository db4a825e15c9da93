"""The name of one version of a rule set, as journals and answers give it."""

from msgspec import Struct


class RuleSetName(Struct, frozen=True):
    """One version of a rule set."""

    code: str
    version: int
