"""The form for a table's bets alone, a row for each seat: for standing bets, and for a round from its cards."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from django import forms

from casino.audit.reports.cell_text import as_label
from casino.console.forms.banker import BankerForm, banker_as_typed
from casino.console.forms.fields import player_field
from casino.console.forms.play_fields import MoneyField, typed_or_empty
from casino.console.forms.riders import rider_fields
from casino.console.forms.seat_names import any_used, label_at_seat, under, within
from tables.blackjack.events import MAX_RIDERS, Banker, Bet, Rider
from tables.blackjack.paid import Paid, WagerKey, wager_key
from tables.blackjack.rules import Rules
from tables.errors import Refused
from tables.values.money import Cents, Stake, Sum

_RIDERS = range(1, MAX_RIDERS + 1)
_SEEN = {"wagered": (Sum, "Wagered"), "paid": (Cents, "Seen paid")}


class Placed(NamedTuple):
    """`seen` has the amounts for `wagered` and `paid`, each by seat or rider."""

    bets: list[Bet]
    banker: Banker | None = None
    seen: Mapping[str, Mapping[WagerKey, int]] = {}


class SeatLine(NamedTuple):
    """`more` and `riders` fold away unless `unfolded`."""

    number: int
    main: list[forms.BoundField]
    more: list[forms.BoundField]
    riders: list[list[forms.BoundField]]
    unfolded: bool


class SeatBetsForm(BankerForm):
    """Its fields are named as those of `HandsForm`. Once it is valid, `placed` has what they hold."""

    # Whether it asks what was seen of the stakes and payouts.
    asks_seen = False

    def __init__(
        self, *args: Any, seats: int, rules: Sequence[Rules], was: Placed | None = None, **kwargs: Any
    ) -> None:
        bets = was.bets if was else []
        self.seat_numbers = range(1, max([seats, *(bet.seat for bet in bets)]) + 1)
        self.player_banks = any(each.bank == "player" for each in rules)
        offered = [name for each in rules for name in each.side_bets.offered()]
        self.side_bets = list(dict.fromkeys([*offered, *(name for bet in bets for name in bet.side or ())]))
        on_record = self.as_typed(was) if was else None
        super().__init__(*args, on_record=on_record, **kwargs)
        self.initial = {**self.initial, **(on_record or {})}
        for seat in self.seat_numbers:
            self.fields |= under(seat, self._seat_fields())

    def _seen_fields(self) -> dict[str, forms.Field]:
        return {
            name: MoneyField(kind, label=label) for name, (kind, label) in _SEEN.items() if self.asks_seen
        }

    def _seat_fields(self) -> dict[str, forms.Field]:
        fields: dict[str, forms.Field] = {
            "player": player_field(required=False, max_length=100),
            "bet": MoneyField(Stake, label="Bet"),
            **self._seen_fields(),
            "fee": MoneyField(Sum, label="Fee"),
            "coupon": MoneyField(Stake, label="Coupon"),
        }
        for place, name in enumerate(self.side_bets):
            fields[f"side{place}"] = MoneyField(Stake, label=as_label(name))
        for number in _RIDERS:
            rider = rider_fields(number, [])
            asked = {name: rider[name] for name in ("bet", "kind", "player")} | self._seen_fields()
            fields |= under(f"rider{number}", asked)
        return fields

    def as_typed(self, was: Placed) -> dict[str, object]:
        def wager(key: WagerKey, placed: Bet | Rider) -> dict[str, object]:
            seen = {name: typed_or_empty(amounts.get(key)) for name, amounts in was.seen.items()}
            return {"bet": typed_or_empty(placed.amount), "player": placed.player, **seen}

        typed = banker_as_typed(was.banker)
        for bet in was.bets:
            seat = wager(bet.seat, bet) | {
                "fee": typed_or_empty(bet.fee),
                "coupon": typed_or_empty(bet.coupon),
            }
            for place, name in enumerate(self.side_bets):
                seat[f"side{place}"] = typed_or_empty((bet.side or {}).get(name))
            for number, rider in enumerate(bet.riders or (), 1):
                kind = {"kind": "tip" if rider.kind == "tip" else ""}
                seat |= under(f"rider{number}", wager(wager_key(bet.seat, number), rider) | kind)
            typed |= under(bet.seat, seat)
        return typed

    def seats(self) -> list[SeatLine]:
        """For the template."""
        lines, bound = [], {name: self[name] for name in self.fields}
        shown = ["player", "bet", *_SEEN, *(["fee"] if self.player_banks else [])]
        for seat in self.seat_numbers:
            own = within(seat, bound)
            main = [own.pop(name) for name in shown if name in own]
            more = [field for name, field in own.items() if not name.startswith("rider")]
            riders = [list(within(f"rider{number}", own).values()) for number in _RIDERS]
            lines.append(SeatLine(seat, main, more, riders, any_used(own.values())))
        return lines

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        seen = {name: Paid() for name in _SEEN if self.asks_seen}
        bets = [bet for seat in self.seat_numbers if (bet := self._bet(seat, seen))]
        self.placed = Placed(bets, self.read_banker([bet.seat for bet in bets]), seen)

    def _bet(self, seat: int, seen: Mapping[str, Paid]) -> Bet | None:
        typed = within(seat, self.cleaned_data)
        if not self._has_bet(str(seat), seat, seen):
            return None
        riders: list[Rider] = []
        for number in _RIDERS:
            # Where one is taken out, those after it move up.
            if self._has_bet(f"{seat}-rider{number}", wager_key(seat, len(riders) + 1), seen):
                rider = within(f"rider{number}", typed)
                riders.append(Rider(rider["kind"] or "back", rider["bet"], rider["player"] or None))
        side = {name: stake for place, name in enumerate(self.side_bets) if (stake := typed[f"side{place}"])}
        return Bet(
            seat,
            typed["bet"],
            typed["player"] or None,
            side or None,
            typed["fee"] or None,
            typed["coupon"],
            tuple(riders) or None,
        )

    def _has_bet(self, start: str, key: WagerKey, seen: Mapping[str, Paid]) -> bool:
        """For the seat or rider whose fields have that `start`. It adds what was seen of it to `seen`."""
        typed = within(start, self.cleaned_data)
        if typed["bet"] is None:
            if any(value not in (None, "") for value in typed.values()):
                whose = "seat" if isinstance(key, int) else "rider"
                self.add_error(f"{start}-bet", f"Write the bet, or empty every field of this {whose}.")
            return False
        for name, amounts in seen.items():
            if typed[name] is not None:
                amounts[key] = Cents(typed[name])
        return True

    def label_of(self, name: str) -> str:
        return label_at_seat(name, super().label_of(name))

    def show(self, refusal: Refused) -> None:
        """The service counts the bets from 0, where the form goes by seat."""
        _, part, place, *_ = f"{refusal.pointer or '/'}/".split("/")
        if part == "bets" and place.isdigit():
            self.add_error(f"{self.placed.bets[int(place)].seat}-bet", refusal.detail)
        elif part == "banker" and not self.player_banks:
            self.add_error(None, refusal.detail)
        else:
            super().show(refusal)
