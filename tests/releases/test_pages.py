"""What an earlier release stored opens on today's pages."""

from django.utils.html import strip_tags

from casino.audit.models import Report
from casino.staff.models import Account
from tables.models import Patron
from tests.client import Api
from tests.links import addresses
from tests.pages import signed_in
from tests.wording import jargon_in


def test_its_days_and_kept_reports_open_and_lead_to_their_shifts(old_house):
    auditor = Account.objects.filter(role="auditor", is_active=True).first()
    client, days = signed_in(Api(None, auditor.as_actor())), old_house.about["days"]
    reports = list(Report.objects.filter(status="done"))
    pages = {
        address: client.get(address)
        for address in (
            *("/reports", f"/days?to_day={days[-1]}"),
            *(f"/days/{day}" for day in days),
            *(f"/reports/{each.id}" for each in reports),
        )
    }
    patrons = {str(each.id) for each in Patron.objects.all()}  # a report has these in place of their names
    for address, page in pages.items():
        assert (page.status_code, set(jargon_in(strip_tags(page.text))) - patrons) == (200, set()), address
    assert "Changed after sign-off" in pages[f"/days/{days[0]}"].text
    reconciliation = next(each for each in reports if each.kind == "reconciliation")
    shifts = {f"/shifts/{each.id}" for each in reconciliation.shifts()}
    assert shifts
    assert addresses(pages[f"/reports/{reconciliation.id}"]) >= shifts
