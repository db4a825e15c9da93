"""Rounds written briefly."""


def events(script):
    """`"TS 9H KD 8C stand:1 settle:1=10"`: cards, decisions with their seat, and what was paid.

    `payout:1/2=5` is for seat 1's second rider, `split:1+12` is followed by riders 1 and 2, `5H>2` is a card
    to seat 2, and `hit:1!` is marked irregular.
    """
    return [_event(word) for word in script.split()]


def _event(word):
    if word.endswith("!"):
        return _event(word[:-1]) | {"irregular": True}
    if "+" in word:
        word, riders = word.split("+")
        return _event(word) | {"followed_by": [int(rider) for rider in riders]}
    kind, _, rest = word.partition(":")
    if not kind.islower():
        card, _, seat = kind.partition(">")
        return {"type": "card", "card": card} | ({"to": int(seat)} if seat else {})
    if kind == "settle":
        return {"type": kind} | ({"paid": dict(pair.split("=") for pair in rest.split(","))} if rest else {})
    if kind == "payout":
        key, paid = rest.split("=")
        return {"type": kind, **_owner(key), "paid": paid}
    if kind == "ruling":
        key, due = rest.split("=")
        return {"type": kind, **_owner(key), "due": due, "reason": "card exposed"}
    if kind == "void":
        return {"type": kind, "reason": "misdeal"}
    if kind == "burn":
        return {"type": kind, "card": rest}
    return {"type": kind} | ({"seat": int(rest)} if rest else {})


def _owner(key):
    return dict(zip(("seat", "rider"), map(int, key.split("/")), strict=False))


def round_of(script, *amounts, **more):
    """A round with a bet on each of the first seats; by default 10 on seat 1."""
    bets = [{"seat": seat, "amount": str(amount)} for seat, amount in enumerate(amounts or [10], 1)]
    return {"bets": bets, "events": events(script), **more}


WIN = "TS 9H KD 8C stand:1 settle"
LOSS = "TS 9H 7D KC stand:1 settle"


def codes(round_):
    return sorted(finding["code"] for finding in round_["findings"])
