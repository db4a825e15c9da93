"""The finding for a bet, buy-in, rating or cash-out by a patron who is barred or self-excluded."""

from collections.abc import Mapping
from datetime import date, datetime

from tables.blackjack.views import RoundView
from tables.journal.locked_house import HouseJournal, the_house
from tables.journal.locked_table import LockedTable
from tables.models import Finding, House, Patron, Shift
from tables.patrons.links import CURRENT, patron_of, with_absorbed
from tables.values.players import card_key, shown_name


def barred_patron(player: str | None, at: datetime) -> Patron | None:
    """The patron with this card, if they are barred or self-excluded.

    It goes by today's status, or an entry could be dated back to before the bar. A bar's end goes by `at`.
    """
    patron = patron_of(player)
    if patron is None or patron.status == Patron.Status.ACTIVE:
        return None
    return None if patron.status_on(the_house().gaming_day(at)) == Patron.Status.ACTIVE else patron


def bars_in_words(view: RoundView, at: datetime) -> list[str]:
    """The same for all who are in a round, with a sentence for each who is not active."""
    seated = {each.name: each.player for each in view.wagers}
    seated |= {f"Seat {view.banker.seat}": view.banker.player} if view.banker else {}
    return bars_among(seated, at)


def bars_among(seated: Mapping[str, str | None], at: datetime) -> list[str]:
    """`seated` has each player under the name of their place."""
    keys = {who: key for who, player in seated.items() if (key := card_key(player))}
    links = CURRENT.filter(key__in=keys.values()).exclude(patron__status=Patron.Status.ACTIVE)
    barred = {
        link.key: link.patron
        for link in links.select_related("patron").order_by("key")
        if link.patron.status_on(the_house().gaming_day(at)) != Patron.Status.ACTIVE
    }
    return [f"{who}: {in_words(barred[key], seated[who])}" for who, key in keys.items() if key in barred]


def in_words(patron: Patron, player: str | None) -> str:
    status = "barred" if patron.status == Patron.Status.BARRED else "self-excluded"
    until = f" through gaming day {patron.until}" if patron.until else ""
    return f"The patron with card {shown_name(player or '')} is {status}{until}."


def found_at_table(
    locked: LockedTable, shift: Shift, player: str | None, at: datetime, what: str, **about: object
) -> list[Finding]:
    """The finding for a barred patron, once for each patron and shift. `what` says what they did, as in "bought in"."""
    patron = barred_patron(player, min(at, locked.now))
    if patron is None or _is_found(locked, patron, shift_id=shift.id):
        return []
    return [_at_table(locked, shift, patron, player, what, about)]


def found_in_play(
    locked: LockedTable, shift: Shift, player: str | None, at: datetime, what: str, **about: object
) -> list[Finding]:
    """The same without a statement, for a player whom the table was locked for."""
    bar = locked.bars.get(card_key(player) or "")
    if bar is None or shift.id in bar.found_in:
        return []
    patron = Patron(id=bar.patron, status=bar.status, until=bar.until)
    house = House(time_zone=bar.time_zone, day_starts_at=bar.day_starts_at)
    if patron.status_on(house.gaming_day(min(at, locked.now))) == Patron.Status.ACTIVE:
        return []
    for under_any_card in locked.bars.values():
        if under_any_card.patron == bar.patron:
            under_any_card.found_in.add(shift.id)
    return [_at_table(locked, shift, patron, player, what, about)]


def _at_table(
    locked: LockedTable, shift: Shift, patron: Patron, player: str | None, what: str, about: dict[str, object]
) -> Finding:
    detail = f"{in_words(patron, player)} They {what} at {locked.table.code}."
    return locked.shift_finding(shift, "barred_patron", detail, player=player, patron=patron.id, **about)


def found_at_cage(
    journal: HouseJournal, day: date, player: str | None, at: datetime, what: str
) -> list[Finding]:
    """The finding for a barred patron at the cage, once for each patron and gaming day."""
    patron = barred_patron(player, min(at, journal.now))
    if patron is None or _is_found(journal, patron, shift_id=None, gaming_day=day):
        return []
    detail = f"{in_words(patron, player)} They {what} at the cage."
    return [journal.finding("barred_patron", detail, day=day, player=player, patron=patron.id)]


def _is_found(journal: LockedTable | HouseJournal, patron: Patron, **where: object) -> bool:
    ids = with_absorbed(patron.id)
    unsaved = (
        each.code == "barred_patron"
        and each.patron in ids
        and all(getattr(each, name) == value for name, value in where.items())
        for each in journal.raised
    )
    return any(unsaved) or Finding.objects.filter(code="barred_patron", patron__in=ids, **where).exists()
