"""Whole rounds that are sent as their cards."""

import pytest

from tables.rounds import inferring
from tests.auditing import Auditor
from tests.notation import codes, events

# Seat 1 has 11 against a 6 and takes one card, seat 2 stands on 19, and the dealer busts.
ELEVEN = "8S TD 6H 3C 9S KC 7D 9H"
# The dealer stands on 20, and seat 1 on 19.
PAT = "TS KH 9D QC"


def cards(script, *amounts, **more):
    bets = [{"seat": seat, "amount": str(amount)} for seat, amount in enumerate(amounts or [25, 50], 1)]
    return {"bets": bets, "cards": script.split(), **more}


def dues(round_):
    return [seat["due"] for seat in round_["seats"]]


@pytest.fixture
def send(casino, table):
    return lambda *given, **more: casino.pit.post(f"{table.path}/rounds", cards(*given, **more))


def test_the_likeliest_reading_is_settled_and_the_others_are_given(casino, table, send):
    round_ = send(ELEVEN)
    inferred = round_["inferred"]
    assert (round_["status"], dues(round_), codes(round_)) == ("settled", ["50.00", "50.00"], [])
    assert (inferred["cards"], inferred["alternatives"][0]["due"]) == (
        ELEVEN.split(),
        {"1": "25.00", "2": "50.00"},
    )
    assert 0.5 < inferred["confidence"] < 1
    steps = casino.auditor.get(f"/rounds/{round_['id']}/replay")["steps"]
    assert [step["event"]["type"] for step in steps if step["inferred"]] == ["double", "stand"]
    assert table.play("TS 9H KD 8C stand:1 settle")["inferred"] is None


@pytest.mark.parametrize(
    ("seen", "due", "found"),
    [
        ({"wagered": {"1": "25"}}, "25.00", []),
        ({"wagered": {"1": "35"}}, "35.00", []),
        ({"paid": {"1": "25"}}, "25.00", []),
        ({"paid": {"1": "35"}}, "50.00", ["underpaid"]),
        ({"wagered": {"1": "50"}, "paid": {"1": "25"}}, "50.00", ["underpaid"]),
    ],
)
def test_what_was_seen_rules_readings_out(send, seen, due, found):
    round_ = send(ELEVEN, **seen)
    assert (dues(round_)[0], codes(round_)) == (due, found)


def test_a_later_payout_has_the_round_read_again(casino, table, send, tmp_path):
    round_ = send(ELEVEN)
    again = table.send(round_, "payout:1=25")
    assert (again["id"], dues(again), codes(again)) == (round_["id"], ["25.00", "50.00"], [])
    assert again["inferred"]["confidence"] > round_["inferred"]["confidence"]
    assert table.figures()["win"]["due"] == "-75.00"
    assert codes(table.send(round_, "payout:1=40")) == ["underpaid"]
    assert codes(table.send(round_, "payout:1=25 ruling:2=10 payout:2=10")) == ["ruling"]
    replay = casino.auditor.get(f"/rounds/{round_['id']}/replay")
    assert [step["event"]["type"] for step in replay["steps"] if step["inferred"]] == [
        "hit",
        "stand",
        "stand",
    ]
    assert replay["matches"]


def test_the_record_is_checked_without_the_inference(table, send, tmp_path, monkeypatch):
    table.send(send(ELEVEN), "payout:1=25"), send("2S 3S 4S 5S 6S")
    monkeypatch.delattr(inferring, "read")
    auditor = Auditor(tmp_path)
    assert (table.reconcile()["discrepancies"], auditor.export()[0], auditor.verify()[0]) == ([], 0, 0)


def test_cards_that_do_not_fit_are_kept_and_nothing_is_posted(casino, table, send):
    tray = casino.balance("tray:BJ01")
    round_ = send("TS 6H 9D TC", 25, paid={"1": "25"})
    assert (round_["status"], codes(round_)) == ("void", ["cards_do_not_fit", "voided"])
    later = table.send(round_, "payout:1=30")
    assert (later["inferred"]["cards"], later["inferred"]["paid"]) == (
        ["TS", "6H", "9D", "TC"],
        {"1": "30.00"},
    )
    assert (codes(later), casino.balance("tray:BJ01")) == (codes(round_), tray)
    mended = send("TS 6H 9D TC KH", 25, replaces=round_["id"])
    assert (dues(mended), table.reconcile()["discrepancies"]) == (["25.00"], [])


def test_an_alternative_is_adopted_by_entering_it_again(casino, table, send):
    round_ = send(ELEVEN)
    form = {"bets": cards(ELEVEN)["bets"], "events": round_["inferred"]["alternatives"][0]["events"]}
    adopted = casino.pit.post(f"{table.path}/rounds", form | {"replaces": round_["id"]})
    assert (dues(adopted), adopted["inferred"], codes(adopted)) == (["25.00", "50.00"], None, [])
    assert table.reconcile()["discrepancies"] == []


def test_cards_come_in_batches_and_late_and_are_found_by_confidence(casino, table):
    rounds = [cards(ELEVEN), cards("AS 9H KD 8C", 10), cards(PAT, 10, shift=table.shift["id"])]
    made = casino.device.post(f"{table.path}/rounds/batch", {"rounds": rounds})["results"]
    assert [(each["source"], dues(each)[0]) for each in made] == [
        ("live", "50.00"),
        ("live", "15.00"),
        ("late", "-10.00"),
    ]
    table.play("TS 9H KD 8C stand:1 settle")

    def found(query):
        return [each["number"] for each in casino.pit.all(f"/rounds?order=oldest&{query}")]

    assert (found("inferred=true"), found("inferred=false")) == ([1, 2, 3], [4])
    assert (found("max_confidence=0.999"), found("min_confidence=1")) == ([1], [2, 3])


@pytest.mark.parametrize(
    ("form", "pointer"),
    [
        (cards("TS ?? 9D QC", 10), "/cards"),
        (cards(PAT, 10, events=events("settle")), "/cards"),
        (cards("2S " * 151, 10), "/cards"),
        (cards(PAT, bets=[]), "/cards"),
        (cards(PAT, 10, paid={"2": "10"}), "/paid/2"),
        (cards(PAT, 10, wagered={"1/1": "10"}), "/wagered/1~11"),
        (cards(PAT, 10, wagered={"1": "-10"}), "/wagered/1"),
        ({"bets": cards(PAT)["bets"], "paid": {"1": "10"}}, "/paid"),
        (
            {"bets": cards(PAT, 10)["bets"], "events": [{"type": "settle", "wagered": {}}]},
            "/events/0/wagered",
        ),
    ],
)
def test_what_cannot_be_served_is_refused(casino, table, form, pointer):
    assert casino.pit.refused(f"{table.path}/rounds", form)[2] == pointer
    assert casino.pit.all("/rounds") == []
