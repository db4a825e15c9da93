import pytest
from django.test import Client

from casino.audit.models import Refusal
from tests.casino.audit.reports.paperwork import run
from tests.notation import round_of
from tests.pages import PASSWORD, signed_in, with_password


def exceptions(casino, source):
    return next(each["items"] for each in run(casino, "exceptions")["groups"] if each["source"] == source)


def test_failures_and_lockouts_reach_the_page_the_api_and_the_exceptions(casino):
    for _ in range(6):
        Client().post("/sign-in", {"name": "<b>Eve", "password": "wrong"})
    page = signed_in(casino.auditor).get("/logs?outcome=refused")
    assert page.text.count("&lt;b&gt;Eve") == 5
    outcomes = [each["outcome"] for each in casino.auditor.all("/sign-ins?name=<B>eve&limit=4")]
    assert outcomes == ["locked_out", *["refused"] * 5]
    assert [each["code"] for each in exceptions(casino, "lockouts")] == [
        "locked_out",
        "tried_while_locked_out",
    ]


def test_failures_with_a_sign_in_between_them_are_no_lockout(casino):
    name = with_password(casino.pit)
    for password in (*"abc", PASSWORD, *"de"):
        Client().post("/sign-in", {"name": name, "password": password})
    assert exceptions(casino, "lockouts") == []


def test_a_changed_password_is_an_exception(casino):
    with_password(casino.pit)
    signed_in(casino.pit).post(
        "/password", {"password": PASSWORD, "new": "a newer phrase", "again": "a newer phrase"}
    )
    assert "password_changed" in [each["code"] for each in exceptions(casino, "access_changes")]


def test_what_was_sent_is_shown_unless_it_could_hold_a_live_card(casino, table):
    client = signed_in(casino.auditor)
    casino.pit.refused(f"{table.path}/buy-ins", {"amount": "<lots>"})
    casino.pit.refused(f"{table.path}/rounds", round_of("TS 9H KD 8C stand:5"))
    buy_in, cards = (client.get(f"/logs/refusals/{each.id}").text for each in Refusal.objects.order_by("at"))
    assert "&lt;lots&gt;" in buy_in
    assert "Withheld" in cards
    assert "&quot;8C" not in cards
    assert len(client.get("/logs/refusals?table=BJ01").context["rows"]) == 2


@pytest.mark.parametrize("path", ["/days", "/reports", "/ledger", "/sheets", "/logs", "/logs/refusals"])
def test_the_back_office_is_the_auditors(casino, path):
    assert signed_in(casino.auditor).get(path).status_code == 200
    assert signed_in(casino.pit).get(path).status_code == 403
