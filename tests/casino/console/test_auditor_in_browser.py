import re
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.fixtures import OPENER
from tests.notation import events
from tests.remote import staff_of

PLAYER = "<img src=x> Ana"


@pytest.fixture(scope="module")
def room(stack):
    admin, pit = staff_of(stack, "review", "pit")
    admin.post("/rulesets", {"code": "review", "preset": "shoe"})
    admin.post("/tables", {"code": "RV01", "ruleset": "review", "min_bet": "5", "max_bet": "500"})
    pit.post("/tables/RV01/shifts", {"chips": OPENER, "dealer": "D-114"})
    pit.post("/tables/RV01/shoes", {})
    auditor = admin.post("/accounts", {"name": "review-auditor", "role": "auditor"})
    return pit, (stack.url, auditor["name"], auditor["password"])


def test_an_auditor_finds_an_overpay_replays_it_and_resolves_it(room, open_browser):
    pit, sign_in = room
    bets = [{"seat": 1, "amount": "10", "player": PLAYER}]
    round_ = pit.post(
        "/tables/RV01/rounds", {"bets": bets, "events": events("TS 9H KD 8C stand:1 settle:1=35")}
    )
    page = open_browser(*sign_in)
    page.get_by_role("link", name="Rounds", exact=True).click()
    page.get_by_label("Player").fill(PLAYER)
    page.get_by_label("Finding").select_option("overpaid")
    page.get_by_role("button", name="Find").click()
    page.get_by_role("link", name="RV01").click()

    cards, caption = page.locator("#picture .card:visible"), page.locator("#caption b")
    expect(caption).to_have_text("Settled; 1 payout seen")
    expect(page.get_by_text("20 beats the dealer's 17")).to_be_visible()
    expect(page.get_by_role("cell", name=PLAYER)).to_be_visible()
    page.keyboard.press("Home")
    expect(cards).to_have_count(0)
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(page).to_have_url(re.compile("#step-1$"))
    page.reload()
    expect(caption).to_have_text("9 of hearts to the dealer")
    expect(cards).to_have_count(2)
    page.keyboard.press("Space")
    expect(cards).to_have_count(4)

    page.get_by_role("link", name="Overpaid 25.00").click()
    page.get_by_label("What did you find?").fill("The video shows a green chip too many.")
    page.get_by_role("button", name="Resolve").click()
    expect(page.get_by_role("status")).to_contain_text("Resolved: Seat 1 was settled as a win of 35.00")
    assert pit.get(f"/findings/{round_['findings'][0]['id']}")["resolved_by"] == "review-auditor"


def test_a_full_table_replays_by_touch_and_prints_on_one_page(room, open_browser):
    pit, sign_in = room
    seats = range(1, 8)
    script = f"{'2 ' * 7} 9 {'3 ' * 7} 8 " + " ".join(f"hit:{n} 4 hit:{n} T stand:{n}" for n in seats)
    bets = [{"seat": seat, "amount": "25", "player": f"Player {seat}"} for seat in seats]
    round_ = pit.post("/tables/RV01/rounds", {"bets": bets, "events": events(f"{script} settle:1=20")})
    page = open_browser(*sign_in, touch=True)
    page.goto(f"/rounds/{round_['id']}")
    page.get_by_role("button", name="To the start").tap()
    page.get_by_role("button", name="Step forward").tap()
    expect(page.locator("#picture .card:visible")).to_have_count(1)
    for paper in ("A4", "Letter"):
        [sheet] = PdfReader(BytesIO(page.pdf(format=paper))).pages
        assert all(
            text in sheet.extract_text() for text in ("Underpaid", "tray:RV01", "Settled", "paid 20.00")
        )
