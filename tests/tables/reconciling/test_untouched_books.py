from datetime import timedelta
from random import Random

import pytest

from casino.audit.activity.gathering import catch_up
from casino.audit.protection.following import follow_journals
from tests.auditing import Auditor
from tests.casino.audit.reports.month_end import assert_month_end_agrees, entries_of
from tests.tables.reconciling.random_floor import GAMES, RandomFloor


@pytest.mark.long
@pytest.mark.parametrize(("seed", "steps"), [(1, 16), (2, 80), (3, 80)])
def test_whatever_is_entered_and_mended_leaves_no_discrepancy(casino, seed, steps, tmp_path):
    floor = RandomFloor(casino, Random(seed))
    floor.run(steps)
    follow_journals(60), catch_up(60)
    for day in (floor.first_day + timedelta(days=passed) for passed in range(4)):
        assert casino.report(gaming_day=str(day))["result"]["discrepancies"] == []
    assert_month_end_agrees(casino, floor.first_day, floor.first_day + timedelta(days=3))
    casino.admin.patch("/house", {"day_starts_at": "07:30", "account_numbers": {"win": "4999"}})
    assert entries_of(casino, floor.signed_day, floor.signed_day) == floor.as_signed != []
    auditor = Auditor(tmp_path)
    for journal in (*GAMES, "--house"):
        auditor.export(journal)
        status, said = auditor.verify()
        assert status == 0, said
