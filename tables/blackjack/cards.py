"""Cards, and what a hand of them counts."""

from collections.abc import Iterable, Sequence
from typing import Any

from tables.values.text import printable

RANKS = "A23456789TJQK"
SUITS = "SHDC"

_SPELLING = str.maketrans("♠♥♦♣♤♡♢♧", SUITS * 2, "\ufe0e\ufe0f")


class Card(str):
    """A rank and a suit (`AS`), a rank alone (`8`; `T` is then any ten-value card), or `??`."""

    __slots__ = ()

    @classmethod
    def parse(cls, value: object) -> "Card":
        """Read a card as people and devices write it, or raise a ValueError that says how to."""
        if not isinstance(value, str):
            raise ValueError('Write a card as text: a rank and a suit, such as "8S" or "10h".')
        card = CARDS.get(value)
        if card is None and len(value) < 10:
            card = CARDS.get(value.strip().translate(_SPELLING).upper().replace("10", "T"))
        if card is None:
            shown = printable(value[:12])
            raise ValueError(f'"{shown}" is not a card. Write a rank and a suit, such as 8S or 10h.')
        return card

    @classmethod
    def json_schema(cls) -> dict[str, Any]:
        return {
            "type": "string",
            "format": "card",
            "description": "A rank (A 2-9 T J Q K, or 10) and, if known, a suit (S H D C or ♠♥♦♣), "
            "in either case. `??` is a card that is unseen or secret.",
            "examples": ["AS", "TD", "8", "??"],
        }


UNSEEN = Card("??")
CARDS: dict[str, Card] = {rank + suit: Card(rank + suit) for rank in RANKS for suit in (*SUITS, "")}
# An ace is 1 here, and `??` is 0.
VALUE: dict[str, int] = {card: min(RANKS.index(card[0]) + 1, 10) for card in CARDS} | {UNSEEN: 0}
CARDS[UNSEEN] = UNSEEN


def count(cards: Iterable[Card]) -> tuple[int, bool]:
    """The total, and whether it is soft: an ace counts 11 unless that busts the hand."""
    total, ace = 0, False
    for card in cards:
        value = VALUE[card]
        total += value
        if value == 1:
            ace = True
    return (total + 10, True) if ace and total < 12 else (total, False)


def count_doubled(cards: Sequence[Card]) -> tuple[int, bool]:
    """The same where an ace among a doubled hand's first two cards counts 1."""
    hard = sum(VALUE[card] for card in cards)
    return (hard + 10, True) if hard < 12 and any(VALUE[card] == 1 for card in cards[2:]) else (hard, False)


def pack_of(pack: str) -> list[Card]:
    """One deck. A Spanish pack has no ten-spots."""
    ranks = RANKS.replace("T", "") if pack == "spanish" else RANKS
    return [CARDS[rank + suit] for suit in SUITS for rank in ranks]
