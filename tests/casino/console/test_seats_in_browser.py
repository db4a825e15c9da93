"""A supervisor at a table that logs no cards, with a colleague on another tablet."""

import pytest
from playwright.sync_api import expect

from tests.fixtures import OPENER
from tests.remote import staff_of


@pytest.mark.long
def test_a_known_patron_is_seated_with_a_card_number_and_three_taps(stack, open_browser):
    admin, pit = staff_of(stack, "seats", "pit")
    admin.post("/rulesets", {"code": "seats", "preset": "shoe"})
    admin.post("/tables", {"code": "SE01", "ruleset": "seats", "min_bet": "10"})
    pit.post("/tables/SE01/shifts", {"chips": OPENER, "coverage": "none"})
    pit.post("/patrons", {"name": "Maria Lopez", "cards": ["770011"]})
    pit.post("/patrons", {"name": "Wei Chen", "cards": ["7700112"]})
    supervisor = admin.post("/accounts", {"name": "seats-ann", "role": "pit"})
    page, taps = open_browser(stack.url, supervisor["name"], supervisor["password"], touch=True), []
    page.goto("/floor/SE01")
    page.expose_function("tapped", lambda: taps.append(1))
    page.evaluate("addEventListener('pointerdown', () => tapped())")

    page.get_by_role("link", name="Seat 3").tap()
    page.keyboard.type("770")
    pit.post("/tables/SE01/rating-slips", {"player": "880022", "seat": 5, "average_bet": "25"})
    expect(page.get_by_role("link", name="Seat 5")).to_contain_text("880022", timeout=20_000)
    page.keyboard.type("011")
    expect(page.get_by_text("Maria Lopez").first).to_be_visible()
    page.get_by_role("button", name="50", exact=True).tap()
    page.get_by_role("button", name="Seat player").tap()

    seat = page.get_by_role("link", name="Seat 3")
    expect(seat).to_contain_text("Maria Lopez")
    assert len(taps) == 3
    seat.tap()
    page.get_by_role("button", name="100", exact=True).tap()
    expect(seat).to_contain_text("100")
    [slip] = pit.get("/rating-slips?player=770011")["results"]
    assert [each["average_bet"] for each in slip["stretches"]] == ["50.00", "100.00"]
