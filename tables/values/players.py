"""When two names are one player: letter case and outer spaces make no difference.

Names are stored as they were sent, and compared by their keys. The database works out the same key from the same
tables (`tables/models/players.py`), so a change here needs a migration that replaces its function and the indexes.
"""

from functools import cache
from itertools import chain

# Unicode's white space, and the two invisible characters that come along with pasted text.
SPACES = (
    "\t\n\v\f\r\x1c\x1d\x1e\x1f \x85\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
    "\u2028\u2029\u202f\u205f\u3000\u200b\ufeff"
)
_NO_SPACES = dict.fromkeys(map(ord, SPACES))
# What the Turkish dotted capital I folds to. Other languages write that letter's small form as a plain i.
DOTTED_I = "i\u0307"
# The code points with the cased letters of Unicode 14. A newer Python knows more letters, but must give the same keys.
_CASED = (
    range(0x41, 0x1C89),
    range(0x1C90, 0x2D2E),
    range(0xA640, 0xA7CB),
    (0xA7D0, 0xA7D6, 0xA7D8, 0xA7F5),
    range(0xAB70, 0xABC0),
    range(0xFB00, 0xFF3B),
    range(0x10400, 0x10CB3),
    range(0x118A0, 0x118C0),
    range(0x16E40, 0x16E60),
    range(0x1E900, 0x1E922),
)


@cache
def case_folds() -> dict[int, str]:
    """Unicode's full case folding, in which ß is ss. The Turkish dotless i goes with its capital, I."""
    folds = {point: chr(point).casefold() for point in chain(*_CASED)} | {0x131: "i"}
    return {point: folded for point, folded in folds.items() if folded != chr(point)}


def player_key(name: str | None) -> str | None:
    """The same for every way to write one player. A name of nothing but spaces names nobody, and has none."""
    if name and name.isascii():  # as nearly all are, and this way is several times as quick
        return name.strip(SPACES).lower() or None
    return (name or "").strip(SPACES).translate(case_folds()).replace(DOTTED_I, "i") or None


def card_key(card: str | None) -> str | None:
    """The same for every way to write a patron's card, which is often printed in groups: no space counts."""
    return player_key((card or "").translate(_NO_SPACES))


def same_player(one: str | None, other: str | None) -> bool:
    key = player_key(one)
    return key is not None and key == player_key(other)


def shown_name(name: str) -> str:
    """A name without its outer spaces, for a line that adds a player up."""
    return name.strip(SPACES)
