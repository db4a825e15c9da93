from pathlib import Path

import pytest

from tests.fixtures import read_lines

FOLDER = Path(__file__).parents[2] / "cases"
CASES = [*read_lines(FOLDER / "rounds.jsonl"), *read_lines(FOLDER / "wagers.jsonl")]


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_a_worked_round_gives_its_dues_and_findings(casino, case):
    table = casino.table(preset=case["preset"], rules=case["rules"])
    answer = casino.pit.call("POST", f"{table.path}/rounds", case["round"]).json()
    if "refused" in case["expect"]:
        assert answer["code"] == case["expect"]["refused"]
        return
    dues = {str(seat["seat"]): seat["due"] for seat in answer["seats"]}
    for seat in answer["seats"]:
        dues |= {f"{seat['seat']}/{rider['rider']}": rider["due"] for rider in seat.get("riders", ())}
    assert dues == case["expect"]["due"]
    assert {finding["code"] for finding in answer["findings"]} == set(case["expect"]["findings"])
    assert casino.auditor.get(f"/rounds/{answer['id']}/replay")["matches"]
