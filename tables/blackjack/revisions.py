"""The engine's revision, and the list of corrections that lets it check what an earlier revision recorded."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tables.blackjack.rules import Rules
from tables.blackjack.views import Finding, RoundView


class RoundResult(NamedTuple):
    view: RoundView
    findings: list[Finding]


class EngineCorrection(NamedTuple):
    """A fault that a revision mended. `before` puts that fault back into a result that is free of it."""

    what: str
    before: Callable[[Rules, RoundResult], RoundResult]


# Add one whenever the same events would give another result or finding. The first makes revision 2.
CORRECTIONS: Sequence[EngineCorrection] = ()
ENGINE_REVISION = 1 + len(CORRECTIONS)


def is_known(revision: int) -> bool:
    return 1 <= revision <= 1 + len(CORRECTIONS)


def as_given_by(revision: int, rules: Rules, result: RoundResult) -> tuple[RoundResult, list[str]]:
    """What a known revision gave where today's gives `result`, and the corrections that make the difference."""
    differences: list[str] = []
    for correction in reversed(CORRECTIONS[revision - 1 :]):
        if (before := correction.before(rules, result)) != result:
            differences.insert(0, correction.what)
            result = before
    return result, differences
