"""An inferred round is marked in reports, evidence and sheets."""

import csv
import io
import json

import pytest

from tests.auditing import Auditor, run
from tests.guesses import BETS, MISFIT, adopt, assumed, infer, pausing_shoe
from tests.notation import WIN
from tests.tables.rounds.test_inferred_rounds import ELEVEN


@pytest.fixture
def rounds(table):
    """Of each kind: one that was keyed, read again, replaced, mispaid, unreadable, near a gap, and assumed."""
    found = {"keyed": table.play(f"{WIN}:1=5"), "read again": table.send(infer(table), "payout:1=100")}
    found["adopted"] = adopt(table, infer(table))
    found |= {"mispaid": infer(table, paid={"2": "45"}), "misfit": infer(table, MISFIT)}
    shoe = pausing_shoe(table)
    found["near gap"] = shoe.bet(BETS)
    shoe.deal(ELEVEN), shoe.key("stand:2"), shoe.deal("- | 2S")
    table.send(found["near gap"], "payout:2=45"), table.new_shoe()
    return found | {"assumed": table.send(assumed(table), "payout:2=45")}


def test_reports_mark_the_rounds_that_they_list(casino, table, rounds):
    def as_csv(report):
        return casino.auditor.call("GET", f"/reports/{report['id']}/download?as=csv").getvalue().decode()

    report = casino.report("exceptions")
    groups = {each["source"]: each["items"] for each in report["result"]["groups"]}
    assert [(each["code"], each["guesses"]) for each in groups["findings"] if each["round"]] == [
        ("underpaid", []),
        ("underpaid", ["inferred"]),
        ("cards_do_not_fit", ["inferred"]),
    ]
    [adopted], [again] = groups["readings_replaced"], groups["read_again"]
    assert (adopted["code"], adopted["number"], adopted["amount"]) == ("alternative_adopted", 3, "100.00")
    assert again["detail"] == "A payout fitted another reading. Seat 1 is due 100.00, and was due 200.00."
    [lowered] = groups["shift_corrections"]
    assert (lowered["by"], lowered["detail"][:38]) == (None, "The coverage became partial by itself:")
    assert "Round,Guesses,What" in as_csv(report)
    report = casino.report()
    assert (report["result"]["discrepancies"], report["result"]["inferred_rounds"]) == ([], 4)
    for words in ("Shifts: inferred rounds", ",5,inferred,2,underpaid"):
        assert words in as_csv(report)


def test_verify_says_what_is_a_guess(casino, rounds, tmp_path):
    auditor = Auditor(tmp_path)
    auditor.export()
    status, said = auditor.verify()
    assert (status, "inferred from their cards: 4." in said, "nobody saw: 1." in said) == (0, True, True)
    for name, words in [
        ("read again", f"inferred from its cards, {ELEVEN}. What it says"),
        ("misfit", "no reading fitted"),
        ("assumed", "Its bets are assumed"),
    ]:
        auditor.zip.write_bytes(casino.auditor.call("GET", f"/rounds/{rounds[name]['id']}/bundle").getvalue())
        status, said = auditor.verify()
        assert (status, words in said, json.loads(auditor.member("manifest.json"))["inferred"]) == (
            0,
            True,
            True,
        )


def test_an_export_keeps_its_marks_and_becomes_no_record(casino, table, rounds, tmp_path):
    due = table.figures()["win"]["due"].removeprefix("-")
    for kind in ("xlsx", "csv"):
        exported = casino.auditor.call("GET", f"/rounds/export?as={kind}").getvalue()
        (tmp_path / "hands").write_bytes(exported)
        audited = json.loads(run("audit", tmp_path / "hands", "--json")[1])
        short = [each["round"] for each in audited["findings"] if each["code"] == "underpaid"]
        assert (audited["due"], short, audited["guessed"], audited["excused"]) == (due, ["1", "5"], 6, 2)
        review = casino.auditor.post("/reviews", exported)["result"]
        assert (review["differences"], review["excused"]) == ([], 2)
    rows = [row for row in csv.DictReader(io.StringIO(exported.decode("utf-8-sig"))) if row["seat"] == "1"]
    assert [row["inferred"] for row in rows] == ["", "yes", "yes", "", "yes", "no reading", "near gap", "yes"]
    assert (float(rows[4]["confidence"]), rows[7]["assumed"]) == (
        rounds["mispaid"]["inferred"]["confidence"],
        "yes",
    )
    assert casino.pit.post(f"/shifts/{table.shift['id']}/imports", exported)["result"]["rounds"] == 0
    other = casino.table("BJ02")
    refused = casino.pit.call(
        "POST", f"/shifts/{other.shift['id']}/imports", exported.replace(b"BJ01", b"BJ02")
    )
    assert [each["column"] for each in refused.json()["rows"]] == ["inferred"] * 6


@pytest.mark.parametrize(
    ("more", "cells", "found"),
    [
        ("", "", []),
        (",actions", ",D", ["underpaid"]),
        (",actions,inferred,assumed", ",D,near gap,yes", ["underpaid"]),
    ],
)
def test_a_review_accuses_by_the_sheets_own_decisions_alone(casino, table, more, cells, found):
    infer(table, "8S 6H 3C KC 7D 9H", bets=BETS[:1])
    sheet = f"round,seat,bet,cards,dealer_cards,paid{more}\n1,1,100,8S 3C 7D,6H KC 9H,100{cells}"
    result = casino.auditor.post("/reviews?table=BJ01", sheet.encode())["result"]
    assert [each["code"] for each in result["findings"]] == found
    assert [(each["column"], each["guesses"]) for each in result["differences"]] == [("paid", ["inferred"])]
