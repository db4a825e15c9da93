"""The pit's form for a table's standing bets, which it changes as players come and go."""

from typing import Any

from django.contrib import messages
from django.contrib.messages.storage.base import Message
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from casino.console.forms.seat_bets import Placed, SeatBetsForm
from casino.console.pages.paperwork.which_shift import need_shift, refuse_early, table_page
from casino.console.site.actions import act
from casino.console.site.routing import page
from casino.console.templatetags.console import brief
from casino.resources.set_up import TABLES, standing_at
from casino.staff.rights import Right
from tables import rulesets
from tables.actors import Actor
from tables.journal.locked_table import hold_table
from tables.models import Table
from tables.patrons.bars import bars_among
from tables.rounds import standing_bets


class StandingBetsForm(SeatBetsForm):
    def __init__(self, *args: Any, table: Table, **kwargs: Any) -> None:
        shoe = table.shoes.select_related("ruleset").filter(closed_at=None).first()
        ruleset = rulesets.for_table(table, shoe)
        super().__init__(*args, seats=table.seats, rules=[ruleset.rules], was=_standing(table), **kwargs)
        self.code = table.code

    def record(self, by: Actor) -> Table:
        hold_table(self.code)
        self.keep_up(self.as_typed(_standing(TABLES.get(by, code=self.code))))
        form = standing_bets.NewStandingBets(bets=self.placed.bets, banker=self.placed.banker)
        standing_bets.set_standing_bets(self.code, form, by=by)
        return TABLES.get(by, code=self.code)


def _standing(table: Table) -> Placed:
    standing = standing_at(table)
    return Placed(standing.bets, standing.banker)


def _in_words(table: Table) -> str | Message:
    bets, banker, _ = _standing(table)
    if not bets:
        return f"{table.code} has no standing bets. Its next cards wait for bets."
    text = f"From the next round: {', '.join(f'seat {bet.seat} bets {brief(bet.amount)}' for bet in bets)}."
    seated = {f"Seat {each.seat}": each.player for each in (*bets, banker) if each}
    for bet in bets:
        seated |= {f"Seat {bet.seat}, rider {at}": each.player for at, each in enumerate(bet.riders or (), 1)}
    notices = bars_among(seated, timezone.now())
    return Message(messages.ERROR, " ".join([text, *notices])) if notices else text


@page("tables/<code:code>/standing-bets", Right.SUPERVISE)
def set_standing_bets(request: HttpRequest, actor: Actor, code: str) -> HttpResponse:
    table = TABLES.get(actor, code=code)
    need_shift(request, table, None)
    if table.round_pause is None:
        detail = f"Table {code} takes no standing bets. An admin must first give it a pause between rounds."
        refuse_early(request, "no_round_pause", detail)
    return act(
        request,
        actor,
        StandingBetsForm,
        StandingBetsForm.record,
        title=f"Standing bets at {code}",
        intro="Each round begins with these, from the next one on. Give a bet to just the seats that are dealt in.",
        submit="Set the standing bets",
        form_kwargs={"table": table},
        back=table_page(table),
        done=_in_words,
        template="console/rounds/seat_bets.html",
    )
