from datetime import timedelta

from django.utils import timezone

from casino.audit import tasks
from casino.audit.reports import schedule
from tests.coupons import count
from tests.fixtures import at_once
from tests.notation import WIN
from tests.pages import signed_in


def opened(casino, code="BJ01", days_ago=1):
    return casino.table(code, at=(timezone.now() - timedelta(days_ago)).isoformat())


def occasions(casino):
    """Of all that is scheduled once the periodic tasks have run, twice."""
    for _ in range(2):
        tasks.tend_reports(), tasks.sweep()
    return [each["occasion"] for each in casino.auditor.all("/reports?order=oldest")]


def test_a_day_is_reconciled_when_it_ends_when_its_last_box_is_counted_and_at_sign_off(casino):
    first, last = opened(casino), opened(casino, "BJ02")
    day = first.shift["gaming_day"]
    assert occasions(casino) == ["day_ended"]
    last.play(WIN)
    first.close(10000), last.close(9990), first.count("0")
    assert occasions(casino) == ["day_ended"]
    last.count("0")
    assert occasions(casino) == ["day_ended", "counted"]
    casino.auditor.post("/sign-offs", {"gaming_day": day})
    assert occasions(casino) == ["day_ended", "counted", "signed_off"]

    latest, _, earliest = (each["id"] for each in casino.auditor.all(f"/reports?gaming_day={day}"))
    result = casino.auditor.get(f"/reports/{latest}")["result"]
    assert (result["standing"], result["replayed"]) == ("signed_off", 1)
    browser = signed_in(casino.auditor)
    for page in (f"/days/{day}", f"/reports/{earliest}"):
        assert f'href="/reports/{latest}"' in browser.get(page).text
    assert "No discrepancy" in browser.get(f"/days/{day}").text
    assert "a later reconciliation" not in browser.get(f"/reports/{latest}").text


def test_each_recount_of_a_day_long_past_is_an_occasion(casino):
    table = opened(casino, days_ago=100)
    table.close(10000), table.count("0")
    expected = ["counted"]
    for signs_off in (True, False):
        assert occasions(casino) == expected
        casino.auditor.post(f"/shifts/{table.shift['id']}/counts/reverse", {"reason": "a bill was stuck"})
        assert occasions(casino) == expected
        table.count("0")
        expected.append("counted")
        if signs_off:
            casino.auditor.post("/sign-offs", {"gaming_day": table.shift["gaming_day"]})
            expected.append("signed_off")
    assert occasions(casino) == expected


def test_a_recount_that_changes_only_the_coupons_is_an_occasion(casino):
    table = opened(casino)
    table.close(10000)
    count(table, 25, 20, 20)
    assert occasions(casino) == ["counted"]
    for counter in reversed(casino.counters):
        counter.post(f"/shifts/{table.shift['id']}/counts", {"cash": 0, "coupons": 25})
    assert occasions(casino) == ["counted", "counted"]


def test_a_figure_that_only_confirms_the_count_is_no_occasion(casino):
    table, (one, other) = opened(casino), casino.counters
    table.close(10000)
    for counter, cash in ((one, "1000"), (other, "900"), (one, "900"), (other, "900")):
        counter.post(f"/shifts/{table.shift['id']}/counts", {"cash": cash})
        schedule.schedule_recent()
    assert occasions(casino) == ["counted"]


def test_a_day_that_is_counted_before_it_ends_is_reconciled_once_after_it(casino, table, monkeypatch):
    table.close(10000), table.count("0")
    assert occasions(casino) == []
    tomorrow = timezone.now() + timedelta(1)
    monkeypatch.setattr(timezone, "now", lambda: tomorrow)
    assert occasions(casino) == ["counted"]


def test_workers_that_look_at_once_schedule_each_occasion_once(committing_casino):
    table = opened(committing_casino)
    table.close(10000), table.count("0")
    committing_casino.auditor.post("/sign-offs", {"gaming_day": table.shift["gaming_day"]})
    at_once(*[schedule.schedule_recent, schedule.catch_up] * 3)
    assert sorted(occasions(committing_casino)) == ["counted", "signed_off"]
