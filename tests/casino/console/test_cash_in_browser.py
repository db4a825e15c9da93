import pytest
from playwright.sync_api import expect

from tests.fixtures import OPENER
from tests.remote import staff_of


@pytest.mark.long
def test_warnings_follow_the_typing_and_enter_cannot_skip_a_grave_one(stack, open_browser):
    admin, pit = staff_of(stack, "warned", "pit")
    admin.post("/rulesets", {"code": "warned", "preset": "shoe"})
    admin.post("/tables", {"code": "WA01", "ruleset": "warned"})
    pit.post("/tables/WA01/shifts", {"chips": OPENER})
    pit.post("/patrons", {"name": "Maria Lopez", "cards": ["WA-1"]})
    pit.post("/tables/WA01/buy-ins", {"amount": "2500", "player": "WA-1"})
    ann = admin.post("/accounts", {"name": "warned-ann", "role": "pit"})
    page = open_browser(stack.url, ann["name"], ann["password"], touch=True)
    amount, preview = page.get_by_label("Amount"), page.locator("#preview")
    page.goto("/tables/WA01/buy-in")
    page.locator("[name=player]").fill("wa-1")
    expect(preview).to_contain_text("2,500.00 in")
    amount.fill("500")
    expect(preview).to_contain_text("is at 3,000.00 cash in")

    amount.fill("8000")
    amount.press("Enter")
    expect(preview).to_contain_text("Not recorded yet.")
    expect(preview.get_by_role("checkbox")).to_be_focused()
    assert len(pit.get("/exchanges?table=WA01")["results"]) == 1

    amount.fill("9000")
    expect(preview).to_contain_text("ID is needed for cash in of 11,500.00")
    preview.get_by_role("checkbox").check()
    page.get_by_role("button", name="Log buy-in").click()
    expect(page.locator(".notice.warning")).to_contain_text("ID is needed")
    assert len(pit.get("/exchanges?table=WA01")["results"]) == 2
