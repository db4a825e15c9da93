"""Read the cells that hold actions, seats, names, rules, or yes and no.

For a bad cell, each reader raises a ValueError that says what to write.
"""

import re
import unicodedata
from functools import lru_cache
from typing import Any, NamedTuple, get_args

import msgspec

from tables.blackjack.decisions import MAX_HANDS
from tables.blackjack.rules import Rules, resolve
from tables.sheets.card_notation import MAX_CARDS
from tables.sheets.grids import is_error, quoted
from tables.sheets.hands import HowInferred, Move
from tables.values.codec import decode
from tables.values.complaints import complaint
from tables.values.text import MAX_SEATS

NOTHING = frozenset({"", "-", "--", "\u2013", "\u2014", "n/a", "na", "none", "null"})
_YES = frozenset({"yes", "y", "true", "x", "\u2713", "\u2714", "taken"})
_NO = frozenset({"no", "n", "false", "declined", "0", "0.0"}) | NOTHING

# Hands are parted by a slash or a bar, or are the inner lists of a program's list.
_HANDS = re.compile(r"[/|]|\]\s*,\s*\[")
_GAPS = re.compile(r"(?:[\s,;+>\u2192()\[\]'\"-]|\baction\.|\bthen\b)+")
_PHRASES = re.compile(r"(double|doubled|even|no|decline|declined|take|took)[ _-](?=down|money|ins)")
_FREE = re.compile(r"(?<![a-z])(?:free[ _-]?|f(?=[dps]\b))")
_MOVES: dict[str, Move] = {
    **dict.fromkeys(("h", "hit", "hits", "draw", "twist"), "hit"),
    **dict.fromkeys(("s", "st", "stand", "stands", "stood", "stay", "stick"), "stand"),
    **dict.fromkeys(
        ("d", "dd", "dbl", "double", "doubles", "doubled", "doubledown", "doubleddown"), "double"
    ),
    "redouble": "double",
    **dict.fromkeys(("p", "sp", "spl", "split", "splits", "resplit"), "split"),
    "r": "give_up",
    **dict.fromkeys(("sur", "surr", "surrender", "surrenders", "surrendered"), "surrender"),
    **dict.fromkeys(("rescue", "rescued"), "rescue"),
}
_INSURED = frozenset({"i", "ins", "insure", "insured", "insurance", "takeinsurance", "tookinsurance"})
_EVEN_MONEY = frozenset({"e", "em", "evenmoney"})
_DECLINED = frozenset(
    {"n", "noins", "noinsurance", "declineinsurance", "declinedinsurance", "decline", "declined"}
)
# These say nothing that the cards do not.
_REMARKS = frozenset({"bust", "busts", "busted", "bj", "blackjack", "natural", "none"})
_WORDS = frozenset(_MOVES) | _INSURED | _DECLINED | _EVEN_MONEY | _REMARKS


class Actions(NamedTuple):
    moves: tuple[tuple[Move, ...], ...] = ()
    insured: bool = False
    declined_insurance: bool = False
    even_money: bool = False
    free: bool = False


@lru_cache(maxsize=1024)
def read_actions(text: str) -> Actions:
    text = unicodedata.normalize("NFKC", text).lower()
    if text in NOTHING:
        return Actions()
    # FS is a free split, though S alone is a stand.
    text, free = _FREE.subn("", re.sub(r"\bfs\b", "fp", text))
    hands = [
        [letter for word in _GAPS.split(hand) for letter in _spelt_out(word)]
        for hand in _HANDS.split(_PHRASES.sub(r"\1", text))
    ]
    words = [word for hand in hands for word in hand]
    if len(words) + len(hands) > MAX_HANDS * MAX_CARDS:
        raise ValueError("There are more actions than a seat can take. Write those of this round only.")
    moves = tuple(tuple(_MOVES[word] for word in hand if word in _MOVES) for hand in hands)
    insured, declined, even_money = (
        not each.isdisjoint(words) for each in (_INSURED, _DECLINED, _EVEN_MONEY)
    )
    return Actions(moves, insured, declined, even_money, bool(free))


def _spelt_out(word: str) -> list[str]:
    if word in _WORDS:
        return [word]
    if re.fullmatch("[ni]?p*h*(?:sh*|d*r?)", word):
        return list(word)
    raise ValueError(
        f"{quoted(word)} is not an action. Write H, S, D, P or R, or hit, stand, double, split or surrender."
    )


def moves_by_hand(moves: tuple[tuple[Move, ...], ...], hands: int) -> list[list[Move]]:
    every = [move for hand in moves for move in hand]
    if not every or not hands:
        return []
    if len(moves) == hands or (len(moves) > hands and not any(moves[hands:])):
        return [list(hand) for hand in moves[:hands]]
    if hands == 1 and "split" not in every:
        return [every]
    if len(moves) < hands and set(every) <= {"hit", "stand", "split"}:
        return []  # the cards show these
    raise ValueError(
        f"The cards show {hands} hand{'s' * (hands > 1)} and the actions {len(moves)}. "
        "Part both with /, such as P D / S."
    )


def yes_or_no(text: str) -> bool | None:
    word = text.lower()
    return True if word in _YES else False if word in _NO else None


def read_flag(text: str) -> bool:
    flag = text in ("1", "1.0") or yes_or_no(text)
    if flag is None:
        raise ValueError(f"{quoted(text)} is neither yes nor no. Write yes, or leave it empty.")
    return flag


def read_inferred(text: str) -> HowInferred | None:
    known: tuple[HowInferred, ...] = get_args(HowInferred)
    return next((each for each in known if each == text.lower()), None) or (
        "yes" if read_flag(text) else None
    )


@lru_cache(maxsize=256)
def read_seat(text: str) -> int:
    found = re.fullmatch(r"(?:seat|box|spot)? ?#?(\d{1,3})(?:[.,]0+)?", text, re.IGNORECASE)
    if found is None or not 1 <= int(found[1]) <= MAX_SEATS:
        raise ValueError(f"{quoted(text)} is not a seat. Write a number from 1 to {MAX_SEATS}.")
    return int(found[1])


def read_name(text: str) -> str:
    return _text(text, 100)


def read_reason(text: str) -> str | None:
    return _text(text, 2000) if text.strip() else None


def read_void(text: str) -> str | None:
    flag = text in ("1", "1.0") or yes_or_no(text)
    return read_reason(text) if flag is None else "Marked void on the sheet." if flag else None


def _text(text: str, most: int) -> str:
    if len(text) > most:
        raise ValueError(f"This has {len(text):,} characters. Write {most:,} at most.")
    if text[0] in "#E" and is_error(text):
        raise ValueError(f"{quoted(text)} is a spreadsheet's error. Correct the cell's formula.")
    if "\0" in text:
        raise ValueError("This holds a NUL character. Take it out.")
    return text


class _RuleSet(msgspec.Struct, forbid_unknown_fields=True):
    preset: str = "shoe"
    rules: dict[str, Any] = {}


@lru_cache(maxsize=64)
def read_rules(text: str) -> Rules:
    if not text.startswith("{"):
        return resolve(re.sub("[ -]", "_", text.lower()), {})
    try:
        named = decode(text, _RuleSet)
    except msgspec.DecodeError as error:
        raise ValueError(
            f'{complaint(error)} Write a preset, or JSON such as {{"preset": "shoe", "rules": {{"decks": 8}}}}.'
        ) from None
    return resolve(named.preset, named.rules)
