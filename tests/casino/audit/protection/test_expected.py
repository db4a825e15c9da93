"""Edits to the stored ratings and theoretical win show against the journals."""

from datetime import timedelta
from uuid import UUID

import pytest
from django.db.models import F

from casino.audit.models import Rated, Rating, Theory
from casino.audit.protection.expected import expected_rows
from casino.audit.protection.following import follow_journals
from ledger.snapshot import snapshot
from tables.models import Record, Round
from tests.casino.audit.protection.checking import columns, departing_rows, study
from tests.fixtures import as_superuser
from tests.notation import LOSS, WIN

BETS = [{"seat": 1, "amount": "100", "player": "P-1"}]
NUMBERS = {
    Rating: "rounds seconds bets result theoretical departures departures_cost",
    Theory: "rounds win variance due",
}
EDITS = [
    *((model, {name: F(name) + 1}) for model, names in NUMBERS.items() for name in names.split()),
    *((model, {"gaming_day": F("gaming_day") + timedelta(days=1)}) for model in NUMBERS),
    *((model, {name: None}) for model, name in ((Rating, "shift"), (Rating, "shoe"), (Theory, "shoe"))),
    (Rating, {"player": "p-1"}),
    (Theory, {"studied_at": F("studied_at") + timedelta(seconds=1)}),
]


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


def test_every_changed_deleted_or_added_row_shows(won):
    for model, edit in EDITS:
        row = model.objects.get()
        model.objects.update(**edit)
        assert columns(row) in departing_rows(), edit
        row.save()
    for model in NUMBERS:
        row = model.objects.get()
        model.objects.all().delete()
        assert departing_rows() == [columns(row)]
        for _ in range(2):
            row.id = None
            row.save()
        assert departing_rows() == [columns(row)]
        row.delete()


def test_an_edit_shows_while_its_row_waits_for_the_worker(table, won):
    table.send(won, "void")
    assert departing_rows() == []
    Rating.objects.update(result=5)
    assert len(departing_rows()) == 2


def test_moving_the_workers_mark_back_undoes_an_edit(casino, won):
    Rating.objects.update(result=5)
    Rated.objects.all().delete()
    study()
    assert (result(casino), departing_rows()) == ("100.00", [])


def test_moving_the_workers_mark_forward_shows_what_it_passed_over(casino, table, won):
    table.send(won, "payout:1=90")
    Rated.objects.update(through=F("through") + 1000)
    study()
    assert (result(casino), {row[0] for row in departing_rows()}) == ("100.00", {"Rating", "Theory"})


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


def test_it_only_reads_and_takes_views_that_were_replayed_before(committing_casino):
    table = committing_casino.table()
    first, second = table.play(WIN, bets=BETS), table.play(LOSS, bets=BETS)
    table.new_shoe()
    follow_journals(seconds=600)
    table.send(second, "void")
    views = {each.id: each.view for each in Round.objects.all()}
    with snapshot():
        for rows, stored, _ in expected_rows(UUID(first["shift"]), views):
            assert list(map(columns, rows)) == list(map(columns, stored)) != []
