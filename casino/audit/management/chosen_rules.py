"""The rules that `--preset` and `--set` choose for each round of a sheet."""

from collections import Counter
from functools import lru_cache
from typing import Any

import msgspec

from tables.blackjack.rules import PRESETS, InvalidRules, Rules, resolve
from tables.sheets.grids import quoted
from tables.values.codec import decode, encode

# A sheet may name other rules on every row.
MOST_LISTED = 20
_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class ChosenRules:
    """`used` counts the rounds that were played under each rule set."""

    def __init__(self, preset: str | None, settings: list[str]) -> None:
        self.preset = preset
        self.settings = [_setting(text) for text in settings]
        self.used: Counter[Rules] = Counter()
        self._on_top_of = lru_cache(maxsize=64)(self._changed)
        # Faults in the flags show before the file is read. A contradiction may depend on the sheet's rules.
        if preset:
            self._on_top_of(None)
        for setting in self.settings:
            # This preset offers no insurance, so no one setting contradicts it.
            resolve("player_banker", _overrides({}, {}, [setting]))

    def for_round(self, own: Rules | None) -> Rules:
        return self._on_top_of(None if self.preset else own)

    def count(self, rules: Rules) -> None:
        if rules in self.used or len(self.used) < MOST_LISTED:
            self.used[rules] += 1

    def _changed(self, own: Rules | None) -> Rules:
        preset, overrides = nearest_preset(own) if own else (self.preset or "shoe", {})
        return resolve(preset, _overrides(overrides, _plain(resolve(preset, overrides)), self.settings))


def nearest_preset(rules: Rules) -> tuple[str, dict[str, Any]]:
    """The preset that the rules differ least from, and how they differ."""
    plain = _plain(rules)
    differences = {
        name: {key: plain[key] for key, value in _plain(preset).items() if plain[key] != value}
        for name, preset in PRESETS.items()
        if name != "single_deck" or rules.decks == 1
    }
    return min(differences.items(), key=lambda pair: len(pair[1]))


def _plain(rules: Rules) -> dict[str, Any]:
    plain: dict[str, Any] = decode(encode(rules), dict[str, Any])
    return plain


def _overrides(
    overrides: dict[str, Any], base: dict[str, Any], settings: list[tuple[list[str], Any]]
) -> dict[str, Any]:
    for path, value in settings:
        overrides = overrides | {path[0]: _with((base | overrides).get(path[0]), path[1:], value)}
    return overrides


def _with(table: Any, path: list[str], value: Any) -> Any:
    if not path:
        return value
    lines = table if isinstance(table, dict) else {}
    return lines | {path[0]: _with(lines.get(path[0]), path[1:], value)}


def _setting(text: str) -> tuple[list[str], Any]:
    key, equals, value = text.partition("=")
    path = key.strip().lower().replace("-", "_").split(".")
    if not equals or len(path) > 3:
        raise InvalidRules(f"--set {quoted(text)}: write KEY=VALUE, such as decks=8 or natural_pays=6:5.")
    return path, _value(path, value.strip())


def _value(path: list[str], text: str) -> Any:
    word = text.lower()
    default = getattr(PRESETS["shoe"], path[0], None)
    if isinstance(default, bool):
        return (_SWITCH | {"1": True, "0": False}).get(word, text)
    if word in ("null", "none", "") or _SWITCH.get(word) is False:
        return "none" if path[0] in ("surrender", "double_rescue", "hole_card") else None
    if path[0] == "side_bets" and len(path) == 2 and word in _SWITCH:
        return {}  # on offer, at its default pay table
    try:
        return decode(text, Any)
    except msgspec.DecodeError:
        return word.replace(" to ", ":")
