"""Other engines' rounds go in over HTTP, and a real worker reconciles them."""

import json
from collections import defaultdict
from decimal import Decimal

from tests.fixtures import read_lines
from tests.remote import shared_case, staff_of

DAY = "2020-02-02"


def test_peer_rounds_are_settled_posted_and_reconciled(stack, long_run):
    cases = read_lines(shared_case("peer-rounds.jsonl"))
    if not long_run:  # the engine's own test settles them all
        cases = [case for number, case in enumerate(cases) if number % 8 == 0 or case["expect"]["findings"]]
    admin, pit, auditor = staff_of(stack, "peer", "pit", "auditor")
    by_rules = defaultdict(list)
    for case in cases:
        by_rules[json.dumps({"preset": case["preset"], "rules": case["rules"]})].append(case)

    mispaid, due, paid = set(), Decimal(0), Decimal(0)
    for number, (rules, group) in enumerate(by_rules.items()):
        code = f"PEER{number}"
        admin.post("/rulesets", {"code": code, **json.loads(rules)})
        admin.post("/tables", {"code": code, "ruleset": code, "min_bet": "5", "max_bet": "5000"})
        pit.post(f"/tables/{code}/shifts", {"chips": {"100": 1000}, "at": f"{DAY}T23:00:00Z"})
        for case in group:
            pit.post(f"/tables/{code}/shoes", {})
            round_ = pit.post(f"/tables/{code}/rounds", case["round"])
            found = {finding["code"] for finding in round_["findings"]}
            assert {str(seat["seat"]): seat["due"] for seat in round_["seats"]} == case["expect"]["due"], (
                case["name"]
            )
            assert found == set(case["expect"]["findings"]), case["name"]
            due -= sum(map(Decimal, case["expect"]["due"].values()))
            paid -= sum(map(Decimal, case["round"]["events"][-1]["paid"].values()))
            if found & {"overpaid", "underpaid"}:
                mispaid.add(round_["id"])

    result = auditor.report(kind="reconciliation", gaming_day=round_["gaming_day"])["result"]
    assert (result["rounds"], result["discrepancies"]) == (len(cases), [])
    assert (Decimal(result["win"]["due"]), Decimal(result["win"]["paid"])) == (due, paid)
    assert {each["round"] for each in result["findings"] if each["code"].endswith("paid")} == mispaid != set()
    assert auditor.get("/ledger/trial-balance")["balanced"]
