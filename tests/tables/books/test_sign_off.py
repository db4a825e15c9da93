from datetime import date, timedelta

import pytest

from tests.fixtures import OPENER, THEN, as_superuser
from tests.notation import LOSS, WIN, round_of
from tests.pages import signed_in


def sign_off(casino):
    return casino.auditor.call("POST", "/sign-offs", {"gaming_day": "2026-01-05"}).json().get("code")


def test_a_day_is_signed_off_once_it_is_over_and_counted(casino, past):
    today = casino.auditor.get("/house")["gaming_day"]
    assert casino.auditor.refused("/sign-offs", {"gaming_day": today})[1] == "day_not_over"
    past.close(10000)
    assert sign_off(casino) == "not_counted"
    past.count(0)
    assert [sign_off(casino), sign_off(casino)] == [None, "day_signed_off"]


def test_a_signed_off_day_takes_no_late_entry(casino, past):
    past.close(10000), past.count(0), sign_off(casino)
    late = {"shift": past.shift["id"]}
    for path, body in [
        ("rounds", round_of(WIN, **late)),
        ("rounds", round_of(WIN, shoe=past.shoe["id"])),
        ("buy-ins", {"amount": 5, **late}),
        ("slips", {"kind": "fill", "chips": OPENER, **late}),
        ("shifts", {"chips": OPENER, "at": THEN}),
    ]:
        assert casino.pit.refused(f"{past.path}/{path}", body)[:2] == (409, "day_signed_off")
    assert casino.cage.refused("/cage/redemptions", {"amount": 5, "at": THEN})[1] == "day_signed_off"


def test_corrections_after_the_sign_off_land_today_and_point_back(casino, past):
    voided, misread, bought, slip = (
        past.play(LOSS),
        past.play(LOSS),
        past.buy_in("500"),
        past.slip("fill", 100),
    )
    past.close(9620), past.count("500"), sign_off(casino)
    signed, path, why = past.figures(), f"/shifts/{past.shift['id']}", {"reason": "seen on video"}

    past.send(voided, "void"), past.play(WIN, replaces=misread["id"])
    casino.pit.post(f"/exchanges/{bought['id']}/reverse", why)
    casino.pit.post(f"/slips/{slip['id']}/void", why), casino.cage.post(f"/slips/{slip['id']}/void", {})
    casino.pit.post(f"{path}/closer", {"chips": {"1": 9990}, **why})
    casino.auditor.post(f"{path}/counts/reverse", why), past.count("0")

    assert past.figures() == signed
    today = casino.auditor.get("/house")["gaming_day"]
    entries = casino.auditor.all(f"/ledger/entries?gaming_day={today}")
    assert (len(entries), {(each["shift"], each["corrects"]) for each in entries}) == (
        7,
        {(None, signed["id"])},
    )
    balances = [
        casino.balance(name) for name in ("tray:BJ01", "over_short:BJ01", "drop_over_short:BJ01", "cage_cash")
    ]
    assert balances == ["9990.00", "0.00", "0.00", "0.00"]
    assert past.reconcile()["discrepancies"] == casino.report()["result"]["discrepancies"] == []


def test_a_signed_off_figure_that_is_edited_is_a_discrepancy(casino, past):
    past.play(WIN), past.close(9990), past.count(0), sign_off(casino)
    with as_superuser() as cursor:
        cursor.execute("UPDATE tables_shift SET settled = 9")
    assert "signed off" in past.reconcile()["discrepancies"][0]["detail"]


def test_a_closer_changed_after_the_sign_off_is_a_finding_and_wants_a_signature(casino, past):
    past.close(10000), past.count(0), sign_off(casino)
    path, corrector = f"/shifts/{past.shift['id']}", casino.hire("pit")
    corrector.post(f"{path}/closer", {"chips": {"1": 5000}, "reason": "recounted"})
    assert [each["code"] for each in casino.auditor.all("/findings")] == ["changed_after_sign_off"]
    assert (
        casino.hire("dealer", badge=corrector.actor.badge).refused(f"{path}/signatures", {})[1]
        == "same_person"
    )
    assert casino.dealer.post(f"{path}/signatures", {})["paper"] == "closer"


def test_the_clock_cannot_be_set_back_into_a_signed_off_day(casino):
    casino.admin.patch("/house", {"time_zone": "Etc/GMT-14", "day_starts_at": "00:00"})
    yesterday = date.fromisoformat(casino.auditor.get("/house")["gaming_day"]) - timedelta(days=1)
    casino.auditor.post("/sign-offs", {"gaming_day": str(yesterday)})
    assert casino.admin.refused("/house", {"time_zone": "Etc/GMT+12"}, method="PATCH")[1] == "day_signed_off"


@pytest.mark.parametrize("recounted", [False, True])
def test_a_sign_off_says_when_a_recount_is_out(casino, past, recounted):
    past.close(10000)
    first, second = casino.counters
    for counter, cash in [(first, 10), (second, 0), (first, 0), (second, 0)][: 3 + recounted]:
        counter.post(f"/shifts/{past.shift['id']}/counts", {"cash": cash})
    page = signed_in(casino.auditor).get("/days/2026-01-05").text
    signed = casino.auditor.post("/sign-offs", {"gaming_day": "2026-01-05"})
    assert (f"{second.actor.name} has still to count again" in page) is not recounted
    assert signed["recounts_out"] == ([] if recounted else [past.shift["id"]])
    assert casino.findings() == ([] if recounted else [("recount_out", None)])
