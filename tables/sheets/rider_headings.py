"""The headings of a rider that is written on its seat's row, such as "Bet behind" or "Toke paid"."""

import re
from typing import NamedTuple, get_args

from tables.blackjack.events import MAX_RIDERS
from tables.blackjack.views import RiderKind


class RiderColumns(NamedTuple):
    """The names of the columns that one rider is read from."""

    bet: str = "bet"
    player: str = "player"
    follows: str = "follows"
    paid: str = "paid"
    ruling: str = "ruling"


def _name(kind: str, field: str, number: int) -> str:
    return f"{kind}_{field}" if number == 1 else f"{kind}_{field}_{number}"


ON_THE_SEATS_ROW: list[tuple[RiderKind, RiderColumns]] = [
    (kind, RiderColumns(*(_name(kind, field, number) for field in RiderColumns._fields)))
    for kind in get_args(RiderKind)
    for number in range(1, MAX_RIDERS + 1)
]
RIDER_BETS = {columns.bet: kind for kind, columns in ON_THE_SEATS_ROW}

_BETTOR = "backer|back(?:bett?[oe]r|player)|(?:player|bettor)behind"
_KINDS = {
    "back": f"{_BETTOR}|back(?:line|betting)?|(?:bets?)?behind",
    # Tips and tokes, in the plural, are mostly what was handed over, and no bet.
    "tip": "(?:dealers?)?(?:tip|toke|(?:tip|toke)bets)|dealers?bet|betfor(?:the)?dealer",
}
_FIELDS = {
    "bet": "amount|amt|stake|wager",
    "player": "(?:player|patron|bettor|by)(?:name|id|no|number)?|name",
    "follows": "follows?|followed",
    "paid": "(?:paid|payout|payoff|net|profit|win|won|winnings|pn?l|return|returned)(?:amount)?",
    "ruling": "ruling",
}


def _any_of(words: dict[str, str]) -> str:
    return "|".join(f"(?P<{name}>{pattern})" for name, pattern in words.items())


_NUMBER = f"[1-{MAX_RIDERS}]?"
_HEADING = re.compile(
    f"(?:{_any_of(_KINDS)})(?P<before>{_NUMBER})(?P<bets>bets?)?(?P<between>{_NUMBER})"
    f"(?:{_any_of(_FIELDS)}|(?P<card>id|no))?(?P<after>{_NUMBER})"
)


def rider_column(key: str) -> str | None:
    """Pitbook's name for the column, such as `back_bet`, `tip_paid` or `back_player_2`."""
    found = _HEADING.fullmatch(key)
    if found is None:
        return None
    names_a_person = bool(re.fullmatch(_BETTOR, found["back"] or "")) and not found["bets"]
    if found["card"] and not names_a_person:
        return None
    field = next((field for field in _FIELDS if found[field]), "player" if names_a_person else "bet")
    number = found["before"] or found["between"] or found["after"] or "1"
    return _name("back" if found["back"] else "tip", field, int(number))
