"""The role of other systems: what it is kept from, and that the ledger which it gets is whole."""

import json
import re
from collections import Counter
from decimal import Decimal

import pytest
from django.core.management import CommandError, call_command

from casino.api.routing import ROUTES
from casino.audit.protection.closed_shoes import _raise as raise_lead
from casino.audit.protection.following import follow_journals
from tables.actors import Role
from tables.models import Shoe
from tables.protection.running_scores import Lead
from tests import coupons
from tests.client import Api
from tests.notation import WIN

HIDDEN = {
    "the first buy-in": "731.00",
    "the buy-in that was corrected": "413.00",
    "a correction's reason": "fourteen",
    "the marker": "290.00",
    "the cash that the two boxes should hold": "1664.00",
    "the first shift's buy-ins": "1335.00",
    "its coupons": "37.00",
    "its rundown": "9236",
    "the win at its rundown": "33.00",
    "its closer, which is the next opener": "8623",
    "that closer as an amount": "8623.00",
    "what its tray is short": "57.00",
    "one counter's figure": "1041.00",
    "the open shift's buy-in": "619.00",
    "the tray that its closer should find": "8004.00",
    "the lead": "card_counting",
    "the patron's name": "Qvortrup",
    "the patron's ID": "QQ7654321",
    "the burn card": "3C",
}
IN_PLAY = {"the hole card": "QS", "a waiting draw": "4D"}


def a_night(casino, table):
    """Leaves a box that one counter has counted, and rolled from its shift an open one. Gives the first shift."""
    patron = {"name": "Zyxwa Qvortrup", "cards": ["1001"], "id_document": "Passport QQ7654321"}
    casino.cage.post(
        f"/patrons/{casino.pit.post('/patrons', patron)['id']}/credit", {"limit": "999", "reason": "-"}
    )
    table.new_shoe(burn=["3C"])
    table.play(WIN, bets=[{"seat": 1, "amount": "10", "player": "1001"}])
    table.buy_in("731", player="1001")
    casino.pit.post(f"/shifts/{table.shift['id']}/rundowns", {"chips": {"1": 9236}})
    mistyped = table.buy_in("413")
    casino.pit.post(
        f"/exchanges/{mistyped['id']}/correct", {"amount": "314", "reason": "It was three fourteen"}
    )
    table.buy_in("290", player="1001", tender="marker")
    for face_value in ("15", "22"):
        coupons.play(table, coupons.LOSS, face_value)
    table.slip("fill", 5)
    casino.pit.post(f"{table.path}/rating-slips", {"player": "1001", "seat": 2, "average_bet": "50"})
    first = table.close(8623, roll=True)
    casino.counters[0].post(f"/shifts/{first['id']}/counts", {"cash": "1041"})
    table.shift = casino.pit.get(f"/shifts/{first['rolled_into']}")
    table.buy_in("619")
    return first


def everything_read_by(client, ids):
    """The answers of every GET that the role may call, with every id and account."""
    accounts = [each["code"] for each in client.all("/ledger/accounts")]
    client.checked, answers = False, []
    for route in ROUTES:
        if route.method == "GET" and client.actor.role in route.right.roles:
            wanted = ids.get(route.path.removeprefix("/ledger").split("/")[1], ["none"])
            paths = {
                route.path.format(code="BJ01", number=1, id=id_, account=account)
                for id_ in wanted
                for account in accounts
            }
            answers += [client.call("GET", path) for path in sorted(paths)]
            assert answers[-1].status_code < 300 or client.actor.role == Role.AUDITOR, route.path
    return " ".join(each.getvalue().decode(errors="replace") for each in answers)


def found_in(text, hidden):
    """Each as a whole word, of either sign, so that none turns up by chance inside an id or a time."""
    return {
        what for what, word in hidden.items() if re.search(rf"(?<![\w.-])-?{re.escape(word)}(?![\w.-])", text)
    }


def test_a_reader_finds_no_secret_card_lead_personal_detail_or_blind_figure(casino, table):
    a_night(casino, table)
    follow_journals(60)
    shoe = Shoe.objects.get(id=table.shoe["id"])
    raise_lead(
        Lead(code="card_counting", detail="", sample=9, chance=0.001, player="1001"),
        shoe,
        shoe.shift.gaming_day,
    )
    table.play("TS 9H 6D QS")
    assert casino.device.post(f"{table.path}/draws", {"card": "4D"})["status"] == "waiting"
    lists = ("/shifts", "/rounds", "/shoes", "/rating-slips", "/ledger/entries")
    ids = {path.split("/")[-1]: [each["id"] for each in casino.auditor.all(path)] for path in lists}

    assert found_in(everything_read_by(casino.reader, ids), HIDDEN | IN_PLAY) == set()
    assert found_in(everything_read_by(casino.auditor, ids), HIDDEN) == set(HIDDEN)


def ledger_of(client):
    accounts = client.all("/ledger/accounts?limit=5")
    assert [client.get(f"/ledger/accounts/{each['code']}") for each in accounts] == accounts
    return accounts, client.all("/ledger/entries?order=oldest&limit=4"), client.get("/ledger/trial-balance")


def test_a_reader_is_told_of_every_entry_and_its_books_balance(casino, table):
    a_night(casino, table)
    accounts, entries, trial = ledger_of(casino.reader)
    whole = casino.auditor.all("/ledger/entries?order=oldest")
    assert entries == [
        each
        if each["kind"] in ("opener", "round", "fill")
        else each | {"withheld": True, "transfers": [], "memo": ""}
        for each in whole
    ]
    added_up = Counter()
    for transfer in (transfer for each in entries for transfer in each["transfers"]):
        added_up[transfer["target"]] += Decimal(transfer["amount"])
        added_up[transfer["source"]] -= Decimal(transfer["amount"])
    for listed in (accounts, trial["accounts"]):
        assert {each["code"]: Decimal(each["balance"]) for each in listed} == {
            each["code"]: added_up[each["code"]] for each in accounts
        }
        assert {each["code"].removesuffix(":BJ01") for each in listed if each.get("withheld")} == {
            *("tray", "players", "over_short", "drop", "patrons_cash", "markers", "patrons_credit")
        }
    assert trial["balanced"]
    assert set(trial["totals"].values()) == {"0.00"}


def test_the_count_gives_a_reader_the_auditors_answers_and_its_reversal_takes_them_back(casino, table):
    first = a_night(casino, table)
    paths = ["/shifts", f"/shifts/{first['id']}/rundowns", f"/ledger/entries?shift={first['id']}"]
    second, earlier = casino.reader.all("/shifts")
    assert (earlier["opener"], earlier["closer"], second["opener"]) == ("10000.00", None, None)
    assert casino.reader.all(paths[1])[0]["withheld"]

    casino.counters[1].post(f"/shifts/{first['id']}/counts", {"cash": "1041"})
    second, earlier = casino.reader.all("/shifts")
    assert (second["opener"], second["buy_ins"], earlier["buy_ins"]) == ("8623.00", None, "1335.00")
    table.close(8004), table.count("619")
    assert ledger_of(casino.reader) == ledger_of(casino.auditor)
    assert [casino.reader.all(path) for path in paths] == [casino.auditor.all(path) for path in paths]

    casino.auditor.post(f"/shifts/{table.shift['id']}/counts/reverse", {"reason": "The wrong box"})
    assert "619.00" not in json.dumps([ledger_of(casino.reader), casino.reader.all("/shifts")])


def test_unrecorded_play_is_withheld_too(casino):
    casino.table(coverage="none").close(9123)
    [shift] = casino.reader.all("/shifts")
    assert "877.00" in json.dumps(casino.auditor.all("/shifts"))
    assert "877.00" not in json.dumps([shift, ledger_of(casino.reader)])


def test_a_reader_has_a_key_for_the_whole_house_and_no_password(casino, table, capsys):
    account = casino.admin.post("/accounts", {"name": "loyalty", "role": "reader"})
    assert account["password"] is None
    assert casino.admin.refused(f"/accounts/{account['id']}/password")[:2] == (409, "device_account")
    with pytest.raises(CommandError, match="A reader has no password"):
        call_command("resetpassword", "loyalty")
    assert casino.admin.refused("/keys", {"account": "loyalty", "table": "BJ01"}) == (
        400,
        "invalid",
        "/table",
    )
    call_command("createkey", "loyalty", role="reader")
    assert Api(capsys.readouterr().out.strip()).get("/me")["role"] == "reader"
