"""The pit's limits: setting a table's minimum and maximum, and keeping players on the minimum that they had."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from tables.actors import Actor
from tables.blackjack.kept import Kept
from tables.errors import Invalid, WrongState
from tables.floor import LIMITS, TableChange, change_locked_table
from tables.forms import Form
from tables.journal.bettors import cards_of_players
from tables.journal.locked_table import lock_table
from tables.journal.payloads.limits import MinimumsKept
from tables.models import Shift, Table
from tables.rounds.kept import as_stored, kept_in, person_of
from tables.values.money import Amount, Stake, Sum
from tables.values.players import card_key, shown_name
from tables.values.text import Name

MAX_KEPT = 50

Players = Annotated[list[Name], Meta(max_length=MAX_KEPT)]


class NewLimits(Form):
    """They hold from the next round. What is left out stays as it is, and so does anyone who is kept already."""

    min_bet: Sum | UnsetType = UNSET
    max_bet: Stake | UnsetType | None = UNSET
    keep: Annotated[Players, Meta(description="Who stays on their old minimum until the shift ends.")] = []
    take_off: Annotated[Players, Meta(description="Who is kept no longer.")] = []
    side_min_bet: Sum | UnsetType | None = UNSET
    side_max_bet: Stake | UnsetType | None = UNSET


def set_limits(code: str, form: NewLimits, *, by: Actor) -> Table:
    with lock_table(code, by=by) as locked:
        table, shift = locked.table, locked.shift
        if table.retired:
            raise WrongState("table_retired", f"Table {code} is retired.")
        if form.keep and shift is None:
            detail = f"Table {code} is closed, and players are kept for a shift. Open one, or keep nobody."
            raise WrongState("table_closed", detail, pointer="/keep")
        old_minimum = table.min_bet
        changed = change_locked_table(locked, TableChange(**{name: getattr(form, name) for name in LIMITS}))
        if shift is None:
            return table
        kept = _kept_after(form, shift, old_minimum)
        if changed or as_stored(kept) != (shift.kept or {}):
            shift.kept = as_stored(kept)
            shift.save(update_fields=["kept"])
            data = MinimumsKept(Amount(table.min_bet), Amount.of(table.max_bet), kept)
            locked.append(data, shift=shift, subject=shift.id)
    return table


def _kept_after(form: NewLimits, shift: Shift, old_minimum: int) -> list[Kept]:
    before = kept_in(shift.kept)
    cards = cards_of_players([*form.keep, *form.take_off, *(each.player for each in before)])
    person = partial(person_of, cards=cards)
    _check_named(form.keep, "keep")
    _check_named(form.take_off, "take_off")
    leaving = set(map(person, form.take_off))
    # Two who were kept may have been merged since. The lower minimum comes last, and holds.
    kept = {person(each.player): each for each in sorted(before, key=lambda each: -each.min_bet)}
    lower = _last_lower_minimum(shift, old_minimum) if form.keep else None
    for place, player in enumerate(form.keep):
        who = person(player)
        if who in leaving:
            detail = f"{shown_name(player)} cannot be both kept and taken off."
            raise Invalid(detail, pointer=f"/keep/{place}")
        if was := kept.get(who):
            kept[who] = Kept(was.player, Amount(min(was.min_bet, old_minimum)))
        elif lower is not None:
            kept[who] = Kept(shown_name(player), Amount(lower))
    staying = [each for who, each in kept.items() if who not in leaving]
    if len(staying) > MAX_KEPT:
        raise Invalid(f"A table keeps {MAX_KEPT} players at most. Take some off first.", pointer="/keep")
    return staying


def _check_named(players: Sequence[str], field: str) -> None:
    for place, player in enumerate(players):
        if card_key(player) is None:
            raise Invalid("Write the player's card number or name.", pointer=f"/{field}/{place}")


def _last_lower_minimum(shift: Shift, old_minimum: int) -> int | None:
    """At a raise it is the old one. Going further back keeps a player who was forgotten, or mends a mistyped raise."""
    table = shift.table
    if old_minimum < table.min_bet:
        return old_minimum
    history = table.history.order_by("-since").values_list("min_bet", flat=True)
    in_shift = [*history.filter(since__gt=shift.opened_at), *history.filter(since__lte=shift.opened_at)[:1]]
    return next((each for each in in_shift if each < table.min_bet), None)
