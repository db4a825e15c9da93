"""Playing cards, drawn as SVG so that they need no font and no image."""

from functools import cache

_SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
_RANK_NAMES = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}
# Each about 20 wide, around the origin.
SUIT_PATHS = {
    "S": "M0-10C3-5 10-2 10 3a4.8 4.8 0 0 1-8.8 2.6C1.4 8 2 9.5 4 11"
    "h-8c2-1.5 2.6-3 2.8-5.4A4.8 4.8 0 0 1-10 3c0-5 7-8 10-13z",
    "H": "M0 10C-3 5-10 1-10-4.5a5.1 5.1 0 0 1 10-1.3 5.1 5.1 0 0 1 10 1.3C10 1 3 5 0 10z",
    "D": "M0-11Q3.5-5 8.5 0 3.5 5 0 11-3.5 5-8.5 0-3.5-5 0-11z",
    "C": "M2.2-1.4A4.7 4.7 0 1 0-2.2-1.4 4.7 4.7 0 1 0-1.1 4.6Q-1.4 9-4 11h8Q1.4 9 1.1 4.6A4.7 4.7 0 1 0 2.2-1.4z",
}
_LEFT, _MIDDLE, _RIGHT = 33, 43, 53
_ROWS = {4: (26, 74), 6: (26, 50, 74), 8: (26, 42, 58, 74)}
# For each number: how many pips stand in the two side columns, and the heights of those in the middle.
_PIPS = {
    "2": (0, (28, 72)),
    "3": (0, (26, 50, 74)),
    "4": (4, ()),
    "5": (4, (50,)),
    "6": (6, ()),
    "7": (6, (38,)),
    "8": (6, (38, 62)),
    "9": (8, (50,)),
    "T": (8, (34, 66)),
}


def card_name(card: str) -> str:
    if card == "??":
        return "face-down card"
    rank = _RANK_NAMES.get(card[0], card[0])
    return f"{rank} of {_SUIT_NAMES[card[1]]}" if card[1:] else rank


@cache
def card_svg(card: str) -> str:
    """For a card that the engine has parsed, so nothing in it needs escaping."""
    rank, suit = card[0], card[1:]
    colour = "back" if card == "??" else "red" if suit in ("H", "D") else "black"
    face = (
        '<rect class="weave" x="5" y="5" width="62" height="90" rx="3"/>' + _LATTICE
        if card == "??"
        else _face(rank, suit)
    )
    return (
        f'<svg class="card {colour}" viewBox="0 0 72 100" role="img" aria-label="{card_name(card)}">'
        f'<rect class="stock" x=".5" y=".5" width="71" height="99" rx="6"/>{face}</svg>'
    )


_LATTICE = '<path class="lattice" d="M36 14 58 50 36 86 14 50zM36 30l12 20-12 20-12-20zM9 9h54v82H9z"/>'


def _face(rank: str, suit: str) -> str:
    index = f'<text class="index{" ten" if rank == "T" else ""}" x="13" y="23">{"10" if rank == "T" else rank}</text>'
    if not suit:
        return index + f'<text class="letter" x="43" y="66">{"10" if rank == "T" else rank}</text>'
    corner = index + _pip(suit, 13, 36, 0.68)
    if rank == "A":
        return corner + _pip(suit, _MIDDLE, 54, 1.7)
    if rank in "JQK":
        court = '<rect class="court" x="25" y="14" width="39" height="74" rx="2"/>'
        crown = '<path class="crown" d="M34 34l-2-12 7 6 5.5-9 5.5 9 7-6-2 12z"/>'
        return (
            corner
            + court
            + crown
            + f'<text class="letter" x="44.5" y="62">{rank}</text>'
            + _pip(suit, 44.5, 75, 0.7)
        )
    sides, middles = _PIPS[rank]
    places = [(x, y) for x in (_LEFT, _RIGHT + 3) for y in _ROWS.get(sides, ())] + [
        (_MIDDLE + 1.5, y) for y in middles
    ]
    return corner + "".join(
        _pip(suit, x, y + 1, 0.85 if not sides else 0.62 if sides < 8 else 0.54, upside_down=y > 50)
        for x, y in places
    )


def _pip(suit: str, x: float, y: float, size: float, *, upside_down: bool = False) -> str:
    return f'<path d="{SUIT_PATHS[suit]}" transform="translate({x} {y}) scale({-size if upside_down else size})"/>'
