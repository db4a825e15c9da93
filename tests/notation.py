"""Rounds written briefly."""


def events(script):
    """`"TS 9H KD 8C stand:1 settle:1=10"`: cards, decisions with their seat, and what was paid."""
    return [_event(word) for word in script.split()]


def _event(word):
    kind, _, rest = word.partition(":")
    if not kind.islower():
        return {"type": "card", "card": kind}
    if kind == "settle":
        return {"type": kind} | ({"paid": dict(pair.split("=") for pair in rest.split(","))} if rest else {})
    if kind == "payout":
        seat, paid = rest.split("=")
        return {"type": kind, "seat": int(seat), "paid": paid}
    if kind == "ruling":
        seat, due = rest.split("=")
        return {"type": kind, "seat": int(seat), "due": due, "reason": "card exposed"}
    if kind == "void":
        return {"type": kind, "reason": "misdeal"}
    if kind == "burn":
        return {"type": kind, "card": rest}
    return {"type": kind} | ({"seat": int(rest)} if rest else {})


def round_of(script, *amounts, **more):
    """A round with a bet on each of the first seats; by default 10 on seat 1."""
    bets = [{"seat": seat, "amount": str(amount)} for seat, amount in enumerate(amounts or [10], 1)]
    return {"bets": bets, "events": events(script), **more}


WIN = "TS 9H KD 8C stand:1 settle"
LOSS = "TS 9H 7D KC stand:1 settle"


def codes(round_):
    return sorted(finding["code"] for finding in round_["findings"])
