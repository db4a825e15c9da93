import re
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.fixtures import OPENER
from tests.notation import events
from tests.remote import staff_of

pytestmark = pytest.mark.long

PLAYER = "<img src=x> Ana"
SIDE_BETS = ("perfect_pairs", "21+3", "lucky_ladies", "match_the_dealer", "royal_match")
TWO_SPLITS = (
    "8S 2H 9D 3C 4S 5H TD 6C 8H 3D 9C 4D 2S 6D 2C TH "
    "split:1 TS stand:1 KS stand:1 stand:2 split:3 QH stand:3 KH stand:3"
)


@pytest.fixture(scope="module")
def room(stack):
    admin, pit = staff_of(stack, "review", "pit")
    admin.post("/rulesets", {"code": "review", "rules": {"side_bets": {name: {} for name in SIDE_BETS}}})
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


def test_two_splits_five_side_bets_and_a_mispay_print_on_one_page(room, open_browser):
    pit, sign_in = room
    page = open_browser(*sign_in)
    script = f"{TWO_SPLITS} stand:4 stand:5 stand:6 stand:7 4C settle:1=20"
    for seats_with_side_bets in (1, 7):
        pit.post("/tables/RV01/shoes", {})
        bets = [{"seat": seat, "amount": "25", "player": f"Alexandra Player {seat}"} for seat in range(1, 8)]
        for bet in bets[:seats_with_side_bets]:
            bet["side"] = dict.fromkeys(SIDE_BETS, "5")
        round_ = pit.post("/tables/RV01/rounds", {"bets": bets, "events": events(script)})
        page.goto(f"/rounds/{round_['id']}")
        for paper in ("A4", "Letter"):
            [sheet] = PdfReader(BytesIO(page.pdf(format=paper))).pages
            text = sheet.extract_text()
            assert text.count("Royal match for 5.00") == seats_with_side_bets
            assert all(each in text for each in ("paid 20.00", "Mispay", "Seat 3 splits", "Settled"))
        expect(page.get_by_role("button", name="Print")).to_be_visible()


def test_a_time_is_typed_without_its_seconds(room, open_browser):
    page = open_browser(*room[1])
    page.goto("/rounds")
    page.get_by_label("Began from").focus()
    page.keyboard.type("01052026")
    page.keyboard.press("Tab")
    page.keyboard.type("0940P")
    page.get_by_role("button", name="Find").click()
    expect(page).to_have_url(re.compile("since=2026-01-05T21%3A40&"))
