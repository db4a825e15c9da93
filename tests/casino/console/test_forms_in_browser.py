"""What was typed outlasts a sign-out and a lost connection, and is recorded once."""

import pytest
from playwright.sync_api import expect

from tests.browser import sign_in
from tests.fixtures import OPENER
from tests.remote import staff_of

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def room(stack):
    admin, pit = staff_of(stack, "typing", "pit")
    admin.post("/rulesets", {"code": "typing", "preset": "shoe"})
    admin.post("/tables", {"code": "TY01", "ruleset": "typing"})
    shift = pit.post("/tables/TY01/shifts", {"chips": OPENER})
    people = [admin.post("/accounts", {"name": f"typing-{name}", "role": "pit"}) for name in ("ann", "bo")]
    return pit, shift, *((each["name"], each["password"]) for each in people)


def test_a_closer_outlasts_a_sign_out_for_the_one_who_typed_it(stack, room, open_browser):
    _, shift, ann, bo = room
    page, closer = open_browser(stack.url, *ann, touch=True), f"/shifts/{shift['id']}/close"
    chips, notice = page.get_by_label("Number of 25 chips"), page.locator(".draft")
    page.goto(closer)
    chips.fill("160")
    page.get_by_label("Roll into the next shift").check()
    page.get_by_text("Entering this from paper").click()
    page.get_by_label("Number on the paper").fill("C-7")
    page.context.clear_cookies(name="pitbook_session")
    page.get_by_role("button", name="Enter closer").click()
    expect(page.get_by_text("Not recorded. Sign in again")).to_be_visible()

    sign_in(page, *bo)
    page.goto(closer)
    expect(chips).to_have_value("")
    expect(notice).to_have_count(0)

    sign_in(page, *ann)
    expect(notice).to_contain_text("Number of 25 chips: 160")
    page.get_by_role("link", name="Back to the form").click()
    expect(notice).to_contain_text("Not recorded.")
    expect(page.locator("output")).to_have_text("4,000.00")
    expect(page.get_by_label("Roll into the next shift")).to_be_checked()
    expect(page.get_by_label("Number on the paper")).to_be_visible()
    page.get_by_role("button", name="Discard").click()
    expect(chips).to_have_value("")
    assert page.evaluate("localStorage.length") == 0


def test_typing_keeps_a_person_signed_in_and_an_open_page_does_not(stack, room, open_browser):
    page, reports = open_browser(stack.url, *room[2]), []
    page.clock.install()
    page.goto("/tables/TY01/buy-in")
    page.on("request", lambda request: request.url.endswith("/session") and reports.append(request))
    page.clock.run_for("05:00")
    page.get_by_label("Amount").fill("5")
    assert reports == []
    with page.expect_response("**/session"):
        page.clock.run_for("00:02")
    expect(page.locator("#signed-out")).to_be_hidden()
    page.context.clear_cookies(name="pitbook_session")
    page.get_by_label("Amount").fill("50")
    page.clock.run_for("00:21")
    expect(page.locator("#signed-out")).to_be_visible()


def test_a_buy_in_on_a_bad_link_is_kept_until_it_is_recorded_once(stack, room, open_browser):
    pit, _, ann, _ = room
    page, path = open_browser(stack.url, *ann), "/tables/TY01/buy-in"
    amount, send = page.get_by_label("Amount"), page.get_by_role("button", name="Log buy-in")
    page.goto(path)
    amount.fill("731")
    page.context.set_offline(True)
    send.click()
    expect(page.get_by_text("Not recorded: there is no connection")).to_be_visible()
    page.context.set_offline(False)

    fates = [lambda route: route.fulfill(status=503, body="Away")]

    def carry(route):
        # The preview of the warnings is sent to the same address.
        if fates and route.request.is_navigation_request():
            fates.pop()(route)
        else:
            route.continue_()

    page.route(f"**{path}", carry)
    send.click()
    expect(page.get_by_text("Away")).to_be_visible()
    page.goto(path)
    expect(amount).to_have_value("731")

    def lose_the_answer(route):
        route.fetch(max_redirects=0)
        route.fulfill(status=504, body="Lost")

    fates.append(lose_the_answer)
    send.click()
    expect(page.get_by_text("Lost")).to_be_visible()
    page.goto(path)
    page.wait_for_function("() => localStorage.length === 0")
    expect(amount).to_have_value("")
    assert [each["amount"] for each in pit.get("/buy-ins?table=TY01")["results"]] == ["731.00"]


def test_the_total_of_chips_that_is_shown_is_the_one_saved(stack, room, open_browser):
    page = open_browser(stack.url, *room[2])
    page.goto("/tables/TY01/slip")
    page.get_by_label("Number of 25 chips").fill("20")
    for other, count, total in [
        ("25,100,500", "1", "—"),
        ("5.000", "1", "—"),
        ("5", "1e3", "—"),
        ("5", "", "—"),
        ("$25", "1,000", "25,500.00"),
        ("2.5", "3", "507.50"),
        ("5,000", "2", "10,500.00"),
    ]:
        page.get_by_label("Another denomination").fill(other)
        page.get_by_label("Number of chips of that denomination").fill(count)
        expect(page.locator("output")).to_have_text(total)
    page.locator("main button.primary").click()
    expect(page.get_by_role("strong")).to_have_text("10,500.00")
