from functools import partial
from threading import Event

from django.db import connection, transaction

from tables.actors import SYSTEM
from tables.models import Patron
from tables.patrons.register import Merge, merge_patrons
from tests.client import Api
from tests.fixtures import at_once
from tests.stack import wait_until


def add(casino, *cards):
    return casino.pit.post("/patrons", {"name": "Test Patron", "cards": list(cards)})


def test_a_card_given_to_several_patrons_at_once_goes_to_one(committing_casino):
    casino = committing_casino
    on_file, key = [add(casino), add(casino)], casino.cage.key
    asked = [("PATCH", f"/patrons/{each['id']}", {"cards": ["AB1001"]}) for each in on_file]
    asked += [("POST", "/patrons", {"name": "Another", "cards": [card]}) for card in ("ab1001", "AB 1001")]
    answers = at_once(*(partial(Api(key).call, *each) for each in asked))
    assert [each.json()["code"] for each in answers if each.status_code >= 300] == ["card_taken"] * 3
    assert len(casino.pit.all("/patrons?q=ab1001")) == 1
    assert casino.report()["result"]["discrepancies"] == []


def test_two_patrons_merged_into_each_other_at_once_leave_one(committing_casino):
    casino = committing_casino
    one, other, key = add(casino, "1001")["id"], add(casino, "2002")["id"], casino.pit.key
    merges = [(f"/patrons/{one}/merge", {"from": other}), (f"/patrons/{other}/merge", {"from": one})]
    answers = at_once(*(partial(Api(key).call, "POST", *each) for each in merges))
    assert sorted(each.status_code for each in answers) == [200, 409]
    assert [sorted(each["cards"]) for each in casino.pit.all("/patrons")] == [["1001", "2002"]]


def someone_waits_for_a_lock():
    with connection.cursor() as cursor:
        cursor.execute("SELECT FROM pg_locks WHERE NOT granted")
        return cursor.rowcount


def test_a_buy_in_during_a_merge_is_judged_by_both_patrons_cash_debt_and_bar(committing_casino):
    casino = committing_casino
    table, kept, other = casino.table(), add(casino, "1001"), add(casino, "2002")
    casino.cage.post(f"/patrons/{kept['id']}/credit", {"limit": "1000"})
    table.buy_in("6000", player="1001")
    table.buy_in("800", player="1001", tender="marker")
    casino.pit.patch(f"/patrons/{kept['id']}", {"status": "barred"})
    second, merged = casino.table("BJ02"), Event()

    def merge():
        with transaction.atomic():
            merge_patrons(Patron.objects.get(id=kept["id"]), Merge(other=other["id"]), by=SYSTEM)
            merged.set()
            wait_until(lambda: someone_waits_for_a_lock() == 2, seconds=20)

    def buy_in(where, form):
        merged.wait(20)
        return Api(casino.pit.key).post(f"{where.path}/buy-ins", {"player": "2002", **form})

    _, cash, marker = at_once(
        merge,
        partial(buy_in, table, {"amount": "5000"}),
        partial(buy_in, second, {"amount": "300", "tender": "marker"}),
    )
    assert {each["code"] for each in cash["warnings"]} == {
        "barred_patron",
        "cash_log",
        "cash_over_limit",
        "id_needed",
    }
    assert {each["code"] for each in marker["warnings"]} == {"barred_patron", "over_credit_limit"}
    patron = casino.pit.get(f"/patrons/{kept['id']}")
    assert (patron["cash_today"]["in"], patron["credit"]["owed"]) == ("11000.00", "1100.00")
    assert table.reconcile()["discrepancies"] == []
