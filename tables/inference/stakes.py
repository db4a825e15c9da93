"""Holding a seat's stakes to what `wagered` says of them."""

from tables.blackjack.events import Double
from tables.blackjack.state import Seat
from tables.inference.keyed import Keyed
from tables.inference.points import Room


def at_risk(seat: Seat) -> list[int]:
    """What each wager has on the hands."""
    return [sum(staked.at_risk for staked in wager.stakes) for wager in seat.wagers]


def room_after(room: Room, added: list[int]) -> Room | None:
    """What each wager has yet to put up after these stakes. None if one has now put up more than was seen."""
    left = tuple(None if was is None else was - more for was, more in zip(room, added, strict=True))
    return None if any(each is not None and each < 0 for each in left) else left


def odd_amount(seat: Seat, room: Room, keyed: Keyed) -> int:
    """The part of the seat's own stakes that no full double or split can account for."""
    if room[0] is None:
        return 0
    keyed_doubles = sum(each.amount or 0 for each in keyed if isinstance(each, Double))
    return (room[0] - keyed_doubles) % seat.own.bet
