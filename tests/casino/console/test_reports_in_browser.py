"""The form for a report, in real Chromium."""

from playwright.sync_api import expect

from tests.remote import staff_of


def test_the_form_shows_only_the_fields_that_the_chosen_kind_takes(stack, open_browser):
    [admin] = staff_of(stack, "chooser")
    account = admin.post("/accounts", {"name": "chooser-auditor", "role": "auditor"})
    page = open_browser(stack.url, account["name"], account["password"])
    page.goto("/reports")
    shown = page.locator("#parameters label:visible")
    expect(shown).to_have_text(["Table"])
    page.get_by_role("radio", name="Cash log").check()
    expect(shown).to_have_count(0)
    page.get_by_role("radio", name="Statement").check()
    expect(shown).to_have_text(["Account"])
    page.get_by_role("textbox", name="Account").fill("cage")
    page.get_by_role("button", name="Run the report").click()
    expect(page.locator("h1")).to_have_text("Statement of cage", timeout=20_000)
