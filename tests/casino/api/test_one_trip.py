"""Play that is worked out from memory: whatever has changed meanwhile must stop its one statement."""

from contextlib import contextmanager
from copy import deepcopy

import pytest
from django.db import OperationalError, connection, connections
from django.test.utils import CaptureQueriesContext

from casino import lock_waits
from casino.staff.models import Account, ApiKey
from ledger import sql
from tables.models import Record, Round
from tables.rounds import cache, optimistic
from tests.fixtures import at_once
from tests.notation import LOSS, WIN, codes, events, round_of

CLOSING = {"events": events(f"{WIN}:1=15")}
WRITTEN = "tables_record tables_finding tables_round tables_seatresult tables_shift tables_shoe tables_table"


def statements(api, path, body, key=None):
    with CaptureQueriesContext(connection) as captured:
        api.post(path, body, key=key)
    return len([query for query in captured if "SAVEPOINT" not in (query["sql"] or "")])


def everything():
    tables = [*WRITTEN.split(), "ledger_entry", "ledger_transfer", "ledger_account", "api_idempotencykey"]
    return {table: sorted(sql.execute(f"SELECT t::text FROM {table} t", {})) for table in tables}


@contextmanager
def in_another_process():
    memories = (cache._kept, cache._tables, cache._codes)
    ours = [dict(each) for each in memories]
    for each in memories:
        each.clear()
    yield
    for each, was in zip(memories, ours, strict=True):
        each.clear()
        each.update(was)


def test_it_is_one_statement_whatever_the_seats_or_the_address(casino, table):
    seven = round_of("T T T T T T T 9 9 9 9 9 9 9 9 8 settle", *[10] * 7)
    rounds, pit = f"{table.path}/rounds", casino.pit
    assert statements(pit, rounds, round_of(WIN), "first") == 4
    assert statements(pit, rounds, seven, "whole") == statements(pit, rounds, round_of(f"{WIN}:1=15")) == 1
    table.new_shoe()
    addresses = [f"{table.path}/events", f"/rounds/{table.play('', *[10] * 7)['id']}/events"]
    for place, event in enumerate(seven["events"]):
        assert statements(pit, addresses[place % 2], {"events": [event]}, f"card-{place}") == 1
    assert table.reconcile()["discrepancies"] == []


@pytest.mark.parametrize("decisions", ["keyed", "inferred"])
def test_so_is_a_draw_and_the_end_of_its_round(casino, table, decisions):
    casino.admin.patch(table.path, {"decisions": decisions})
    draws = ({"card": card, "sequence": at} for at, card in enumerate(["TS", "9H", "KD", "8C"] * 2))
    for _ in range(2):
        counts = [statements(casino.pit, f"{table.path}/rounds", round_of(""))]
        counts += [statements(casino.pit, f"{table.path}/draws", next(draws)) for _ in range(4)]
        counts.append(statements(casino.pit, f"{table.path}/events", {"events": events("settle")}))
    assert counts == [1] * 6
    assert table.reconcile()["discrepancies"] == []


def test_a_card_leaves_the_rounds_row_alone_and_a_reader_sees_it(casino, table):
    round_ = table.play("TS")
    row = "SELECT ctid::text FROM tables_round"
    written = sql.execute(row, {})
    answer = table.send(round_, "9H KD 8C")
    assert sql.execute(row, {}) == written
    assert casino.pit.get(f"/rounds/{round_['id']}") == answer
    stored = Round.objects.get()
    assert (stored.view.dealer.cards, '"KD"' in stored.view_json) == (["9H", "??"], True)
    assert table.reconcile()["discrepancies"] == []


def test_a_row_that_was_read_in_play_is_shown_in_play(table):
    round_ = table.play("TS 9H KD 8C")
    read = Round.objects.get()
    table.send(round_, "settle")
    assert (read.view.status, read.view.dealer.cards) == ("in_play", ["9H", "??"])


def test_a_list_replays_its_rounds_in_play_with_no_query_each(casino):
    counts, pit = [], casino.pit
    for code in ("BJ01", "BJ02"):
        table = casino.table(code)
        answer = table.send(table.play("TS"), "9H")
        with CaptureQueriesContext(connection) as captured:
            assert pit.get("/rounds?status=in_play")["results"][0] == answer
        counts.append(len(captured))
    assert counts[0] == counts[1]


def test_an_attempt_lets_a_new_connection_be_set_up(transactional_db):
    def in_a_new_thread():
        connection.close()
        lock_waits.limit(connections["default"], 0.025)
        assert optimistic.work_out(Round.objects.count) is None
        return sql.execute("SHOW lock_timeout", {})

    assert at_once(in_a_new_thread) == [[("25ms",)]]


def test_both_ways_answer_alike(casino, table):
    def begin():
        response = casino.pit.call("POST", f"{table.path}/rounds", round_of(WIN))
        return response.status_code, response.json().keys(), dict(response.headers) | {"Content-Length": ""}

    assert begin() == begin()


@pytest.mark.parametrize(
    ("change", "status"),
    [
        (lambda: ApiKey.objects.update(revoked_at="2026-01-05T20:00:00Z"), 401),
        (lambda: Account.objects.update(is_active=False), 401),
        (lambda: Account.objects.update(role="cage"), 403),
        (lambda: ApiKey.objects.update(table="BJ02"), 403),
    ],
)
def test_a_key_that_is_good_no_longer_stores_nothing(casino, table, change, status):
    table.play("")
    before = everything()
    change()
    assert casino.pit.refused(f"{table.path}/events", CLOSING, key="last")[0] == status
    assert everything() == before


def test_a_repeat_that_would_fit_again_stores_nothing(casino, table):
    table.play(LOSS)
    whole, key = round_of(f"{WIN}:1=15"), "a key that is longer than its digest"
    first, before = casino.pit.post(f"{table.path}/rounds", whole, key=key), everything()
    memory = deepcopy(cache._tables["BJ01"])
    assert casino.pit.post(f"{table.path}/rounds", whole, key=key) == first
    cache._tables["BJ01"] = memory
    assert casino.pit.refused(f"{table.path}/rounds", round_of(LOSS), key=key)[1] == "key_reused"
    assert everything() == before


def test_two_processes_take_turns_at_one_round(casino, table):
    round_ = table.play("TS")
    with in_another_process():
        table.send(round_, "9H")
    assert table.send(round_, "KD")["seats"][0]["hands"][0]["cards"] == ["TS", "KD"]
    with in_another_process():
        table.send(round_, "8C settle")
    assert casino.pit.refused(f"{table.path}/events", {"events": events("8C")})[1] == "no_round_in_play"
    assert table.reconcile()["discrepancies"] == []


def test_every_other_write_at_the_table_is_seen(casino, table):
    pit, shift = casino.pit, f"/shifts/{table.shift['id']}"
    first = table.play(WIN)
    casino.admin.patch(table.path, {"min_bet": "25"})
    assert codes(table.play(LOSS)) == ["bet_out_of_limits"]
    pit.post(f"{shift}/dealers", {"dealer": "D-7"})
    assert table.play(WIN, 25)["dealt_by"] == "D-7"
    for write in (
        lambda: table.buy_in("100"),
        lambda: table.slip("fill", 500),
        lambda: pit.post(f"{table.path}/events", {"events": events("burn:2C")}),
        lambda: table.play("2 9 3 8 settle", replaces=first["id"]),
        lambda: table.new_shoe(),
        lambda: table.close(9000, roll=True),
    ):
        write()
        table.play("4S 9D 5S 8D settle", 25)
    assert table.reconcile()["discrepancies"] == []


def test_a_write_whose_connection_is_lost_is_not_made_again(casino, table):
    table.play(WIN)

    def lose_the_answer(execute, *statement):
        execute(*statement)
        raise OperationalError

    with connection.execute_wrapper(lose_the_answer):
        assert casino.pit.refused(f"{table.path}/rounds", round_of(LOSS))[:2] == (503, "unavailable")
    assert Record.objects.filter(kind="round").count() == 2


def test_a_part_that_ignores_the_checks_is_refused(db):
    writes = sql.Writes()
    writes.only_if(f"SELECT WHERE false AND {sql.CHECKED}")
    writes.add("gone AS (UPDATE tables_table SET seats = 0)")
    with pytest.raises(ValueError, match="CHECKED"):
        writes.run()
