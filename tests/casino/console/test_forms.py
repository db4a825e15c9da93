"""What every form does with what was typed."""

import re

import pytest
from django.db import OperationalError
from django.test import Client

from casino.audit.models import Refusal
from casino.console.forms.fields import plain_amount, plain_denominations
from casino.error_views import server_error
from tables.errors import Invalid
from tables.models import Exchange, Slip
from tests.pages import PASSWORD, signed_in, with_password


def answer_on(page):
    return re.search(r'name="sure" value="(\w+)"', page.text)[1]


def test_a_redemption_of_far_more_than_patrons_hold_asks_first(casino):
    casino.table().buy_in("500")
    cage, redeemed = signed_in(casino.cage), Exchange.objects.filter(table=None, kind="redemption")
    asked = cage.post("/cage/redeem", {"amount": "5,000"})
    assert "5,000.00 is far more than the 500.00" in asked.text
    other = cage.post("/cage/redeem", {"amount": "50,000", "sure": answer_on(asked)})
    assert "50,000.00 is far more" in other.text
    assert not redeemed.exists()
    assert not Refusal.objects.exists()
    assert cage.post("/cage/redeem", {"amount": "500", "once": "a"}).status_code == 302
    assert cage.post("/cage/redeem", {"amount": "500", "once": "a"}).status_code == 302
    assert cage.post("/cage/redeem", {"amount": "5,000", "sure": answer_on(asked)}).status_code == 302
    assert sorted(each.amount for each in redeemed) == [500_00, 5000_00]


def test_a_form_that_is_sent_twice_is_announced_once(casino, table):
    pit, form = signed_in(casino.pit), {"amount": "500", "tender": "cash"}
    for token in ("page-1", "page-1"):
        pit.post("/tables/BJ01/buy-in", form | {"once": token})
    [message] = pit.get("/floor").context["messages"]
    assert "recorded once" in str(message)
    for token in ("page-2", "page-3"):
        pit.post("/tables/BJ01/buy-in", form | {"once": token})
    assert len(pit.get("/floor").context["messages"]) == 2


def test_only_its_sender_learns_that_a_form_was_recorded(casino, table):
    pit, asked = signed_in(casino.pit), {"once": ["good", "refused", "never\0"]}
    pit.post("/tables/BJ01/buy-in", {"amount": "500", "tender": "cash", "once": "good"})
    pit.post("/tables/BJ01/buy-in", {"amount": "-5", "tender": "cash", "once": "refused"})
    assert pit.get("/session/recorded", asked).json() == {"recorded": ["good"]}
    assert signed_in(casino.cage).get("/session/recorded", asked).json() == {"recorded": []}


@pytest.mark.parametrize(("site", "status"), [("testserver", 302), ("elsewhere.example", 403)])
def test_a_form_from_before_the_last_sign_in_leads_back_to_its_page(casino, site, status):
    client, page = Client(enforce_csrf_checks=True), f"http://{site}/cage/sell"
    token = str(client.get("/sign-in").context["csrf_token"])
    client.post(
        "/sign-in", {"name": with_password(casino.cage), "password": PASSWORD, "csrfmiddlewaretoken": token}
    )
    answer = client.post(
        "/cage/sell",
        {"amount": "5", "csrfmiddlewaretoken": token},
        headers={"Referer": page, "Accept": "text/html"},
    )
    assert (answer.status_code, answer.get("Location", page)) == (status, page)
    assert not Exchange.objects.exists()


@pytest.mark.parametrize(
    ("mine", "theirs", "said"),
    [
        ("close", "coverage", "Recorded in this shift: was Every round, is now <b>Some rounds"),
        ("coverage", "coverage", "Recorded in this shift: was Every round, is now <b>Some rounds"),
        ("opener", "opener", "Opener: was 10,000.00, is now <b>175.00"),
    ],
)
def test_a_shifts_form_from_a_stale_tab_says_what_changed(casino, table, mine, theirs, said):
    pit, shift = signed_in(casino.pit), f"/shifts/{table.shift['id']}"
    form = {"coverage": "full", "roll": "false", "chips:25": "4", "reason": "Miscounted"}
    form["opened_with"] = pit.get(f"{shift}/{mine}").context["form"]["opened_with"].value()
    assert pit.post(
        f"{shift}/{theirs}", form | {"coverage": "partial", "chips:25": "7", "opened_with": ""}
    ).url
    asked = pit.post(f"{shift}/{mine}", form)
    assert said in asked.text
    assert pit.post(f"{shift}/{mine}", asked.context["form"].data.dict()).status_code == 302


def test_the_page_for_a_database_that_is_away_leads_back_to_the_form(rf):
    request = rf.post("/cage/sell", headers={"Referer": "http://testserver/cage/sell", "Accept": "text/html"})
    try:
        raise OperationalError
    except OperationalError:
        page = server_error(request)
    assert page.status_code == 503
    assert 'href="http://testserver/cage/sell">Back to the form' in page.text


def test_an_amount_is_read_in_one_way():
    typed = [" 1,250 ", "$1,250.50", "€ 1,000,000", "12.5", "0.500", "\N{MINUS SIGN}$5", "1250.000", "6 to 5"]
    read = ["1250", "1250.50", "1000000", "12.5", "0.500", "-5", "1250.000", "6 to 5"]
    assert [plain_amount(each) for each in typed] == read


@pytest.mark.parametrize(
    "typed", ["12,50", "1,2,3", "5.000", "1.250,50", "1.000.000", "1 000", "0,500", "1'000", "1,2500", "25,"]
)
def test_an_amount_that_could_mean_two_things_is_refused(typed):
    with pytest.raises(Invalid, match="more than one way"):
        plain_amount(typed)


@pytest.mark.parametrize("typed", ["25,100,500", "1 5 25,100", "1,5,25", "2,50 5", "1 5.000"])
def test_denominations_that_run_together_are_refused(typed):
    with pytest.raises(Invalid, match="one chip"):
        plain_denominations(typed)


@pytest.mark.parametrize(
    ("other", "count", "said"),
    [
        ("25,100,500", "1", "not the value of one chip"),
        ("5.000", "1", "not the value of one chip"),
        ("5000", "", "how many 5000 chips"),
        ("5000", "2.5", "how many 5000 chips"),
        ("", "2", "under Other"),
        ("0", "2", "above zero"),
    ],
)
def test_other_chips_that_cannot_be_read_are_refused_and_stay_as_typed(casino, table, other, count, said):
    form = {"kind": "fill", "chips:25": "20", "chips-other": other, "chips-count": count}
    page = signed_in(casino.pit).post("/tables/BJ01/slip", form)
    assert said in page.text
    assert f'name="chips-other" value="{other}"' in page.text
    assert not Slip.objects.exists()
