import pytest
from django.db import IntegrityError, connection, transaction
from django.test.utils import CaptureQueriesContext

from tables.rounds import cache
from tests.fixtures import OPENER
from tests.notation import LOSS, WIN, codes, events, round_of


def test_a_round_is_followed_card_by_card_and_posted_when_settled(casino, table):
    round_ = table.play("")
    assert (round_["status"], round_["next"]["expects"], round_["next"]["to"]) == ("in_play", "card", 1)
    round_ = casino.device.post(f"{table.path}/events", {"events": events("TS 9H KD 8C"), "position": 0})
    assert round_["next"]["expects"] == "decision"
    assert casino.balance("tray:BJ01") == "10000.00"
    round_ = table.send(round_, "stand:1 settle:1=25")
    assert [(each["code"], each["amount"]) for each in round_["findings"]] == [("overpaid", "15.00")]
    assert casino.auditor.get(f"/rounds/{round_['id']}") == round_
    [entry] = casino.auditor.all(f"/ledger/entries?round={round_['id']}")
    assert [(each["purpose"], each["amount"]) for each in entry["transfers"]] == [
        ("due", "10.00"),
        ("mispay", "15.00"),
    ]
    assert (casino.balance("tray:BJ01"), casino.balance("players:BJ01")) == ("9975.00", "25.00")


def test_a_table_says_what_it_lacks_before_it_takes_a_round(casino):
    table = casino.table(opened=False)
    assert casino.pit.refused(f"{table.path}/rounds", round_of(""))[:2] == (409, "table_closed")
    assert casino.pit.refused(f"{table.path}/shoes", {})[:2] == (409, "table_closed")
    casino.pit.post(f"{table.path}/shifts", {"chips": OPENER})
    assert casino.pit.refused(f"{table.path}/shifts", {"chips": OPENER})[:2] == (409, "shift_open")
    assert casino.pit.refused(f"{table.path}/rounds", round_of(""))[:2] == (409, "no_open_shoe")
    table.new_shoe()
    assert casino.pit.refused(f"{table.path}/events", {"events": events("TS")})[:2] == (
        409,
        "no_round_in_play",
    )
    table.play("TS")
    assert casino.pit.refused(f"{table.path}/rounds", round_of(WIN))[:2] == (409, "round_in_play")
    assert casino.pit.refused(f"{table.path}/shoes", {})[:2] == (409, "round_in_play")


def test_a_refused_event_takes_its_whole_request_with_it_and_is_kept(casino, table):
    round_ = table.play("TS 9H")
    response = casino.device.call("POST", f"/rounds/{round_['id']}/events", {"events": events("6D 8C 5S")})
    problem = response.json()
    assert (response.status_code, problem["code"], problem["next"]["expects"]) == (
        422,
        "cannot_follow",
        "decision",
    )
    assert problem["pointer"].startswith("/events/2")
    assert casino.pit.get(f"/rounds/{round_['id']}")["position"] == 2
    [refusal] = casino.auditor.all("/refusals?table=BJ01")
    assert (refusal["code"], refusal["account"]) == ("cannot_follow", casino.device.actor.name)


def test_a_stale_position_or_a_pin_to_a_closed_round_places_no_card(casino, table):
    old, new = table.play(WIN), table.play("TS")
    path = f"{table.path}/events"
    assert casino.pit.refused(path, {"events": events("9H"), "position": 0})[:2] == (409, "stale_position")
    assert casino.pit.refused(path, {"events": events("9H"), "round": old["id"]})[:2] == (409, "round_closed")
    assert casino.pit.post(path, {"events": events("9H"), "round": new["id"], "position": 1})["position"] == 2


def test_a_batch_is_all_or_nothing_and_leaves_no_gap(casino, table):
    path = f"{table.path}/rounds/batch"
    status, _, pointer = casino.pit.refused(path, {"rounds": [round_of(WIN), round_of("TS hit:1")]})
    assert (status, pointer[:18]) == (422, "/rounds/1/events/1")
    results = casino.pit.post(path, {"rounds": [round_of(WIN), round_of(LOSS, 30), round_of("TS")]})[
        "results"
    ]
    assert [(each["number"], each["status"]) for each in results] == [
        (1, "settled"),
        (2, "settled"),
        (3, "in_play"),
    ]
    assert casino.balance("tray:BJ01") == "10020.00"
    assert [each["number"] for each in casino.auditor.all(f"{table.path}/journal?limit=2")] == [1, 2, 3, 4]


def test_later_payouts_rulings_and_voids_post_the_difference(casino, table):
    round_ = table.play(WIN)
    for script, tray, found in [
        ("payout:1=30", "9970.00", ["overpaid"]),
        ("payout:1=10", "9990.00", []),
        ("ruling:1=20", "9990.00", ["ruling", "underpaid"]),
        ("void", "10000.00", ["voided"]),
    ]:
        assert [
            code for code in codes(table.send(round_, script)) if code in found or code != "ruling"
        ] == found
        assert casino.balance("tray:BJ01") == tray
    assert len(casino.auditor.all("/findings?code=overpaid&status=superseded")) == 1
    assert table.reconcile()["discrepancies"] == []


def test_only_the_pit_rules_or_voids_a_settled_round(casino, table):
    settled, in_play = table.play(WIN), table.play("TS 9H KD 8C ruling:1=0")
    ruling = events("ruling:1=500")[0]
    for round_, sent in [
        (settled, events("void")),
        (settled, [ruling]),
        (in_play, events("undo")),
        (in_play, events("void")),
        (in_play, [{"type": "correct", "position": 4, "event": ruling, "reason": "more"}]),
    ]:
        assert casino.device.refused(f"/rounds/{round_['id']}/events", {"events": sent})[:2] == (
            403,
            "forbidden",
        )
    table.send(in_play, "undo")
    assert (
        casino.device.post(f"/rounds/{in_play['id']}/events", {"events": events("void")})["status"] == "void"
    )


def test_a_table_takes_up_new_rules_with_its_next_shoe(casino, table):
    natural = "AS 9H KD 8C settle"
    assert casino.admin.post("/rulesets", {"code": "BJ01", "rules": {"natural_pays": "6:5"}})["version"] == 2
    before = table.play(natural)
    table.new_shoe()
    after = table.play(natural)
    assert [(each["ruleset"]["version"], each["seats"][0]["due"]) for each in (before, after)] == [
        (1, "15.00"),
        (2, "12.00"),
    ]
    assert casino.auditor.get(f"/rounds/{before['id']}/replay")["matches"]


def test_cards_count_against_the_shoe_across_rounds_and_burns(casino):
    table = casino.table(rules={"decks": 1})
    table.play("TS 9H void")
    assert "impossible_card" in codes(table.play(WIN))
    table.new_shoe(burn=["2C"])
    casino.device.post(f"{table.path}/events", {"events": events("burn:3C")})
    assert codes(table.play(WIN)) == []
    assert codes(table.play("TH 9S 2C 8D stand:1 settle")) == ["impossible_card"]
    assert codes(table.play("TD 9C 3C 8H stand:1 settle")) == ["impossible_card"]


def test_a_full_round_can_still_be_voided(casino, table):
    round_ = casino.pit.post(f"{table.path}/rounds", round_of("TS undo " * 250))
    assert casino.pit.refused(f"{table.path}/events", {"events": events("TS")})[:2] == (400, "invalid")
    assert table.send(round_, "void")["status"] == "void"


def test_a_tray_below_zero_is_booked_and_is_a_finding(casino):
    table = casino.table(chips={"5": 1})
    assert codes(table.play(WIN)) == codes(table.play(WIN)) == []
    assert casino.balance("tray:BJ01") == "-15.00"
    assert [each["code"] for each in casino.pit.all("/findings")] == ["tray_below_zero"]


def test_a_finding_is_resolved_once_with_a_note(casino, table):
    [finding] = table.play(f"{WIN}:1=0")["findings"]
    path = f"/findings/{finding['id']}/resolve"
    assert casino.auditor.refused(path, {"note": " "}) == (400, "invalid", "/note")
    resolved = casino.auditor.post(path, {"note": "Seen on video."})
    assert (resolved["status"], resolved["dealer"], resolved["note"]) == (
        "resolved",
        "D-114",
        "Seen on video.",
    )
    assert casino.auditor.refused(path, {"note": "Again."})[:2] == (409, "finding_closed")


def test_a_replay_tells_who_sent_each_event(casino, table):
    round_ = table.play("TS 9H")
    casino.device.post(f"{table.path}/events", {"events": events("KD 8C stand:1 settle")})
    replay = casino.auditor.get(f"/rounds/{round_['id']}/replay")
    assert [step["role"] for step in replay["steps"]] == ["pit"] * 2 + ["device"] * 4
    assert replay["steps"][2]["table"]["seats"][0]["hands"][0]["cards"] == ["TS", "KD"]
    assert "20" in replay["payouts"][0]["text"]
    assert (replay["matches"], len(replay["entries"])) == (True, 1)


@pytest.mark.parametrize(
    "statement", ["UPDATE tables_round SET status = 'in_play'", "UPDATE tables_shift SET status = 'open'"]
)
def test_the_database_allows_one_round_in_play_and_one_open_shift(table, statement):
    table.play(WIN), table.play(LOSS), table.close(10000), table.open()
    with pytest.raises(IntegrityError), transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(statement)


def test_the_locked_way_is_a_few_statements_whatever_the_seats_or_history(casino, table):
    def statements(path, body):
        cache._tables.clear()
        with CaptureQueriesContext(connection) as captured:
            casino.pit.post(path, body, key=f"key-{next(keys)}")
        return len([query for query in captured if "SAVEPOINT" not in (query["sql"] or "")])

    keys = iter(range(99))
    rounds, cards = f"{table.path}/rounds", f"{table.path}/events"
    seven = round_of("T T T T T T T 9 9 9 9 9 9 9 9 8 settle", *[10] * 7)
    whole = statements(rounds, round_of(WIN))
    assert whole == statements(rounds, seven) == statements(f"{rounds}/batch", {"rounds": [seven] * 50}) == 4
    table.new_shoe()
    table.play("", *[10] * 7)
    assert {statements(cards, {"events": [event]}) for event in seven["events"][:-1]} == {4}
    cache._kept.clear()  # as in another process, which reads the round's records
    assert statements(cards, {"events": seven["events"][-1:]}) == 5


def test_a_refused_request_leaves_nothing_in_the_remembered_round(casino, table):
    round_ = table.play("TS 9H")
    assert casino.pit.refused(f"{table.path}/events", {"events": events("KD hit:5")})[0] == 422
    assert table.send(round_, "2D")["seats"][0]["hands"][0]["cards"] == ["TS", "2D"]


def test_a_remembered_round_gives_way_to_a_journal_of_the_same_length(table):
    round_ = table.play("TS 9H")
    with transaction.atomic():
        table.send(round_, "KD")
        rolled_back = dict(cache._kept)
        transaction.set_rollback(True)
    table.send(round_, "2D")
    cache._kept.update(rolled_back)  # as in the process whose write was lost
    assert table.send(round_, "8C")["seats"][0]["hands"][0]["cards"] == ["TS", "2D"]
