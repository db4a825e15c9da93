"""Playing coupons and counting them."""

from tests.notation import events

WIN, LOSS, PUSH = "TS 9C QD 8H stand", "TS 9C 7D TH stand", "TS 9C 9D TH stand"


def play(table, script, coupon, **more):
    *cards, decision = script.split()
    played = [*events(" ".join(cards)), {"type": decision, "seat": 1}, {"type": "settle"}]
    bets = [{"seat": 1, "amount": "10", "coupon": coupon}]
    return table.casino.pit.post(f"{table.path}/rounds", {"bets": bets, "events": played, **more})


def void(table, round_):
    table.casino.pit.post(f"/rounds/{round_['id']}/events", {"events": [{"type": "void", "reason": "twice"}]})


def count(table, *coupons):
    """The two counters take turns. None gives no coupons. Gives the box's status after each."""
    forms = [{"cash": 0} if each is None else {"cash": 0, "coupons": each} for each in coupons]
    path = f"/shifts/{table.shift['id']}/counts"
    return [table.casino.counters[turn % 2].post(path, form)["status"] for turn, form in enumerate(forms)]
