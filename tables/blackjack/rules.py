"""A rule set: a preset plus overrides. The engine reads settings, never a game's name."""

import difflib
from collections.abc import Mapping
from typing import Annotated, Any, Literal, get_args, get_origin

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from tables.blackjack.odds import Odds
from tables.blackjack.pay_tables import BonusPays
from tables.blackjack.side_bets import SideBets
from tables.values.codec import dec_hook, default, encode
from tables.values.complaints import complaint
from tables.values.money import Stake


class Rules(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """Every setting of a game. The defaults are the `shoe` preset."""

    decks: Annotated[int, Meta(ge=1, le=8)] = 6
    pack: Literal["standard", "spanish"] = "standard"
    face_down: bool = False
    continuous_shuffle: bool = False
    dealer_hits_soft_17: bool = False
    dealer_22: Literal["bust", "push"] = "bust"
    hole_card: Literal["peek", "unchecked", "none", "exposed"] = "peek"
    natural_takes: Literal["original", "all", "busted_plus_one", "original_and_busted"] = "original"
    natural_pays: Odds = default(Odds("3:2"))
    black_jack_pays: Odds | None = None
    coupon_natural_pays: Odds | None = None
    natural_tie: Literal["push", "player"] = "push"
    ties: Literal["push", "dealer"] = "push"
    player_21_wins: bool = False
    charlie: Annotated[int, Meta(ge=5, le=7)] | None = None
    double_on: Literal["any_two", "any_cards", "9-11", "10-11", "11"] = "any_two"
    double_after_split: bool = True
    double_for_less: bool = True
    doubled_ace_counts_one: bool = False
    free_doubles: Literal["none", "9-11"] = "none"
    max_doubles: Annotated[int, Meta(ge=1, le=3)] = 1
    double_rescue: Literal["none", "all_doubles", "last_double"] = "none"
    max_hands: Annotated[int, Meta(ge=1, le=4)] = 4
    split_by: Literal["value", "rank"] = "value"
    resplit_aces: bool = False
    hit_split_aces: bool = False
    free_splits: Literal["none", "except_tens"] = "none"
    surrender: Literal["none", "late", "early", "early_ten", "not_against_ace"] = "none"
    insurance: bool = True
    even_money: bool = True
    bonuses: bool = False
    bonuses_after_split: bool = True
    bonus_pays: BonusPays = default(BonusPays())
    side_bets: SideBets = default(SideBets())
    side_bets_up_to_bet: bool = False
    round_to: Stake = default(Stake(1))
    round_for: Literal["house", "player"] = "house"
    bank: Literal["house", "player"] = "house"
    bank_rounds: Annotated[int, Meta(ge=1, le=1000)] = 1

    @property
    def has_free_stakes(self) -> bool:
        return self.free_doubles != "none" or self.free_splits != "none"

    @property
    def dealer_cards_shown(self) -> int:
        """How many of the dealer's cards a player sees while deciding."""
        return 2 if self.hole_card == "exposed" else 1


PRESETS: Mapping[str, Rules] = {
    "shoe": Rules(),
    "single_deck": Rules(decks=1, face_down=True, dealer_hits_soft_17=True, surrender="late"),
    "european": Rules(hole_card="none", natural_takes="all", double_on="9-11", max_hands=2),
    "double_exposure": Rules(
        decks=8,
        hole_card="exposed",
        natural_pays=Odds("1:1"),
        natural_tie="player",
        ties="dealer",
        insurance=False,
        even_money=False,
        double_on="9-11",
        max_hands=2,
    ),
    "spanish_21": Rules(
        pack="spanish",
        natural_tie="player",
        player_21_wins=True,
        double_on="any_cards",
        double_rescue="all_doubles",
        resplit_aces=True,
        hit_split_aces=True,
        surrender="late",
        even_money=False,
        bonuses=True,
    ),
    "player_banker": Rules(decks=1, bank="player", insurance=False, even_money=False),
    "free_bet": Rules(
        dealer_hits_soft_17=True,
        dealer_22="push",
        free_doubles="9-11",
        resplit_aces=True,
        free_splits="except_tens",
    ),
}

_TYPES = {setting.name: setting.type for setting in msgspec.structs.fields(Rules)}


class InvalidRules(ValueError):
    """A rule set that cannot be played. `setting` is the one at fault, or None for the preset."""

    def __init__(self, reason: str, setting: str | None = None) -> None:
        super().__init__(reason)
        self.setting = setting


def resolve(preset: str, overrides: Mapping[str, object]) -> Rules:
    """The preset with the overrides, which are JSON values with numbers as int or Decimal."""
    if preset not in PRESETS:
        raise InvalidRules(f"There is no preset {_quote(preset)}. Choose one of {', '.join(PRESETS)}.")
    rules = replace(PRESETS[preset], **{name: _read(name, value) for name, value in overrides.items()})
    if rules.hole_card == "exposed":
        if not rules.insurance and "even_money" not in overrides:
            # Even money is insurance on a natural, so a preset's offer of it goes when insurance does.
            rules = replace(rules, even_money=False)
        for setting in ("insurance", "even_money"):
            if getattr(rules, setting):
                raise InvalidRules(
                    f"There can be no {setting.replace('_', ' ')} against an exposed hole card. "
                    f"Set {setting} to false, or choose another hole_card.",
                    setting,
                )
    return rules


def _read(name: str, value: object) -> Any:
    if name not in _TYPES:
        close = difflib.get_close_matches(name[:40], _TYPES, n=1)
        advice = f"Did you mean {close[0]}?" if close else f"The settings are {', '.join(_TYPES)}."
        raise InvalidRules(f"There is no setting {_quote(name)}. {advice}", name)
    if name == "double_on" and value == 11:
        # The one choice that looks like a number, and that a form or a flag reads as one.
        value = "11"
    try:
        return msgspec.convert(value, _TYPES[name], dec_hook=dec_hook)
    except msgspec.ValidationError as error:
        raise InvalidRules(f"{name}: {_advice(name, error)}", name) from None


def _advice(name: str, error: msgspec.ValidationError) -> str:
    kind = _TYPES[name]
    if get_origin(kind) is Literal:
        return f"Choose one of {', '.join(get_args(kind))}."
    if kind is bool:
        return "Write true or false."
    fault = complaint(error)
    if "unknown field" in str(error):
        return f"{fault.sentence} {_known_lines(kind, str(error))}"
    return str(fault)


def _known_lines(kind: type[Struct], error: str) -> str:
    """The names that the pay table at fault does have."""
    for table in msgspec.structs.fields(kind):
        if kind is SideBets and error.endswith(f"`$.{table.encode_name}`"):
            return _known_lines(get_args(table.type)[0], "")
    return f"Choose from {', '.join(kind.__struct_encode_fields__)}."


def _quote(text: str) -> str:
    return encode(text[:40].encode(errors="replace").decode()).decode()
