"""What holds for every page."""

import re
import time

import pytest
from django.test import Client

from casino.console import urls  # noqa: F401 (it fills the table of pages)
from casino.console.site.routing import PAGES
from casino.staff.models import SignIn
from ledger.ids import new_id
from tables.actors import MACHINE_ROLES, Role
from tests.notation import WIN, events
from tests.pages import PASSWORD, signed_in, with_password

MARKUP = "<script>alert(1)</script>"


def address(path, id_=None, code="BJ01"):
    values = {"code": code, "id": str(id_ or new_id()), "account": "tray:BJ01"}
    return "/" + re.sub(r"<(\w+):\w+>", lambda part: values.get(part[1], "1"), path)


def sign_in(client, name, password=PASSWORD, path="/sign-in"):
    return client.post(path, {"name": name, "password": password})


def test_every_page_wants_a_sign_in(db):
    assert {Client().get(address(each.path))["Location"].partition("?")[0] for each in PAGES} == {"/sign-in"}


@pytest.mark.long
@pytest.mark.parametrize(
    "role",
    [
        pytest.param(role, marks=() if role == Role.PIT else pytest.mark.long)
        for role in Role
        if role not in MACHINE_ROLES
    ],
)
def test_no_page_shows_a_hole_card_or_markup_or_a_link_that_the_role_may_not_follow(casino, role):
    table = casino.table(dealer=MARKUP)
    settled = casino.pit.post(
        f"{table.path}/rounds",
        {"bets": [{"seat": 1, "amount": 10, "player": MARKUP}], "events": events(f"{WIN}:1=0")},
    )
    papers = [table.buy_in("50", player=MARKUP, tender="marker"), table.slip("fill", 5, signers=[])]
    live = table.play("TS KH 6D QD")
    ids = [
        settled["id"],
        live["id"],
        settled["findings"][0]["id"],
        table.shift["id"],
        papers[0]["marker"],
        *(each["id"] for each in papers),
    ]
    client, links = signed_in(casino.hire(role)), set()
    for each in PAGES:
        for path in {address(each.path, id_) for id_ in ids}:
            response = client.get(path)
            assert response.status_code == 403 or role in each.right.roles, path
            text = response.getvalue().decode(errors="replace")
            if "zip" not in response["Content-Type"]:
                assert not re.search(r"\bQD\b|queen of diamonds", text), path
            if "html" in response["Content-Type"]:
                assert not re.search(r"<script>| style=| on[a-z]+=", text), path
            assert "default-src 'none'" in response["Content-Security-Policy"]
            if response.status_code == 200:
                links.update(re.findall(r'<a [^>]*href="(/[^"#]*)', text))
    followed = {
        link: client.get(link.replace("&amp;", "&")).status_code
        for link in links
        if not link.startswith("/api/")
    }
    assert {link: status for link, status in followed.items() if status >= 400} == {}


def test_a_form_needs_its_csrf_token(casino):
    assert sign_in(Client(enforce_csrf_checks=True), with_password(casino.pit)).status_code == 403


def test_five_wrong_passwords_lock_a_name_out_until_an_admin_resets_it(casino):
    name, client = with_password(casino.pit), Client()
    for _ in range(5):
        assert b"do not match" in sign_in(client, name.upper(), "wrong").content
    assert b"Too many wrong passwords" in sign_in(client, name).content
    new = casino.admin.post(f"/accounts/{casino.pit.actor.id}/password")["password"]
    assert sign_in(client, name, new, "/sign-in?next=//elsewhere.example")["Location"] == "/"
    outcomes = list(SignIn.objects.filter(purpose="sign_in").order_by("id").values_list("outcome", flat=True))
    assert outcomes == ["refused"] * 5 + ["locked_out", "accepted"]


def test_a_page_that_refreshes_itself_does_not_keep_a_sign_in_alive(casino, monkeypatch):
    client, start = signed_in(casino.pit), time.time()
    statuses = []
    for minutes, headers in ((10, {}), (20, {"X-Poll": "1"}), (26, {})):
        monkeypatch.setattr(
            "casino.console.site.routing.time.time", lambda minutes=minutes: start + 60 * minutes
        )
        statuses.append(client.get("/floor", headers=headers).status_code)
    assert statuses == [200, 200, 302]


def test_a_new_password_ends_the_accounts_other_sign_ins(casino):
    name, here, there = with_password(casino.pit), Client(), Client()
    sign_in(here, name), sign_in(there, name)
    assert (
        b"too common"
        in here.post(
            "/password", {"password": PASSWORD, "new": "password123", "again": "password123"}
        ).content
    )
    here.post("/password", {"password": PASSWORD, "new": "nine lives of felt", "again": "nine lives of felt"})
    assert [each.get("/floor").status_code for each in (here, there)] == [200, 302]


def test_a_switched_off_account_is_signed_out(casino):
    client = signed_in(casino.pit)
    casino.admin.patch(f"/accounts/{casino.pit.actor.id}", {"active": False})
    assert client.get("/floor").status_code == 302
