"""Printing a figure beside its target."""

from collections.abc import Sequence

MOST_GROWTH = 1.3


def say(work: str, measured: str, against: str = "", met: bool | None = None) -> None:
    verdict = "" if met is None else "met" if met else "MISSED"
    print(f"{work:<48} {measured:<40} {against:<44} {verdict}".rstrip(), flush=True)


def compare(work: str, rate: float, name: str, baseline: float, target: float | None = None) -> None:
    against = f"{rate / baseline:.2f} x {name}'s {baseline:,.0f}"
    if target is None:
        say(work, f"{rate:,.0f} a second", against)
    else:
        say(work, f"{rate:,.0f} a second", f"{against} (target {target})", rate / baseline >= target)


def compare_times(work: str, before: float, after: float) -> None:
    """Milliseconds in a small house, and in one ten times as large."""
    against = f"{after / before:.2f} x (target {MOST_GROWTH})"
    say(work, f"{after:.2f} ms against {before:.2f}", against, after / before <= MOST_GROWTH)


def percentiles(seconds: Sequence[float]) -> tuple[float, float]:
    """The median and the 99th, in milliseconds."""
    rising = sorted(seconds)
    return 1000 * rising[len(rising) // 2], 1000 * rising[int(len(rising) * 0.99)]
