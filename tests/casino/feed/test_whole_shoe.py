"""A shoe and nothing else: Bee-Tek messages through a pseudo-terminal, with nobody keying."""

import time
from random import Random

import pytest

from tables.blackjack.events import Bet, Deal
from tables.blackjack.simulator import Dealer
from tables.values.money import Stake
from tests.auditing import run
from tests.stack import wait_until

pytestmark = pytest.mark.long

PAUSE = 0.15
SEATS = (1, 2, 4, 5, 7)
# The failed read: which round, and which of its cards. This is the dealer's up card.
SPOILED, UNREAD = 6, len(SEATS)


def simulate(rules):
    """The burn card, and each round's cards and dues, as far as the cut card."""
    dealer, rounds = Dealer(rules, Random(16)), []
    burned = dealer.shoe.pop()
    while not dealer.needs_shuffle:
        *events, settle = dealer.deal_round([Bet(seat, Stake.parse("10")) for seat in SEATS])
        cards = [each.card for each in events if isinstance(each, Deal)]
        rounds.append((cards, [settle.paid[seat] / 100 for seat in SEATS]))
    return burned, rounds


def test_a_whole_shoe_with_a_failed_read_is_recorded_reconciles_and_verifies(table, shoe, tmp_path):
    table.change(decisions="inferred", round_pause=PAUSE)
    table.post("shoes")
    table.post("standing-bets", {"bets": [{"seat": seat, "amount": "10"} for seat in SEATS]})
    burned, dealt = simulate(table.rules())
    feed = table.start("--port", shoe.path, "--format", "bee-tek", "--ack")
    assert feed.stdout.readline() == "ready 0\n"

    shoe.send(f" [Manual Burn Cards]<Card:{burned}> ")
    assert feed.stdout.readline() == "spooled 1\n"
    for number, (cards, _) in enumerate(dealt):
        says = [f"Card:{card}" for card in cards]
        if number == SPOILED:
            says[UNREAD] = "Game"
        # One write makes no pause within a round, and the pause after it is timed from when it was read.
        shoe.send("".join(f" [Game]<{each}> " for each in says))
        assert all(feed.stdout.readline().startswith("spooled") for _ in says)
        time.sleep(PAUSE * 1.2)
    wait_until(lambda: len(table.listed("draws")) == sum(len(cards) for cards, _ in dealt) - 1)
    feed.terminate()
    [alarm] = [line for line in feed.communicate()[1].splitlines() if "ALARM" in line]
    assert "the shoe failed to read" in alarm
    assert not shoe.was_written_to()
    table.post("shoes")  # which ends the last round

    rounds = table.listed("rounds")
    spoiled = rounds.pop(SPOILED)
    del dealt[SPOILED]
    assert spoiled["status"] == "void"
    assert "cards_do_not_fit" in [each["code"] for each in spoiled["findings"]]
    assert [(each["status"], each["inferred"]["cards"], each["findings"]) for each in rounds] == [
        ("settled", cards, []) for cards, _ in dealt
    ]
    right = [
        float(seat["due"]) == due
        for round_, (_, dues) in zip(rounds, dealt, strict=True)
        for seat, due in zip(round_["seats"], dues, strict=True)
    ]
    assert sum(right) >= 0.9 * len(right)
    assert table.listed("shoes")[0]["burn"] == [burned]

    assert table.reconcile()["discrepancies"] == []
    bundle = tmp_path / "bundle.zip"
    bundle.write_bytes(table.auditor.http.get(f"/tables/{table.code}/bundle").content)
    status, said = run("verify", bundle, "--key", table.auditor.get("/publickey")["key"])
    assert status == 0, said
    assert f"{len(rounds)} settled and 1 void rounds replay" in said
