"""Read a cell that holds cards: 10h K♦, Ace of Hearts, or a program's list such as [[8, 3, 11], [8, 10, 0]].

For a bad cell, each reader raises a ValueError that says what to write.
"""

import re
import unicodedata
from functools import lru_cache

from tables.blackjack.cards import CARDS, RANKS, UNSEEN, VALUE, Card, count
from tables.blackjack.decisions import MAX_HANDS
from tables.sheets.grids import quoted

MAX_CARDS = 30
# The deal passed the seat over. An empty cell is more likely a slip.
NO_CARDS = "no cards"

_RANK_NAMES = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_RANKS = {
    **{rank.lower(): rank for rank in RANKS},
    **dict(zip((*_RANK_NAMES, "jack", "queen", "king"), RANKS, strict=True)),
    "1": "A",
    "11": "A",
    "10": "T",
    "deuce": "2",
}
_SUITS = {
    spelling: name[0].upper()
    for name, signs in (("spade", "♠♤"), ("heart", "♥♡"), ("diamond", "♦♢"), ("club", "♣♧"))
    for spelling in (name, f"{name}s", name[0], *signs)
}
_PADDING = frozenset({"0", "none", "nan", "null"})
_FILLERS = frozenset({"of", "and", "card", "rank", "suit", "value"})

_RANK, _SUIT = ("|".join(sorted(words, key=len, reverse=True)) for words in (_RANKS, _SUITS))
_RANK_FIRST = re.compile(rf"({_RANK})(?:of)?({_SUIT})|\?\?")
_SUIT_FIRST = re.compile(rf"({_SUIT})({_RANK})")
# AK, A5 or K10. Digits alone may be a total.
_RANKS_RUN_TOGETHER = re.compile(r"(?!\d+$)(?:10|[2-9tjqka]){2,}")
_WORD = re.compile(r"[^\s,;+>&:='\"\u2018\u2019\u201c\u201d_()\[\]{}-]+")
# NumPy's np.int64(10), an enum's Suit.HEARTS, a float's 10.0, and the mark that makes a suit an emoji.
_NOISE = re.compile(r"\b(?:np\.\w+\(([^()]*)\)|(?:rank|suit)\.)|(?<=\d)\.0\b|[\ufe0e\ufe0f]")
_VALUE_BESIDE_RANK = re.compile(r"\bvalue['\"]? ?[:=] ?\d+")
_INNERMOST = re.compile(r"[(\[{]([^()\[\]{}]*)[)\]}]")
_BETWEEN_LISTS = re.compile(r"[)\]]\s*(?:[,;]\s*)?[(\[]")
_LISTS_OF_NUMBERS = re.compile(r"\[+[\d, ]+(?:\], \[[\d, ]+)*\]+")
_NUMBER = re.compile(r"\d+")
_BETWEEN_HANDS = re.compile(r"[/|]")
_COUNT = r"(?:soft |hard )?(\d+|bust|bj|blackjack)"
_TOTAL = re.compile(rf"(?<=[^\s,(\[=])\s*(?:\({_COUNT}\)|\[{_COUNT}\]|= ?{_COUNT})\s*$")

Hand = tuple[Card, ...]


class _NoCard(Exception):
    """Holds the word, in lower case."""


def read_hands(text: str) -> list[list[Card]]:
    if text.lower() == NO_CARDS:
        return [[]]
    hands = _hands(text)
    if not hands or not all(hands):
        raise ValueError("A hand has no cards. Write each split hand, such as 8S 3C 9H / 8D TD.")
    if len(hands) > MAX_HANDS:
        raise ValueError(f"A seat may have {MAX_HANDS} hands at most. Use / only between split hands.")
    return [_bounded(hand) for hand in hands]


def read_dealer_cards(text: str) -> list[Card]:
    return _bounded([card for hand in _hands(text) for card in hand])


def _bounded(cards: list[Card]) -> list[Card]:
    if len(cards) > MAX_CARDS:
        raise ValueError(f"A hand may have {MAX_CARDS} cards at most. Write one hand, or part hands with /.")
    return cards


def _hands(text: str) -> list[list[Card]]:
    try:
        return [[CARDS[word] for word in hand.split()] for hand in text.split("/")]
    except KeyError:
        pass
    try:
        return [list(hand) for hand in _spelt_otherwise(text)]
    except _NoCard as error:
        raise ValueError(_why_no_card(str(error), text)) from None


@lru_cache(maxsize=4096)
def _spelt_otherwise(text: str) -> tuple[Hand, ...]:
    if _LISTS_OF_NUMBERS.fullmatch(text):  # a simulator's log has millions, so they skip what follows
        return tuple(filter(None, (_cards(_NUMBER.findall(each)) for each in text.split("], ["))))
    text = _NOISE.sub(r"\1", unicodedata.normalize("NFKC", text).lower())
    if "rank" in text:
        text = _VALUE_BESIDE_RANK.sub("", text)
    text = _INNERMOST.sub(_as_one_card, text)
    hands: list[Hand] = []
    for part in _BETWEEN_HANDS.split(text):
        total = _TOTAL.search(part)
        lists = _BETWEEN_LISTS.split(part[: total.start()] if total else part)
        found = [_cards(_words(each)) for each in lists]
        if total:
            _check_total(found[-1], "".join(total.groups("")))
        # A program pads a seat with empty hands, as it pads a hand with zeros.
        hands += filter(None, found) if part.strip() else found
    return tuple(hands)


def _words(text: str) -> list[str]:
    return [word for word in _WORD.findall(text) if word not in _FILLERS]


def _as_one_card(group: re.Match[str]) -> str:
    """('A', 'Hearts') is a card, and not a hand."""
    words = _words(group[1])
    for rank, suit in (words, words[::-1]) if len(words) == 2 else ():
        if rank in _RANKS and suit in _SUITS:
            return f" {rank}{suit} "
    return group[0]


def _check_total(cards: Hand, written: str) -> None:
    """The 11 of 5 6 (11) is no ace."""
    total = count(cards)[0]
    true = [str(total), str(sum(VALUE[card] for card in cards))]
    true += ["bust"] if total > 21 else ["bj", "blackjack"] if (total, len(cards)) == (21, 2) else []
    if UNSEEN not in cards and written not in true:
        raise ValueError(f"These cards count {total}, and not {quoted(written)}. Correct one or the other.")


def _cards(words: list[str]) -> Hand:
    for end in (-1, 0):
        while words and words[end] in _PADDING:
            del words[end]
    # Beside other cards, 9A is more likely a slip for 9S than two cards.
    if len(words) == 1 and words[0] not in _RANKS and _RANKS_RUN_TOGETHER.fullmatch(words[0]):
        words = re.findall(r"10|.", words[0])
    # Where the first suit comes before its rank, they all do.
    if words and words[0] in _SUITS:
        for place in range(0, len(words) - 1, 2):
            words[place], words[place + 1] = words[place + 1], words[place]
    cards: list[str] = []
    for word in words:
        if word in _RANKS:
            cards.append(_RANKS[word])
        elif word in _SUITS and cards and len(cards[-1]) == 1:
            cards[-1] += _SUITS[word]
        else:
            cards += _run(word)
    return tuple(map(CARDS.__getitem__, cards))


def _run(word: str) -> list[str]:
    """Cards with their suits and no gaps, such as 10h, 10hkd or ♥10♦k."""
    if not _RANK_FIRST.sub("", word):
        return [_RANKS[rank] + _SUITS[suit] if rank else UNSEEN for rank, suit in _RANK_FIRST.findall(word)]
    if not _SUIT_FIRST.sub("", word):
        return [_RANKS[rank] + _SUITS[suit] for suit, rank in _SUIT_FIRST.findall(word)]
    raise _NoCard(word)


def _why_no_card(word: str, text: str) -> str:
    as_written = re.search(re.escape(word[:12]), text, re.IGNORECASE)
    advice = "Write a rank and a suit, such as 8S or 10h."
    if word == "0":
        advice = "Zeros may pad a hand's end. Write ?? for a card that was not seen."
    elif word in ("12", "13"):
        advice = "Write each card and not a total, and court cards as J, Q and K: 11 is read as an ace."
    return f"{quoted(as_written[0] if as_written else word[:12])} is not a card. {advice}"
