"""What the schedule does after an upgrade."""

from django.db.models import Max
from django.utils import timezone

from casino.audit.models import Report
from casino.audit.reports import schedule
from tables.models import SignOff
from tests.releases.frozen import of_release_1


@of_release_1
def test_days_counted_or_signed_off_before_the_upgrade_are_not_reconciled_again(old_house, monkeypatch):
    just_signed = SignOff.objects.aggregate(at=Max("at"))["at"]
    monkeypatch.setattr(timezone, "now", lambda: just_signed)
    schedule.schedule_recent(), schedule.catch_up()
    assert [each.occasion for each in Report.objects.filter(scheduled=True)] == ["day_ended"] * 2
