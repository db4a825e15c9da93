import pytest
from django.db import transaction

from tests.notation import WIN
from tests.pages import signed_in

NOTE = {"note": "Seen on video."}


def resolve(casino, client, code):
    [finding] = casino.auditor.all(f"/findings?status=open&code={code}")
    return client.call("POST", f"/findings/{finding['id']}/resolve", NOTE)


def test_resolving_ones_own_shortage_stays_open_until_another_badge_has_seen_it(casino, table):
    table.close(5000)
    same = casino.hire("auditor", badge=casino.pit.actor.badge.upper())
    assert resolve(casino, same, "tray_variance").json()["status"] == "resolved"
    assert resolve(casino, same, "self_review").json()["code"] == "same_person"
    assert (casino.findings(), casino.pit.all("/findings?status=open")) == ([("self_review", "5000.00")], [])
    [review] = casino.auditor.all("/findings?code=self_review")
    assert "own badge" in signed_in(same).get(f"/findings/{review['id']}").text
    resolve(casino, casino.auditor, "self_review")
    assert (casino.findings(), table.reconcile()["discrepancies"]) == ([], [])


@pytest.mark.parametrize(
    ("code", "concerns"),
    [
        ("overpaid", {"pit", "dealt"}),
        ("drop_variance", {"pit", "dealt", "counted", "corrected"}),
        ("opener_differs", {"pit", "dealt", "counted", "corrected"}),
        ("outstanding_below_zero", {"cage"}),
    ],
)
def test_a_finding_concerns_those_who_had_a_hand_in_it(casino, table, code, concerns):
    corrector = casino.hire("pit")
    table.play(f"{WIN}:1=35"), table.close(9965), table.count("100")
    corrector.post(f"/shifts/{table.shift['id']}/closer", {"chips": {"1": 9966}, "reason": "one more"})
    table.open({"1": 9000}), casino.cage.post("/cage/redemptions", {"amount": "999"})
    people = {"pit": casino.pit, "counted": casino.counters[0], "corrected": corrector, "cage": casino.cage}
    badges = {name: client.actor.badge for name, client in people.items()} | {"dealt": "d-114", "other": "X"}
    raised = set()
    for name, badge in badges.items():
        with transaction.atomic():
            resolve(casino, casino.hire("auditor", badge=badge), code)
            if casino.findings("self_review"):
                raised.add(name)
            transaction.set_rollback(True)
    assert raised == concerns


def test_an_auditors_own_work_on_a_shift_is_no_stake_in_it(casino, past):
    past.play(f"{WIN}:1=35"), past.sign_off(9000, "100")
    for code in ("overpaid", "tray_variance", "drop_variance"):
        resolve(casino, casino.auditor, code)
    assert casino.findings() == []
