"""Figures that are neither money nor counts, such as a hold or a pace. They go out as JSON numbers."""

from decimal import ROUND_HALF_UP, Decimal


def ratio(above: int, below: int, places: int = 1) -> float | None:
    """Rounded exactly, and null when there is nothing to divide by."""
    if below <= 0:
        return None
    return float((Decimal(above) / below).quantize(Decimal(10) ** -places, ROUND_HALF_UP))


def as_cell(value: float | None, places: int = 1) -> Decimal | None:
    return None if value is None else Decimal(f"{value:.{places}f}")
