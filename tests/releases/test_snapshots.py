"""Nothing that a program written against an earlier release relies on is gone, renamed or newly required."""

import pytest

from tables.values import codec
from tests.releases.comparing import STEP, breaks
from tests.releases.snapshots import SNAPSHOTS
from tests.releases.stored import RECORD_DATA


@pytest.mark.parametrize("name", SNAPSHOTS)
def test_nothing_is_taken_away(release, name):
    then = release.json(f"snapshots/{name}.json")
    if name == "records":
        # A kind that is still written as a plain dict has no type to compare.
        untyped = {kind for kind, facts in then.items() if facts.get("sampled") and kind not in RECORD_DATA}
        then = {place: facts for place, facts in then.items() if place.partition(STEP)[0] not in untyped}
    assert then
    if found := breaks(then, SNAPSHOTS[name]()):
        pytest.fail("\n".join(found), pytrace=False)


def test_todays_types_read_the_frozen_records(release):
    typed = [record for record in release.records() if record["kind"] in RECORD_DATA]
    assert typed
    for record in typed:
        codec.decode(codec.encode(record["data"]), RECORD_DATA[record["kind"]])
