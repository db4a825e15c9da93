import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from tests.remote import shared_case
from tests.tables.sheets.typed import CASES, PIT_LOG, sheet

MANAGE = Path(__file__).parents[4] / "manage.py"
NATURAL = {"cards": "AS KD", "bet": "10"}


@pytest.fixture
def audit(tmp_path):
    def run(file, *flags):
        if isinstance(file, bytes):
            (tmp_path / "hands").write_bytes(file)
            file = tmp_path / "hands"
        out, err, status = io.StringIO(), io.StringIO(), 0
        try:
            call_command("audit", str(file), *flags, stdout=out, stderr=err)
        except SystemExit as stop:
            status = stop.code
        except CommandError as error:
            status = error.returncode
            err.write(str(error))
        return status, json.loads(out.getvalue()) if "--json" in flags else out.getvalue(), err.getvalue()

    return run


def test_the_pit_log_is_audited_from_a_pipe_with_no_database(tmp_path):
    done = subprocess.run(
        [sys.executable, MANAGE, "audit", "--set", "decks=8", "-", "--json"],
        input=PIT_LOG.read_bytes(),
        capture_output=True,
        env=os.environ | {"PITBOOK_HOME": str(tmp_path / "home")},
    )
    result = json.loads(done.stdout)
    assert (done.returncode, done.stderr, list(tmp_path.iterdir())) == (1, b"", [])
    assert (result["rounds"], result["due"], result["paid"]) == (6, "62.50", "1305.00")
    assert [(each["round"], each["seat"], each["code"], each["amount"]) for each in result["findings"]] == [
        ("3", 4, "overpaid", "1250.00"),
        ("5", 1, "underpaid", "7.50"),
        ("6", None, "dealer_stood_early", None),
    ]


def test_the_simulators_log_is_known_by_its_header_and_is_clean(audit):
    status, result, _ = audit(shared_case("sheets/simulator-log.csv"), "--json")
    assert (status, result["rounds"], result["due"], result["findings"]) == (0, 4853, "-104.50", [])


def test_a_finding_shows_the_hand_what_was_due_and_why(audit):
    _, out, _ = audit(PIT_LOG)
    assert all(text in out for text in ("underpaid", "AD QC", "22.50", "a natural pays 3:2", "Rules    shoe"))


def test_a_sheets_text_cannot_act_on_the_terminal(audit):
    _, out, _ = audit(sheet({"round": "\x1b[2J", "player": "[red]\x9b1m\u202e", "paid": "1"}))
    assert "[red]" in out
    assert out.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("flags", "due"),
    [
        ([], "10.00"),
        (["--preset", "shoe"], "15.00"),
        (["--set", "natural_pays=6:5", "surrender=no", "--set", "dealer_hits_soft_17=Yes"], "12.00"),
    ],
)
def test_flags_outrank_the_sheets_own_rules(audit, flags, due):
    assert audit(sheet(NATURAL | {"rules": "double_exposure"}), "--json", *flags)[1]["due"] == due


@pytest.mark.parametrize(("setting", "due"), [("=yes", "55.00"), (".mixed=5:1", "50.00")])
def test_a_side_bet_is_put_on_offer_by_its_path(audit, setting, due):
    pair = sheet({"cards": "KS KD", "perfect_pairs": "5"})
    status, result, _ = audit(pair, "--json", "--set", f"side_bets.perfect_pairs{setting}")
    assert (status, result["due"]) == (0, due)


def test_bets_are_held_to_the_limits_that_are_given(audit):
    assert audit(sheet({}), "--json", "--max-bet", "20")[1]["findings"][0]["code"] == "bet_out_of_limits"


def test_bad_rows_are_all_listed_beside_the_partial_result_of_the_other_rounds(audit):
    data = sheet({"cards": "8X 2S"}, {"round": "2", "bet": "lots"}, {"round": "3", "paid": "50", "Tip": "1"})
    status, result, err = audit(data, "--json")
    assert (status, result["partial"], result["rounds"], "due" in result) == (2, True, 1, False)
    assert [(bad["row"], bad["column"]) for bad in result["bad_rows"]] == [(2, "cards"), (3, "bet")]
    assert ([each["code"] for each in result["findings"]], result["ignored_columns"]) == (
        ["overpaid"],
        ["Tip"],
    )
    assert err.startswith('Row 2, cards: "8X" is not a card.')
    status, out, _ = audit(data)
    assert (status, out.startswith("PARTIAL"), "overpaid" in out) == (2, True, True)


def test_a_round_that_cannot_be_played_is_in_no_total(audit):
    _, result, _ = audit(sheet({"actions": "P"}, {"round": "2", "paid": "50"}), "--json")
    assert (result["rounds"], result["rulesets"][0]["rounds"], result["suggestion"]) == (1, 1, None)


@pytest.mark.parametrize(
    ("name", "flags", "due", "paid", "found"),
    [
        ("profit-column", [], "0.00", "100.00", [("overpaid", "100.00")]),
        ("one-seat", [], "10.00", "10.00", []),
        ("gross-payouts", ["--payouts", "gross"], "0.00", "0.00", []),
        ("card-spellings", [], "30.00", "30.00", []),
    ],
)
def test_sheets_as_people_keep_them(audit, name, flags, due, paid, found):
    _, result, _ = audit(CASES / f"{name}.csv", "--json", *flags)
    assert (result["due"], result["paid"], result["ignored_columns"], result["suggestion"]) == (
        due,
        paid,
        [],
        None,
    )
    assert [(each["code"], each["amount"]) for each in result["findings"]] == found


def test_gross_payouts_are_suggested_and_never_assumed(audit):
    status, out, _ = audit(CASES / "gross-payouts.csv")
    assert (status, "--payouts gross" in out) == (1, True)
    assert "--payouts gross" in audit(CASES / "gross-payouts.csv", "--json")[1]["suggestion"]
    assert "gross" not in audit(sheet({"paid": "50"}, {"round": "2", "paid": "25"}))[1]


def test_a_clean_result_says_what_was_not_looked_at(audit):
    status, out, _ = audit(sheet({"Chips  Out ($)": "999", "Mood": "\x1b"}))
    assert (status, '"Chips  Out ($)", "Mood"' in out, "no column of payouts" in out) == (0, True, True)


@pytest.mark.parametrize(
    ("file", "flags", "cause"),
    [
        (Path("no-such-sheet.csv"), [], "no-such-sheet.csv"),
        (b"round,seat,bet,cards,dealer_cards\n", [], "no hands"),
        (PIT_LOG, ["--set", "deks=8"], "Did you mean decks?"),
        (PIT_LOG, ["--set", "decks"], "KEY=VALUE"),
        (PIT_LOG, ["--set", "natural_pays=3:0"], "natural_pays"),
        (PIT_LOG, ["--set", "hole_card=exposed"], "insurance"),
    ],
)
def test_what_cannot_be_read_exits_2_with_the_cause(audit, file, flags, cause):
    status, out, err = audit(file, *flags)
    assert (status, out) == (2, "")
    assert cause in err
