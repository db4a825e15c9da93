from functools import partial
from threading import Barrier

import pytest
from django.db import IntegrityError

from tables.journal import locked_table
from tests.client import Api
from tests.fixtures import at_once
from tests.notation import WIN, events, round_of


def posts(casino, path, bodies, key=None):
    secret = casino.pit.key
    return at_once(*(partial(Api(secret).call, "POST", path, body, key=key) for body in bodies))


def test_concurrent_retries_of_one_key_take_effect_once(committing_casino):
    casino = committing_casino
    table = casino.table()
    for key, path, body, status in [
        ("whole", f"{table.path}/rounds", round_of(WIN), 201),
        ("begun", f"{table.path}/rounds", round_of(""), 201),
        ("card", f"{table.path}/events", {"events": events("TS")}, 200),
    ]:
        answers = posts(casino, path, [body] * 6, key)
        assert {(each.status_code, each.json()["id"]) for each in answers} == {
            (status, answers[0].json()["id"])
        }
        assert sum("Idempotent-Replayed" not in each for each in answers) == 1
    assert [(each["number"], each["position"]) for each in casino.pit.all("/rounds")] == [(2, 1), (1, 6)]
    assert casino.balance("tray:BJ01") == "9990.00"


def test_writers_at_one_table_take_turns(committing_casino):
    casino = committing_casino
    table = casino.table()
    answers = posts(casino, f"{table.path}/rounds", [round_of("T 9 K 8 stand:1 settle")] * 8)
    assert sorted(each.json()["number"] for each in answers) == list(range(1, 9))
    assert sorted(each.status_code for each in posts(casino, f"{table.path}/rounds", [round_of("")] * 4)) == [
        201,
        409,
        409,
        409,
    ]
    answers = posts(
        casino, f"{table.path}/events", [{"events": events(card), "position": 0} for card in "2345"]
    )
    assert sorted(each.status_code for each in answers) == [200, 409, 409, 409]
    result = table.reconcile()
    assert (result["discrepancies"], result["win"]["paid"]) == ([], "-80.00")


def test_without_the_tables_lock_two_writers_collide(committing_casino, monkeypatch):
    table = committing_casino.table()
    both_have_read, load = Barrier(2), locked_table.LockedTable.__init__

    def load_then_wait(*args):
        load(*args)
        both_have_read.wait(5)

    monkeypatch.setattr(locked_table, "_LOCK", locked_table._LOCK.replace("FOR NO KEY UPDATE", ""))
    monkeypatch.setattr(locked_table.LockedTable, "__init__", load_then_wait)
    with pytest.raises(IntegrityError):
        posts(committing_casino, f"{table.path}/rounds", [round_of(WIN)] * 2)


def test_a_reconciliation_is_consistent_while_the_table_plays(committing_casino):
    casino = committing_casino
    table, device, _ = casino.table(), casino.device, casino.auditor
    device.checked = False

    def deal():
        for _ in range(25):
            device.post(f"{table.path}/rounds", round_of("T 9"))
            device.post(f"{table.path}/events", {"events": events("K 8 stand:1 settle")})

    _, results = at_once(deal, lambda: [table.reconcile() for _ in range(6)])
    for result in results:
        assert result["discrepancies"] == []
        assert result["win"]["due"] == f"{-10 * result['rounds']}.00"
