"""Translate the log that Dennis Ho's blackjack-simulator writes into the columns of a sheet of hands."""

import re

RULES = '{"rules": {"decks": 8, "dealer_hits_soft_17": true, "surrender": "late"}}'
NAMES = {
    "cards": "player_final",
    "dealer_cards": "dealer_final",
    "actions": "actions_taken",
    "shoe": "shoe_id",
    "paid": "win",
}

_BETWEEN_LISTS = re.compile(r"\]\s*,\s*\[")
_PUNCTUATION = str.maketrans("[],'\"", "     ")
_ACE = re.compile(r"\b11\b")


def places(keys: list[str]) -> dict[str, int] | None:
    """Where the columns are, if this is the simulator's header. `keys` have no underscores."""
    wanted = {column: name.replace("_", "") for column, name in NAMES.items()}
    if set(wanted.values()) <= set(keys):
        return {column: keys.index(key) for column, key in wanted.items()}
    return None


def translate(cells: dict[str, str], number: int) -> None:
    """Rewrite the cells of the log's round `number` in place."""
    for column in ("cards", "dealer_cards", "actions"):
        if column in cells:
            text = _BETWEEN_LISTS.sub("/", cells[column]).translate(_PUNCTUATION)
            cells[column] = _ACE.sub("A", text).replace("10", "T").strip()
    cells.update(round=str(number), seat="1", bet="1", rules=RULES)
