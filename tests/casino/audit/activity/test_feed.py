from threading import Event

import pytest
from django.db import transaction

from casino.audit.activity import gathering
from casino.audit.activity.events import EventType
from casino.audit.models import Activity
from casino.audit.protection.closed_shoes import study_closed_shoes
from casino.resources import activity
from tests.fixtures import as_superuser, at_once
from tests.notation import LOSS, WIN


def told(casino, query=""):
    return [(each["type"], each["data"]) for each in casino.reader.all(f"/activity{query}")]


def subjects(page):
    return [each["data"]["id"] for each in page["results"]]


def test_a_day_gives_each_type_of_event_in_order(casino, past):
    shift, day = past.shift["id"], past.shift["gaming_day"]
    round_ = past.play("TS 9H KD 8C")
    [short] = past.send(round_, "stand:1 settle:1=5")["findings"]
    fill = past.slip("fill", 500)
    past.slip("fill", 2000)
    past.buy_in("20")
    bought = past.buy_in("12000", player="P-1")
    rated = casino.pit.post(f"{past.path}/rating-slips", {"player": "P-1", "average_bet": "25"})
    casino.pit.post(f"/rating-slips/{rated['id']}/close")
    past.sign_off(475, "12020")
    report = casino.report("master_game", gaming_day=day)

    def at_table(id_, **facts):
        return {"id": id_, "table": "BJ01", "shift": shift, **facts}

    events = told(casino)
    del events[5:7]  # the second fill
    assert events == [
        ("shift.opened", at_table(shift, gaming_day=day)),
        ("round.closed", at_table(round_["id"], status="settled", due="10.00")),
        (
            "finding.raised",
            at_table(short["id"], code="underpaid", round=round_["id"], seat=1, amount="5.00"),
        ),
        ("slip.requested", at_table(fill["id"], kind="fill", amount="500.00", number=1)),
        ("slip.posted", at_table(fill["id"], kind="fill", amount="500.00")),
        ("cash.warning", at_table(bought["id"], warnings=["cash_log", "cash_over_limit", "id_needed"])),
        ("rating.closed", at_table(rated["id"], ending="left")),
        ("shift.closed", at_table(shift, roll=False)),
        ("shift.counted", at_table(shift)),
        ("day.signed_off", {"id": day, "gaming_day": day}),
        (
            "report.done",
            {"id": report["id"], "kind": "master_game", "from_day": day, "to_day": day}
            | {"table": None, "scheduled": False},
        ),
    ]
    assert {type_ for type_, _ in events} == set(EventType)


def test_a_round_closes_once_and_its_void_is_a_finding(casino, table):
    round_ = table.play(WIN)
    casino.reader.get("/activity")
    table.send(round_, "payout:1=10"), table.send(round_, "void")
    table.send(table.play(LOSS), "void")
    assert [(type_, data.get("code")) for type_, data in told(casino)[1:]] == [
        ("round.closed", None),
        ("finding.raised", "voided"),
    ] * 2
    assert table.reconcile()["discrepancies"] == []


def test_a_box_is_counted_when_two_agree_also_on_nothing_and_no_figure_of_it_is_told(casino, table):
    table.close(10000)
    counts, (first, second) = f"/shifts/{table.shift['id']}/counts", casino.counters

    def counted(counter, cash):
        counter.post(counts, {"cash": cash})
        return len(told(casino, "?type=shift.counted"))

    assert [counted(first, "0"), counted(second, "5"), counted(second, "0")] == [0, 0, 1]
    assert counted(first, "0") == 1
    casino.count.post(f"{counts}/reverse", {"reason": "The wrong box"})
    assert [counted(first, "777.77"), counted(second, "777.77")] == [1, 2]
    casino.count.post(f"{counts}/reverse", {"reason": "The wrong box again"})
    findings = told(casino, "?type=finding.raised")
    assert {data["code"] for _, data in findings} == {"count_changed", "drop_variance"}
    assert "777.77" not in str(findings)


def test_a_lead_is_no_event(casino, table):
    table.play("2S 3S 4S 5S hit:1 6S hit:1 7S stand:1 8S 9S settle"), table.new_shoe()
    study_closed_shoes()
    assert casino.findings() == [("factory_order", None)]
    assert told(casino, "?type=finding.raised") == []


def test_there_is_always_a_cursor_to_come_back_with(casino):
    def since(page, more=""):
        return casino.reader.get(f"/activity?type=round.closed&cursor={page['cursor']}{more}")

    empty = casino.reader.get("/activity")
    assert (empty["results"], empty["next"]) == ([], None)
    table = casino.table()
    nothing_yet = since(empty)
    rounds = [table.play(WIN)["id"] for _ in range(3)]
    cut = since(nothing_yet, "&limit=2")
    rest = since(cut)
    assert [subjects(each) for each in (nothing_yet, cut, rest, since(rest))] == [
        [],
        rounds[:2],
        rounds[2:],
        [],
    ]
    assert casino.reader.get(cut["next"]) == rest
    assert since(rest)["cursor"] == rest["cursor"] == rest["results"][-1]["id"]

    newest = casino.reader.get("/activity?order=newest&limit=1")
    assert (subjects(newest), newest["cursor"]) == (rounds[2:], rest["cursor"])
    assert told(casino, "?order=newest&limit=1") == told(casino)[::-1]


@pytest.mark.parametrize("types", ["shift.opened,shift.closed", "shift.opened&type=shift.closed"])
def test_several_types_can_be_asked_for(casino, table, types):
    table.play(WIN), table.close(9990)
    assert [type_ for type_, _ in told(casino, f"?limit=1&type={types}")] == ["shift.opened", "shift.closed"]


@pytest.mark.parametrize(
    ("query", "pointer"),
    [
        ("type=round", "/type/0"),
        ("cursor=7", "/cursor"),
        (f"cursor={'1' * 32}", "/cursor"),
        ("limit=0", "/limit"),
    ],
)
def test_a_bad_filter_is_named(casino, query, pointer):
    assert casino.reader.refused(f"/activity?{query}", method="GET") == (400, "invalid", pointer)


def test_a_long_history_comes_in_steps_and_in_the_order_of_time(casino, monkeypatch):
    tables = [casino.table(code) for code in ("BJ01", "BJ02", "BJ03")]
    played = [tables[place].play(WIN)["id"] for place in (0, 0, 0, 0, 0, 1, 2, 1, 0, 2, 2, 2, 2, 1)]
    monkeypatch.setattr(gathering, "RECORDS_AT_A_TIME", 3)
    monkeypatch.setattr(gathering, "FEWEST_OF_A_JOURNAL", 2)
    monkeypatch.setattr(activity, "CATCH_UP_SECONDS", 0)
    first = casino.reader.get("/activity?type=round.closed")
    assert (first["results"], bool(first["next"])) == ([], True)
    assert [data["id"] for _, data in told(casino, "?type=round.closed")] == played


def test_a_round_that_commits_late_is_not_passed_over(committing_casino):
    casino = committing_casino
    slow, quick, reader = casino.table("BJ01"), casino.table("BJ02"), casino.reader
    written, read = Event(), Event()

    def commit_late():
        with transaction.atomic():
            round_ = slow.play(WIN)
            written.set()
            assert read.wait(30)
        return round_

    def overtake():
        assert written.wait(30)
        round_, page = quick.play(WIN), reader.get("/activity?type=round.closed")
        read.set()
        return round_, page

    late, (early, page) = at_once(commit_late, overtake)
    assert subjects(page) == [early["id"]]
    assert subjects(reader.get(f"/activity?cursor={page['cursor']}")) == [late["id"]]


def test_a_damaged_record_holds_up_no_other_event(casino, table, caplog):
    damaged, sound = table.play(WIN), table.play(WIN)
    with as_superuser() as cursor:
        cursor.execute("UPDATE tables_record SET body = body || '!' WHERE subject = %s", [damaged["id"]])
    assert subjects(casino.reader.get("/activity?type=round.closed")) == [sound["id"]]
    assert "cannot be read" in caplog.text


def test_recording_writes_nothing_of_the_feed(table):
    table.play(WIN)
    assert not Activity.objects.exists()
