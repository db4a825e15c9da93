"""What waits for what."""

import shutil
from datetime import date, timedelta
from threading import Event, Semaphore

import pytest

from casino.audit.models import Report
from casino.audit.reports import turns
from casino.celery import SPARE_PROCESSES
from tests.casino.audit.reports.test_running import ask, change_step, finish, read
from tests.casino.operations.deployment import Deployment
from tests.fixtures import OPENER, at_once
from tests.notation import WIN, round_of
from tests.stack import wait_until


def year_to(day):
    return {"from_day": str(date.fromisoformat(day) - timedelta(365)), "to_day": day}


def test_shorter_reports_overtake_a_long_one_that_has_begun(casino, table):
    year = ask(casino, **year_to(table.shift["gaming_day"]))
    turns.take_step(), turns.take_step()
    day, short = ask(casino), ask(casino, "exceptions")
    finish()
    assert [str(each.id) for each in Report.objects.order_by("finished_at")] == [short, day, year]


def test_a_worker_has_a_process_for_each_slot_and_one_more():
    assert len(turns.LANES_WITH_A_SLOT) + 2 == SPARE_PROCESSES


def test_parts_that_never_end_hold_up_only_their_own_lane(committing_casino, monkeypatch, settings):
    """Each thread is a process of one worker."""
    casino, settings.TASK_WORKERS = committing_casino, 2
    today = casino.table().shift["gaming_day"]
    casino.table("BJ02"), casino.table("BJ03")
    stuck, let_go = Semaphore(0), Event()

    def slow_for_a_range(work):
        def working(report, key):
            if report.from_day != report.to_day:
                stuck.release()
                let_go.wait(30)
            return work(report, key)

        return working

    def meanwhile():
        try:
            assert stuck.acquire(timeout=30)
            assert stuck.acquire(timeout=30)
            assert not turns.take_step()
            ids = ask(casino), ask(casino, "cash_log", **year_to(today))
            finish()
            return [read(casino, id_)["status"] for id_ in (*ids, year)]
        finally:
            let_go.set()

    change_step(monkeypatch, "work", slow_for_a_range)
    year = ask(casino, **year_to(today))
    turns.take_step()
    assert at_once(finish, finish, meanwhile)[2] == ["done", "done", "running"]
    finish()
    assert read(casino, year)["status"] == "done"


@pytest.mark.long
@pytest.mark.parametrize("broker", ["database", "redis-server"])
def test_a_real_worker_full_of_reconciliations_runs_a_short_report_and_the_periodic_tasks(tmp_path, broker):
    if broker != "database" and not shutil.which(broker):
        pytest.skip(f"{broker} is not installed")
    with Deployment(tmp_path) as house:
        if broker != "database":
            house.start_broker(broker)
        house.start_database()
        for part in ("web", "worker", "beat"):
            house.serve(part, part)
        admin, pit, auditor = (
            house.client(
                "web", house.machine("shell").command("createkey", role, "--role", role).stdout.strip()
            )
            for role in ("admin", "pit", "auditor")
        )
        admin.post("/rulesets", {"code": "shoe", "preset": "shoe"})
        admin.post("/tables", {"code": "BJ01", "ruleset": "shoe"})
        today = pit.post("/tables/BJ01/shifts", {"chips": OPENER})["gaming_day"]
        pit.post("/tables/BJ01/shoes", {})
        pit.post("/tables/BJ01/rounds", round_of(WIN))
        stuck = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
        with house.connect("pitbook") as holder, house.connect("pitbook") as database, holder.transaction():
            holder.execute("LOCK tables_seatresult")  # stops each reconciliation at today's round
            for days in range(1, 10):
                days_back = {"from_day": str(date.fromisoformat(today) - timedelta(days)), "to_day": today}
                auditor.post("/reports", {"kind": "reconciliation", **days_back})
            wait_until(lambda: database.execute(stuck).fetchone() == (1,))
            auditor.post("/reports", {"kind": "reconciliation"})
            wait_until(lambda: database.execute(stuck).fetchone() == (2,))
            auditor.report(kind="trial_balance")

            database.execute("INSERT INTO django_session VALUES ('expired', '', '2020-01-01')")
            house.parts["worker"].python(
                "from casino.celery import app; app.send_task('casino.audit.tasks.sweep')"
            )
            wait_until(lambda: not database.execute("SELECT FROM django_session").rowcount)
            auditor.post("/sign-offs", {"gaming_day": "2024-02-02"})
            wait_until(lambda: auditor.get("/reports?scheduled=true")["results"], seconds=45)
        wait_until(lambda: all(each["status"] == "done" for each in auditor.get("/reports")["results"]))
