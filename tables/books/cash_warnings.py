"""A patron's cash so far in a gaming day, and the warnings that an exchange brings them to."""

from collections import defaultdict
from collections.abc import Collection
from datetime import date, datetime
from typing import NamedTuple
from uuid import UUID

from tables.books.cash_days import Cash, CashDays, Direction, direction_of
from tables.books.cash_totals import Totals, is_flagged, is_logged, totals_of
from tables.journal.locked_house import the_house
from tables.journal.payloads.exchanges import ExchangeWarning
from tables.models import Exchange, Patron, SignOff
from tables.patrons.links import links_on, patron_of
from tables.values.money import grouped_amount
from tables.values.players import card_key, player_key, same_player, shown_name


class CashSoFar(NamedTuple):
    """What the cash log adds an exchange to."""

    gaming_day: date
    totals: Totals


def cash_of(patron: UUID, day: date) -> Totals:
    return cash_of_each([patron], day)[patron]


def cash_of_each(patrons: Collection[UUID], day: date) -> dict[UUID, Totals]:
    """Each patron's cash in and out on that day, in the same few statements for any number of them."""
    whose = dict(links_on(day).filter(patron__in=patrons).order_by().values_list("key", "patron"))
    cash: dict[UUID, list[Cash]] = defaultdict(list)
    for each in CashDays().under(whose, day) if whose else ():
        cash[whose[card_key(each.exchange.player) or ""]].append(each)
    return {patron: totals_of(cash[patron]) for patron in patrons}


def cash_so_far(exchange: Exchange, now: datetime) -> CashSoFar | None:
    """For an exchange that is not stored yet, and without the one that it corrects.

    None if it is added to nothing: it names nobody, or corrects a day that is signed off.
    """
    if (key := card_key(exchange.player)) is None:
        return None
    days = CashDays()
    placed = days.place(exchange, now)
    day = placed.gaming_day
    if exchange.replaces_id:
        signed = SignOff.objects.filter(gaming_day=day).values_list("at", flat=True).first()
        if placed.mends_after(signed):
            return None
    links = links_on(day).order_by()
    keys = set(links.filter(patron__in=links.filter(key=key).values("patron")).values_list("key", flat=True))
    theirs = [
        each
        for each in days.under(keys or {key}, day)
        if each.exchange.id != exchange.replaces_id
        and (keys or same_player(each.exchange.player, exchange.player))
    ]
    return CashSoFar(day, totals_of(theirs))


def needs_id(patron: Patron | None) -> bool:
    """Whether somebody whose cash is over the limit has still to show an ID."""
    return patron is None or not patron.id_on_file


def cash_warnings(exchange: Exchange, now: datetime) -> list[ExchangeWarning]:
    if (way := direction_of(exchange)) is None:
        return []
    house, so_far = the_house(), cash_so_far(exchange, now)
    total = exchange.amount + (so_far.totals.going(way) if so_far else 0)
    logged, flagged = is_logged(total, house), is_flagged(total, house)
    if not (logged or flagged):
        return []
    patron = patron_of(exchange.player)
    stands = _in_words(exchange, patron, way, total, so_far)
    details = {}
    if logged:
        advice = "Name them on every exchange." if player_key(exchange.player) else "Ask for their card."
        details["cash_log"] = f"{stands} That is on the cash log. {advice}"
    if flagged:
        details["cash_over_limit"] = (
            f"{stands} That is over the limit of {grouped_amount(house.cash_flag_above)}."
            " Tell whoever files the house's currency reports."
        )
    if flagged and needs_id(patron):
        details["id_needed"] = (
            f"ID is needed for cash {way} of {grouped_amount(total)}. {_ask_for_id(exchange, patron)}"
        )
    return [ExchangeWarning(code, detail) for code, detail in details.items()]


def _in_words(
    exchange: Exchange, patron: Patron | None, way: Direction, total: int, so_far: CashSoFar | None
) -> str:
    """A player who is no patron's card may be a person's name, so it is not repeated."""
    if so_far:
        who = f"The patron with card {shown_name(exchange.player or '')}" if patron else "This player"
        return f"{who} is at {grouped_amount(total)} cash {way} for gaming day {so_far.gaming_day}."
    why = "corrects a day that is signed off" if player_key(exchange.player) else "names no player"
    return f"This {grouped_amount(total)} cash {way} {why}, so it stands alone."


def _ask_for_id(exchange: Exchange, patron: Patron | None) -> str:
    if patron:
        return f"Card {shown_name(exchange.player or '')} has none on file: ask for it, and note it on the patron."
    return "No patron is named: ask for it, add them as a patron, and put their card on this entry."
