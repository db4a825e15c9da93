"""The pit's form for a table's limits, and for who stays on the old minimum."""

from typing import Any

from django.contrib import messages
from django.contrib.messages.storage.base import Message
from django.http import HttpRequest, HttpResponse

from casino.console.forms.fields import TicksField, player_field
from casino.console.forms.limits import BetLimitsForm, typed_limits
from casino.console.pages.paperwork.which_shift import table_page
from casino.console.site.actions import act
from casino.console.site.routing import page
from casino.console.templatetags.console import brief
from casino.resources.set_up import TABLES, kept_at
from casino.staff.rights import Right
from tables.actors import Actor
from tables.journal.locked_table import hold_table
from tables.models import PersonalDetails, RatingSlip, Shift, Table
from tables.patrons.links import patron_ids
from tables.rounds import limits
from tables.rounds.kept import not_among
from tables.values.players import card_key, shown_name


class SetLimitsForm(BetLimitsForm):
    keep = TicksField(label="Keep on the old minimum", required=False)
    other = player_field("Keep someone else", required=False, help_text="Their card, or find them by name.")
    take_off = TicksField(label="Kept now. Tick to take off", required=False)

    def __init__(self, *args: Any, table: Table, **kwargs: Any) -> None:
        super().__init__(*args, on_record=typed_limits(table), **kwargs)
        self.code = table.code
        shift = table.shifts.filter(status=Shift.Status.OPEN).first()
        kept, seated = kept_at(table), _at_the_table(shift) if shift else {}
        offered = not_among(seated, kept)
        shown = _with_names([*offered, *(each.player for each in kept)])
        self._offer("keep", {each: seated[each] + shown[each] for each in offered})
        self._offer(
            "take_off", {each.player: f"{shown[each.player]}, on {brief(each.min_bet)}" for each in kept}
        )
        if "keep" not in self.fields:
            self.fields["other"].label = "Keep a player on the old minimum"
        if shift is None and not self._sent("other"):
            del self.fields["other"]

    def _offer(self, name: str, choices: dict[str, str]) -> None:
        choices |= {player: player for player in self._sent(name) if player not in choices}
        if choices:
            self.fields[name].choices = list(choices.items())  # type: ignore[attr-defined]
        else:
            del self.fields[name]

    def to_keep(self) -> list[str]:
        typed = self.filled()
        return [*typed.get("keep", ()), *([typed["other"]] if "other" in typed else ())]

    def record(self, by: Actor) -> Table:
        self.keep_up(typed_limits(hold_table(self.code)))
        limits.set_limits(self.code, self.read(limits.NewLimits, **self.limits(), keep=self.to_keep()), by=by)
        return TABLES.get(by, code=self.code)


def _at_the_table(shift: Shift) -> dict[str, str]:
    """The players of the last round and of the open rating slips, with their places. A roll sends nobody away."""
    rounds = shift.table.rounds.filter(source="live").order_by("-id")
    last = rounds.first()
    while last and last.replaced_by:
        last = shift.table.rounds.get(id=last.replaced_by)
    played = last.view.wagers if last and last.shift_id in (shift.id, shift.rolled_from_id) else []
    slips = shift.rating_slips.filter(status__in=RatingSlip.SEATED)
    # A tip has no minimum.
    seated: list[tuple[str | None, int | None, bool]]
    seated = [(each.player, each.seat, each.kind == "back") for each in played if each.kind != "tip"]
    seated += [(player, seat, False) for player, seat in slips.values_list("player", "seat")]
    found: dict[str, str] = {}
    for player, seat, behind in sorted(seated, key=lambda each: (each[1] is None, each[1])):
        if player and card_key(player):
            place = f"{'Behind seat' if behind else 'Seat'} {seat}: " if seat else ""
            found.setdefault(shown_name(player), place)
    return found


def _with_names(players: list[str]) -> dict[str, str]:
    ids = patron_ids(players)
    names = dict(PersonalDetails.objects.filter(patron__in=ids.values()).values_list("patron", "name"))
    named = {player: name for player, id_ in ids.items() if (name := names.get(id_))}
    return {player: f"{named[player]} ({player})" if player in named else player for player in players}


def _in_words(table: Table, asked: list[str]) -> str | Message:
    most = f"to {brief(table.max_bet)}" if table.max_bet else "up"
    text, kept = f"{table.code} takes bets from {brief(table.min_bet)} {most}.", kept_at(table)
    if kept:
        text += f" Kept: {', '.join(f'{each.player} on {brief(each.min_bet)}' for each in kept)}."
    if left_out := not_among(asked, kept):
        why = "This shift has had no lower minimum."
        return Message(messages.WARNING, f"{text} Not kept: {', '.join(left_out)}. {why}")
    return text


@page("tables/<code:code>/limits", Right.SUPERVISE)
def set_limits(request: HttpRequest, actor: Actor, code: str) -> HttpResponse:
    table = TABLES.get(actor, code=code)
    asked = [
        player for name in ("keep", "other") for player in request.POST.getlist(name) if card_key(player)
    ]
    return act(
        request,
        actor,
        SetLimitsForm,
        SetLimitsForm.record,
        title=f"Limits at {code}",
        intro="They hold from the next round. A player who is kept stays on their minimum until the shift ends.",
        submit="Set the limits",
        initial=typed_limits(table),
        form_kwargs={"table": table},
        back=table_page(table),
        done=lambda changed: _in_words(changed, asked),
    )
