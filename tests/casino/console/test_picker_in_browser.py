"""The picker of a player's field, in a form and on a table's page."""

import re

import pytest
from playwright.sync_api import expect

from tests.casino.console.table.tablet import house, tablet  # noqa: F401 (fixtures)

pytestmark = pytest.mark.long
# Longer than the picker takes a tap for one that was aimed at something else.
AIM_MS = 320


def patrons_named(pit, name):
    return pit.get(f"/patrons?q={name}")["results"]


def test_a_form_is_given_a_card_and_never_a_name(house, open_browser):  # noqa: F811
    pit, code, name = house.pit, house.table(), house.names[0]
    pit.post("/patrons", {"name": "Pilar Quesada", "cards": ["PK-1001"]})
    pit.post("/patrons", {"name": "Pilar Quiroga"})
    page = open_browser(house.url, name, house.passwords[name], touch=True)
    field, note = page.get_by_role("combobox", name="Player"), page.locator(".whose-card")

    def begin(typed):
        page.goto(f"/tables/{code}/buy-in")
        page.get_by_label("Amount").fill("5")
        field.press_sequentially(typed)

    def tap(option):
        page.get_by_role("option", name=option).wait_for()
        page.wait_for_timeout(AIM_MS)
        page.get_by_role("option", name=option).tap()

    begin("pilar quesada")
    expect(note).to_have_text("A name, not a card")
    field.press("Enter")
    expect(page.get_by_text("To record the name, send it again")).to_be_visible()
    field.press("ArrowDown")
    field.press("Enter")
    expect(field).to_have_value("PK-1001")
    expect(note).to_have_text("Pilar Quesada")
    with page.expect_navigation():
        field.press("Enter")

    begin("PK-100")
    expect(page.get_by_role("option", name="Pilar Quesada")).to_be_visible()
    with page.expect_navigation():
        field.press("Enter")
    assert [each["player"] for each in pit.get(f"/buy-ins?table={code}")["results"]] == ["PK-100", "PK-1001"]

    begin("quiro")
    tap("Pilar Quiroga")
    expect(field).to_have_value(re.compile(r"PB\d{7}"))
    assert patrons_named(pit, "quiroga")[0]["cards"] == [field.input_value()]

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    field.fill("Ximena Urrutia")
    tap("Add a patron")
    expect(page.get_by_label("Name", exact=True)).to_have_value("Ximena Urrutia")
    page.route("**/in-place", lose_the_answer, times=1)
    page.get_by_role("button", name="Add patron").tap()
    expect(page.get_by_role("dialog")).to_contain_text("There is no connection.")
    page.get_by_role("button", name="Add patron").dblclick()
    expect(note).to_have_text("Ximena Urrutia")
    assert [each["cards"] for each in patrons_named(pit, "urrutia")] == [[field.input_value()]]
    expect(page.get_by_label("Amount")).to_have_value("5")
    assert "Urrutia" not in page.evaluate("JSON.stringify(localStorage)")


def test_the_pickers_keys_never_reach_the_table(house, tablet):  # noqa: F811
    house.pit.post("/patrons", {"name": "Teodor Vasko", "cards": ["TV-7"]})
    at_table = tablet()
    page, keys = at_table.page, at_table.page.keyboard
    first, second = (page.get_by_label(f"Player at seat {seat}") for seat in (1, 2))
    for seat in (1, 2):
        page.get_by_label(f"Bet of seat {seat}").fill("25")
    first.press_sequentially("vask")
    expect(page.get_by_role("option", name="Teodor Vasko")).to_be_visible()
    keys.press("ArrowDown")
    keys.press("Enter")
    second.press_sequentially("TV-8")
    keys.press("ArrowUp")
    keys.press("Enter")
    expect(page.get_by_label("Cards", exact=True)).to_have_value("TV-8")
    keys.type("Tamsin Ashdown\n")
    expect(page.locator(".whose-card:not(:empty)")).to_have_text(["Teodor Vasko", "Tamsin Ashdown"])
    assert at_table.rounds() == []
    keys.press("Enter")
    [round_] = at_table.rounds()
    assert [seat["player"] for seat in round_["seats"]] == ["TV-7", "TV-8"]
