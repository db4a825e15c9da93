import random
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from functools import partial
from uuid import UUID

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from tables.books.cash_warnings import cash_of, cash_warnings
from tables.models import Exchange
from tests.casino.audit.reports.paperwork import ago, run
from tests.fixtures import at_once

LOGGED, OVER, NO_ID = (
    ["cash_log"],
    ["cash_log", "cash_over_limit"],
    ["cash_log", "cash_over_limit", "id_needed"],
)


def add(casino, *cards, **more):
    return casino.pit.post("/patrons", {"name": "Maria Lopez", "cards": list(cards), **more})


def at_cage(casino, what, amount, player=None, **more):
    return casino.cage.post(f"/cage/{what}", {"amount": str(amount), "player": player, **more})


def correct(client, exchange, **right):
    return client.post(f"/exchanges/{exchange['id']}/correct", {"reason": "typo", **right})


def codes(exchange):
    return [each["code"] for each in exchange["warnings"]]


def told(exchange):
    return " ".join(each["detail"] for each in exchange["warnings"])


def test_a_patron_is_logged_from_one_threshold_and_flagged_above_the_other_under_all_cards(casino, table):
    path = f"/patrons/{add(casino, 'AB 1001', '2002')['id']}"
    assert codes(table.buy_in("2999.99", player="ab1001")) == []
    assert codes(at_cage(casino, "purchases", "0.01", "20 02")) == LOGGED
    assert codes(table.buy_in("7000", player="2002")) == LOGGED
    over = table.buy_in("0.01", player="2002")
    assert codes(over) == NO_ID
    assert all("10,000.01" in each["detail"] for each in over["warnings"])
    assert "card 2002" in told(over)
    assert "Maria" not in told(over)
    casino.cage.patch(path, {"id_on_file": True})
    assert codes(table.buy_in("5", player="2002")) == OVER
    assert codes(at_cage(casino, "redemptions", 2999, "2002")) == []
    assert casino.pit.get(path)["cash_today"] == {"in": "10005.01", "out": "2999.00"}
    assert table.reconcile()["discrepancies"] == []


def test_only_cash_warns_and_only_cash_is_added_up(casino, table):
    marker = table.buy_in("20000", player="1001", tender="marker")
    repay = f"/markers/{marker['marker']}/repayments"
    assert codes(marker) == codes(casino.pit.post(repay, {"tender": "chips", "amount": "5000"})) == []
    assert codes(casino.pit.post(repay, {"tender": "cash", "amount": "3000"})) == LOGGED
    assert codes(table.buy_in("5", player="1001", tender="marker")) == []


def test_a_player_who_is_no_patron_goes_by_name_and_no_player_by_the_exchange_alone(table):
    assert [codes(table.buy_in("6000", player=name)) for name in ("Ann Lee", "AnnLee")] == [LOGGED] * 2
    again = table.buy_in("6000", player=" ann lee")
    assert codes(again) == NO_ID
    assert "ann" not in told(again)
    assert [codes(table.buy_in("6000", player=name)) for name in (None, " ", " ")] == [LOGGED] * 3
    assert codes(table.buy_in("10001")) == NO_ID


def test_a_correction_takes_the_place_of_the_wrong_entry_on_its_day(casino):
    typo = at_cage(casino, "purchases", 40000, "1001", at=ago(days=3))
    at_cage(casino, "purchases", 2000, "2002", at=typo["at"])
    assert codes(at_cage(casino, "purchases", 100, "1001")) == []
    casino.admin.patch("/house", {"time_zone": "Pacific/Kiritimati"})
    right = correct(casino.cage, typo, amount="1000")
    assert codes(right) == []
    moved = correct(casino.cage, right, player="2002")
    assert f"3,000.00 cash in for gaming day {typo['gaming_day']}" in told(moved)


def test_a_correction_of_a_signed_off_day_is_in_no_total_and_is_judged_alone(casino):
    typo = at_cage(casino, "purchases", 40000, "1001", at=ago(days=3))
    at_cage(casino, "purchases", 9000, "1001", at=typo["at"])
    casino.auditor.post("/sign-offs", {"gaming_day": typo["gaming_day"]})
    right = correct(casino.cage, typo, amount="4000")
    assert codes(right) == LOGGED
    assert "4,000.00 cash in corrects a day that is signed off" in told(right)
    assert codes(at_cage(casino, "purchases", 100, "1001")) == []


def test_warnings_and_the_cash_log_agree_through_late_entries_mending_merges_and_a_sign_off(casino):
    house = casino.admin.patch("/house", {"time_zone": "UTC", "cash_log_from": "1"})
    today, dice, standing = date.fromisoformat(house["gaming_day"]), random.Random(3), []
    days = [today - timedelta(back) for back in (3, 2, 1, 0)]
    patrons, table = [add(casino, "1", "2"), add(casino, "3")], casino.table()

    def logged():
        return run(casino, "cash_log", from_day=str(days[0]), to_day=str(today + timedelta(1)))["patrons"]

    for step in range(24):
        if step == 12:
            casino.auditor.post("/sign-offs", {"gaming_day": str(days[1])})
            casino.pit.post(f"/patrons/{patrons[0]['id']}/merge", {"from": patrons[1]["id"]})
            casino.admin.patch("/house", {"day_starts_at": "08:00"})
        player, amount = dice.choice("1234"), str(100 + step)
        if step % 6 == 5:
            casino.pit.post(f"/exchanges/{standing.pop(dice.randrange(3))['id']}/reverse", {"reason": "typo"})
            continue
        if step % 6 == 4:
            made = correct(casino.pit, standing.pop(dice.randrange(4)), player=player, amount=amount)
        else:
            at = datetime.combine(dice.choice(days[1:]), time(dice.choice([7, 9])), UTC)
            made = table.buy_in(amount, player=player, at=at.isoformat())
        standing.append(made)
        if step >= 12:
            lines = [each for each in logged() if made["id"] in (one["id"] for one in each["exchanges"])]
            said = [
                f"{Decimal(each['cash_in']):,} cash in for gaming day {each['gaming_day']}" for each in lines
            ]
            assert (said or ["stands alone"])[0] in told(made)
    lines = [each for each in logged() if each["patron"]]
    assert {each["patron"] for each in lines} == {each["id"] for each in patrons}
    for line in lines:
        cash_in, _ = cash_of(UUID(line["patron"]), date.fromisoformat(line["gaming_day"]))
        assert cash_in == Decimal(line["cash_in"]) * 100


def test_two_buy_ins_at_two_tables_that_cross_the_limit_only_together_warn_once(committing_casino):
    casino = committing_casino
    tables = casino.table("BJ01"), casino.table("BJ02")
    for turn in range(4):
        cards = f"{turn}A", f"{turn}B"
        add(casino, *cards)
        both = at_once(
            *(partial(table.buy_in, "6000", player=card) for table, card in zip(tables, cards, strict=True))
        )
        assert sorted(map(codes, both)) == [LOGGED, NO_ID]


def test_a_patrons_cash_is_found_by_index_in_a_few_statements(casino, table):
    add(casino, "1001", "2002")
    table.buy_in("100", player="2002")
    now = timezone.now()
    with connection.cursor() as cursor:
        cursor.execute("SET LOCAL enable_seqscan = off")
        with CaptureQueriesContext(connection) as queries:
            cash_warnings(Exchange(kind="buy_in", tender="cash", amount=100, player="1001", at=now), now)
        plans = ""
        for query in queries.captured_queries:
            cursor.execute(f"EXPLAIN {query['sql']}")
            plans += "\n".join(line for (line,) in cursor.fetchall())
    assert len(queries) <= 5
    assert "Seq Scan" not in plans
    assert "record_by_day" in plans, plans


@pytest.mark.parametrize("query", ["", "?q=maria"])
def test_a_list_of_patrons_costs_no_more_statements_than_one(casino, table, query):
    counts = []
    for cards in (["1"], ["2", "3", "4"]):
        for card in cards:
            add(casino, card)
            table.buy_in(f"{card}00", player=card)
            table.buy_in(f"{card}0", player=card, tender="marker")
        with CaptureQueriesContext(connection) as queries:
            found = casino.pit.all(f"/patrons{query}")
        counts.append(len(queries))
    assert counts[0] == counts[1]
    assert sorted((*each["cards"], each["cash_today"]["in"], each["credit"]["owed"]) for each in found) == [
        (card, f"{card}00.00", f"{card}0.00") for card in "1234"
    ]
