"""The form for a whole round, hand by hand: each seat's bets, riders, cards and payout, and the dealer's cards."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from django import forms
from msgspec.structs import replace

from casino.audit.reports.cell_text import as_label
from casino.console.forms.banker import BankerForm, banker_as_typed
from casino.console.forms.fields import ReasonField, one_of, player_field, typed_amount
from casino.console.forms.hand_plays import SHORT, moves_in, play_field, play_of, plays_under
from casino.console.forms.play_fields import CardsField, MoneyField, StakesField, typed_or_empty
from casino.console.forms.riders import (
    RiderFields,
    choices_to_follow,
    read_rider,
    rider_as_typed,
    rider_fields,
)
from casino.console.forms.seat_names import any_used, label_at_seat, under, within
from tables.blackjack.cards import Card
from tables.blackjack.decisions import MAX_HANDS
from tables.blackjack.events import MAX_RIDERS
from tables.blackjack.paid import WagerKey, wager_key
from tables.blackjack.rules import Rules
from tables.blackjack.views import ExtraCard
from tables.rounds.by_hand import Told
from tables.sheets.following import check_follows
from tables.sheets.hands import BadRow, SeatRow, SheetRound
from tables.sheets.same_cards import extra_cards_at
from tables.sheets.splits import split_counts, split_offs
from tables.values.money import Cents, Stake, Sum

_RIDERS = range(1, MAX_RIDERS + 1)


class HandFields(NamedTuple):
    cards: forms.BoundField
    play: forms.BoundField
    doubles: forms.BoundField


class SeatFields(NamedTuple):
    """`hands` after the first, `second`, `rare` and `riders` fold away unless `unfolded`, and so do unused
    `wagers`."""

    number: int
    by_name: dict[str, forms.BoundField]
    wagers: list[forms.BoundField]
    hands: list[HandFields]
    second: forms.BoundField | None
    rare: list[forms.BoundField]
    riders: list[RiderFields]
    in_use: bool
    has_wagers: bool
    unfolded: bool


class HandsForm(BankerForm):
    """It has fields for all that any of `rules` offers, and all that the round `was`."""

    # A subclass's fields that the round can be played without.
    not_of_the_hands: tuple[str, ...] = ()

    dealer_cards = CardsField(label="The dealer's cards", help_text="The up card first.")
    late_hole_card = forms.BooleanField(
        label="Play began before the dealer had his hole card", required=False
    )
    ending = one_of("The round", {"settled": "Is settled", "void": "Is void"}, initial="settled")
    void = ReasonField(label="Why it is void", required=False)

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
        on_record = self.as_typed(was) if was else None
        super().__init__(*args, on_record=on_record, **kwargs)
        self.initial = {**self.initial, **(on_record or {})}
        if all(each.hole_card == "none" for each in rules):
            del self.fields["late_hole_card"]
        doubles = [moves.count("double") for row in rows for moves in row.moves]
        most_doubles = max(doubles + [each.max_doubles for each in rules])
        self.to_follow = choices_to_follow(len(self.hand_numbers), most_doubles)
        plays = plays_under(rules)
        for seat in self.seat_numbers:
            self._add_seat(seat, plays)

    def _add_seat(self, seat: int, plays: list[str]) -> None:
        fields: dict[str, forms.Field] = {
            "player": player_field(required=False, max_length=100),
            "bet": MoneyField(Stake, label="Bet"),
            "paid": MoneyField(Cents, label="Seen paid"),
            "insurance": MoneyField(Stake, label="Insurance"),
            "coupon": MoneyField(Stake, label="Coupon"),
            "extra": CardsField(label="Extra cards, in no hand"),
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
            fields[f"play{hand}"] = play_field(own)
            fields[f"doubles{hand}"] = StakesField(label="Double")
        for number in _RIDERS:
            fields |= under(f"rider{number}", rider_fields(number, self.to_follow))
        self.fields |= under(seat, fields)

    def as_typed(self, was: Told) -> dict[str, object]:
        hands = was.hands
        typed: dict[str, object] = {"dealer_cards": " ".join(hands.dealer_cards), "void": hands.void}
        typed["late_hole_card"] = hands.late_hole_card
        typed |= banker_as_typed(hands.banker)
        for row in hands.seats:
            names = ("bet", "paid", "insurance", "coupon", "ruling", "fee")
            amounts = {name: getattr(row, name) for name in names}
            amounts |= {f"side{self.side_bets.index(name)}": stake for name, stake in row.side.items()}
            seat: dict[str, object] = {name: typed_or_empty(amount) for name, amount in amounts.items()}
            seat |= {"player": row.player, "reason": was.reasons.get(row.seat), **_hands_as_typed(row)}
            for number, rider in enumerate(row.riders, 1):
                reason = was.reasons.get(wager_key(row.seat, number))
                seat |= under(f"rider{number}", rider_as_typed(rider, reason))
            typed |= under(row.seat, seat)
        for at in {extra.seat for extra in hands.extra_cards}:
            typed[f"{at}-extra"] = " ".join(extra_cards_at(at, hands.extra_cards))
        return typed

    def seats(self) -> list[SeatFields]:
        """For the template."""
        return [self._seat_fields(seat) for seat in self.seat_numbers]

    def _seat_fields(self, seat: int) -> SeatFields:
        own = {name.partition("-")[2]: self[name] for name in self.fields if name.startswith(f"{seat}-")}
        hands = [
            HandFields(*(own[f"{name}{hand}"] for name in HandFields._fields)) for hand in self.hand_numbers
        ]
        second = own.pop("second", None)
        rare = [own[name] for name in ("insurance", "coupon", "extra", "ruling", "reason")]
        riders = [RiderFields(**within(f"rider{number}", own)) for number in _RIDERS]
        wagers = [field for name, field in own.items() if name == "fee" or name.startswith("side")]
        folded = [*rare, *(field for line in (*hands[1:], *riders) for field in line)]
        return SeatFields(
            seat,
            own,
            wagers,
            hands,
            second,
            rare,
            riders,
            in_use=any_used(own.values()),
            has_wagers=self.takes_fees or any_used(wagers),
            unfolded=any_used(folded),
        )

    def told(self) -> Told | None:
        """The round as it is typed; or None, with errors on the fields. Call it from `clean`."""
        if any(name not in self.not_of_the_hands for name in self.errors):
            return None
        complaints = len(self.errors)
        typed = self.cleaned_data
        reasons: dict[WagerKey, str] = {}
        rows = [row for seat in self.seat_numbers if (row := self._row(seat, reasons))]
        void = typed["void"] if typed["ending"] == "void" else None
        if void == "":
            self.add_error("void", "Say why the round is void.")
        banker = self.read_banker([row.seat for row in rows])
        if not rows and len(self.errors) == complaints:
            self.add_error(None, "No seat has a bet. Open a seat, and write its bet and its cards.")
        if len(self.errors) > complaints:
            return None
        hands = SheetRound(
            name="",
            seats=rows,
            dealer_cards=typed["dealer_cards"],
            banker=banker,
            void=void,
            extra_cards=[
                ExtraCard(seat, card) for seat in self.seat_numbers for card in typed[f"{seat}-extra"]
            ],
            # A void round has no finding but the void.
            late_hole_card=typed.get("late_hole_card", False) and not void,
        )
        return Told(hands, reasons)

    def _has_bet(self, name: str, typed: Mapping[str, Any], whose: str) -> bool:
        """Checks what a seat and a rider have in common. `name` starts the names of its fields."""
        if typed["bet"] is None:
            if any(value not in (None, "", []) for value in typed.values()):
                self.add_error(f"{name}-bet", f"Write the bet, or empty every field of this {whose}.")
            return False
        if (typed["ruling"] is None) == bool(typed["reason"]):
            missing = "reason" if typed["ruling"] is not None else "ruling"
            self.add_error(f"{name}-{missing}", "A ruling has both an amount and a reason.")
        return True

    def _row(self, seat: int, reasons: dict[WagerKey, str]) -> SeatRow | None:
        """It adds the reasons of the seat's rulings to `reasons`."""
        typed = within(seat, self.cleaned_data)
        second = typed.pop("second", None) or 2
        # An empty seat can be dealt a card too.
        del typed["extra"]
        if not self._has_bet(str(seat), typed, "seat"):
            return None
        if typed["reason"]:
            reasons[seat] = typed["reason"]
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
            **{name: typed[name] for name in ("bet", "paid", "insurance", "coupon", "ruling")},
        )
        for hand in self.hand_numbers:
            self._read_hand(row, hand, *(typed[f"{name}{hand}"] for name in HandFields._fields))
        began = row.hands[second - 1][0] if 1 < second <= len(row.hands) else None
        cut_short = row.ruling is not None or self.cleaned_data["ending"] == "void"
        for hand, (cards, moves) in enumerate(zip(row.hands, row.moves, strict=True), 1):
            if len(cards) < 2 and not (cut_short or SHORT in moves):
                message = "Write all this hand's cards. It has two or more, unless it was left a card short."
                self.add_error(f"{seat}-cards{hand}", message)
        for number in _RIDERS:
            self._read_rider(row, number, within(f"rider{number}", typed), reasons)
        _add_splits(row, began)
        self._check_followed(row, typed)
        return row

    def _read_rider(
        self, row: SeatRow, number: int, typed: Mapping[str, Any], reasons: dict[WagerKey, str]
    ) -> None:
        """Where one is taken out, those after it move up."""
        if self._has_bet(f"{row.seat}-rider{number}", typed, "rider"):
            row.riders.append(read_rider(row.seat, typed))
            if typed["reason"]:
                reasons[wager_key(row.seat, len(row.riders))] = typed["reason"]

    def _check_followed(self, row: SeatRow, typed: Mapping[str, Any]) -> None:
        used = (number for number in _RIDERS if typed[f"rider{number}-bet"])
        for number, rider in zip(used, row.riders, strict=True):
            if bad := check_follows(replace(row, riders=[rider])):
                self.add_error(f"{row.seat}-rider{number}-follows", bad.message)

    def _read_hand(self, row: SeatRow, hand: int, cards: Any, play: str, amounts: list[int]) -> None:
        moves = moves_in(play, cards)
        doubles = moves.count("double")
        if not cards and play and (hand, play) != (1, SHORT):
            self.add_error(f"{row.seat}-cards{hand}", "Write this hand's cards, or take its decision back.")
        elif cards and hand > 1 and (len(row.hands) < hand - 1 or not row.hands[0]):
            self.add_error(f"{row.seat}-cards{hand}", "The hand before this one has no cards. Move these up.")
        elif doubles and amounts and len(amounts) != doubles:
            self.add_error(f"{row.seat}-doubles{hand}", "Write one amount for each double, or none.")
        if cards or hand == 1:
            row.hands.append(cards)
            row.moves.append(moves)
            row.doubles += amounts[:doubles] or [0] * doubles

    def show_bad_row(self, bad: BadRow) -> None:
        """Put what could not be played beside its field."""
        names = {"cards": "cards1", "actions": "cards1", "even_money": "play1", "insurance": "insurance"}
        names["extra_cards"] = "extra"
        if bad.column in names:
            self.add_error(f"{bad.row}-{names[bad.column]}", bad.message)
        else:
            self.add_error(bad.column if bad.column in self.fields else None, bad.message)

    def label_of(self, name: str) -> str:
        return label_at_seat(name, super().label_of(name))

    def faults(self) -> list[str]:
        """The errors in the round itself, each with where it is."""
        of_fields = [
            f"{self.label_of(field.name)}: {error}"
            for field in self
            if field.name not in self.not_of_the_hands
            for error in field.errors
        ]
        return [*map(str, self.non_field_errors()), *of_fields]


def _add_splits(row: SeatRow, second_card: Card | None) -> None:
    """Which hand was split off which is not asked, but must fit the riders and where play stopped."""
    riders_on = [
        {0, *(choice.hand - 1 for choice in rider.follows if choice.move == "split")} for rider in row.riders
    ]
    hands = list(zip(row.hands, row.moves, strict=True))
    owed = (place for place, (cards, moves) in enumerate(hands) if len(cards) < 2 and SHORT not in moves)
    counts = split_counts(row.hands, second_card, riders_on, next(owed, None))
    for moves, splits in zip(row.moves, counts, strict=True):
        moves[:0] = ["split"] * splits


def _hands_as_typed(row: SeatRow) -> dict[str, object]:
    typed: dict[str, object] = {}
    amounts = iter(row.doubles)
    for hand, (cards, moves) in enumerate(zip(row.hands, row.moves, strict=True), 1):
        doubles = [next(amounts) for move in moves if move == "double"]
        typed[f"cards{hand}"] = " ".join(cards)
        typed[f"play{hand}"] = play_of(moves, cards)
        typed[f"doubles{hand}"] = " ".join(typed_amount(amount) for amount in doubles if amount)
    if row.even_money:
        typed["play1"] = "even_money"
    if len(row.hands) > 1:
        typed["second"] = split_offs(row)[0][0] + 1
    return typed
