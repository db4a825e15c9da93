"""Which of a sheet's riders is which of those on record. A sheet may list them in any order."""

from collections.abc import Callable, Set

from tables.blackjack.views import RiderKind, RiderView, SeatView
from tables.sheets.hands import RiderRow, SeatRow
from tables.values.players import same_player

# From the surest match to the least.
_MATCHES: tuple[Callable[[RiderRow, RiderView], bool], ...] = (
    lambda row, rider: same_player(row.player, rider.player) and row.bet == rider.bet,
    lambda row, rider: same_player(row.player, rider.player),
    lambda row, rider: row.bet == rider.bet,
    lambda row, rider: True,
)


def paired(row: SeatRow, seat: SeatView) -> list[tuple[RiderRow | None, RiderView | None]]:
    """In the record's order, and then those that only the sheet has."""
    left = list(row.riders)
    found: dict[int, RiderRow] = {}
    for matches in _MATCHES:
        for rider in seat.riders:
            places = (at for at, each in enumerate(left) if each.kind == rider.kind and matches(each, rider))
            if rider.rider not in found and (place := next(places, None)) is not None:
                found[rider.rider] = left.pop(place)
    return [*((found.get(rider.rider), rider) for rider in seat.riders), *((each, None) for each in left)]


def has_column(columns: Set[str], kind: RiderKind, field: str) -> bool:
    """Whether the sheet has a place to say this of such a rider."""
    on_its_own_row = field in columns and ("kind" in columns or field == "follows")
    return on_its_own_row or f"{kind}_{field}" in columns
