from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from tests.fixtures import THEN, as_superuser
from tests.notation import LOSS, WIN, round_of
from tests.pages import signed_in


def edit(*statements):
    with as_superuser() as cursor:
        for statement in statements:
            cursor.execute(statement)


def named(result):
    return {(each["model"], each["row"]) for each in result["discrepancies"]}


def test_a_discrepancy_is_an_open_finding_for_as_long_as_it_is_there(casino, table):
    bought = table.buy_in("500")
    edit("UPDATE tables_exchange SET amount = 100")
    [found] = table.reconcile()["discrepancies"]
    assert (
        found["detail"]
        == f"The exchange {bought['id']} differs from the journal: amount is 100 and not 50000."
    )
    assert table.reconcile()["discrepancies"] == [found]
    [finding] = casino.auditor.all("/findings")
    assert (finding["code"], finding["table"], finding["detail"]) == ("discrepancy", "BJ01", found["detail"])
    assert bought["id"] in signed_in(casino.auditor).get(f"/findings/{finding['id']}").text
    assert casino.pit.all("/findings") == []
    casino.auditor.post(f"/findings/{finding['id']}/resolve", {"note": "Nothing to see."})
    assert table.reconcile()["discrepancies"] == [found]
    assert casino.findings() == [("discrepancy", None)]


def test_an_edit_of_many_rows_raises_a_few_findings(casino, table):
    casino.pit.post(f"{table.path}/rounds/batch", {"rounds": [round_of("KS void")] * 30})
    edit("UPDATE tables_round SET dealer = 'D-9'")
    assert (len(table.reconcile()["discrepancies"]), len(casino.findings("discrepancy"))) == (30, 21)


def test_a_cage_entry_cannot_hide_by_losing_every_row(casino, past):
    """It was entered on a later day than it is booked to."""
    redeemed = casino.cage.post("/cage/purchases", {"amount": "500", "at": THEN})
    edit(
        "DELETE FROM tables_exchange",
        "DELETE FROM ledger_transfer WHERE purpose = 'purchase'",
        "DELETE FROM ledger_entry WHERE kind = 'purchase'",
    )
    assert ("tables_exchange", redeemed["id"]) in named(past.reconcile())


def test_a_shift_that_moved_no_chips_cannot_hide_by_losing_its_row(casino, table):
    table.close(10000)
    second = casino.pit.post(f"{table.path}/shifts", {"chips": {"1": 10000}})
    edit(f"DELETE FROM tables_shift WHERE id = '{second['id']}'")
    assert ("tables_shift", second["id"]) in named(table.reconcile())


def test_an_old_marker_that_is_set_to_repaid_is_found_today(casino, past):
    marker = past.buy_in("500", tender="marker", at=THEN)["marker"]
    past.sign_off(9500, 0)
    edit("UPDATE tables_marker SET status = 'repaid', owed = 0")
    assert ("tables_marker", marker) in named(casino.report()["result"])


def test_a_correction_to_a_signed_off_day_is_checked_on_the_day_that_it_is_booked_to(casino, past):
    round_ = past.play(LOSS)
    past.sign_off(10010, 0), past.send(round_, "void")
    edit(
        "DELETE FROM ledger_transfer WHERE entry_id IN (SELECT id FROM ledger_entry WHERE corrects IS NOT NULL)",
        "DELETE FROM ledger_entry WHERE corrects IS NOT NULL",
        "DELETE FROM tables_finding",
    )
    today = casino.report()["result"]
    assert ({model for model, _ in named(today)}, today["shifts"]) == (
        {"ledger_entry", "ledger_transfer", "tables_finding"},
        [],
    )


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE tables_shift SET status = 'junk', opener_chips = '7'",
        "UPDATE tables_round SET at = 'infinity'",
        "UPDATE tables_house SET journal_length = 1",
        "UPDATE tables_record SET body = 'junk' WHERE kind <> 'round'",
        "UPDATE tables_table SET code = 'BJ99'",
        "UPDATE tables_finding SET table_id = NULL",
    ],
)
def test_no_edit_hides_by_making_the_report_fail(table, statement):
    table.play(f"{WIN}:1=35")
    assert table.reconcile()["discrepancies"] == []
    edit(statement)
    assert table.reconcile()["discrepancies"]


def test_a_secret_card_that_was_changed_is_not_shown(casino, table):
    casino.device.post(f"{table.path}/draws", {"card": "KS"})
    edit("UPDATE tables_draw SET card = '2D'")
    [found] = table.reconcile()["discrepancies"]
    assert found["detail"].endswith("differs from the journal: card.")


def rows_read(work):
    """By index only, as the database would once its tables are large."""
    read = "SELECT sum(seq_tup_read + coalesce(idx_tup_fetch, 0)) FROM pg_stat_xact_user_tables"
    with connection.cursor() as cursor:
        cursor.execute("SET LOCAL enable_seqscan = off")
        cursor.execute(read)
        [before] = cursor.fetchone()
        work()
        cursor.execute(read)
        return int(cursor.fetchone()[0] - before)


@pytest.mark.long
def test_a_days_check_does_not_grow_with_the_history(casino):
    table, start = (
        casino.table(rules={"continuous_shuffle": True}, at=THEN),
        timezone.now() - timedelta(days=200),
    )
    casino.pit.checked = casino.cage.checked = casino.admin.checked = False

    def live_through(days):
        """One shoe that is never closed, in a shift that is rolled on."""
        for day in days:
            when = {"at": (start + timedelta(days=day)).isoformat()}
            table.shift = casino.pit.get(f"/shifts/{table.close(10000, roll=True, **when)['rolled_into']}")
            for card in ("KS", "9H", "KD", "8C"):
                casino.pit.post(f"{table.path}/draws", {"card": card})
            table.play("stand:1 settle:1=35")
            marker = table.buy_in("100", tender="marker", **when)["marker"]
            casino.cage.post(f"/markers/{marker}/repayments", {"tender": "cash", **when})
            casino.admin.patch("/tables/BJ01", {"min_bet": 5 + day % 2})
        day = casino.auditor.get(f"/shifts/{table.shift['rolled_from']}")["gaming_day"]
        with connection.cursor() as cursor:
            cursor.execute("ANALYZE")
        return rows_read(lambda: casino.report(gaming_day=day))

    short = live_through(range(20))
    assert live_through(range(20, 120)) < 1.2 * short
