"""Running, sharing and cancelling reports, and the cap."""

import dataclasses
from collections import Counter

import pytest
from django.db import OperationalError

from casino.audit.models import Report, ReportPart
from casino.audit.reports import kinds, requesting, running, schedule, turns
from tests.fixtures import as_superuser, at_once
from tests.notation import WIN


def ask(casino, kind="reconciliation", **form):
    return casino.auditor.post("/reports", {"kind": kind, **form})["id"]


def read(casino, id_):
    return casino.auditor.get(f"/reports/{id_}")


def finish():
    while turns.take_step():
        pass


def change_step(monkeypatch, name, change):
    """Put `change(step)` in the place of a step of the reconciliation."""
    kind = kinds.KINDS["reconciliation"]
    steps = dataclasses.replace(kind.steps, **{name: change(getattr(kind.steps, name))})
    monkeypatch.setitem(kinds.KINDS, "reconciliation", dataclasses.replace(kind, steps=steps))


@pytest.fixture
def calls(monkeypatch):
    """How often each step of the reconciliation has run."""
    calls = Counter()
    for name in ("plan", "work", "assemble"):
        change_step(monkeypatch, name, lambda step, name=name: lambda *a: calls.update([name]) or step(*a))
    return calls


def test_steps_that_are_repeated_count_once(casino, table, calls):
    table.play(WIN), casino.table("BJ02")
    id_ = ask(casino)
    running.start(id_), running.start(id_)
    for part in ReportPart.objects.all():
        running.work_on(part.id), running.work_on(part.id)
    running.start(id_)
    report = read(casino, id_)
    assert (report["status"], report["result"]["rounds"]) == ("done", 1)
    assert calls == {"plan": 1, "work": report["parts_done"], "assemble": 1}


@pytest.mark.parametrize("step", ["plan", "work", "assemble"])
def test_a_run_that_breaks_fails_every_report_that_shares_it(casino, table, monkeypatch, step):
    change_step(monkeypatch, step, lambda _: lambda *_: 1 / 0)
    ids = [ask(casino), ask(casino)]
    finish()
    for report in (read(casino, id_) for id_ in ids):
        assert (report["status"], report["error"].split()[0]) == ("failed", "ZeroDivisionError")
    running.forget_unwanted_parts()
    assert not ReportPart.objects.exists()


def test_a_part_that_keeps_losing_its_worker_fails_the_report(casino, table, monkeypatch):
    def lose(*_):
        raise OperationalError

    change_step(monkeypatch, "work", lambda _: lose)
    id_ = ask(casino)
    for _ in range(running.MAX_ATTEMPTS):
        with pytest.raises(OperationalError):
            finish()
    finish()
    assert "stopped 5 times" in read(casino, id_)["error"]


def test_identical_requests_share_one_run_and_others_do_not(casino, table, calls):
    table.play(WIN), casino.table("BJ02")
    other = casino.hire("auditor")
    ids = [ask(casino) for _ in range(3)] + [other.post("/reports", {"kind": "reconciliation"})["id"]]
    empty = ask(casino, table="BJ02")
    finish()
    reports = [read(casino, id_) for id_ in ids]
    assert [each["result"]["rounds"] for each in [*reports, read(casino, empty)]] == [1, 1, 1, 1, 0]
    assert reports[-1]["requested_by"] == other.actor.name
    assert (calls["plan"], calls["assemble"]) == (2, 2)


def test_whoever_asks_after_a_run_began_gets_the_next_one(casino, table, calls):
    table.play(WIN)
    early = ask(casino)
    while Report.objects.get().parts_total - Report.objects.get().parts_done != 1:
        turns.take_step()
    with as_superuser() as cursor:
        cursor.execute("UPDATE tables_seatresult SET due = due + 1")
    late = [ask(casino), ask(casino)]
    turns.take_step()
    late.append(ask(casino))
    assert read(casino, early)["status"] == "done"
    finish()
    assert all(read(casino, id_)["result"]["discrepancies"] for id_ in late)
    assert calls["plan"] == 2


def test_a_request_that_comes_while_the_run_is_planned_does_not_share_it(casino, table, monkeypatch):
    late = []

    def plan_and_be_overtaken(plan):
        def planning(report):
            keys = plan(report)
            if not late:
                casino.table("BJ02")
                late.append(ask(casino))
            return keys

        return planning

    change_step(monkeypatch, "plan", plan_and_be_overtaken)
    ask(casino)
    finish()
    assert len(read(casino, late[0])["result"]["shifts"]) == 2


@pytest.mark.parametrize("steps_before", [0, 1, 2])
@pytest.mark.parametrize("quitter", [0, 1])
def test_cancelling_a_shared_report_leaves_the_other_askers_theirs(
    casino, table, calls, quitter, steps_before
):
    table.play(WIN)
    ids = [ask(casino), ask(casino)]
    for _ in range(steps_before):
        turns.take_step()
    cancelled = casino.auditor.post(f"/reports/{ids[quitter]}/cancel")
    running.forget_unwanted_parts()
    finish()
    assert (cancelled["status"], cancelled["cancelled_by"]) == ("failed", casino.auditor.actor.name)
    assert read(casino, ids[quitter]) == casino.auditor.post(f"/reports/{ids[quitter]}/cancel") == cancelled
    assert (read(casino, ids[1 - quitter])["result"]["rounds"], calls["plan"]) == (1, 1)
    assert casino.auditor.refused(f"/reports/{ids[1 - quitter]}/cancel")[:2] == (409, "report_finished")


def test_the_work_stops_when_its_last_asker_cancels(casino, table, calls, monkeypatch):
    id_ = ask(casino)
    change_step(
        monkeypatch,
        "work",
        lambda work: lambda *a: casino.auditor.post(f"/reports/{id_}/cancel") and work(*a),
    )
    finish()
    running.forget_unwanted_parts()
    assert (calls, read(casino, id_)["result"]) == ({"plan": 1, "work": 1}, None)
    assert not ReportPart.objects.exists()


def test_the_cap_refuses_one_account_and_one_lane_and_never_the_schedule(casino, monkeypatch):
    monkeypatch.setattr(requesting, "MAX_OF_ONE_ACCOUNT", 2)
    monkeypatch.setattr(requesting, "MAX_OF_THE_HOUSE", 3)
    form, colleague = {"kind": "reconciliation"}, casino.hire("auditor")
    first = casino.auditor.post("/reports", form, key="first")
    ask(casino)
    refusal = casino.auditor.call("POST", "/reports", form)
    assert (refusal.status_code, refusal["Retry-After"]) == (429, "10")
    assert refusal.json()["detail"].startswith("You have 2 reconciliations of one day queued or running")
    assert casino.auditor.post("/reports", form, key="first") == first
    colleague.post("/reports", form)
    assert colleague.refused("/reports", form)[:2] == (429, "too_many_reports")

    ask(casino, "cash_log")
    casino.auditor.post("/sign-offs", {"gaming_day": "2024-02-02"})
    schedule.schedule_recent()
    [scheduled] = casino.auditor.all("/reports?scheduled=true")
    assert casino.auditor.refused(f"/reports/{scheduled['id']}/cancel")[:2] == (409, "report_scheduled")
    casino.auditor.post(f"/reports/{first['id']}/cancel")
    colleague.post("/reports", form)


def test_the_cap_holds_for_requests_sent_together(committing_casino, monkeypatch):
    monkeypatch.setattr(requesting, "MAX_OF_THE_HOUSE", 2)
    auditors = [committing_casino.hire("auditor") for _ in range(8)]
    answers = at_once(
        *(lambda each=each: each.call("POST", "/reports", {"kind": "cash_log"}) for each in auditors)
    )
    assert Counter(each.status_code for each in answers) == {202: 2, 429: 6}


def test_workers_and_a_cancel_at_once_do_each_step_once(committing_casino, calls):
    casino = committing_casino
    for code in ("BJ01", "BJ02", "BJ03"):
        casino.table(code).play(WIN)
    quitter, *ids = (ask(casino) for _ in range(4))
    at_once(finish, finish, finish, lambda: casino.auditor.call("POST", f"/reports/{quitter}/cancel"))
    finish()
    reports = [read(casino, id_) for id_ in ids]
    assert [each["result"]["rounds"] for each in reports] == [3, 3, 3]
    assert calls == {"plan": 1, "work": reports[0]["parts_total"], "assemble": 1}
