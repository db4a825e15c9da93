import re
from html import unescape

from django.urls import reverse

from tests.casino.console.test_paperwork import signature_of
from tests.pages import signed_in
from tests.tables.books.test_credit import WHY, marker, patron_with
from tests.tables.books.test_write_offs import GONE, in_cage


def hidden(page):
    return {
        name: unescape(value)
        for name, value in re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', page.text)
    }


def test_the_cage_sets_a_limit_sees_its_history_and_undoes_nothing_from_a_stale_page(casino):
    cage, patron = signed_in(casino.cage), patron_with(casino, None, "1001")
    address = reverse("set_credit_limit", args=[patron])
    stale = hidden(cage.get(address))
    cage.post(address, hidden(cage.get(address)) | {"limit": "5,000", "reason": "Bank reference"})
    assert cage.post(address, stale | {"limit": "100"}).status_code == 422
    assert casino.cage.get(f"/patrons/{patron}")["credit"]["limit"] == "5000.00"
    cage.post(address, hidden(cage.get(address)) | {"limit": ""})
    assert re.search(r">None<.*5,000.00.*Bank reference", cage.get(address).text, re.DOTALL)


def test_a_write_off_is_signed_on_the_same_tablet_and_a_double_tap_counts_once(casino, table):
    own_signature = signature_of(casino.cage)
    cage, path = signed_in(casino.cage), in_cage(casino, table)
    assert 'value="check"' in cage.get(f"{path}/repay").text
    confirm = cage.post(f"{path}/write-off", GONE, follow=True)
    assert "Waiting for a second person" in cage.get("/markers").text
    own = cage.post(f"{path}/confirm", hidden(confirm) | own_signature)
    assert "Another person must confirm" in own.text
    second = hidden(confirm) | signature_of(casino.pit)
    for _ in range(2):
        assert "1,000.00 is written off" in cage.post(f"{path}/confirm", second, follow=True).text
    assert "owed on marker 1 again" in cage.post(f"{path}/reverse-write-off", WHY, follow=True).text


def test_a_stale_page_does_not_confirm_a_later_asking(casino, table):
    casino.admin.patch("/house", {"enforce_credit": True})
    pit, cage, entry = signed_in(casino.pit), signed_in(casino.cage), marker(table, "1000")
    path, right = f"/markers/{entry['marker']}", {"amount": "900", "player": "1001", "tender": "marker"}
    asked = pit.post(f"/exchanges/{entry['id']}/correct", WHY | right, follow=True)
    assert "correct marker 1 to 900.00" in asked.text
    stale = hidden(cage.get(f"{path}/confirm"))
    pit.post(f"{path}/withdraw", hidden(pit.get(f"{path}/withdraw")))
    assert "The reversal is asked for" in pit.post(f"/exchanges/{entry['id']}/reverse", WHY, follow=True).text
    assert "Open the marker again" in cage.post(f"{path}/confirm", stale).text
    assert casino.pit.get(path)["owed"] == "1000.00"
    pit.post(f"{path}/withdraw", hidden(pit.get(f"{path}/withdraw")))
    pit.post(f"/exchanges/{entry['id']}/correct", WHY | right)
    cage.post(f"{path}/confirm", hidden(cage.get(f"{path}/confirm")))
    assert casino.pit.get(path)["owed"] == "900.00"
    assert table.reconcile()["discrepancies"] == []
