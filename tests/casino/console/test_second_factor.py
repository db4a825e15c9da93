"""The second factor, as a person meets it in the console."""

import base64
import re
import time
from copy import deepcopy
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace
from typing import get_args

import pyotp
import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import connection
from django.test import Client
from django.utils import timezone

from casino.console.site.routing import PAGES
from casino.staff import codes
from casino.staff.models import Account, SignIn
from tables.actors import Role
from tables.house import ConsoleRole
from tests.casino.console.test_frame import address
from tests.casino.console.test_logs import exceptions
from tests.fixtures import at_once
from tests.page_forms import filled_in
from tests.pages import PASSWORD, signed_in, with_password
from tests.phone import SET_UP, Phone, recovery_codes_in

CODE, RENEW, REMOVE = "/sign-in/code", "/second-factor/recovery-codes", "/second-factor/remove"


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """The time that codes are checked against. It stands still until a test moves it."""
    clock = SimpleNamespace(seconds=1_800_000_000)
    clock.now = lambda: datetime.fromtimestamp(clock.seconds, UTC)
    monkeypatch.setattr(codes, "timezone", clock)
    return clock


class Person:
    """Has set up a second factor on `desk`, where they are still signed in."""

    def __init__(self, api, clock):
        self.id, self.name, self.clock = api.actor.id, with_password(api), clock
        self.desk = signed_in(api)
        self.phone = Phone(self.desk.get(SET_UP).text)
        self.recovery = recovery_codes_in(self.send(SET_UP, self.code()).text)

    def code(self, ahead=0):
        return self.phone.code(ahead, now=self.clock.seconds)

    def next_code(self):
        self.clock.seconds += 30
        return self.code()

    def send(self, path, code, password=PASSWORD):
        return self.desk.post(path, {"code": code, "password": password})

    def past_password(self, client=None, query=""):
        client = client or Client()
        answer = client.post(f"/sign-in{query}", {"name": self.name, "password": PASSWORD})
        assert answer["Location"] == CODE + query
        return client

    def gets_in_with(self, code):
        client = self.past_password()
        client.post(CODE, {"code": code})
        return is_signed_in(client)


@pytest.fixture
def pat(casino, clock):
    return Person(casino.pit, clock)


def is_signed_in(client):
    return client.get("/password").status_code == 200


def twin_of(client):
    """The same browser, before the answer to its first tap."""
    twin = Client()
    twin.cookies = deepcopy(client.cookies)
    return twin


@pytest.mark.parametrize(
    ("seconds", "code"),
    [(59, "94287082"), (1111111109, "07081804"), (1234567890, "89005924"), (20000000000, "65353130")],
)
def test_the_vectors_of_rfc_6238_in_their_last_six_digits(clock, seconds, code):
    clock.seconds = seconds
    assert codes.step_of(code[-6:], pyotp.TOTP(base64.b32encode(b"1234567890" * 2).decode())) == seconds // 30


def test_it_is_switched_on_only_by_the_password_and_a_right_code(casino, clock):
    with_password(casino.pit)
    desk, elsewhere = signed_in(casino.pit), signed_in(casino.pit)
    phone = Phone(desk.get(SET_UP).text)
    assert Phone(desk.get(SET_UP).text).key == phone.key != Phone(elsewhere.get(SET_UP).text).key
    right, old = (phone.code(ahead, now=clock.seconds) for ahead in (0, -2))
    for code, password in ((old, PASSWORD), (right, "wrong"), ("", PASSWORD)):
        refused = desk.post(SET_UP, {"code": code, "password": password})
        assert (refused.status_code, Phone(refused.text).key, filled_in(refused)["code"]) == (
            422,
            phone.key,
            "",
        )
    assert casino.admin.all("/accounts?second_factor=true") == []

    assert len(set(recovery_codes_in(desk.post(SET_UP, {"code": right, "password": PASSWORD}).text))) == 10
    [listed] = casino.admin.all("/accounts?second_factor=true")
    assert (listed["id"], listed["second_factor"], listed["recovery_codes_left"]) == (
        casino.pit.actor.id,
        True,
        10,
    )
    assert (is_signed_in(desk), is_signed_in(elsewhere)) == (True, False)
    assert (
        desk.get(SET_UP).status_code == desk.post(SET_UP, {"code": "1", "password": "x"}).status_code == 302
    )
    assert casino.pit.get("/me")


def test_a_used_or_old_code_does_not_sign_in(pat, clock):
    assert not pat.gets_in_with(pat.code()), "the one typed at set-up"
    clock.seconds += 300
    assert not pat.gets_in_with(pat.code(-2))
    assert not pat.gets_in_with(pat.code(2))
    assert pat.gets_in_with(pat.code())
    assert not pat.gets_in_with(pat.code())
    assert not pat.gets_in_with(pat.code(-1)), "older than the last one used"
    clock.seconds += 60
    assert pat.gets_in_with(pat.code(-1)), "it changed while it was typed"


def test_a_code_is_read_however_it_is_spaced(pat):
    for form in (" {} {} ", "{}-{}", "{}\N{NO-BREAK SPACE}{}"):
        code = pat.next_code()
        assert pat.gets_in_with(form.format(code[:3], code[3:]))
    assert pat.gets_in_with(pat.recovery[0].upper().replace("-", " "))
    client = pat.past_password()
    assert {client.post(CODE, {"code": bad}).status_code for bad in ("", "-", "é٣", "a\0", "9" * 200)} == {
        422
    }


@pytest.mark.parametrize("kind", ["app", "recovery"])
def test_one_code_sent_from_two_browsers_at_once_signs_one_in(committing_casino, clock, kind):
    pat = Person(committing_casino.pit, clock)
    code = pat.next_code() if kind == "app" else pat.recovery[0]
    clients = [pat.past_password() for _ in range(3)]
    at_once(*(lambda each=each: each.post(CODE, {"code": code}) for each in clients))
    assert sorted(map(is_signed_in, clients)) == [False, False, True]


def test_a_double_tap_throws_nobody_out_and_is_no_failure(committing_casino, clock):
    def twice(client, path, typed):
        typed = filled_in(client.get(path)) | typed
        twins = [twin_of(client), twin_of(client)]
        answers = at_once(*(lambda each=each: each.post(path, typed) for each in twins))
        answers.append(client.post(path, typed))
        assert all(map(is_signed_in, (client, *twins)))
        [(status, shown)] = {(each.status_code, tuple(recovery_codes_in(each.text))) for each in answers}
        return status, shown

    pat = Person(committing_casino.pit, clock)
    tablet = pat.past_password()
    assert twice(tablet, CODE, {"code": pat.next_code()}) == (302, ())
    _, renewed = twice(tablet, RENEW, {"code": pat.next_code(), "password": PASSWORD})
    assert twice(tablet, REMOVE, {"code": renewed[0], "password": PASSWORD}) == (302, ())
    pat.phone = Phone(tablet.get(SET_UP).text)
    assert len(twice(tablet, SET_UP, {"code": pat.code(), "password": PASSWORD})[1]) == 10
    assert not SignIn.objects.filter(outcome="refused")


def test_wrong_codes_lock_out_whatever_right_passwords_come_between(casino, table, clock):
    dealer, pit = Person(casino.dealer, clock), signed_in(casino.pit)
    signature = {"paper": "opener", "shown": 10000_00, "signer": dealer.name, "password": PASSWORD}
    Client().post("/sign-in", {"name": dealer.name, "password": "wrong"})
    for code in (dealer.code(-5), "aaaa-bbbb-cccc-dddd"):
        assert not dealer.gets_in_with(code)
    assert pit.post(f"/shifts/{table.shift['id']}/countersign", signature).status_code == 302
    assert dealer.send(REMOVE, dealer.code(-5)).status_code == 422
    waiting = dealer.past_password()
    assert not dealer.gets_in_with(dealer.code(-5))

    assert "Too many wrong" in waiting.post(CODE, {"code": dealer.next_code()}).text
    assert "Too many wrong" in Client().post("/sign-in", {"name": dealer.name, "password": PASSWORD}).text
    assert [each["detail"].partition(",")[0] for each in exceptions(casino, "lockouts")] == [
        "5 wrong passwords or codes in a row",
        "Turned away without checking the code",
        "Turned away without checking the password",
    ]
    assert [(each["purpose"], each["outcome"]) for each in casino.auditor.all("/sign-ins?order=oldest")][
        2:7
    ] == [
        ("sign_in", "code_needed"),
        ("code", "refused"),
        ("sign_in", "code_needed"),
        ("recovery_code", "refused"),
        ("signature", "accepted"),
    ]


def test_a_right_code_ends_the_run_of_failures_and_so_does_time(casino, pat, monkeypatch):
    for _ in range(2):
        assert not any(pat.gets_in_with(pat.code(-5)) for _ in range(4))
        assert pat.gets_in_with(pat.next_code())
    assert exceptions(casino, "lockouts") == []
    assert not any(pat.gets_in_with(pat.code(-5)) for _ in range(5))
    later = timezone.now() + timedelta(minutes=15)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert pat.gets_in_with(pat.next_code())


def test_between_password_and_code_nobody_is_signed_in_and_the_next_page_waits(casino, pat):
    tablet, query = signed_in(casino.cage), "?next=%2Fslips%3Fstatus%3Dpending"
    before = tablet.session.session_key
    pat.past_password(tablet, query)
    assert tablet.session.session_key != before
    assert {tablet.get(address(each.path))["Location"].partition("?")[0] for each in PAGES} == {"/sign-in"}
    to_recovery = re.search(r'href="(\?[^"]*)', tablet.get(CODE + query).text)[1].replace("&amp;", "&")
    assert tablet.post(CODE + to_recovery, {"code": pat.recovery[0]})["Location"] == "/slips?status=pending"
    assert tablet.get(f"{CODE}?next=//elsewhere.example")["Location"] == "/"


@pytest.mark.parametrize("ending", ["time", "password", "switched_off", "reset", "cancelled"])
def test_the_wait_for_the_code_ends(casino, pat, monkeypatch, ending):
    tablet, account, later = pat.past_password(), f"/accounts/{pat.id}", time.time() + 301
    match ending:
        case "time":
            monkeypatch.setattr("casino.console.site.code_step.time.time", lambda: later)
        case "password":
            casino.admin.post(f"{account}/password")
        case "switched_off":
            casino.admin.patch(account, {"active": False})
            casino.admin.patch(account, {"active": True})
        case "reset":
            casino.admin.post(f"{account}/second-factor/reset")
        case "cancelled":
            tablet.post("/sign-out")
    assert (
        tablet.post(f"{CODE}?next=/floor", {"code": pat.next_code()})["Location"] == "/sign-in?next=%2Ffloor"
    )
    assert not is_signed_in(tablet)


def test_a_recovery_code_is_good_once_and_until_it_is_renewed(pat):
    assert pat.gets_in_with(pat.recovery[0])
    assert not pat.gets_in_with(pat.recovery[0])
    assert "9 recovery codes left" in pat.desk.get("/second-factor").text
    assert pat.send(RENEW, pat.recovery[0]).status_code == 422
    assert pat.send(RENEW, pat.recovery[1], "wrong").status_code == 422
    renewed = recovery_codes_in(pat.send(RENEW, pat.recovery[1]).text)
    assert "10 recovery codes left" in pat.desk.get("/second-factor").text
    assert not pat.gets_in_with(pat.recovery[2])
    assert pat.gets_in_with(renewed[2])


@pytest.mark.parametrize("way", ["console", "api", "command"])
def test_a_reset_ends_sessions_and_a_lockout_and_leaves_the_password(casino, pat, way):
    path, tablet = f"/accounts/{pat.id}/second-factor/reset", Client()
    assert not any(pat.gets_in_with(pat.code(-5)) for _ in range(5))
    match way:
        case "console":
            signed_in(casino.admin).post(path)
        case "api":
            assert casino.admin.post(path)["second_factor"] is False
        case "command":
            call_command("resetsecondfactor", pat.name.upper())
    assert not is_signed_in(pat.desk)
    tablet.post("/sign-in", {"name": pat.name, "password": PASSWORD})
    assert is_signed_in(tablet)
    assert casino.admin.refused(path, {}) == (409, "no_second_factor", None)
    with pytest.raises(CommandError, match="has no second factor"):
        call_command("resetsecondfactor", pat.name)


def test_neither_a_new_password_nor_an_admins_own_screen_takes_it_away(casino, clock):
    admin = Person(casino.admin, clock)
    assert admin.desk.post(f"/accounts/{admin.id}/second-factor/reset")["Location"] == "/second-factor"
    assert casino.admin.post(f"/accounts/{admin.id}/password")["second_factor"]


def test_each_change_is_journalled_and_reconciled_and_no_secret_is_stored_in_the_clear(casino, pat, clock):
    typed = pat.next_code()
    renewed = recovery_codes_in(pat.send(RENEW, typed).text)
    assert pat.send(REMOVE, renewed[0][::-1]).status_code == 422
    with connection.cursor() as cursor:
        for model in apps.get_models():
            cursor.execute(f"SELECT each::text FROM {model._meta.db_table} each")
            stored = str(cursor.fetchall()).replace("-", "")
            for secret in (pat.phone.key, *pat.recovery, *renewed, renewed[0][::-1]):
                assert secret.replace("-", "") not in stored, model
    assert pat.phone.key not in str(dict(pat.desk.session))

    pat.send(REMOVE, renewed[0])
    assert is_signed_in(pat.desk)
    assert Person(casino.pit, clock).phone.key != pat.phone.key
    casino.admin.post(f"/accounts/{pat.id}/second-factor/reset")
    listed = [each for each in exceptions(casino, "access_changes") if each["by"] != "(system)"]
    assert [(each["code"], each["by"]) for each in listed] == [
        ("second_factor_added", pat.name),
        ("recovery_codes_renewed", pat.name),
        ("second_factor_removed", pat.name),
        ("second_factor_added", pat.name),
        ("second_factor_reset", casino.admin.actor.name),
    ]
    Person(casino.cage, clock)
    today = casino.admin.get("/house")["gaming_day"]
    assert casino.report(gaming_day=today)["result"]["discrepancies"] == []
    Account.objects.filter(id=casino.cage.actor.id).update(has_second_factor=False)
    [found] = casino.report(gaming_day=today)["result"]["discrepancies"]
    assert "has_second_factor" in found["detail"]


def test_with_another_secret_key_only_recovery_codes_work(pat, settings):
    settings.SECRET_KEY = "another one"
    assert "secret key has changed" in pat.past_password().post(CODE, {"code": pat.next_code()}).text
    assert pat.gets_in_with(pat.recovery[0])


def test_a_role_that_needs_one_reaches_only_the_set_up_even_in_an_open_session(casino, table, clock):
    with_password(casino.pit)
    desk, cage = signed_in(casino.pit), signed_in(casino.cage)
    assert casino.admin.get("/house")["second_factor_roles"] == []
    casino.admin.patch("/house", {"second_factor_roles": ["pit", "auditor", "pit"]})
    assert "second_factor_roles from [] to" in exceptions(casino, "set_up_changes")[-1]["detail"]
    for path in {address(each.path) for each in PAGES} - {SET_UP}:
        assert desk.get(path)["Location"].startswith(f"{SET_UP}?next="), path
        assert desk.post(path, headers={"HX-Request": "true"}).status_code == 401, path
    assert is_signed_in(cage)

    led_to = desk.post("/tables/BJ01/buy-in", {"amount": "5", "tender": "cash"})["Location"]
    shown = desk.get(led_to).text
    assert "Not recorded. Set up a second factor" in shown
    assert casino.pit.all("/buy-ins") == []
    done = desk.post(led_to, {"code": Phone(shown).code(now=clock.seconds), "password": PASSWORD})
    assert 'href="/tables/BJ01/buy-in">Continue' in done.text
    assert is_signed_in(desk)
    desk.post(REMOVE, {"code": recovery_codes_in(done.text)[0], "password": PASSWORD})
    assert desk.get("/floor")["Location"].startswith(SET_UP)


def test_the_settings_page_requires_it_of_any_role_that_has_a_password(casino):
    people = [
        role for role in Role if casino.admin.post("/accounts", {"name": role, "role": role})["password"]
    ]
    assert set(get_args(ConsoleRole)) == set(people)
    admin = signed_in(casino.admin)
    form = filled_in(admin.get("/set-up/house")) | {"name": "Royal"}
    for chosen in (["cage", "pit"], []):
        admin.post("/set-up/house", form | {"second_factor_roles": chosen, "once": "", "opened_with": ""})
        assert casino.admin.get("/house")["second_factor_roles"] == chosen
