import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from tests.remote import shared_case
from tests.tables.sheets.typed import PIT_LOG, sheet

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


def test_a_sheet_with_bad_rows_has_no_result_and_lists_them_all(audit):
    status, result, err = audit(sheet({"cards": "8X 2S"}, {"round": "2", "bet": "lots"}), "--json")
    assert (status, "due" in result) == (2, False)
    assert [(bad["row"], bad["column"]) for bad in result["bad_rows"]] == [(2, "cards"), (3, "bet")]
    assert err.startswith('Row 2, cards: "8X" is not a card.')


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
