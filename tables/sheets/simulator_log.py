"""Know the log that Dennis Ho's blackjack-simulator writes, which leaves out its bet and its rules."""

from tables.sheets.headings import key_of

IMPLIED = {"bet": "1", "rules": '{"rules": {"decks": 8, "dealer_hits_soft_17": true, "surrender": "late"}}'}
NAMES = {
    "cards": "player_final",
    "dealer_cards": "dealer_final",
    "actions": "actions_taken",
    "shoe": "shoe_id",
    "paid": "win",
}


def places(headings: list[str]) -> dict[str, int] | None:
    """Where the columns are, if this is the simulator's header and nobody has added a bet to it."""
    keys = [key_of(heading) for heading in headings]
    wanted = {column: key_of(name) for column, name in NAMES.items()}
    if set(wanted.values()) <= set(keys) and "bet" not in keys:
        return {column: keys.index(key) for column, key in wanted.items()}
    return None
