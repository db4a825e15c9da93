"""Adding up a gaming day's cash by whose it is: a patron's under all their cards, or else a player's."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple
from uuid import UUID

from tables.books.cash_days import Cash, CashDays, Direction
from tables.models import House
from tables.patrons.links import links_on, patron_ids
from tables.values.money import Amount
from tables.values.players import card_key, player_key, shown_name


class Totals(NamedTuple):
    """In and out are each held to the house's thresholds alone, and never netted."""

    cash_in: Amount
    cash_out: Amount

    def going(self, direction: Direction) -> Amount:
        return self.cash_in if direction == "in" else self.cash_out


class PlayersCash(NamedTuple):
    """`player` is written as in the first exchange, and is None for the cash that names nobody."""

    patron: UUID | None
    player: str | None
    cash: list[Cash]


def totals_of(cash: Sequence[Cash]) -> Totals:
    return Totals(
        *(
            Amount(sum(each.exchange.amount for each in cash if each.direction == way))
            for way in ("in", "out")
        )
    )


def is_logged(cents: int, house: House) -> bool:
    return cents >= house.cash_log_from


def is_flagged(cents: int, house: House) -> bool:
    return cents > house.cash_flag_above


def by_player(counted: Sequence[Cash], day: date) -> list[PlayersCash]:
    """Group a day's cash by patron, or else by player, in the order of their names."""
    patrons = patron_ids((each.exchange.player for each in counted), links_on(day))
    groups: dict[UUID | str | None, list[Cash]] = defaultdict(list)
    for each in counted:
        groups[patrons.get(each.exchange.player) or player_key(each.exchange.player)].append(each)
    firsts = ((cash[0].exchange.player, cash) for cash in groups.values())
    found = [PlayersCash(patrons.get(name), shown_name(name or "") or None, cash) for name, cash in firsts]
    return sorted(found, key=lambda each: player_key(each.player) or "")


def large_cash(day: date, house: House) -> list[PlayersCash]:
    """What the cash log lists, with each unnamed exchange alone. The many who stay below are not read in full."""
    days = CashDays()
    at_most = days.at_most(day)
    patrons = patron_ids(at_most, links_on(day))
    whose = {player: patrons.get(player, key) for player in at_most if (key := card_key(player))}
    ceilings: Counter[UUID | str] = Counter()
    for player, who in whose.items():
        ceilings[who] += at_most[player]
    keys = {card_key(player) or "" for player, who in whose.items() if is_logged(ceilings[who], house)}
    return [
        *(
            each
            for each in by_player(days.under(keys, day), day)
            if is_logged(max(totals_of(each.cash)), house)
        ),
        *(PlayersCash(None, None, [each]) for each in days.unnamed(house.cash_log_from, day)),
    ]
