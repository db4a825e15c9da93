"""Papers that are entered after their shift has closed."""

import re
from html import unescape

import pytest
from django.urls import reverse

from tests.page_forms import filled_in
from tests.pages import signed_in

INSIDE_THE_FIRST, BETWEEN, INSIDE_THE_SECOND = "2026-01-05T21:00", "2026-01-05T22:30", "2026-01-05T23:30"


@pytest.fixture
def pit(casino):
    return signed_in(casino.pit)


@pytest.fixture
def shifts(past):
    """One from 20:00 to 22:00, with a marker and a short payout; and one that is open since 23:00."""
    first = past.shift["id"]
    past.marker = past.buy_in("500", tender="marker", player="P-1")["marker"]
    past.short = past.play("AS 9H KD 8C settle:1=10")["findings"][0]["id"]
    past.close(9490, at="2026-01-05T22:00:00Z")
    return first, past.open({"1": 9490}, at="2026-01-05T23:00:00Z")["id"]


def paper(table, kind):
    """Its page, its path in the API, what both take, and the list that it shows up in."""
    return {
        "buy-in": (
            reverse("buy_in", args=["BJ01"]),
            "/tables/BJ01/buy-ins",
            {"amount": "200", "tender": "cash"},
            "/exchanges",
        ),
        "slip": (reverse("request_slip", args=["BJ01"]), "/tables/BJ01/slips", {"kind": "fill"}, "/slips"),
        "repayment": (
            reverse("repay_marker", args=[table.marker]),
            f"/markers/{table.marker}/repayments",
            {"amount": "100", "tender": "cash", "table": "BJ01"},
            "/exchanges",
        ),
        "make-good": (
            reverse("make_good", args=[table.short]),
            f"/findings/{table.short}/make-good",
            {"table": "BJ01"},
            "/exchanges",
        ),
    }[kind]


every_paper = pytest.mark.parametrize("kind", ["buy-in", "slip", "repayment", "make-good"])


def offered(response):
    return re.findall(r'name="shift" value="([^"]+)"', response.text)


def link(response, words):
    return unescape(re.search(rf'href="([^"]+)"[^>]*>{words}<', response.text)[1])


@every_paper
def test_a_paper_timed_in_an_earlier_shift_waits_until_its_shift_is_chosen(casino, past, shifts, pit, kind):
    page, _, form, listed = paper(past, kind)
    form |= {"chips:100": "5", "at": INSIDE_THE_FIRST}
    before = casino.pit.all(listed)
    for unanswered in (form, form | {"at": BETWEEN}, form | {"shift": "nonsense"}):
        assert offered(pit.post(page, unanswered)) == list(shifts)
    assert casino.pit.all(listed) == before

    assert "A late entry" in pit.post(page, form | {"shift": shifts[0]}, follow=True).text
    assert casino.pit.all(listed)[0]["shift"] == shifts[0]
    assert past.reconcile()["discrepancies"] == []


@every_paper
def test_the_api_books_it_to_the_open_shift_with_a_finding(casino, past, shifts, kind):
    _, path, form, _ = paper(past, kind)
    chips = {"chips": {"100": 5}} if kind == "slip" else {}
    assert casino.pit.post(path, form | chips | {"at": "2026-01-06T20:59:00+23:59"})["shift"] == shifts[1]
    assert len(casino.findings("dated_in_earlier_shift")) == 1


def test_a_shift_that_was_chosen_or_fits_the_time_raises_no_question_or_finding(casino, past, shifts, pit):
    page, _, form, _ = paper(past, "buy-in")
    assert pit.post(page, form | {"at": INSIDE_THE_SECOND}).status_code == 302
    assert pit.post(page, form | {"at": INSIDE_THE_FIRST, "shift": shifts[1]}).status_code == 302
    assert len(casino.pit.all(f"/buy-ins?shift={shifts[1]}")) == 2
    assert casino.findings("dated_in_earlier_shift") == []


def test_a_closed_shifts_page_leads_to_each_late_paper_and_to_mending_it(casino, past, shifts, pit):
    home = reverse("shift", args=[shifts[0]])
    page, when = pit.get(home), {"at": INSIDE_THE_FIRST}
    buy_in = {"amount": "200", "tender": "cash"}
    assert (
        offered(pit.post(link(page, "Late buy-in"), buy_in | {"at": INSIDE_THE_SECOND})) == list(shifts)[::-1]
    )
    assert pit.post(link(page, "Late buy-in"), buy_in | when).url == home
    pit.post(link(page, "Late fill or credit"), {"kind": "fill", "chips:100": "5"} | when)
    repay = link(pit.get(link(page, "Late repayment")), "Repay")
    assert pit.post(repay, {"amount": "100", "tender": "cash"} | when).url == home

    entries = casino.pit.all("/exchanges")
    assert [each["shift"] for each in entries + casino.pit.all("/slips")] == [shifts[0]] * 4
    mends = [
        reverse(name, args=[each["id"]])
        for name in ("correct_exchange", "reverse_exchange")
        for each in entries
    ]
    page = pit.get(home).text
    assert [each for each in mends if each not in page] == []


def test_a_signed_off_shift_is_not_offered(casino, past, pit):
    first = past.shift["id"]
    past.close(10000, at="2026-01-05T22:00:00Z")
    past.count("0")
    casino.auditor.post("/sign-offs", {"gaming_day": "2026-01-05"})
    second, page = past.open()["id"], reverse("buy_in", args=["BJ01"])
    asked = pit.post(page, {"amount": "200", "tender": "cash", "at": INSIDE_THE_FIRST})
    assert (offered(asked), "signed off" in asked.text) == ([second], True)
    assert "Late buy-in" not in pit.get(reverse("shift", args=[first])).text
    assert pit.get(page, {"shift": first}).status_code == 409


def test_the_moment_of_a_closer_lies_in_its_shift_for_the_console_and_the_api(casino, past, shifts, pit):
    page, path, form, _ = paper(past, "buy-in")
    assert "is inside another shift" in pit.post(page, form | {"at": "2026-01-05T22:00"}).text
    casino.pit.post(path, form | {"at": "2026-01-05T22:00:00Z"})
    assert len(casino.findings("dated_in_earlier_shift")) == 1


@pytest.mark.parametrize("kind", ["repayment", "make-good"])
def test_a_closed_table_is_offered_only_for_a_late_paper(casino, past, shifts, pit, kind):
    page, _, form, listed = paper(past, kind)
    assert filled_in(pit.get(page))["table"] == "BJ01"
    casino.pit.post(f"/shifts/{shifts[1]}/close", {"chips": {"1": 9490}})
    casino.table("BJ02")
    shown = pit.get(page)
    in_use, _, closed = shown.text.partition("<optgroup")
    assert filled_in(shown)["table"] == ""
    assert 'value="BJ02"' in in_use
    assert 'value="BJ01"' in closed
    assert 'value="BJ01"' not in in_use
    assert pit.post(page, form | {"at": INSIDE_THE_FIRST, "shift": shifts[0]}).status_code == 302
    assert casino.pit.all(listed)[0]["shift"] == shifts[0]
