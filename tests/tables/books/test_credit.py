import pytest

from tables.models import House, Record
from tests.fixtures import at_once

WHY = {"reason": "mistyped"}


def patron_with(casino, limit, *cards):
    patron = casino.cage.post("/patrons", {"name": "Maria Lopez", "cards": list(cards)})["id"]
    if limit:
        casino.cage.post(f"/patrons/{patron}/credit", {"limit": limit})
    return patron


def marker(table, amount, player="1001", **more):
    return table.buy_in(amount, tender="marker", player=player, **more)


def codes(exchange):
    return [each["code"] for each in exchange["warnings"] if "credit" in each["code"]]


def correct(casino, exchange, **right):
    return casino.pit.post(f"/exchanges/{exchange['id']}/correct", WHY | right)


def test_a_marker_past_the_limit_of_all_a_patrons_cards_is_a_warning_and_a_finding(casino, table):
    patron = patron_with(casino, "1000", "AB1001", "2002")
    assert codes(marker(table, "600", "ab 1001")) == codes(marker(table, "400", "2002")) == []
    assert codes(marker(table, "50", "2002")) == ["over_credit_limit"]
    [found] = casino.pit.all("/findings")
    assert (found["code"], found["amount"]) == ("over_credit_limit", "50.00")
    assert (found["patron"], found["player"]) == (patron, "2002")
    assert table.reconcile()["discrepancies"] == []


def test_a_credit_line_is_needed_from_the_houses_first_limit_on(casino, table):
    casino.admin.patch("/house", {"enforce_credit": True})
    without = patron_with(casino, None, "1001")
    assert codes(marker(table, "10")) == []
    casino.admin.patch("/house", {"enforce_credit": False})
    casino.cage.post(f"/patrons/{patron_with(casino, '500', '2002')}/credit", {"limit": None})
    for player in ("1001", "a stranger", None):
        assert codes(marker(table, "20", player)) == ["no_credit_line"]
    found = casino.pit.all("/findings?code=no_credit_line&order=oldest")
    assert [(each["patron"], each["amount"]) for each in found] == [
        (without, "20.00"),
        *[(None, "20.00")] * 2,
    ]


def test_a_correction_is_held_against_the_limit_only_if_it_adds_to_someones_debt(casino, table):
    patron_with(casino, "1000", "1001", "1002")
    patron_with(casino, "100", "2002")
    entry = marker(table, "900")
    casino.pit.post(f"/markers/{entry['marker']}/repayments", {"tender": "cash", "amount": "200"})
    for right, expected in [
        ({"amount": "1200"}, []),
        ({"amount": "1500"}, ["over_credit_limit"]),
        ({"amount": "1400"}, []),
        ({"player": "1002"}, []),
        ({"player": "2002"}, ["over_credit_limit"]),
        ({"player": "3003"}, ["no_credit_line"]),
    ]:
        entry = correct(casino, entry, **right)
        assert codes(entry) == expected, right
    assert codes(correct(casino, table.buy_in("150", player="2002"), tender="marker")) == [
        "over_credit_limit"
    ]
    assert [amount for _, amount in casino.findings()] == ["300.00", "1100.00", "1200.00", "50.00"]
    assert table.reconcile()["discrepancies"] == []


def test_an_enforcing_house_refuses_and_writes_nothing(casino, table):
    patron_with(casino, "1000", "1001")
    casino.admin.patch("/house", {"enforce_credit": True})
    first, cash = marker(table, "1000"), table.buy_in("5", player="1001")
    records = Record.objects.count()
    form = {"amount": "0.01", "tender": "marker", "player": "1001"}
    for path, sent, code in [
        (f"{table.path}/buy-ins", form, "over_credit_limit"),
        (f"{table.path}/buy-ins", form | {"player": "2002"}, "no_credit_line"),
        (f"/exchanges/{first['id']}/correct", WHY | {"amount": "1001"}, "over_credit_limit"),
        (f"/exchanges/{first['id']}/correct", WHY | {"player": "2002"}, "no_credit_line"),
        (f"/exchanges/{cash['id']}/correct", WHY | {"tender": "marker"}, "over_credit_limit"),
    ]:
        assert casino.pit.refused(path, sent)[:2] == (409, code)
    assert (Record.objects.count(), House.objects.get().markers_issued) == (records, 1)
    assert table.reconcile()["discrepancies"] == []


@pytest.mark.parametrize("enforced", [False, True])
def test_two_markers_at_two_tables_cannot_both_slip_under_one_limit(committing_casino, enforced):
    casino = committing_casino
    casino.admin.patch("/house", {"enforce_credit": enforced})
    desks = [(casino.hire("pit"), casino.table(code)) for code in ("BJ01", "BJ02")]
    for card in "1234":
        patron_with(casino, "1000", f"{card}-BJ01", f"{card}-BJ02")

        def ask(pit, table, card=card):
            form = {"amount": "600", "tender": "marker", "player": f"{card}-{table.code}"}
            return lambda: pit.call("POST", f"{table.path}/buy-ins", form)

        answers = at_once(*(ask(*desk) for desk in desks))
        assert sorted(each.status_code for each in answers) == [201, 409 if enforced else 201]
    assert casino.findings() == ([] if enforced else [("over_credit_limit", "200.00")] * 4)
    numbers = sorted(each["number"] for each in casino.pit.all("/markers"))
    assert numbers == list(range(1, 5 if enforced else 9))
