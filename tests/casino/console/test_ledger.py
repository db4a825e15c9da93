import html
import re

from tests.fixtures import as_superuser
from tests.notation import LOSS, WIN
from tests.pages import signed_in


def test_a_statement_leads_to_its_shift_and_to_each_round(casino, table):
    rounds = table.play(WIN, 25), table.play(LOSS, 100)
    client = signed_in(casino.auditor)
    assert "10,075.00" in client.get("/ledger?table=bj01&prefix=tray").text
    assert [each.code for each, _ in client.get("/ledger").context["rows"] if ":" in each.code] == [
        "tray:BJ01"
    ]
    page = client.get("/ledger/accounts/tray:BJ01").text
    assert f"/shifts/{table.shift['id']}" in page
    entries = client.get(html.unescape(re.search(r'href="([^"]+)">2 rounds', page)[1]))
    assert re.findall(r"/rounds/([\w-]{36})", entries.text) == [each["id"] for each in reversed(rounds)]
    assert client.get("/ledger/accounts/tray:BJ99").status_code == 404


def test_the_trial_balance_names_an_account_that_was_changed_from_outside(casino, table):
    client = signed_in(casino.auditor)
    assert "The books balance." in client.get("/ledger/trial-balance").text
    with as_superuser() as cursor:
        cursor.execute("UPDATE ledger_account SET balance = balance + 1 WHERE code = 'tray:BJ01'")
    page = client.get("/ledger/trial-balance")
    assert "do not balance" in page.text
    assert [each.code for each in page.context["differing"]] == ["tray:BJ01"]
