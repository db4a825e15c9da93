"""Release 1 left play out of its ratings, and kept evidence for each spelling of a name."""

import json
from importlib import import_module

import pytest
from django.apps import apps

from casino.audit.models import KeptLead, KeptWatch
from tests.casino.audit.protection.checking import departing_rows, study
from tests.client import Api
from tests.releases.frozen import of_release_1
from tests.releases.test_houses import ROOT, new_report


@of_release_1
def test_its_ratings_serve_until_the_worker_has_put_them_right(old_house):
    def results():
        return {each["player"]: each["result"] for each in auditor.all("/ratings")}

    auditor, evidence = Api(old_house.about["keys"]["auditor"]), list(KeptWatch.objects.values())
    assert (results(), departing_rows()) == ({"P-1": "977.50", "P-3": "10.00"}, [])
    study()
    # The two from a sheet were in no shoe.
    assert results() == {"P-1": "977.50", "P-2": "1250.00", "P-3": "10.00", "Zoë": "25.00"}
    assert (list(KeptWatch.objects.values()), KeptLead.objects.count(), departing_rows()) == (evidence, 1, [])


@pytest.mark.parametrize("worker_has_run", [False, True])
def test_the_theorys_due_is_the_reconciliations_on_days_that_are_over(old_house, worker_has_run):
    if worker_has_run:
        study()
    for day in old_house.about["days"][:-1]:
        total = new_report(old_house, {"kind": "master_game", "gaming_day": day})["theoretical"][-1]
        assert total["due"] == new_report(old_house, {"gaming_day": day})["win"]["due"]


def test_the_evidence_on_a_players_spellings_is_merged(db):
    def watch(strength, looks, *rounds):
        points = [{"round": each} for each in rounds]
        return {"strength": strength, "looks": looks, "sample": len(points), "points": points}

    before = {
        '["card_counting","Zoë"]': watch(10, 3, "a", "c"),
        '["card_counting"," ZOË"]': watch(30, 1, "b"),
        '["card_counting"," "]': watch(1, 1, "d"),
        '["one_way_mispays","Zoë","D-1","over"]': watch(2, 1, "e"),
        '["short_shoe","BJ01"]': watch(3, 1),
    }
    KeptWatch.objects.bulk_create(KeptWatch(subject, json.dumps(state)) for subject, state in before.items())
    [name] = (ROOT / "casino/audit/migrations").glob("*_watch_players_by_key.py")
    import_module(f"casino.audit.migrations.{name.stem}").merge_spellings(apps, None)
    assert {each.subject: json.loads(each.state) for each in KeptWatch.objects.all()} == {
        '["card_counting","zoë"]': watch(20, 3, "a", "b", "c"),
        '["one_way_mispays","zoë","D-1","over"]': watch(2, 1, "e"),
        '["short_shoe","BJ01"]': watch(3, 1),
    }
