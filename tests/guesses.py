"""Rounds that rest on a guess, for the tests of what is made of them."""

from tests.tables.rounds.test_inferred_rounds import ELEVEN, cards
from tests.tables.rounds.test_inferred_tables import Shoe

MISFIT = "TS 6H 9D TC"
BETS = [{"seat": 1, "amount": "100", "player": "A"}, {"seat": 2, "amount": "50", "player": "B"}]


def infer(table, script=ELEVEN, **more):
    """By default seat 1 is read to have doubled and won 200, and may have won 100. Seat 2 wins 50."""
    return table.casino.pit.post(f"{table.path}/rounds", cards(script) | {"bets": BETS, **more})


def adopt(table, round_):
    events = round_["inferred"]["alternatives"][0]["events"]
    return table.casino.pit.post(
        f"{table.path}/rounds", {"bets": BETS, "events": events, "replaces": round_["id"]}
    )


def pausing_shoe(table):
    table.casino.admin.patch(table.path, {"decisions": "inferred", "round_pause": 10})
    return Shoe(table)


def assumed(table):
    """The same round with standing bets, which stay up."""
    shoe = pausing_shoe(table)
    shoe.stand(BETS), shoe.deal(ELEVEN)
    return shoe.key("settle")
