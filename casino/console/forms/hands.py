"""The form for a whole round, hand by hand: each seat's bets, cards and payout, and the dealer's cards."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from django import forms

from casino.audit.reports.cell_text import as_label
from casino.console.forms.changing import ChangeForm
from casino.console.forms.fields import ReasonField, one_of, player_field, typed_amount
from casino.console.forms.play_fields import CardsField, MoneyField, StakesField
from tables.blackjack.decisions import MAX_HANDS
from tables.blackjack.events import Banker
from tables.blackjack.rules import Rules
from tables.rounds.by_hand import Told
from tables.sheets.hands import BadRow, SeatRow, SheetRound
from tables.sheets.splits import split_counts, split_offs
from tables.values.money import Cents, Stake, Sum

_TIMES = {1: "", 2: " twice", 3: " three times"}
_ENDINGS = {"surrender": "surrendered", "rescue": "rescued"}


class HandFields(NamedTuple):
    cards: forms.BoundField
    play: forms.BoundField
    doubles: forms.BoundField


class SeatFields(NamedTuple):
    """`hands` after the first, `second` and `rare` fold away unless `unfolded`, and so do unused `wagers`."""

    number: int
    by_name: dict[str, forms.BoundField]
    wagers: list[forms.BoundField]
    hands: list[HandFields]
    second: forms.BoundField | None
    rare: list[forms.BoundField]
    in_use: bool
    has_wagers: bool
    unfolded: bool


class HandsForm(ChangeForm):
    """It has fields for all that any of `rules` offers, and all that the round `was`.

    The names of a seat's fields start with its number, as in `3-bet`.
    """

    # A subclass's fields that the round can be played without.
    not_of_the_hands: tuple[str, ...] = ()

    dealer_cards = CardsField(label="The dealer's cards", help_text="The up card first.")
    ending = one_of("The round", {"settled": "Is settled", "void": "Is void"}, initial="settled")
    void = ReasonField(label="Why it is void", required=False)
    banker = player_field("Banker", required=False, max_length=100)
    banker_seat = forms.IntegerField(label="Banker's seat", required=False, min_value=1)
    banker_stake = MoneyField(Stake, label="Banker's stake", help_text="Empty if it covers every seat.")
    banker_fee = MoneyField(Sum, label="Banker's fee")

    def __init__(
        self, *args: Any, seats: int, rules: Sequence[Rules], was: Told | None = None, **kwargs: Any
    ) -> None:
        rows = was.hands.seats if was else []
        self.seat_numbers = range(1, seats + 1)
        self.player_banks = any(each.bank == "player" for each in rules)
        self.takes_fees = self.player_banks or any(row.fee for row in rows)
        offered = [name for each in rules for name in each.side_bets.offered()]
        self.side_bets = list(dict.fromkeys([*offered, *(name for row in rows for name in row.side)]))
        # One hand more than the rules allow, since a breach is recorded too.
        most = max([each.max_hands for each in rules] + [len(row.hands) for row in rows])
        self.hand_numbers = range(1, min(most + 1, MAX_HANDS) + 1)
        standing = self.as_typed(was) if was else None
        super().__init__(*args, standing=standing, **kwargs)
        self.initial = {**self.initial, **(standing or {})}
        plays = _plays(rules)
        for seat in self.seat_numbers:
            self._add_seat(seat, plays)

    def _add_seat(self, seat: int, plays: list[str]) -> None:
        fields: dict[str, forms.Field] = {
            "player": player_field(required=False, max_length=100),
            "bet": MoneyField(Stake, label="Bet"),
            "paid": MoneyField(Cents, label="Seen paid"),
            "insurance": MoneyField(Stake, label="Insurance"),
            "ruling": MoneyField(Cents, label="Ruled"),
            "reason": ReasonField(label="Reason for the ruling", required=False),
        }
        if self.takes_fees:
            fields["fee"] = MoneyField(Sum, label="Fee")
        for place, name in enumerate(self.side_bets):
            fields[f"side{place}"] = MoneyField(Stake, label=as_label(name))
        if self.side_bets:
            fields["second"] = forms.TypedChoiceField(
                label="The seat's second card began",
                choices=[(hand, f"Hand {hand}") for hand in self.hand_numbers[1:]],
                coerce=int,
                required=False,
                initial=2,
            )
        for hand in self.hand_numbers:
            own = [*plays, *(["even_money"] if hand == 1 else []), self.initial.get(f"{seat}-play{hand}", "")]
            fields[f"cards{hand}"] = CardsField(label="Cards" if hand == 1 else f"Split hand {hand}")
            fields[f"play{hand}"] = forms.ChoiceField(
                label="Decision",
                required=False,
                choices=[(each, _in_words(each)) for each in dict.fromkeys(own)],
            )
            fields[f"doubles{hand}"] = StakesField(label="Double")
        self.fields |= {f"{seat}-{name}": field for name, field in fields.items()}

    def as_typed(self, was: Told) -> dict[str, object]:
        hands, banker = was.hands, was.hands.banker
        typed: dict[str, object] = {"dealer_cards": " ".join(hands.dealer_cards), "void": hands.void}
        if banker:
            typed |= {"banker": banker.player, "banker_seat": banker.seat}
            typed |= {"banker_stake": _text(banker.stake), "banker_fee": _text(banker.fee)}
        for row in hands.seats:
            amounts = {name: getattr(row, name) for name in ("bet", "paid", "insurance", "ruling", "fee")}
            amounts |= {f"side{self.side_bets.index(name)}": stake for name, stake in row.side.items()}
            seat: dict[str, object] = {name: _text(amount) for name, amount in amounts.items()}
            seat |= {"player": row.player, "reason": was.reasons.get(row.seat), **_hands_as_typed(row)}
            typed |= {f"{row.seat}-{name}": value for name, value in seat.items()}
        return typed

    def seats(self) -> list[SeatFields]:
        """For the template."""
        return [self._seat_fields(seat) for seat in self.seat_numbers]

    def _seat_fields(self, seat: int) -> SeatFields:
        own = {name.partition("-")[2]: self[name] for name in self.fields if name.startswith(f"{seat}-")}
        hands = [
            HandFields(*(own[f"{name}{hand}"] for name in HandFields._fields)) for hand in self.hand_numbers
        ]
        second, rare = own.pop("second", None), [own[name] for name in ("insurance", "ruling", "reason")]
        wagers = [field for name, field in own.items() if name == "fee" or name.startswith("side")]
        folded = [*rare, *(field for hand in hands[1:] for field in hand)]
        return SeatFields(
            seat,
            own,
            wagers,
            hands,
            second,
            rare,
            in_use=_any_used(own.values()),
            has_wagers=self.takes_fees or _any_used(wagers),
            unfolded=_any_used(folded),
        )

    def told(self) -> Told | None:
        """The round as it is typed; or None, with errors on the fields. Call it from `clean`."""
        if any(name not in self.not_of_the_hands for name in self.errors):
            return None
        complaints = len(self.errors)
        typed = self.cleaned_data
        rows = [row for seat in self.seat_numbers if (row := self._row(seat))]
        void = typed["void"] if typed["ending"] == "void" else None
        if void == "":
            self.add_error("void", "Say why the round is void.")
        banker = self._banker(rows)
        if not rows and len(self.errors) == complaints:
            self.add_error(None, "No seat has a bet. Open a seat, and write its bet and its cards.")
        if len(self.errors) > complaints:
            return None
        hands = SheetRound(name="", seats=rows, dealer_cards=typed["dealer_cards"], banker=banker, void=void)
        return Told(hands, {row.seat: typed[f"{row.seat}-reason"] for row in rows if row.ruling is not None})

    def _row(self, seat: int) -> SeatRow | None:
        typed = {
            name.partition("-")[2]: value
            for name, value in self.cleaned_data.items()
            if name.startswith(f"{seat}-")
        }
        second = typed.pop("second", None) or 2
        if typed["bet"] is None:
            if any(value not in (None, "", []) for value in typed.values()):
                self.add_error(f"{seat}-bet", "Write the bet, or empty every field of this seat.")
            return None
        if (typed["ruling"] is None) == bool(typed["reason"]):
            missing = "reason" if typed["ruling"] is not None else "ruling"
            self.add_error(f"{seat}-{missing}", "A ruling has both an amount and a reason.")
        row = SeatRow(
            row=seat,
            seat=seat,
            hands=[],
            even_money=typed["play1"] == "even_money",
            side={
                name: stake for place, name in enumerate(self.side_bets) if (stake := typed[f"side{place}"])
            },
            fee=typed.get("fee") or None,
            player=typed["player"] or None,
            **{name: typed[name] for name in ("bet", "paid", "insurance", "ruling")},
        )
        for hand in self.hand_numbers:
            self._read_hand(row, hand, *(typed[f"{name}{hand}"] for name in HandFields._fields))
        began = row.hands[second - 1][0] if 1 < second <= len(row.hands) else None
        cut_short = row.ruling is not None or self.cleaned_data["ending"] == "void"
        for hand, cards in enumerate(row.hands, 1):
            if len(cards) < 2 and not cut_short:
                self.add_error(f"{seat}-cards{hand}", "Write all this hand's cards. It has two or more.")
        for moves, splits in zip(row.moves, split_counts(row.hands, began), strict=True):
            moves[:0] = ["split"] * splits
        return row

    def _read_hand(self, row: SeatRow, hand: int, cards: Any, play: str, amounts: list[int]) -> None:
        moves: Any = [move for move in play.split() if move != "even_money"]
        doubles = moves.count("double")
        if not cards and play:
            self.add_error(f"{row.seat}-cards{hand}", "Write this hand's cards, or take its decision back.")
        elif cards and hand > 1 and (len(row.hands) < hand - 1 or not row.hands[0]):
            self.add_error(f"{row.seat}-cards{hand}", "The hand before this one has no cards. Move these up.")
        elif doubles and amounts and len(amounts) != doubles:
            self.add_error(f"{row.seat}-doubles{hand}", "Write one amount for each double, or none.")
        if cards or hand == 1:
            row.hands.append(cards)
            row.moves.append(moves)
            row.doubles += amounts[:doubles] or [0] * doubles

    def _banker(self, rows: list[SeatRow]) -> Banker | None:
        typed = dict(self.cleaned_data)
        seat = typed["banker_seat"]
        if seat is None and not typed["banker"]:
            return None
        if not typed["banker"]:
            self.add_error("banker", "Write the banker's card.")
        elif seat not in self.seat_numbers or any(row.seat == seat for row in rows):
            self.add_error("banker_seat", "Write the banker's own seat, which has no bet.")
        return Banker(typed["banker"], seat, typed["banker_stake"], typed["banker_fee"] or None)

    def show_bad_row(self, bad: BadRow) -> None:
        """Put what could not be played beside its field."""
        names = {"cards": "cards1", "actions": "cards1", "even_money": "play1", "insurance": "insurance"}
        if bad.column in names:
            self.add_error(f"{bad.row}-{names[bad.column]}", bad.message)
        else:
            self.add_error(bad.column if bad.column in self.fields else None, bad.message)

    def label_of(self, name: str) -> str:
        seat, dash, _ = name.partition("-")
        label = super().label_of(name)
        return f"Seat {seat}, {label.lower()}" if dash else label

    def faults(self) -> list[str]:
        """The errors in the round itself, each with where it is."""
        of_fields = [
            f"{self.label_of(field.name)}: {error}"
            for field in self
            if field.name not in self.not_of_the_hands
            for error in field.errors
        ]
        return [*map(str, self.non_field_errors()), *of_fields]


def _any_used(fields: Iterable[forms.BoundField]) -> bool:
    return any(field.value() or field.errors for field in fields)


def _text(cents: int | None) -> str:
    return "" if cents is None else typed_amount(cents)


def _hands_as_typed(row: SeatRow) -> dict[str, object]:
    typed: dict[str, object] = {}
    amounts = iter(row.doubles)
    for hand, (cards, moves) in enumerate(zip(row.hands, row.moves, strict=True), 1):
        doubles = [next(amounts) for move in moves if move == "double"]
        typed[f"cards{hand}"] = " ".join(cards)
        typed[f"play{hand}"] = " ".join(move for move in moves if move != "split")
        typed[f"doubles{hand}"] = " ".join(typed_amount(amount) for amount in doubles if amount)
    if row.even_money:
        typed["play1"] = "even_money"
    if len(row.hands) > 1:
        typed["second"] = split_offs(row)[0][0] + 1
    return typed


def _plays(rules: Sequence[Rules]) -> list[str]:
    """What a hand can have done that its cards do not show, each as its moves."""
    doubles = [
        " ".join(["double"] * times) for times in range(1, max(each.max_doubles for each in rules) + 1)
    ]
    rescues = [f"{each} rescue" for each in doubles if any(each.double_rescue != "none" for each in rules)]
    return ["", *doubles, *rescues, "surrender"]


def _in_words(play: str) -> str:
    if play == "even_money":
        return "Took even money"
    moves = play.split()
    times = moves.count("double")
    said = [f"doubled{_TIMES.get(times, f' {times} times')}"] if times else []
    said += [_ENDINGS[move] for move in moves if move in _ENDINGS]
    return ", then ".join(said).capitalize() or "Hit or stood"
