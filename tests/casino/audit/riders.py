"""Rounds with other people's money on a seat."""

from tests.notation import round_of


def back(amount, player=None):
    return {"kind": "back", "amount": amount, "player": player}


def tip(amount, player=None):
    return {"kind": "tip", "amount": amount, "player": player}


def play(table, script, *riders, more=(), at=None, **seat):
    """Seat 1 has A's 10. In the script, `6S>2` is a card that went to seat 2, and `!` marks a misdeal."""
    bets = [{"seat": 1, "amount": 10, "player": "A", "riders": list(riders), **seat}, *more]
    words = script.split()
    form = round_of(" ".join(word.rstrip("!").partition(">")[0] for word in words), bets=bets, at=at)
    for word, event in zip(words, form["events"], strict=True):
        if to := word.rstrip("!").partition(">")[2]:
            event["to"] = int(to) if to.isdigit() else to
        if word.endswith("!"):
            event["irregular"] = True
    return table.casino.pit.post(f"{table.path}/rounds", form)


MISDEALS = {
    "extra_card": "6S>2! 9S 9C TS 8C settle",
    "late_hole_card": "9S 9C 4S>1 stand:1! 8C>dealer settle",
    "one_card": "9D 9H stand:1! 8D>dealer settle",
    "no_card": "7C>dealer stand:1! TD>dealer settle",
    "played_on": "AS 6C KD TC double:1! 9H 2D settle",
}
