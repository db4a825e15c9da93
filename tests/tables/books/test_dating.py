from datetime import timedelta

import pytest
from django.utils import timezone


def ahead(**span):
    return (timezone.now() + timedelta(**span)).isoformat()


@pytest.fixture
def today(casino):
    return casino.auditor.get("/house")["gaming_day"]


def test_a_shift_dated_next_year_is_todays_and_takes_no_other_along(casino, today):
    table = casino.table(at=ahead(days=365))
    casino.pit.post(f"/shifts/{table.shift['id']}/dealers", {"dealer": "D-2"})
    closed = table.close(10000, roll=True, at=ahead(seconds=0))
    rolled = casino.pit.get(f"/shifts/{closed['rolled_into']}")
    assert (closed["gaming_day"], rolled["gaming_day"], rolled["dealer"]) == (today, today, "D-2")
    assert rolled["opened_at"] == closed["closed_at"] < closed["opened_at"]
    assert casino.findings() == [("dated_ahead", None)]
    assert table.reconcile()["discrepancies"] == []


def test_every_paper_dated_ahead_is_a_finding_of_today(casino, table, today):
    later, shift = {"at": ahead(days=2)}, f"/shifts/{table.shift['id']}"
    bought = table.buy_in("100", tender="marker", **later)
    slip = table.slip("fill", 100, **later)
    sold = casino.cage.post("/cage/purchases", {"amount": "5", **later})
    casino.cage.post(f"/markers/{bought['marker']}/transfer", later)
    casino.dealer.post(f"{shift}/signatures", later)
    casino.pit.post(f"{shift}/dealers", {"dealer": "D-2", **later})
    rolled = table.close(10000, roll=True, **later)["rolled_into"]
    casino.count.post(f"{shift}/counts", {"cash": 0, **later})
    found = casino.auditor.all("/findings?order=oldest")
    assert [(each["code"], each["gaming_day"]) for each in found] == [("dated_ahead", today)] * 8
    assert [each["subject"] for each in found[:3]] == [bought["id"], slip["id"], sold["id"]]
    assert sold["gaming_day"] == casino.pit.get(f"/shifts/{rolled}")["gaming_day"] == today
    assert table.reconcile()["discrepancies"] == []


def test_a_clock_that_is_a_little_fast_is_no_finding(casino):
    casino.table(at=ahead(seconds=60)).buy_in("100", at=ahead(seconds=60))
    assert casino.findings() == []
