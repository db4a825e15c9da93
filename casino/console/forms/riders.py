"""The fields of one rider on the whole-round form: its bet, what it followed, its payout and any ruling."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django import forms

from casino.console.forms.fields import ReasonField, player_field
from casino.console.forms.play_fields import MoneyField, typed_or_empty
from tables.sheets.following import in_words
from tables.sheets.hands import Choice, RiderRow
from tables.values.money import Cents, Stake


class RiderFields(NamedTuple):
    bet: forms.BoundField
    kind: forms.BoundField
    player: forms.BoundField
    paid: forms.BoundField
    follows: forms.BoundField
    ruling: forms.BoundField
    reason: forms.BoundField


def choices_to_follow(hands: int, doubles: int) -> list[tuple[str, str]]:
    """All that a seat may decide. The page's script shows those that it did."""
    choices = [Choice("insure"), Choice("even_money")]
    choices += [Choice("split", hand) for hand in range(2, hands + 1)]
    choices += [Choice("double", hand + 1, turn + 1) for hand in range(hands) for turn in range(doubles)]
    return [(_as_typed(choice), in_words(choice).capitalize()) for choice in choices]


def rider_fields(number: int, choices: list[tuple[str, str]]) -> dict[str, forms.Field]:
    return {
        "bet": MoneyField(Stake, label=f"Rider {number}"),
        # A back bet has no value, so that a rider that nobody touched is empty throughout.
        "kind": forms.ChoiceField(label="Kind", required=False, choices=[("", "Back bet"), ("tip", "Tip")]),
        "player": player_field(required=False, max_length=100),
        "paid": MoneyField(Cents, label="Seen paid"),
        "follows": forms.MultipleChoiceField(label="Followed", required=False, choices=choices),
        "ruling": MoneyField(Cents, label="Ruled"),
        "reason": ReasonField(label="Reason for the ruling", required=False),
    }


def rider_as_typed(rider: RiderRow, reason: str | None) -> dict[str, object]:
    return {name: typed_or_empty(getattr(rider, name)) for name in ("bet", "paid", "ruling")} | {
        "kind": "tip" if rider.kind == "tip" else "",
        "player": rider.player,
        "follows": sorted(map(_as_typed, rider.follows)),
        "reason": reason,
    }


def read_rider(seat: int, typed: Mapping[str, Any]) -> RiderRow:
    follows = (each.split() for each in typed["follows"])
    return RiderRow(
        row=seat,
        kind=typed["kind"] or "back",
        player=typed["player"] or None,
        follows=frozenset(Choice(move, int(hand), int(turn)) for move, hand, turn in follows),
        **{name: typed[name] for name in ("bet", "paid", "ruling")},
    )


def _as_typed(choice: Choice) -> str:
    return " ".join(map(str, choice))
