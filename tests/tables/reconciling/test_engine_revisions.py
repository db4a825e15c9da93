"""A recorded outcome may differ from today's only in just the way that a listed correction of the engine says."""

import pytest
from msgspec.structs import replace

from tables.blackjack import payouts, revisions
from tables.blackjack.revisions import EngineCorrection, RoundResult
from tables.values.money import Amount
from tests.auditing import Auditor
from tests.fixtures import as_superuser
from tests.notation import WIN

NATURAL = "AS 9D KH 8C settle"


@pytest.fixture
def auditor(table, tmp_path):
    return Auditor(tmp_path)


def pay_naturals(table, monkeypatch, *, times):
    """Record a natural as an engine would that pays it this many times the stake: rows, ledger and all."""
    with monkeypatch.context() as patch:
        patch.setattr(payouts, "win_at", lambda rules, stake, odds: stake * times)
        return table.play(NATURAL)


def edit_records(old, new):
    with as_superuser() as cursor:
        cursor.execute(
            "UPDATE tables_record SET body = replace(body, %s, %s) WHERE body LIKE %s", [old, new, f"%{old}%"]
        )
        assert cursor.rowcount


def naturals_at_even_money(rules, result):
    def as_before(seat):
        if seat.hands[0].outcome != "natural":
            return seat
        due = Amount(seat.bet)
        return replace(seat, due=due, due_by_rules=due, hands=[replace(seat.hands[0], due=due)])

    return RoundResult(
        replace(result.view, seats=[as_before(each) for each in result.view.seats]), result.findings
    )


@pytest.fixture
def revision_2(monkeypatch):
    correction = EngineCorrection("a natural was paid even money", naturals_at_even_money)
    monkeypatch.setattr(revisions, "CORRECTIONS", (correction,))


def verdicts(table, auditor):
    """What `verify` says of a freshly signed bundle, and the reconciliation's discrepancies."""
    assert auditor.export()[0] == 0
    status, said = auditor.verify()
    found = [(each["number"], each["place"], each["detail"]) for each in table.reconcile()["discrepancies"]]
    return status, said, found


@pytest.mark.parametrize("revision", [0, -1, 2, 99])
@pytest.mark.parametrize("false_payout", [True, False])
def test_an_unknown_revision_is_broken(table, auditor, monkeypatch, revision, false_payout):
    if false_payout:
        pay_naturals(table, monkeypatch, times=500)
    else:
        table.play(NATURAL)
    edit_records('"engine":1', f'"engine":{revision}')
    status, said, found = verdicts(table, auditor)
    unknown = f"names engine revision {revision}, which this Pitbook does not know."
    assert status == 1
    assert f"Round 1: it {unknown}" in said
    assert found[0] == (1, "journal", f"It {unknown}")
    assert "engine" not in {place for _, place, _ in found}


def test_an_unknown_revision_cannot_hide_behind_a_later_record(table, auditor):
    round_ = table.play(NATURAL)
    edit_records('"engine":1', '"engine":0')
    table.send(round_, "payout:1=15")
    status, _, found = verdicts(table, auditor)
    assert (status, [each[:2] for each in found]) == (1, [(1, "journal")])


def test_a_listed_correction_excuses_its_own_difference_and_shows_each_round(
    table, auditor, monkeypatch, revision_2
):
    pay_naturals(table, monkeypatch, times=1)
    table.play(WIN)
    pay_naturals(table, monkeypatch, times=1)
    status, said, found = verdicts(table, auditor)
    shown = "Engine revision 1 gave 10.00, and today's gives 15.00. Corrected since: a natural was paid even money."
    assert status == 0, said
    assert [line for line in said.splitlines() if "Engine" in line] == [
        f"Note:   Round {number}: {shown}" for number in (1, 3)
    ]
    assert found == [(1, "engine", shown), (3, "engine", shown)]


def test_an_older_revision_is_no_excuse_for_another_difference(table, auditor, monkeypatch, revision_2):
    pay_naturals(table, monkeypatch, times=500)
    status, said, found = verdicts(table, auditor)
    assert status == 1
    assert "Round 1: its cards give 10.00, but the record says 5000.00." in said
    assert found[0][:2] == (1, "journal")


def test_a_correction_excuses_no_round_of_the_revision_that_made_it(table, auditor, monkeypatch, revision_2):
    pay_naturals(table, monkeypatch, times=1)
    edit_records('"engine":1', '"engine":2')
    status, _, found = verdicts(table, auditor)
    assert (status, found[0][:2]) == (1, (1, "journal"))


def test_the_chips_of_an_excused_round_are_still_checked(table, auditor, monkeypatch, revision_2):
    pay_naturals(table, monkeypatch, times=1)
    edit_records('"cents":1000,', '"cents":9000,')
    status, said, found = verdicts(table, auditor)
    assert status == 1
    assert "Round 1: the chips posted are 80.00 off" in said
    assert [place for _, place, _ in found[:2]] == ["engine", "ledger"]
