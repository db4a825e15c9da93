"""A hand's decision on the whole-round form: what it did that its cards do not show.

A play is written as its moves, such as "double rescue". Hits are left out wherever the cards can tell them.
"""

from collections.abc import Sequence
from typing import cast

from django import forms

from tables.blackjack.cards import Card
from tables.blackjack.rules import Rules
from tables.sheets.draws import played_past_21
from tables.sheets.hands import Move

# Every card was asked for, even one that came on 21 or more.
ON_21 = "on_21"
# Play moved on while the hand was owed a card. A stand says so, as on a sheet.
SHORT = "stand"

_MISDEALS = (ON_21, f"{ON_21} double", SHORT, f"double {SHORT}")
_TIMES = {1: "", 2: " twice", 3: " three times"}
_WORDS = {
    ON_21: "hit on 21",
    "hit": "hit",
    "surrender": "surrendered",
    "rescue": "rescued",
    "even_money": "took even money",
    SHORT: "left a card short",
}


def plays_under(rules: Sequence[Rules]) -> list[str]:
    doubles = [
        " ".join(["double"] * times) for times in range(1, max(each.max_doubles for each in rules) + 1)
    ]
    rescues = [f"{each} rescue" for each in doubles if any(each.double_rescue != "none" for each in rules)]
    return ["", *doubles, *rescues, "surrender"]


def play_field(plays: list[str]) -> forms.ChoiceField:
    usual = [(each, _in_words(each)) for each in dict.fromkeys(plays) if each not in _MISDEALS]
    misdeals = [(each, _in_words(each)) for each in _MISDEALS]
    return forms.ChoiceField(label="Decision", required=False, choices=[*usual, ("Misdeals", misdeals)])


def moves_in(play: str, cards: list[Card]) -> list[Move]:
    words = play.split()
    moves = [word for word in words if word not in (ON_21, "even_money")]
    if ON_21 in words or SHORT in words:
        asked_for = len(cards) - 2 + (SHORT in words)
        moves[:0] = ["hit"] * (asked_for - moves.count("double") - moves.count("hit"))
    return cast(list[Move], moves)


def play_of(moves: list[Move], cards: list[Card]) -> str:
    """The shortest play that `moves_in` reads to the same effect."""
    taken = [move for move in moves if move != "split"]
    brief = " ".join(move for move in taken if move != "hit")
    if "hit" not in taken or moves_in(brief, cards) == taken:
        return brief
    if moves_in(in_full := f"{ON_21} {brief}".strip(), cards) == taken:
        return in_full if played_past_21(cards, taken) else brief
    return " ".join(taken)


def _in_words(play: str) -> str:
    said: list[str] = []
    doubles = 0
    for word in play.replace(f"{ON_21} double", "double_on_21").split():
        doubles = doubles + 1 if word == "double" else 0
        if doubles > 1:
            said.pop()
        if doubles:
            said.append(f"doubled{_TIMES.get(doubles, f' {doubles} times')}")
        else:
            said.append(_WORDS.get(word, "doubled on 21"))
    return ", then ".join(said).capitalize() or "Hit or stood"
