"""The forms of rating slips, with the average bets that a table offers at one tap."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django import forms

from casino.console.forms.base import ActionForm
from casino.console.forms.fields import AmountField, player_field, typed_amount
from casino.console.forms.paperwork import PaperForm
from casino.console.forms.searching import TableField
from tables.models import RatingSlip, Shift, Table
from tables.rounds.kept import kept_in

USUAL_BETS = (5, 10, 15, 25, 50, 75, 100, 200, 300, 500, 1000, 2000, 3000, 5000, 10_000, 25_000)
PRESETS_SHOWN = 10


def bet_presets(table: Table) -> list[str]:
    """The minimums, also of those who are kept on an old one, and the round amounts that the table takes."""
    kept = kept_in(table.shifts.filter(status=Shift.Status.OPEN).values_list("kept", flat=True).first())
    minimums = {table.min_bet, *(each.min_bet for each in kept)}
    bets = {*minimums, table.max_bet or 0, *(100 * each for each in USUAL_BETS)} - {0}
    taken = sorted(each for each in bets if min(minimums) <= each <= (table.max_bet or each))
    return [typed_amount(each) for each in taken[:PRESETS_SHOWN]]


class BetWidget(forms.TextInput):
    template_name = "console/rating_slips/bet_widget.html"
    presets: Sequence[str] = ()

    def get_context(self, name: str, value: Any, attrs: Any) -> dict[str, Any]:
        return super().get_context(name, value, attrs) | {"presets": self.presets}


def bet_field(label: str = "Average bet", **options: Any) -> AmountField:
    attrs = {"inputmode": "decimal", "autocomplete": "off", "class": "amount", "placeholder": "Other"}
    return AmountField(label=label, widget=BetWidget(attrs=attrs), **options)


def seat_field(**options: Any) -> forms.IntegerField:
    return forms.IntegerField(label="Seat", required=False, widget=forms.Select, **options)


def _seats_up_to(last: int) -> list[tuple[object, str]]:
    return [("", "No seat"), *((number, str(number)) for number in range(1, last + 1))]


class AtTableForm(ActionForm):
    """It offers the bets and the seats of `at_table`."""

    def __init__(self, *args: Any, at_table: Table, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["average_bet"].widget.presets = bet_presets(at_table)
        if "seat" in self.fields:
            self.fields["seat"].widget.choices = _seats_up_to(at_table.seats)


class SeatingForm(AtTableForm):
    player = player_field("Player's card")
    seat = seat_field()
    average_bet = bet_field()


class BetForm(AtTableForm, PaperForm):
    average_bet = bet_field("Average bet from now on")


class ClosingForm(AtTableForm, PaperForm):
    rare_label = "They left earlier"
    average_bet = bet_field(
        "Average bet for the whole time",
        required=False,
        help_text="Leave it empty to keep what was rated. It also stands for the time before a move or a roll.",
    )


class MoveForm(AtTableForm, PaperForm):
    rare_label = "They moved earlier"
    table = TableField(label="To table", widget=forms.Select)
    seat = seat_field()
    average_bet = bet_field(
        "Average bet from then on", required=False, help_text="Leave it empty if it stays the same."
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        tables = dict(
            Table.objects.filter(shifts__status=Shift.Status.OPEN)
            .order_by("code")
            .values_list("code", "seats")
        )
        taken = defaultdict(set)
        for code, seat in RatingSlip.objects.filter(status__in=RatingSlip.SEATED).values_list(
            "table__code", "seat"
        ):
            taken[code].add(seat)
        free = {
            code: ", ".join(str(seat) for seat in range(1, seats + 1) if seat not in taken[code])
            for code, seats in tables.items()
        }
        self.fields["table"].widget.choices = [
            (code, f"{code} (free: {seats})" if seats else f"{code} (full)") for code, seats in free.items()
        ]
        self.fields["seat"].widget.choices = _seats_up_to(max(tables.values(), default=0))
