from datetime import date, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from casino.console.drawings import charts
from casino.console.pages.audit.days import Holdups
from tests.casino.audit.reports.paperwork import ago, buy_in, count, finish, sign_off
from tests.pages import signed_in


def test_win_and_hold_are_charted_and_listed_by_day_and_by_table(casino):
    first, second = casino.table(at=ago(days=3)), casino.table("BJ02", at=ago(days=2))
    buy_in(first, 1000), finish(first, 9200, 1000)
    buy_in(second, 500), finish(second, 9400, 500)
    client = signed_in(casino.auditor)
    page = client.get("/days")
    assert [mark.label for mark in page.context["wins"].marks] == ["200.00", "\N{MINUS SIGN}100.00"]
    assert [mark.label for mark in page.context["holds"].marks] == ["20.0%", "\N{MINUS SIGN}20.0%"]
    assert [code for code, *_ in page.context["tables"]] == ["BJ02", "BJ01"]
    assert "6.7%" in page.text
    assert client.get("/days?table=bj01").context["total"].win == 200_00


def test_a_day_says_what_holds_it_up_and_is_signed_off_once_nothing_does(casino):
    table = casino.table(at=ago(days=40))
    client, day = signed_in(casino.auditor), table.shift["gaming_day"]
    slip = table.slip("fill", 100, signers=())
    assert client.get("/days").context["waiting"] == [(date.fromisoformat(day), Holdups(open=1, slips=1))]
    assert f"/slips/{slip['id']}" in client.get(f"/days/{day}").text
    for role in ("cage", "security", "dealer"):
        getattr(casino, role).post(f"/slips/{slip['id']}/signatures", {})
    table.close(10100)
    assert "not yet counted at BJ01" in client.post(f"/days/{day}").text
    count(table, 0, 0)
    for _ in range(2):
        assert client.post(f"/days/{day}", {"note": "<b>seen</b>", "once": "tap"}).status_code == 302
    assert "&lt;b&gt;seen" in client.get(f"/days/{day}").text
    assert client.get("/days").context["waiting"] == []


def test_a_day_that_holds_only_a_correction_is_listed_too(casino):
    table = casino.table(at=ago(days=3))
    finish(table, 10000, 0), sign_off(table)
    casino.pit.post(f"/shifts/{table.shift['id']}/closer", {"chips": {"1": 9990}, "reason": "miscounted"})
    client = signed_in(casino.auditor)
    page = client.get("/days")
    assert page.context["rows"][0] == (page.context["today"], None, None, Holdups())
    assert "miscounted" in client.get(f"/days/{page.context['today']}").text


@pytest.mark.parametrize(
    ("query", "says"),
    [
        ("", "No shift was opened"),
        ("from_day=2020-01-01&to_day=2024-01-01", "366 days at most"),
        ("to_day=0001-01-01", "from 1970"),
        ("to_day=soon", "valid date"),
        ("table=BJ99", "No table has this code"),
    ],
)
def test_a_span_without_figures_says_why(casino, query, says):
    assert says in signed_in(casino.auditor).get(f"/days?{query}").text


@pytest.mark.parametrize("path", ["/days", "/ledger", "/ledger/entries", "/ledger/accounts/cage"])
def test_more_tables_take_no_more_queries(casino, path):
    client, counts = signed_in(casino.auditor), []
    for codes in (["BJ01"], ["BJ02", "BJ03"]):
        for code in codes:
            casino.table(code).slip("fill", 100)
        with CaptureQueriesContext(connection) as queries:
            assert client.get(path).status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]


@pytest.mark.parametrize("values", [[0], [None], [-7], [1, None, 10**15, -(10**14)], range(-100, 266)])
def test_a_chart_keeps_every_mark_within_its_frame(values):
    readings = [charts.Reading(date(2024, 1, 1) + timedelta(day), each) for day, each in enumerate(values)]
    chart = charts.over_days(readings, str, str, 100)
    assert len(chart.marks) == sum(each is not None for each in values)
    assert (chart.zero, "0") in chart.levels
    for mark in chart.marks:
        assert charts.TOP <= mark.y <= charts.BOTTOM
        assert charts.LEFT <= mark.left < mark.left + mark.width <= charts.RIGHT
