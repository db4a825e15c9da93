"""The table's page in real Chromium."""

from itertools import count

import pytest
from playwright.sync_api import expect

from tests.notation import events, round_of
from tests.remote import staff_of

NUMBERS = count(1)
# Seat 1 splits eights, doubles the first hand to 20 and stands on 18. The dealer draws to 17.
SPLIT_AND_DOUBLE = "8S 6H 8D ?? split 3C double 9H TD stand TC AS settle"


@pytest.fixture(scope="module")
def house(stack):
    admin, device = staff_of(stack, "felt", "device")
    account = admin.post("/accounts", {"name": "felt-pit", "role": "pit"})
    pit = type(admin)(stack.url, admin.post("/keys", {"account": "felt-pit"})["key"])
    admin.post("/rulesets", {"code": "felt"})
    return admin, pit, device, account["password"]


class Pit:
    def __init__(self, stack, house, open_browser, *, touch=False, before=None):
        admin, self.api, self.device, password = house
        self.code = f"FELT{next(NUMBERS)}"
        admin.post("/tables", {"code": self.code, "ruleset": "felt"})
        self.api.post(f"/tables/{self.code}/shifts", {"chips": {"25": 400}})
        self.api.post(f"/tables/{self.code}/shoes")
        if before:
            self.api.post(f"/tables/{self.code}/rounds", before)
        self.page = open_browser(stack.url, "felt-pit", password, touch=touch)
        self.page.goto(f"/floor/{self.code}")

    def settled(self):
        expect(self.page.locator("#live")).to_have_attribute("aria-busy", "false", timeout=20_000)
        return self.api.get(f"/rounds?table={self.code}")["results"]

    def tap(self, name):
        self.page.get_by_role("button", name=name).first.tap()
        self.settled()


@pytest.fixture
def pit(stack, house, open_browser):
    return lambda **options: Pit(stack, house, open_browser, **options)


def hands(round_):
    return [" ".join(hand["cards"]) for seat in round_["seats"] for hand in seat["hands"]]


def test_a_split_and_a_double_by_keyboard_alone_at_full_speed(pit):
    at = pit()
    at.page.keyboard.type("b25\n8s6h8d?p3cd9htdstcas\n")
    [round_] = at.settled()
    assert (hands(round_), round_["dealer"]["cards"]) == (["8S 3C 9H", "8D TD"], ["6H", "TC", "AS"])
    assert (round_["status"], round_["seats"][0]["due"], round_["seats"][0]["paid"]) == (
        "settled",
        "75.00",
        None,
    )


def test_a_split_and_a_double_by_touch_alone(pit):
    at = pit(touch=True)
    at.tap("Add 25 to seat 1"), at.tap("Deal these bets")
    for word in SPLIT_AND_DOUBLE.split():
        if word == "??":
            at.tap("Face down")
        elif word.islower():
            at.page.wait_for_timeout(
                360
            )  # or a key that appears under the last tap would count as its bounce
            at.tap("Seen paid" if word == "settle" else word.capitalize())
        else:
            at.page.locator(f"[data-rank='{word[0]}']").tap()
            at.tap(f"Suit {word[1]}")
    [round_] = at.settled()
    assert (hands(round_), round_["seats"][0]["paid"], round_["findings"]) == (
        ["8S 3C 9H", "8D TD"],
        "75.00",
        [],
    )


def test_three_seats_with_bets_repeated_take_their_cards_and_decisions_plus_three(pit):
    at = pit(before=round_of("T T T 9 9 9 9 8 settle", 10, 20, 30))
    at.page.keyboard.press("w")
    # The worst case: an ace up, and a hole card that is dealt unseen and named later.
    keys, cards, decisions = "\n9t5a986?ssdt7\n", 9, 3
    at.page.keyboard.type(keys)
    round_ = at.settled()[0]
    assert [(seat["bet"], seat["due"]) for seat in round_["seats"]] == [
        ("10.00", "0.00"),
        ("20.00", "0.00"),
        ("30.00", "60.00"),
    ]
    assert (round_["status"], len(keys)) == ("settled", cards + decisions + 3)


def test_lost_answers_and_a_reload_record_each_key_once(pit):
    at, calls = pit(before=round_of("")), count()

    def lose_every_other_answer(route):
        answer = route.fetch()
        route.abort() if next(calls) % 2 == 0 else route.fulfill(response=answer)

    at.page.route("**/events", lose_every_other_answer)
    at.page.keyboard.type("ts9h")
    at.settled()
    at.page.unroute("**/events")
    at.page.route("**/events", lambda route: route.abort())
    at.page.keyboard.type("kd8cs")
    expect(at.page.locator("#offline")).to_be_visible()
    at.page.unroute("**/events")
    at.page.reload()
    [round_] = at.settled()
    assert (round_["position"], hands(round_), round_["next"]["expects"]) == (5, ["TS KD"], "settle")


def test_a_double_tap_records_once(pit):
    at = pit(before=round_of("2S 9H 3D 8C"))
    at.page.get_by_role("button", name="Hit").first.dblclick()
    assert at.settled()[0]["position"] == 5
    at.page.keyboard.press("w")
    at.page.locator("[data-rank='2']").dblclick(delay=60)
    assert hands(at.settled()[0]) == ["2S 3D 2"]


def test_a_key_that_does_not_fit_stops_those_behind_it_and_says_so(pit):
    at = pit(before=round_of("TS 9H"))
    at.page.keyboard.type("6d8cp5s")
    expect(at.page.locator("#refusal")).to_contain_text("Seat 1 to decide")
    assert hands(at.settled()[0]) == ["TS 6D"]


def test_a_breach_an_undo_and_a_mispay_go_in_by_keyboard(pit):
    at = pit(before=round_of("TS 9H 6D 8C"))
    at.page.keyboard.type("huxrm0\n")
    assert sorted(each["code"] for each in at.settled()[0]["findings"]) == ["overpaid", "rule_breach"]


def test_the_page_follows_a_device_keeps_markup_as_text_and_never_holds_the_hole_card(pit):
    at, name = pit(), "<img src=x onerror=alert(1)>"
    answers = []
    at.page.on("response", lambda response: answers.append(response))
    bets = [{"seat": 3, "amount": "10", "player": name}]
    round_ = at.device.post(f"/tables/{at.code}/rounds", {"bets": bets, "events": events("TS KH 6D QD")})
    expect(at.page.locator("[data-seat='3'] .name")).to_contain_text(name)
    assert at.page.locator("main img").count() == 0
    sources = [at.page.content(), *(each.text() for each in answers if each.status == 200)]
    assert not any("queen of diamonds" in text or ">QD<" in text for text in sources)
    at.device.post(f"/rounds/{round_['id']}/events", {"events": events("stand:3")})
    expect(at.page.get_by_role("img", name="queen of diamonds")).to_be_visible()
