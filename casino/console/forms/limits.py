"""The fields for a table's limits, which the admin and the pit both set."""

from typing import Any

from casino.console.forms.changing import ChangeForm
from casino.console.forms.fields import AmountField, typed_amount
from tables.floor import LIMITS
from tables.models import Table


def typed_limits(table: Table) -> dict[str, object]:
    return {name: typed_amount(cents) for name in LIMITS if (cents := getattr(table, name))}


class BetLimitsForm(ChangeForm):
    min_bet = AmountField(label="Minimum bet", required=False)
    max_bet = AmountField(label="Maximum bet", required=False, help_text="Leave a limit empty to have none.")
    side_min_bet = AmountField(label="Minimum side bet", required=False)
    side_max_bet = AmountField(
        label="Maximum side bet", required=False, help_text="Left empty, it is the maximum bet."
    )

    def limits(self) -> dict[str, Any]:
        typed = {name: self.cleaned_data[name] or None for name in LIMITS}
        return typed | {"min_bet": typed["min_bet"] or "0"}
