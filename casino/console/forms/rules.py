"""The form for a rule set: a field for each setting."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any, get_args

import msgspec
from django import forms

from casino.audit.reports.cell_text import as_label
from casino.console.forms.changing import ChangeForm
from casino.console.forms.fields import beside_the_field, plain_amount, typed_amount
from tables.blackjack.odds import Odds, Price
from tables.blackjack.pay_tables import BonusPays, PayTable
from tables.blackjack.rules import PRESETS, InvalidRules, Rules, resolve
from tables.blackjack.side_bets import SideBets
from tables.blackjack.wording import line_in_words
from tables.values.money import Cents, Stake, Sum

PRESET_NAMES = {name: as_label(name) for name in PRESETS}
SUPER_BONUSES = range(1, 11)


class ParsedField(forms.CharField):
    """Odds or an amount, checked here so that the complaint stands beside its own field."""

    def __init__(self, label: str, kind: type[Odds] | type[Cents], *, empty: str = "") -> None:
        attrs = {"autocomplete": "off", "placeholder": empty}
        super().__init__(label=label, required=not empty, max_length=30, widget=forms.TextInput(attrs=attrs))
        self.kind = kind

    def clean(self, value: Any) -> str | None:
        with beside_the_field():
            if text := plain_amount(super().clean(value)):
                self.kind.parse(text)
        return text or None


def _flag(label: str) -> forms.Field:
    return forms.BooleanField(label=label, required=False)


def _choice(label: str, choices: dict[str, str]) -> forms.Field:
    return forms.ChoiceField(label=label, choices=list(choices.items()))


def _number(label: str, choices: dict[Any, str]) -> forms.Field:
    return forms.TypedChoiceField(
        label=label, choices=list(choices.items()), coerce=int, empty_value=None, required="" not in choices
    )


GROUPS: dict[str, dict[str, forms.Field]] = {
    "Cards and the dealer": {
        "decks": _number("Decks", {count: str(count) for count in range(1, 9)}),
        "pack": _choice("Pack", {"standard": "52 cards", "spanish": "48 cards, no ten-spots"}),
        "hole_card": _choice(
            "Hole card",
            {
                "peek": "Checked for a natural",
                "unchecked": "Not checked",
                "none": "No hole card",
                "exposed": "Dealt face up",
            },
        ),
        "natural_takes": _choice(
            "A dealer natural takes",
            {
                "original": "Original bets only",
                "all": "Doubles and splits too",
                "busted_plus_one": "Bust hands, and one opening bet",
                "original_and_busted": "Bust hands, and an opening bet a hand",
            },
        ),
        "dealer_22": _choice("A dealer's 22", {"bust": "Busts", "push": "Pushes"}),
        "dealer_hits_soft_17": _flag("The dealer hits soft 17"),
        "face_down": _flag("Players' cards are face down"),
        "continuous_shuffle": _flag("Shuffled after every round"),
    },
    "Wins and ties": {
        "natural_pays": ParsedField("A natural pays", Odds),
        "black_jack_pays": ParsedField("A♠ with J♠ or J♣ pays", Odds, empty="As any natural"),
        "coupon_natural_pays": ParsedField("A coupon's natural pays", Odds, empty="As any bet"),
        "natural_tie": _choice("Natural against natural", {"push": "Push", "player": "The player wins"}),
        "ties": _choice("Other ties", {"push": "Push", "dealer": "The dealer wins"}),
        "charlie": _number("Charlie", {"": "None", **{count: f"{count} cards win" for count in (5, 6, 7)}}),
        "player_21_wins": _flag("A player's 21 wins"),
    },
    "Doubles": {
        "double_on": _choice(
            "Double on",
            {
                "any_two": "Any two cards",
                "any_cards": "Any number of cards",
                "9-11": "Hard 9, 10 or 11",
                "10-11": "Hard 10 or 11",
                "11": "Hard 11",
            },
        ),
        "max_doubles": _number("Doubles on one hand", {1: "One", 2: "Up to two", 3: "Up to three"}),
        "double_rescue": _choice(
            "Rescue",
            {
                "none": "None",
                "all_doubles": "Gives back all doubles",
                "last_double": "Gives back the last double",
            },
        ),
        "free_doubles": _choice("Free doubles", {"none": "None", "9-11": "Hard 9, 10 or 11"}),
        "double_after_split": _flag("Double after a split"),
        "double_for_less": _flag("Double for less"),
        "doubled_ace_counts_one": _flag("An ace in a doubled hand counts 1"),
    },
    "Splits": {
        "max_hands": _number(
            "Split to", {1: "No splitting", **{count: f"{count} hands" for count in (2, 3, 4)}}
        ),
        "split_by": _choice("Split cards of", {"value": "The same value", "rank": "The same rank"}),
        "free_splits": _choice("Free splits", {"none": "None", "except_tens": "All but tens"}),
        "resplit_aces": _flag("Aces may be split again"),
        "hit_split_aces": _flag("Split aces may be hit"),
    },
    "Surrender and insurance": {
        "surrender": _choice(
            "Surrender",
            {
                "none": "None",
                "late": "Late",
                "early": "Early",
                "early_ten": "Early against a ten",
                "not_against_ace": "Early, but not against an ace",
            },
        ),
        "insurance": _flag("Insurance"),
        "even_money": _flag("Even money"),
    },
    "Rounding and the bank": {
        "round_to": ParsedField("Round payouts to", Stake),
        "round_for": _choice("The fraction goes to", {"house": "The house", "player": "The player"}),
        "bank": _choice("Who banks", {"house": "The house", "player": "A player"}),
        "bank_rounds": forms.IntegerField(
            label="Rounds a player may bank in a row", min_value=1, max_value=1000
        ),
    },
}

# A side bet's name in a rule set, and its pay table.
_SIDE_BETS: dict[str, type[PayTable]] = {
    each.encode_name: get_args(each.type)[0] for each in msgspec.structs.fields(SideBets)
}
_BONUS_ODDS = [name for name in BonusPays.__struct_fields__ if name not in ("super_bonus", "envy")]


def _sentence_case(text: str) -> str:
    return text[0].upper() + text[1:]


def _extra_fields() -> Iterator[tuple[str, forms.Field]]:
    for bet, table in _SIDE_BETS.items():
        yield f"side-{bet}", _flag(bet.replace("_", " ").title().replace(" The ", " the "))
        for line in table.__struct_fields__:
            yield (
                f"side-{bet}-{line}",
                ParsedField(_sentence_case(line_in_words(line)), Price, empty="Not paid"),
            )
    yield "side_bets_up_to_bet", _flag("A side bet may not be above the opening bet")
    yield "bonuses", _flag("Bonuses on a winning 21")
    yield "bonuses_after_split", _flag("Bonuses after a split too")
    for line in _BONUS_ODDS:
        yield (
            f"bonus-{line}",
            ParsedField(_sentence_case(line_in_words(line, bonus=True)), Price, empty="Not paid"),
        )
    yield "bonus-envy", ParsedField("Envy bonus for each other seat", Sum, empty="Nothing")
    for tier in SUPER_BONUSES:
        yield f"super-{tier}-from_bet", ParsedField(f"Super bonus {tier}: on a bet from", Sum, empty="None")
        yield f"super-{tier}-pays", ParsedField(f"Super bonus {tier}: pays", Stake, empty="None")


_PLAIN = [
    *(name for group in GROUPS.values() for name in group),
    "bonuses",
    "bonuses_after_split",
    "side_bets_up_to_bet",
]
FIELDS = {name: field for group in GROUPS.values() for name, field in group.items()} | dict(_extra_fields())


def as_typed(rules: Rules) -> dict[str, Any]:
    """What each field holds for these rules. A side bet that is not offered has its usual pay table."""
    values = {name: getattr(rules, name) for name in _PLAIN}
    offered = rules.side_bets.offered()
    for bet, usual in _SIDE_BETS.items():
        values[f"side-{bet}"] = bet in offered
        values |= {
            f"side-{bet}-{line}": odds
            for line, odds in msgspec.structs.asdict(offered.get(bet, usual())).items()
        }
    values |= {f"bonus-{line}": getattr(rules.bonus_pays, line) for line in (*_BONUS_ODDS, "envy")}
    for number, tier in enumerate(rules.bonus_pays.super_bonus, 1):
        values |= {f"super-{number}-from_bet": tier.from_bet, f"super-{number}-pays": tier.pays}
    return {
        name: typed_amount(value) if isinstance(value, Cents) else value for name, value in values.items()
    }


def differences(before: Rules, after: Rules) -> list[tuple[str, str, str]]:
    """Each setting that differs: its label, and the two values in words."""
    old, new = settings_in_words(before), settings_in_words(after)
    return [(label, old[label], new[label]) for label in old if old[label] != new[label]]


def settings_in_words(rules: Rules) -> dict[str, str]:
    """Each setting's label, with its value as the form shows it."""
    values, words = as_typed(rules), {}
    for name, field in FIELDS.items():
        value = values.get(name)
        if isinstance(field, forms.ChoiceField):
            value = dict(field.widget.choices)[value or ""]
        elif isinstance(value, bool):
            value = "Yes" if value else "No"
        elif value is None:
            value = field.widget.attrs["placeholder"]
        bet = _side_bet_of(name)
        words[_full_label(name)] = "Not offered" if bet and not values[bet] else str(value)
    return words


def _side_bet_of(name: str) -> str | None:
    """For a line of a pay table, the field that offers its side bet."""
    bet = name.rpartition("-")[0]
    return bet if name.startswith("side-") and bet in FIELDS else None


def _full_label(name: str) -> str:
    label, bet = str(FIELDS[name].label), _side_bet_of(name)
    return f"{FIELDS[bet].label}: {label.lower()}" if bet else label


class RulesForm(ChangeForm):
    """After a successful `is_valid`, `rules` is the game, and `settings()` what to publish."""

    preset = forms.ChoiceField(choices=list(PRESET_NAMES.items()), widget=forms.HiddenInput)
    rules: Rules

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields.update(deepcopy(FIELDS))

    def label_of(self, name: str) -> str:
        return _full_label(name)

    def groups(self) -> list[tuple[str, list[forms.BoundField]]]:
        return [(title, [self[name] for name in names]) for title, names in GROUPS.items()]

    def side_bets(self) -> list[tuple[forms.BoundField, list[forms.BoundField]]]:
        return [(self[f"side-{bet}"], self._starting(f"side-{bet}-")) for bet in _SIDE_BETS]

    def bonus_lines(self) -> list[forms.BoundField]:
        return [*self._starting("bonus-"), self["bonuses_after_split"]]

    def super_bonuses(self) -> list[list[forms.BoundField]]:
        return [self._starting(f"super-{tier}-") for tier in SUPER_BONUSES]

    def _starting(self, prefix: str) -> list[forms.BoundField]:
        return [self[name] for name in self.fields if name.startswith(prefix)]

    def settings(self) -> dict[str, Any]:
        typed = self.cleaned_data
        tiers = (
            {part: typed[f"super-{tier}-{part}"] for part in ("from_bet", "pays")} for tier in SUPER_BONUSES
        )
        return {name: typed[name] for name in _PLAIN} | {
            "side_bets": {
                bet: {line: typed[f"side-{bet}-{line}"] for line in table.__struct_fields__}
                for bet, table in _SIDE_BETS.items()
                if typed[f"side-{bet}"]
            },
            "bonus_pays": {line: typed[f"bonus-{line}"] for line in _BONUS_ODDS}
            | {"envy": typed["bonus-envy"] or "0", "super_bonus": [tier for tier in tiers if tier["pays"]]},
        }

    def clean(self) -> None:
        typed = self.cleaned_data
        for tier in SUPER_BONUSES:
            pair = f"super-{tier}-from_bet", f"super-{tier}-pays"
            if (
                all(name in typed for name in pair)
                and len(empty := [name for name in pair if not typed[name]]) == 1
            ):
                self.add_error(empty[0], "Fill in both the bet and what it pays, or neither.")
        for offer in ("insurance", "even_money"):
            if typed.get("hole_card") == "exposed" and typed[offer]:
                self.add_error(
                    offer, "Not against a hole card that is face up. Untick it, or change the hole card."
                )
        if not self.errors:
            try:
                self.rules = resolve(typed["preset"], self.settings())
            except InvalidRules as error:
                self.add_error(error.setting if error.setting in self.fields else None, str(error))
