from functools import partial

import pytest
from django.db import transaction

from tables.books.slips import NewSlip, request_slip
from tables.forms import ChipCount
from tests.client import Api
from tests.fixtures import at_once

FILL = {"kind": "fill", "chips": {"25": 100}}


def test_the_last_signature_posts_a_slip(casino, table):
    slip = table.slip("credit", 700, signers=["security", "dealer"])
    assert (slip["status"], slip["waiting_for"], casino.balance("tray:BJ01")) == (
        "pending",
        ["cage"],
        "10000.00",
    )
    assert casino.cage.post(f"/slips/{slip['id']}/signatures", {})["status"] == "posted"
    assert (casino.balance("tray:BJ01"), table.figures()["credits"]) == ("9300.00", "700.00")


def test_nobody_signs_twice_or_out_of_role(casino, table):
    casino.admin.patch("/house", {"slip_signers": ["cage", "dealer"]})
    path = f"/slips/{table.slip('fill', 100, signers=['cage'])['id']}/signatures"
    for signer, code in [
        (casino.cage, "already_signed"),
        (casino.hire("cage"), "already_signed"),
        (casino.security, "signature_not_needed"),
        (casino.hire("dealer", badge=casino.cage.actor.badge), "same_person"),
        (casino.hire("dealer", badge=casino.pit.actor.badge), "same_person"),
        (casino.pit, "forbidden"),
    ]:
        assert signer.refused(path, {})[1] == code
    assert casino.dealer.post(path, {})["status"] == "posted"


@pytest.mark.parametrize("signers", [[], ["cage", "security", "dealer"]], ids=["pending", "posted"])
def test_a_void_takes_two_people_and_a_reason(casino, table, signers):
    slip = table.slip("fill", 500, signers=signers)
    path = f"/slips/{slip['id']}/void"
    assert casino.pit.refused(path, {}) == (400, "invalid", "/reason")
    assert casino.pit.post(path, {"reason": "wrong table"})["status"] == slip["status"]
    assert casino.hire("cage", badge=casino.pit.actor.badge).refused(path, {})[1] == "same_person"
    assert casino.cage.post(path, {})["status"] == "void"
    assert (table.figures()["fills"], casino.balance("tray:BJ01")) == ("0.00", "10000.00")
    assert casino.dealer.refused(f"/slips/{slip['id']}/signatures", {})[1] == "slip_closed"


def test_a_void_that_is_withdrawn_needs_two_people_again(casino, table):
    void = f"/slips/{table.slip('fill', 500)['id']}/void"
    assert casino.pit.refused(f"{void}/withdraw", {})[:2] == (409, "void_not_asked")
    for withdrawer in (casino.pit, casino.pit, casino.security):
        casino.pit.post(void, {"reason": "wrong table"})
        slip = withdrawer.post(f"{void}/withdraw", {"reason": "it was right"})
        assert (slip["status"], slip["void_signatures"]) == ("posted", [])
    last = slip["withdrawn_voids"][2]
    assert (last["asked"]["by"], last["withdrawn"]["by"]) == (
        casino.pit.actor.name,
        casino.security.actor.name,
    )

    assert casino.cage.refused(void, {}) == (400, "invalid", "/reason")
    assert casino.cage.post(void, {"reason": "counted twice"})["status"] == "posted"
    assert casino.pit.post(void, {})["status"] == "void"
    assert casino.pit.refused(f"{void}/withdraw", {})[1] == "slip_closed"
    groups = {each["source"]: each["items"] for each in casino.report("exceptions")["result"]["groups"]}
    assert len(groups["withdrawn_voids"]) == 3
    assert groups["voided_slips"][0]["detail"].endswith("was voided: counted twice")
    assert table.reconcile()["discrepancies"] == []


def test_slip_numbers_stay_gapless_through_rollbacks_and_races(committing_casino):
    casino = committing_casino
    tables, pit = [casino.table(code) for code in ("A", "B", "C")], casino.pit

    def rolled_back():
        with transaction.atomic():
            request_slip("A", NewSlip(kind="fill", chips=ChipCount({"5": 1})), by=pit.actor)
            transaction.set_rollback(True)

    requests = [partial(Api(pit.key).post, f"{each.path}/slips", FILL) for each in tables * 2]
    retries = [partial(Api(pit.key).post, "/tables/B/slips", FILL, key="once") for _ in range(3)]
    at_once(rolled_back, *requests, rolled_back, *retries)
    assert [each["number"] for each in pit.all("/slips?order=oldest")] == list(range(1, 8))


def test_signatures_that_race_post_a_slip_once(committing_casino):
    casino = committing_casino
    path = f"/slips/{casino.table().slip('fill', 100, signers=[])['id']}/signatures"
    signers = [casino.hire(role) for role in ("cage", "security", "dealer") * 2]
    answers = at_once(*(partial(each.call, "POST", path, {}) for each in signers))
    assert sorted(each.status_code for each in answers) == [201] * 3 + [409] * 3
    assert casino.balance("tray:BJ01") == "10100.00"
