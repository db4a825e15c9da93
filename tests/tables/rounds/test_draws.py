from datetime import timedelta

import pytest
from django.utils import timezone

from tests.notation import codes, events


class Reader:
    def __init__(self, table):
        self.table, self.device, self.sequence = table, table.casino.device, 211

    def draw(self, cards, **more):
        answers = []
        for card in cards.split():
            self.sequence += 1
            answers.append(
                self.device.post(f"{self.table.path}/draws", {"card": card, "sequence": self.sequence} | more)
            )
        return [each["status"] for each in answers]

    def keys(self, script):
        return self.table.casino.pit.post(f"{self.table.path}/events", {"events": events(script)})

    def cards(self):
        round_ = self.device.get("/rounds?limit=1")["results"][0]
        return " ".join(round_["seats"][0]["hands"][0]["cards"]), " ".join(round_["dealer"]["cards"])


@pytest.fixture
def reader(table):
    return Reader(table)


def test_a_card_may_come_before_or_after_its_bet_and_its_decision(casino, table, reader):
    assert reader.draw("2S 6H") == ["waiting"] * 2
    round_ = casino.pit.post(f"{table.path}/events", {"events": [{"type": "bet", "seat": 1, "amount": 10}]})
    assert reader.draw("3D TC 4S") == ["placed", "placed", "waiting"]
    assert reader.cards() == ("2S 3D", "6H ??")
    reader.keys("hit:1 hit:1")
    assert reader.draw("KS 9D 7C") == ["placed", "waiting", "waiting"]
    settled = reader.keys("stand:1 settle")
    assert (reader.cards(), settled["seats"][0]["due"], codes(settled)) == (
        ("2S 3D 4S KS", "6H TC 9D"),
        "10.00",
        [],
    )
    replay = casino.auditor.get(f"/rounds/{round_['id']}/replay")
    assert {(step["event"]["type"] == "card", step["role"]) for step in replay["steps"]} == {
        (True, "device"),
        (False, "pit"),
    }
    assert table.play("")["seats"][0]["hands"][0]["cards"] == ["7C"]
    assert table.reconcile()["discrepancies"] == []


def test_a_waiting_card_is_a_secret_until_a_burn_claims_it(casino, table, reader):
    reader.draw("QD")
    journal, draws = f"{table.path}/journal", "/draws"
    assert not any(b'"QD"' in casino.auditor.call("GET", path).content for path in (journal, draws))
    casino.pit.post(f"{table.path}/events", {"events": [{"type": "burn"}]})
    assert all(b'"QD"' in casino.auditor.call("GET", path).content for path in (journal, draws))
    assert (casino.pit.all(draws)[0]["card"], table.play("")["position"]) == ("??", 0)


def test_after_a_gap_no_card_is_placed_until_that_round_is_over(casino, table, reader):
    table.play(""), reader.draw("TS 9H")
    reader.sequence += 1
    assert reader.draw("8C 5S") == ["unplaced"] * 2
    assert [each["code"] for each in casino.pit.all("/findings")] == ["unplaced_card"] * 2
    reader.keys("6D 8C hit:1 5S settle"), table.play("")
    assert reader.draw("2S") == ["placed"]


def test_a_stale_card_is_kept_and_not_placed(table, reader):
    table.play(""), reader.draw("TS 9H")
    assert reader.draw("2C", sequence=212) == ["unplaced"]
    assert reader.draw("2C", sequence=None, at=(timezone.now() - timedelta(hours=1)).isoformat()) == [
        "unplaced"
    ]
    assert reader.draw("6D", sequence=214) == ["placed"]


def test_an_undone_card_waits_for_the_hand_that_it_was_meant_for(table, reader):
    table.play(""), reader.draw("TS 6H 7D TC 2S"), reader.keys("hit:1")
    reader.keys("undo"), reader.keys("undo"), reader.keys("stand:1")
    assert reader.cards() == ("TS 7D", "6H TC 2S")


def test_a_new_shoe_claims_its_burn_card_and_reports_the_rest(casino, table, reader):
    reader.draw("2C 3C")
    assert casino.auditor.get(f"/shoes/{table.new_shoe(burn=['??'])['id']}")["burn"] == ["2C"]
    assert [each["code"] for each in casino.pit.all("/findings")] == ["unplaced_card"]
    table.play("")
    assert reader.draw("4C", sequence=1) == ["placed"]


def test_a_device_shows_when_it_was_heard_and_how_far_its_clock_is_off(casino, reader):
    assert casino.admin.all("/devices")[0]["last_heard"] is None
    reader.draw("2C", at=(timezone.now() + timedelta(seconds=90)).isoformat())
    [device] = casino.admin.all("/devices")
    assert (device["table"], device["clock_offset"]) == ("BJ01", pytest.approx(90, abs=10))
