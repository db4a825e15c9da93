import pytest

from tests.fixtures import THEN, at_once
from tests.tables.books.test_credit import WHY, codes, marker, patron_with

GONE = {"reason": "Moved abroad"}


def in_cage(casino, table, amount="1000", **more):
    """The marker's address."""
    path = f"/markers/{marker(table, amount, **more)['marker']}"
    casino.cage.post(f"{path}/transfer", {})
    return path


def write_off(casino, path):
    casino.cage.post(f"{path}/write-off", GONE)
    return casino.pit.post(f"{path}/write-off")


def accounts(casino):
    return {each["code"]: each["balance"] for each in casino.auditor.all("/ledger/accounts")}


def moved(casino, before):
    return {code: now for code, now in accounts(casino).items() if now != before.get(code)}


def test_a_check_repays_a_marker_of_the_cage_and_is_no_cash(casino, table):
    path, check = f"/markers/{marker(table, '5000')['marker']}", {"tender": "check", "amount": "4000"}
    assert casino.cage.refused(f"{path}/repayments", check)[:2] == (409, "marker_in_pit")
    casino.cage.post(f"{path}/transfer", {})
    assert casino.pit.refused(f"{path}/repayments", check)[0] == 403
    before, figures = accounts(casino), table.figures()
    assert not {"cage_checks", "patrons_checks", "written_off"} & before.keys()
    assert casino.cage.post(f"{path}/repayments", check)["warnings"] == []
    assert moved(casino, before) == {
        "cage_checks": "4000.00",
        "patrons_checks": "-4000.00",
        "cage_markers": "1000.00",
        "patrons_credit": "-1000.00",
    }
    assert table.figures() == figures
    assert casino.report("cash_log", gaming_day=table.shift["gaming_day"])["result"]["patrons"] == []
    assert table.reconcile()["discrepancies"] == []


def test_only_a_repayment_at_the_cage_can_be_corrected_to_a_check(casino, table):
    path, cash = in_cage(casino, table), {"tender": "cash", "amount": "100"}
    at_table, at_cage = (each.post(f"{path}/repayments", cash)["id"] for each in (casino.pit, casino.cage))
    assert casino.pit.refused(f"/exchanges/{at_table}/correct", WHY | {"tender": "check"})[0] == 403
    casino.cage.post(f"/exchanges/{at_cage}/correct", WHY | {"tender": "check"})
    assert (casino.balance("cage_cash"), casino.balance("cage_checks")) == ("0.00", "100.00")


def test_a_debt_that_comes_back_past_the_limit_is_a_finding_and_never_refused(casino, table):
    patron_with(casino, "1000", "1001")
    casino.admin.patch("/house", {"enforce_credit": True})
    path = in_cage(casino, table)
    check = casino.cage.post(f"{path}/repayments", {"tender": "check"})
    marker(table, "800")
    check = casino.cage.post(f"/exchanges/{check['id']}/correct", WHY | {"amount": "700"})
    assert codes(check) == ["over_credit_limit"]
    bounced = casino.cage.post(f"/exchanges/{check['id']}/reverse", {"reason": "Bounced"})
    assert "800.00 over" in bounced["warnings"][-1]["detail"]
    write_off(casino, path)
    casino.cage.post(f"{path}/write-off/reverse", WHY)
    assert [amount for _, amount in casino.findings("over_credit_limit")] == ["100.00", "800.00", "800.00"]
    assert table.reconcile()["discrepancies"] == []


def test_a_write_off_takes_the_cage_and_a_second_badge_and_touches_no_shift(casino, table):
    asker, path = casino.hire("cage", badge="B-1"), f"/markers/{marker(table, '1000')['marker']}"
    assert asker.refused(f"{path}/write-off", GONE)[:2] == (409, "marker_in_pit")
    asker.post(f"{path}/transfer", {})
    before, figures, chips = accounts(casino), table.figures(), asker.get("/cage/chips")
    assert casino.pit.refused(f"{path}/write-off", GONE)[0] == 403
    assert asker.refused(f"{path}/write-off", {}) == (400, "invalid", "/reason")
    asked = asker.post(f"{path}/write-off", GONE)
    assert (asked["status"], asked["owed"], asked["asking"]["change"]) == ("in_cage", "1000.00", "write_off")
    assert casino.pit.all("/markers?waiting=true") == [asked]
    assert casino.hire("pit", badge="b-1").refused(f"{path}/write-off", {})[:2] == (409, "same_person")
    assert table.reconcile()["discrepancies"] == []
    done = casino.cage.post(f"{path}/write-off")
    assert (done["status"], done["owed"], done["written_off"]) == ("written_off", "0.00", "1000.00")
    assert moved(casino, before) == {"cage_markers": "0.00", "written_off": "1000.00"}
    assert (table.figures(), asker.get("/cage/chips"), done["asking"]) == (figures, chips, None)
    assert asker.refused(f"{path}/write-off", GONE)[:2] == (409, "marker_closed")
    assert casino.auditor.get("/ledger/trial-balance")["balanced"]
    assert table.reconcile()["discrepancies"] == []


def test_a_write_off_takes_what_is_left_and_never_more_than_the_first_signed_for(casino, table):
    path = in_cage(casino, table)
    early = casino.pit.post(f"{path}/repayments", {"tender": "cash", "amount": "100"})
    casino.cage.post(f"{path}/write-off", GONE)
    casino.pit.post(f"/exchanges/{early['id']}/reverse", WHY)
    assert casino.cage.get(path)["asking"] is None
    casino.cage.post(f"{path}/write-off", GONE)
    casino.cage.post(f"{path}/repayments", {"tender": "cash", "amount": "300"})
    assert casino.pit.post(f"{path}/write-off")["written_off"] == "700.00"
    repaid = in_cage(casino, table)
    casino.cage.post(f"{repaid}/write-off", GONE)
    casino.cage.post(f"{repaid}/repayments", {"tender": "check"})
    assert casino.pit.refused(f"{repaid}/write-off", {})[:2] == (409, "marker_closed")
    assert casino.pit.all("/markers?waiting=true") == []
    assert table.reconcile()["discrepancies"] == []


def test_a_write_off_is_withdrawn_or_reversed_and_leaves_a_signed_off_day_alone(casino, past):
    path = in_cage(casino, past, at=THEN)
    past.sign_off(9000, "0")
    signed = casino.report("master_game", gaming_day=THEN[:10])["result"]
    casino.cage.post(f"{path}/write-off", GONE)
    assert casino.pit.post(f"{path}/write-off/withdraw")["asking"] is None
    assert casino.pit.refused(f"{path}/write-off/withdraw", {})[:2] == (409, "not_asked")
    assert casino.cage.refused(f"{path}/write-off/reverse", WHY)[:2] == (409, "not_written_off")
    write_off(casino, path)
    [buy_in] = casino.cage.all("/buy-ins")
    refusal = casino.cage.refused(f"/exchanges/{buy_in['id']}/correct", WHY | {"amount": "5"})
    assert refusal[:2] == (409, "marker_written_off")
    back = casino.cage.post(f"{path}/write-off/reverse", {"reason": "Came in to pay"})
    assert (back["status"], back["owed"], back["closed_at"]) == ("in_cage", "1000.00", None)
    casino.cage.post(f"{path}/repayments", {"tender": "cash", "amount": "400"})
    write_off(casino, path)
    assert (casino.balance("written_off"), casino.balance("cage_cash")) == ("600.00", "400.00")
    assert casino.report("master_game", gaming_day=THEN[:10])["result"] == signed
    today = casino.admin.get("/house")["gaming_day"]
    assert casino.report("master_game", gaming_day=today)["result"]["corrections"] == []
    assert (
        past.reconcile()["discrepancies"] == casino.report(gaming_day=today)["result"]["discrepancies"] == []
    )


def test_a_write_off_and_a_repayment_at_once_never_settle_one_debt_twice(committing_casino):
    casino = committing_casino
    table, clerk, second = casino.table(), casino.hire("cage"), casino.hire("cage")
    path = in_cage(casino, table)
    casino.cage.post(f"{path}/write-off", GONE)
    answers = at_once(
        lambda: second.call("POST", f"{path}/write-off", {}),
        lambda: clerk.call("POST", f"{path}/repayments", {"tender": "check"}),
    )
    assert [each.status_code for each in answers].count(409) == 1
    assert casino.balance("cage_markers") == "0.00"
    assert table.reconcile()["discrepancies"] == []


@pytest.fixture
def guarded(casino, table):
    """The address of a marker's buy-in, in a house that enforces credit."""
    patron_with(casino, "2000", "1001")
    patron_with(casino, "2000", "2002")
    casino.admin.patch("/house", {"enforce_credit": True})
    return f"/exchanges/{marker(table, '1000')['id']}"


def test_with_enforcement_a_marker_is_reversed_by_two_badges(casino, table, guarded):
    assert casino.pit.post(f"/exchanges/{table.buy_in('5')['id']}/reverse", WHY)["reversed_at"]
    assert casino.cage.refused(f"{guarded}/reverse", WHY)[0] == 403
    assert casino.pit.refused(f"{guarded}/reverse", {}) == (400, "invalid", "/reason")
    casino.pit.post(f"{guarded}/reverse", WHY)
    assert casino.cage.post(f"{guarded}/reverse/withdraw")["asking"] is None
    asked = casino.pit.post(f"{guarded}/reverse", WHY)
    assert (asked["reversed_at"], asked["asking"]["by"]) == (None, casino.pit.actor.name)
    assert casino.pit.refused(f"{guarded}/reverse", WHY)[:2] == (409, "same_person")
    assert casino.cage.refused(f"{guarded}/correct", WHY | {"amount": "1500"})[:2] == (
        409,
        "other_change_asked",
    )
    done = casino.cage.post(f"{guarded}/reverse")
    assert (done["reversed_by"], done["reason"], done["asking"]) == (casino.cage.actor.name, "mistyped", None)
    assert casino.pit.get(f"/markers/{done['marker']}")["status"] == "void"
    assert table.reconcile()["discrepancies"] == []


def test_two_of_the_pit_cannot_reverse_a_marker_that_the_cage_took_meanwhile(casino, table, guarded):
    asked = casino.pit.post(f"{guarded}/reverse", WHY)
    casino.cage.post(f"/markers/{asked['marker']}/transfer", {})
    assert casino.hire("pit").refused(f"{guarded}/reverse", WHY)[0] == 403
    assert casino.cage.post(f"{guarded}/reverse")["reversed_at"]


@pytest.mark.parametrize("right", [{"amount": "0.01"}, {"tender": "cash"}, {"player": "2002"}])
def test_a_correction_is_no_way_round_the_second_badge(casino, table, guarded, right):
    second = casino.hire("pit")
    asked = casino.pit.post(f"{guarded}/correct", WHY | right)
    assert (asked["reversed_at"], asked["asking"]["change"]) == (None, "correction")
    assert casino.pit.refused(f"{guarded}/correct", WHY | right)[:2] == (409, "same_person")
    assert second.refused(f"{guarded}/correct", WHY | {"amount": "7"})[:2] == (409, "other_change_asked")
    assert (
        second.post(f"{guarded}/correct", WHY | right).items() >= (right | {"replaces": asked["id"]}).items()
    )
    assert table.reconcile()["discrepancies"] == []


def test_an_asking_lapses_when_the_marker_changes_under_it(casino, table, guarded):
    casino.pit.post(f"{guarded}/reverse", WHY)
    raised = casino.pit.post(f"{guarded}/correct", WHY | {"amount": "1500"})
    path = f"/markers/{raised['marker']}"
    assert (raised["amount"], casino.pit.get(path)["asking"]) == ("1500.00", None)
    casino.pit.post(f"/exchanges/{raised['id']}/reverse", WHY)
    casino.pit.post(f"{path}/repayments", {"tender": "cash", "amount": "10"})
    assert casino.pit.get(path)["asking"] is None
    assert casino.pit.refused(f"/exchanges/{raised['id']}/reverse", WHY)[:2] == (409, "marker_repaid")
    assert table.reconcile()["discrepancies"] == []
