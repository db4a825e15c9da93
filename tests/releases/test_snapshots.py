"""Nothing that a program written against an earlier release relies on is gone, renamed or newly required."""

import json

import pytest

from tables.journal.records import read_record
from tables.values import codec
from tests.releases.comparing import breaks
from tests.releases.frozen import differences
from tests.releases.snapshots import SNAPSHOTS


@pytest.mark.parametrize("name", SNAPSHOTS)
def test_nothing_is_taken_away(release, name):
    then = release.json(f"snapshots/{name}.json")
    assert then
    if found := breaks(then, SNAPSHOTS[name]()):
        pytest.fail("\n".join(found), pytrace=False)


def test_todays_types_read_the_frozen_records_and_lose_nothing(release):
    records = list(release.records())
    assert records
    for record in records:
        again = json.loads(codec.encode(read_record(json.dumps(record))))
        assert list(differences(record, again, record["kind"])) == []
