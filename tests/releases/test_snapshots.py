"""Nothing that a program written against an earlier release relies on is gone, renamed or newly required."""

import json

import pytest

from tables.journal.records import FORMAT, read_record
from tables.values import codec
from tests.releases.comparing import additions, breaks
from tests.releases.frozen import differences
from tests.releases.snapshots import SNAPSHOTS


@pytest.mark.parametrize("name", SNAPSHOTS)
def test_nothing_is_taken_away(release, name):
    then = release.json(f"snapshots/{name}.json")
    assert then
    if found := breaks(then, SNAPSHOTS[name]()):
        pytest.fail("\n".join(found), pytrace=False)


def test_records_that_a_release_could_not_read_say_a_newer_format(release):
    """Or its `verify` would call them broken, where it should ask for a newer Pitbook."""
    new = additions(release.json("snapshots/records.json"), SNAPSHOTS["records"]())
    stored = additions(release.json("snapshots/stored.json"), SNAPSHOTS["stored"]())
    new += [each for each in stored if each.startswith(("envelope ", "rules "))]
    its_format = max(record["format"] for record in release.records())
    assert not new or its_format < FORMAT, f"Raise FORMAT in tables/journal/records.py: {'; '.join(new)}"


def test_todays_types_read_the_frozen_records_and_lose_nothing(release):
    records = list(release.records())
    assert records
    for record in records:
        again = json.loads(codec.encode(read_record(json.dumps(record))))
        assert list(differences(record, again, record["kind"])) == []
