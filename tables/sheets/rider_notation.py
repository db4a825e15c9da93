"""Read the cells that say what kind of wager a row is and what a rider followed, and write the latter.

For a bad cell, each reader raises a ValueError that says what to write.
"""

import re
import unicodedata
from collections.abc import Set
from functools import lru_cache

from tables.blackjack.views import WagerKind
from tables.sheets.following import choices_of, hand_of, is_on_the_hand
from tables.sheets.grids import quoted
from tables.sheets.hands import Choice, SeatRow
from tables.sheets.headings import key_of
from tables.sheets.notation import NOTHING, read_actions, yes_or_no
from tables.values.players import same_player

_KINDS: dict[str, WagerKind] = {
    **dict.fromkeys(("own", "main", "seat", "seated", "box", "player", "front", "base", "primary"), "own"),
    **dict.fromkeys(("regular", "normal", "standard"), "own"),
    **dict.fromkeys(("back", "behind", "backer", "backline"), "back"),
    **dict.fromkeys(("tip", "toke", "dealer", "dealers", "dealertip", "dealertoke"), "tip"),
    **dict.fromkeys(("fordealer", "forthedealer"), "tip"),
}
_ALL = ("all", "both", "everything", "followed", "follows")
_LETTERS = {"insure": "I", "even_money": "E", "split": "P", "double": "D"}
_NUMBERED = re.compile(r"\b(p|split|d|double) ?([1-8])(?:\.(\d\d?))?\b")


@lru_cache(maxsize=256)
def read_kind(text: str) -> WagerKind:
    kind = "own" if text.lower() in (*NOTHING, "bet") else _kind(text)
    if kind is None:
        raise ValueError(
            f"{quoted(text)} is no kind of bet. Write back or tip, or leave it empty for the seat's own. "
            "A coupon goes in the column `coupon` of its seat's row."
        )
    return kind


def _kind(text: str) -> WagerKind | None:
    return _KINDS.get(re.sub("bet(?:t[oe]r|ting)?|wager", "", key_of(text)))


def read_follows(text: str, seat: SeatRow) -> frozenset[Choice]:
    """A bare P or D is each split or double that the rider could follow, or after a / those of that hand."""
    text = unicodedata.normalize("NFKC", text).lower()
    choices = choices_of(seat)
    if (flag := text in (*_ALL, "1", "1.0") or yes_or_no(text)) is not None:
        return frozenset(choices if flag else ())
    follows = {
        Choice("double" if move[0] == "d" else "split", int(hand), int(turn or 1))
        for move, hand, turn in _NUMBERED.findall(text)
    }
    try:
        actions = read_actions(_NUMBERED.sub(" ", text).replace(" and ", " ").replace("&", " ").strip())
    except ValueError:
        raise ValueError(
            f"{quoted(text)} does not say what was followed. Write yes, no, or some of D, P, I and E."
        ) from None
    follows |= {Choice("insure")} if actions.insured else set()
    follows |= {Choice("even_money")} if actions.even_money else set()
    for move in ("split", "double"):
        for hand, moves in enumerate(actions.moves, 1):
            if move not in moves:
                continue
            meant = [
                each
                for each in choices
                if each.move == move and (len(actions.moves) == 1 or hand_of(each, seat) == hand)
            ]
            if not meant:
                where = f" on hand {hand}" if len(actions.moves) > 1 else ""
                raise ValueError(f"Seat {seat.seat} had no {move}{where} for a rider to follow.")
            for each in meant:
                if is_on_the_hand(follows, each, seat):
                    follows.add(each)
            # If it could follow none of them, playing the round says why.
            follows |= set() if follows.intersection(meant) else {meant[0]}
    return frozenset(follows)


def read_followers(text: str, seat: SeatRow) -> list[frozenset[Choice]]:
    """On a seat's row: what each of its riders followed. The cell names those that followed everything, by
    number, kind or player, or else says what they all followed."""
    everything = frozenset(choices_of(seat))
    names = [name.strip() for name in re.split(r"[,;+&]| and |(?<=\b\d) (?=\d\b)", text)]
    named = [_named(name, seat) for name in names if name]
    if named and all(named):
        return [
            everything if any(n in each for each in named) else frozenset() for n in range(len(seat.riders))
        ]
    try:
        return [read_follows(text, seat)] * len(seat.riders)
    except ValueError as error:
        raise ValueError(f"{error} Or name riders of this seat, by number, kind or player.") from None


def _named(name: str, seat: SeatRow) -> list[int]:
    return [
        place
        for place, rider in enumerate(seat.riders)
        if name in (str(place + 1), f"{place + 1}.0")
        or same_player(name, rider.player)
        or _kind(name) == rider.kind
    ]


def follows_cell(follows: Set[Choice], seat: SeatRow) -> str | None:
    if not follows:
        return None
    choices = choices_of(seat)
    if follows == set(choices):
        return "yes"
    in_order = [each for each in choices if each in follows] + sorted(follows - set(choices))
    return " ".join(_written(each, split=len(seat.hands) > 1, choices=choices) for each in in_order)


def _written(choice: Choice, *, split: bool, choices: list[Choice]) -> str:
    letter = _LETTERS[choice.move]
    if choice.move in ("insure", "even_money") or not (split or Choice("double", 1, 2) in choices):
        return letter
    return f"{letter}{choice.hand}" if choice.turn == 1 else f"{letter}{choice.hand}.{choice.turn}"
