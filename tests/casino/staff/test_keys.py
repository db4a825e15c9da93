import pytest
from django.core.management import CommandError, call_command

from casino.staff.first_run import welcome
from casino.staff.models import Account
from tests.client import Api
from tests.database import tables_holding


def test_a_key_is_shown_once_and_stored_nowhere(casino):
    account = casino.admin.post("/accounts", {"name": "night pit", "role": "pit"}, key="a")
    issued = casino.admin.post("/keys", {"account": "night pit"}, key="k")
    assert Api(issued["key"]).get("/me")["badge"] == "night pit"
    assert casino.admin.post("/keys", {"account": "night pit"}, key="k") == issued | {"key": None}
    assert casino.admin.post("/accounts", {"name": "night pit", "role": "pit"}, key="a")["password"] is None
    assert tables_holding(issued["key"], account["password"]) == []


def test_a_revoked_key_or_a_switched_off_account_stops_at_once(casino):
    [key] = casino.admin.all(f"/keys?account={casino.pit.actor.name}")
    casino.admin.post(f"/keys/{key['id']}/revoke")
    casino.admin.patch(f"/accounts/{casino.device.actor.id}", {"active": False})
    assert [each.call("GET", "/me").status_code for each in (casino.pit, casino.device)] == [401, 401]


def test_an_admin_cannot_lock_themselves_out(casino):
    refusal = casino.admin.refused(f"/accounts/{casino.admin.actor.id}", {"active": False}, method="PATCH")
    assert refusal[:2] == (409, "own_account")


def test_createkey_prints_a_working_key_alone(table, capsys):
    for _ in range(2):
        call_command("createkey", "shoe 1", role="device", table="BJ01")
        assert Api(capsys.readouterr().out.removesuffix("\n")).get("/me")["table"] == "BJ01"
    with pytest.raises(CommandError, match="has the role device"):
        call_command("createkey", "shoe 1", role="admin")
    with pytest.raises(CommandError, match="no table BJ99"):
        call_command("createkey", "shoe 2", role="device", table="BJ99")
    assert table.casino.admin.all("/accounts?name=shoe 2") == []


def test_only_the_first_start_shows_a_sign_in(db):
    assert Api(welcome("http://here")[-1].split()[-1]).get("/me")["role"] == "admin"
    assert len(welcome("http://here")) == 1


def test_resetpassword_prints_a_password_that_works(casino, capsys):
    name = casino.admin.actor.name
    call_command("resetpassword", name.upper())
    assert Account.objects.get(name=name).check_password(capsys.readouterr().out.strip())
    with pytest.raises(CommandError, match="no account nobody"):
        call_command("resetpassword", "nobody")
