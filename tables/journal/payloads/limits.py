"""The payload of the record of players who stay on a table's old minimum."""

from msgspec import Struct

from tables.blackjack.kept import Kept
from tables.values.money import Amount


class MinimumsKept(Struct):
    """The pit set the limits in a shift, which is its subject. `kept` has all who are kept from now on.

    The limits themselves are set in the house's journal. They stand here so that a table's reads alone.
    """

    min_bet: Amount
    max_bet: Amount | None
    kept: list[Kept]
