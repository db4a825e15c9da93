import json
import re
import subprocess

import pytest

from casino.demo import cast
from tables.values.finding_codes import LEAD_CODES
from tests.remote import Remote
from tests.stack import Stack, wait_until

pytestmark = pytest.mark.long


def test_the_demo_deals_days_that_reconcile_and_keeps_dealing(tmp_path):
    # Linux shares the processors by session first, so in its own the demo's workers do not starve beside other tests.
    with Stack(tmp_path).start("--demo", own_group=True) as stack:
        curl = wait_until(lambda: re.search(r"curl .*", stack.stdout))[0]
        listed = subprocess.run(f"{curl} --noproxy '*'", shell=True, capture_output=True, check=True)
        assert len(json.loads(listed.stdout)["results"]) == 3
        auditor = Remote(stack.url, re.search(r"Bearer (\w+)", curl)[1])
        for code in cast.RULESETS:  # ready from the start, or the first report would work them all out
            assert "house_edge_percent" in auditor.get(f"/rulesets/{code}/odds")

        days = sorted({shift["gaming_day"] for shift in auditor.get("/shifts")["results"]})
        result = auditor.report(kind="reconciliation", from_day=days[0], to_day=days[-1])["result"]
        assert (len(days), result["discrepancies"]) == (4, [])
        assert {shift["table"] for shift in result["shifts"] if shift["rounds"]} == {
            each.code for each in cast.TABLES if each.logs_cards
        }
        found = {finding["code"] for finding in result["findings"]}
        assert {"overpaid", "underpaid", "over_credit_limit", "barred_patron"} <= found
        assert {"extra_card", "bet_out_of_limits"} <= found
        counted = [shift for shift in result["shifts"] if shift["status"] == "counted"]
        assert {shift["variance"]["tray"] for shift in counted if shift["table"] != "BJ11"} <= {
            None,
            "0.00",
            "-25.00",
            "-100.00",
            "-200.00",
        }
        assert {shift["coupon_variance"] for shift in counted} == {None, "0.00"}
        rounds = auditor.get("/rounds?table=FB10&limit=200")["results"]
        seats = [seat for round_ in rounds for seat in round_["seats"]]
        assert {rider["kind"] for seat in seats for rider in seat.get("riders", ())} == {"back", "tip"}
        assert any("free" in hand for seat in seats for hand in seat["hands"])
        assert {each["table"] for each in auditor.get("/rating-slips?status=open")["results"]} == set(
            cast.REGULARS
        )
        assert wait_until(
            lambda: [each for each in auditor.get("/rounds?status=in_play")["results"] if each["position"]]
        )
        inferred = auditor.get("/rounds?table=BJ11&status=settled&limit=200")["results"]
        confidences = [each["inferred"]["confidence"] for each in inferred]
        assert min(confidences) < 0.9 < 0.99 < max(confidences)
        assert wait_until(
            lambda: auditor.get("/rounds?table=BJ11&status=settled&limit=1")["results"][0]["assumed"]
        )
        assert wait_until(
            lambda: all(auditor.get(f"/findings?code={code}")["results"] for code in LEAD_CODES),
            seconds=600,  # the leads need the strategy tables of every game on the floor
        )
    assert not (tmp_path / "postgres").exists()
