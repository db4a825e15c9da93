"""The `party` of a transfer for play: the seat, with a rider's number in the hundreds. No Django."""

from tables.values.text import MAX_SEATS


def party_of(seat: int, rider: int | None) -> int:
    return seat + (MAX_SEATS + 1) * (rider or 0)


def owner_of(party: int | None) -> tuple[int | None, int | None]:
    """The seat and the rider."""
    rider, seat = divmod(party or 0, MAX_SEATS + 1)
    return seat or None, rider or None


def party_in_words(party: int | None) -> str:
    seat, rider = owner_of(party)
    return f"seat {seat}, rider {rider}" if rider else f"seat {seat}"
