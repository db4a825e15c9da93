import pytest


@pytest.fixture
def path(table):
    table.buy_in("731"), table.close(9269)
    return f"/shifts/{table.shift['id']}/counts"


def test_a_disagreement_asks_for_a_recount_and_keeps_every_figure(casino, table, path):
    first, second = casino.counters
    answers = [
        each.post(path, {"cash": cash})
        for each, cash in [(first, 711), (second, 700), (first, 720), (second, 720)]
    ]
    assert [each["status"] for each in answers] == ["waiting", "recount", "recount", "counted"]
    assert [each["cash"] for each in casino.auditor.all(f"{path}?order=oldest")] == [
        "711.00",
        "700.00",
        "720.00",
        "720.00",
    ]
    assert table.figures()["variance"]["drop"] == "-11.00"


def test_a_counter_sees_neither_the_expected_figure_nor_the_other_counters(casino, table, path):
    first, second = casino.counters
    first.post(path, {"cash": "711"})
    seen = [
        second.call("GET", each).content
        for each in ("/drops", path, f"/shifts/{table.shift['id']}", "/tables")
    ]
    seen.append(second.call("POST", path, {"cash": "5"}).content)
    assert not any(figure in text for figure in (b"731.00", b"711.00") for text in seen)
    assert casino.pit.get(f"/shifts/{table.shift['id']}")["drop"] is None


def test_one_person_cannot_agree_with_themselves_or_guess_the_others_figure(casino, path):
    first, second = casino.counters
    first.post(path, {"cash": 731})
    assert casino.hire("count", badge=first.actor.badge).refused(path, {"cash": 731})[1] == "same_person"
    second.post(path, {"cash": 1}), second.post(path, {"cash": 2})
    assert second.refused(path, {"cash": 3})[1] == "same_person"


def test_a_recount_that_takes_back_the_matched_figure_reopens_the_count(casino, table, path):
    first, second = casino.counters
    statuses = [
        each.post(path, {"cash": cash})["status"]
        for each, cash in [(first, 5), (second, 6), (first, 6), (second, 7)]
    ]
    assert (statuses[2:], casino.balance("cage_cash")) == (["counted", "recount"], "0.00")


def test_a_mistyped_count_is_reversed_and_counted_again(casino, table, path):
    table.count("7310")
    assert casino.count.refused(path, {"cash": 731})[1] == "already_counted"
    table.buy_in("100", shift=table.shift["id"])
    assert casino.auditor.post(f"{path}/reverse", {"reason": "a zero too many"})["status"] == "waiting"
    assert (table.figures()["drop"], casino.balance("drop:BJ01")) == (None, "831.00")
    assert table.count("831")["variance"]["drop"] == casino.balance("drop_over_short:BJ01") == "0.00"
    assert table.reconcile()["discrepancies"] == []


def test_an_open_shifts_box_is_not_counted(casino, table):
    assert casino.count.refused(f"/shifts/{table.shift['id']}/counts", {"cash": 0})[:2] == (409, "shift_open")


def test_whoever_ran_the_shift_does_not_count_its_box(casino, path):
    assert casino.hire("count", badge=casino.pit.actor.badge).refused(path, {"cash": 731})[1] == "same_person"


def test_an_agreed_figure_that_a_recount_takes_back_leaves_a_finding(casino, path):
    first, second = casino.counters
    for counter, cash in [(first, 731), (second, 600), (first, 600)]:
        counter.post(path, {"cash": cash})
    assert casino.findings() == [("drop_variance", "131.00")]
    second.post(path, {"cash": 731})
    assert casino.findings() == [("count_changed", "600.00")]
    first.post(path, {"cash": 731})
    assert casino.findings() == [("count_changed", "600.00")]


def test_a_recount_that_confirms_the_agreed_figure_leaves_none(casino, path):
    first, second = casino.counters
    for counter, cash in [(first, 700), (second, 731), (first, 731), (second, 731)]:
        counter.post(path, {"cash": cash})
    assert casino.findings() == []


def test_an_agreed_figure_that_is_reversed_leaves_a_finding_with_the_reason(casino, table, path):
    table.count("600")
    casino.count.post(f"{path}/reverse", {"reason": "a bundle was missed"})
    [finding] = casino.auditor.all("/findings?status=open")
    assert (finding["code"], finding["detail"].endswith("a bundle was missed")) == ("count_changed", True)
