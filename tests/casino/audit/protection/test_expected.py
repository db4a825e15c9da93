"""Edits to the stored ratings and theoretical win show against the journals."""

import pytest
from django.db.models import F

from casino.audit.models import KeptOdds, Rated, Rating
from casino.audit.protection.following import follow_journals
from tables.models import Record, Round
from tests.casino.audit.protection.checking import departing_rows, study
from tests.fixtures import as_superuser
from tests.notation import LOSS, WIN

BETS = [{"seat": 1, "amount": "100", "player": "P-1"}]


@pytest.fixture
def won(table):
    round_ = table.play(WIN, bets=BETS)
    table.new_shoe()
    study()
    assert departing_rows() == []
    return round_


def result(casino):
    [rating] = casino.pit.all("/ratings")
    return rating["result"]


def test_an_edit_shows_while_its_row_waits_for_the_worker(table, won):
    table.send(won, "void")
    assert departing_rows() == []
    Rating.objects.update(result=5)
    assert len(departing_rows()) == 1


def test_moving_the_workers_mark_back_undoes_an_edit(casino, won):
    Rating.objects.update(result=5)
    Rated.objects.all().delete()
    study()
    assert (result(casino), departing_rows()) == ("100.00", [])


def test_moving_the_workers_mark_forward_shows_what_it_passed_over(casino, table, won):
    table.send(won, "payout:1=90")
    Rated.objects.update(through=F("through") + 1000)
    study()
    assert (result(casino), {each.model for each in departing_rows()}) == (
        "100.00",
        {"audit_rating", "audit_theory"},
    )


def test_a_rating_without_a_shift_counts_for_nothing(casino, won):
    row = Rating.objects.get()
    row.id = row.shift = None
    row.save()
    assert result(casino) == "100.00"


def test_an_edited_round_does_not_spread_and_a_damaged_one_holds_up_no_other(casino, table):
    edited, damaged = table.play(WIN, bets=BETS), table.play(LOSS, bets=BETS)
    table.new_shoe()
    Round.objects.filter(id=edited["id"]).update(view_json=Round.objects.get(id=damaged["id"]).view_json)
    with as_superuser():
        Record.objects.filter(subject=damaged["id"]).update(body="{")
    study()
    assert (result(casino), departing_rows()) == ("100.00", [])


def test_the_comparison_only_reads(committing_casino):
    table = committing_casino.table()
    table.play(WIN, bets=BETS), table.new_shoe()
    follow_journals(seconds=600)
    KeptOdds.objects.all().delete()
    assert (Rating.objects.count(), table.reconcile()["discrepancies"]) == (1, [])
