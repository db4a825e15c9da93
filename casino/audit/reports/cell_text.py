"""Write a report's amounts, times and codes as text for people to read."""

from datetime import date, datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

from casino.audit.reports.documents import Cell, ColumnKind
from tables.values.gaming_day import is_plausible

UNKNOWN = "\N{EN DASH}"
MINUS = "\N{MINUS SIGN}"
FIGURES = frozenset({"number", "money", "percent"})


def figure(cell: int | Decimal, kind: ColumnKind) -> int | Decimal:
    """The number that a cell stands for: cents become an amount."""
    return Decimal(cell).scaleb(-2) if kind == "money" else cell


def cell_text(cell: Cell, kind: ColumnKind, zone: ZoneInfo) -> str:
    """Plain text, which a page must still escape. A word such as "Total" may stand in any column."""
    if cell is None:
        return UNKNOWN
    if isinstance(cell, str):
        return cell
    if isinstance(cell, datetime):
        # An event's time is kept as it was sent, and one in the year 1 or 9999 may have no time in this zone.
        return _time_text(cell.astimezone(zone)) if is_plausible(cell) else cell.isoformat(" ", "seconds")
    if isinstance(cell, date):
        return cell.isoformat()
    if kind not in FIGURES:
        return str(cell)
    digits = f"{abs(Decimal(figure(cell, kind))):,f}"
    return f"{MINUS if cell < 0 else ''}{digits}{'%' if kind == 'percent' else ''}"


def total_text(cell: Cell, kind: ColumnKind, zone: ZoneInfo) -> str:
    """In a total, only a figure can be unknown. Other columns are just left empty."""
    return "" if cell is None and kind not in FIGURES else cell_text(cell, kind, zone)


def in_words(code: str) -> str:
    return code.replace("_", " ")


def as_label(code: str) -> str:
    """`dealer_stood_early` as "Dealer stood early"."""
    return in_words(code).capitalize()


def in_figures(cents: int) -> str:
    """An amount within a sentence, written as a column would write it."""
    return f"{figure(cents, 'money'):,.2f}".replace("-", MINUS)


def _time_text(local: datetime) -> str:
    # The hour in which the clocks go back comes twice.
    twice = local.replace(fold=0).utcoffset() != local.replace(fold=1).utcoffset()
    return f"{local:%Y-%m-%d %H:%M:%S}{f' {local:%Z}' if twice else ''}"
