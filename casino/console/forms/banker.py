"""The fields for the player who banks a round, for every form that takes bets."""

from collections.abc import Collection

from django import forms

from casino.console.forms.changing import ChangeForm
from casino.console.forms.fields import player_field
from casino.console.forms.play_fields import MoneyField, typed_or_empty
from tables.blackjack.events import Banker
from tables.values.money import Stake, Sum


class BankerForm(ChangeForm):
    seat_numbers: range

    banker = player_field("Banker", required=False, max_length=100)
    banker_seat = forms.IntegerField(label="Banker's seat", required=False, min_value=1)
    banker_stake = MoneyField(Stake, label="Banker's stake", help_text="Empty if it covers every seat.")
    banker_fee = MoneyField(Sum, label="Banker's fee")

    def read_banker(self, betting: Collection[int]) -> Banker | None:
        """The round's banker as it was typed, if any. Call it from `clean`, with the seats that have a bet."""
        typed = dict(self.cleaned_data)
        seat = typed["banker_seat"]
        if seat is None and not typed["banker"]:
            return None
        if not typed["banker"]:
            self.add_error("banker", "Write the banker's card.")
        elif seat not in self.seat_numbers or seat in betting:
            self.add_error("banker_seat", "Write the banker's own seat, which has no bet.")
        return Banker(typed["banker"], seat, typed["banker_stake"], typed["banker_fee"] or None)


def banker_as_typed(banker: Banker | None) -> dict[str, object]:
    if banker is None:
        return {}
    amounts = {"banker_stake": typed_or_empty(banker.stake), "banker_fee": typed_or_empty(banker.fee)}
    return {"banker": banker.player, "banker_seat": banker.seat, **amounts}
