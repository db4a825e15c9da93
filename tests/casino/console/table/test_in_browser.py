"""The table's page in real Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser import sign_in
from tests.casino.console.table.tablet import Tablet, bets, dues, hands
from tests.notation import WIN, codes, events, round_of
from tests.phone import Phone

pytestmark = pytest.mark.long

SIDE_BETS = ("perfect_pairs", "21+3", "lucky_ladies", "match_the_dealer", "royal_match")
TO_SETTLE = round_of("TS 9H KD 8C stand:1")


def test_a_split_and_a_double_by_keyboard_alone_at_full_speed(tablet):
    at = tablet()
    at.type("b25\n8s6h8d?p3cd9htdstcas\n")
    [round_] = at.rounds()
    assert (hands(round_), round_["dealer"]["cards"]) == (["8S 3C 9H", "8D TD"], ["6H", "TC", "AS"])
    assert [(seat["due"], seat["paid"]) for seat in round_["seats"]] == [("75.00", None)]


def test_at_an_inferred_table_each_key_names_its_seat_and_enter_has_the_round_read(house, tablet):
    at = tablet(decisions="inferred")
    at.type("b25\t50\n")
    at.rounds()
    for card in ("TS", "TD", "KH", "6C", "2S", "QC", "9H"):
        house.device.post(f"/tables/{at.code}/draws", {"card": card})
    at.type("d2c9h2")
    at.says("reader", "Seat 2 doubles · A card to seat 2")
    at.type("\n")
    assert dues(at.rounds()[0]) == ["-25.00", "100.00"]


def test_whole_rounds_by_touch_without_a_connection(tablet):
    at = tablet()
    at.network.becomes("lost")
    at.tap("Suits", "Add 25 to seat 1", "Add 5 to seat 2", "Deal these bets", "K", "K", "7", "9", "9", "??")
    at.tap("Stand", "Stand", "T", "Seen paid", "Add 5 to seat 1", "Deal these bets")
    at.tap("5", "6", "A", "5", "6", "??", "Insure", "Seat 2", "Hit", "2")
    assert at.listed("waiting")[:7] == ["Deal 25 · 5", "K", "K", "7", "9", "9", "??"]
    second, first = at.rounds()
    assert (hands(first), [seat["paid"] for seat in first["seats"]]) == (["K 9", "K 9"], ["25.00", "5.00"])
    assert (hands(second), bets(second)) == (["5 5 2", "6 6"], ["30.00", "5.00"])
    assert second["seats"][1]["insurance"]["stake"] == "2.50"


def test_the_rounds_buttons_can_be_reached_after_an_enter_at_the_peek_without_a_connection(tablet):
    at = tablet(round_of("9S"))
    at.network.becomes("lost")
    at.type("ah9d?\n")
    at.tap("Back to the round", "Stand")
    assert at.rounds()[0]["next"]["expects"] == "reveal"


def test_three_seats_with_bets_repeated_take_their_cards_and_decisions_plus_three(tablet):
    """Riders, coupons and misdeals cost no key at a table that has none."""
    at = tablet(round_of("T T T 9 9 9 9 8 settle", 10, 20, 30))
    # The worst case: an ace up, and a hole card that is dealt unseen and named later.
    keys, cards, decisions = "\n9t5a986?ssdt7\n", 9, 3
    at.type(f"w{keys}")
    round_ = at.rounds()[0]
    assert [seat["due"] for seat in round_["seats"]] == ["0.00", "0.00", "60.00"]
    assert (round_["status"], len(keys)) == ("settled", cards + decisions + 3)


@pytest.mark.parametrize("fate", ["lost", "slow"])
def test_bets_are_typed_and_mended_ahead_of_the_table(tablet, fate):
    at = tablet(TO_SETTLE)
    at.network.becomes(fate)
    at.type("\nb35\b0\t50\n")
    assert bets(at.rounds()[0]) == ["30.00", "50.00"]


def test_two_quick_taps_are_two_cards_and_a_bounce_is_one(tablet):
    at = tablet(round_of("", 10, 10))
    at.tap("Suits", "T", "T")
    # From inside the page, where a busy machine cannot draw the two apart.
    at.page.locator("[data-rank='2']").evaluate(
        "key => [1, 2].map(detail => new MouseEvent('click', {bubbles: true, detail}))"
        ".forEach(tap => key.dispatchEvent(tap))"
    )
    at.says("remark", "A double tap counted as one")
    [round_] = at.rounds()
    assert (hands(round_), round_["dealer"]["cards"]) == (["T", "T"], ["2"])


def test_an_impatient_second_tap_on_a_rank_that_waits_for_its_suit_changes_nothing(tablet):
    at = tablet(round_of(""))
    at.page.locator("[data-rank='K']").evaluate("key => [key.click(), key.click()]")
    at.tap("Suit S")
    assert hands(at.rounds()[0]) == ["KS"]


def test_a_refresh_shows_the_table_and_leaves_begun_bets_alone(tablet, house):
    at = tablet(round_of(WIN))
    at.tap("Add 25 to seat 1")
    at.page.get_by_label("Bet of seat 2").focus()
    at.type("1")
    house.device.post(f"/tables/{at.code}/draws", {"card": "4S"})
    house.pit.post(f"/tables/{at.code}/buy-ins", {"amount": "777"})
    at.says("heading", "777.00")
    at.says("reader", "1 drawn card")
    at.type("5")
    at = Tablet(house, at.code, at.page.context.new_page())
    at.type("\n")
    round_ = at.rounds()[0]
    assert (bets(round_), hands(round_)) == (["35.00", "15.00"], ["4S", ""])


def test_after_a_slip_the_rest_is_held_until_it_is_put_right(tablet):
    at = tablet(round_of("", 10, 10))
    at.type("ks9a7dqh8c")
    at.says("refusal", "9 A was not recorded")
    assert (hands(at.rounds()[0]), at.listed("held")) == (["KS", ""], ["7D", "QH", "8C"])
    at.type("f9sf")
    assert hands(at.rounds()[0]) == ["KS QH", "9S 8C"]
    expect(at.page.locator("#refusal")).to_be_hidden()


def test_a_double_tap_on_put_it_right_does_not_send_the_held_keys(tablet):
    at = tablet(round_of(""))
    at.type("9a7d")
    # From inside the page, with the time of each tap given, 0.2 seconds apart.
    at.page.locator("[data-does=mend]").evaluate(
        "key => [0, 200].forEach(value => key.dispatchEvent("
        "Object.defineProperty(new MouseEvent('click', {bubbles: true, detail: 1}), 'timeStamp', {value})))"
    )
    assert (at.rounds()[0]["position"], at.listed("held")) == (0, ["7D"])


def test_a_card_without_its_suit_holds_the_next_card_whole(tablet):
    at = tablet(round_of("", 10, 10))
    at.tap("K", "9", "Suit S")
    at.type("7d")
    at.says("refusal", "K was not recorded")
    assert at.listed("held") == ["9S", "7D"]
    at.type("fkhf")
    assert hands(at.rounds()[0]) == ["KH", "9S"]


def test_each_undo_takes_back_one_more_key_ahead_of_the_table(tablet):
    at = tablet(round_of("TS 9H KD 8C", 10, 10))
    at.network.becomes("lost")
    at.type("2s3suuuu")
    assert hands(at.rounds()[0]) == ["TS", "9H"]


def test_seat_one_of_twelve_is_told_by_the_next_key(tablet):
    at = tablet(round_of("T " * 12 + "A " + "9 " * 12 + "??", *[10] * 12), seats=12)
    at.type("i1i2i11s")
    [round_] = at.rounds()
    assert [seat["seat"] for seat in round_["seats"] if seat.get("insurance")] == [1, 2, 11]
    assert round_["next"]["to"] == 2


def test_dropping_held_keys_leaves_begun_payouts_alone(tablet):
    at = tablet(TO_SETTLE)
    at.type("lhm-5")
    at.tap("Drop the held keys", "Record what was paid")
    assert at.rounds()[0]["seats"][0]["paid"] == "-5.00"


def test_typing_goes_on_when_a_new_shoe_brings_other_rules(tablet, house):
    at = tablet(round_of(WIN))
    house.admin.post("/rulesets", {"code": at.code.lower(), "rules": {"side_bets": {"21+3": {}}}})
    at.network.becomes("slow")
    at.type("nyb")
    at.rounds()
    at.says("bets", "21+3")
    at.type("35\n")
    assert bets(at.rounds()[0]) == ["35.00"]


def test_a_key_that_the_table_does_not_take_holds_the_rest_until_they_are_dropped(tablet):
    at = tablet(round_of("TS 9H"))
    at.type("6d8cp5s")
    at.says("refusal", "Seat 1 to decide")
    at.type("h")
    assert (at.rounds()[0]["position"], at.listed("held")) == (4, ["5S", "Hit"])
    at.type("\x1bs")
    at.says("remark", "Not recorded: Split, 5S, Hit.")
    assert at.rounds()[0]["next"]["expects"] == "settle"


def test_refused_bets_come_back_to_be_mended(tablet):
    at = tablet()
    at.type("b12,50\t20\n")
    at.says("refusal", "12,50")
    at.type("b12.50\n")
    assert bets(at.rounds()[0]) == ["12.50", "20.00"]


@pytest.mark.parametrize("fate", ["ok", "lost"])
def test_enter_twice_at_settlement_opens_no_round_until_a_card_is_dealt(tablet, fate):
    at = tablet(TO_SETTLE)
    at.network.becomes(fate)
    at.type("\n\n\n")
    assert [each["status"] for each in at.rounds()] == ["settled"]
    at.says("prompt", "log the first card")
    at.type("4h")
    assert hands(at.rounds()[0]) == ["4H"]


def test_a_waiting_deal_gives_way_to_new_bets_and_to_a_colleagues_round(tablet, house):
    at = tablet(TO_SETTLE)
    at.type("\n\nb55")
    at.rounds()
    house.device.post(f"/tables/{at.code}/draws", {"card": "TS"})
    at.says("reader", "1 drawn card")
    at.type("\n9hkd8cs\n\n")
    assert bets(at.rounds()[0]) == ["55.00"]
    house.pit.post(f"/tables/{at.code}/rounds", round_of("5S"))
    at.says("prompt", "Card for the dealer")


def test_a_tab_in_the_background_does_not_send_a_waiting_deal(tablet, house):
    at = tablet(TO_SETTLE)
    behind = Tablet(house, at.code, at.page.context.new_page())
    behind.page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    at.type("\n\n")
    behind.says("prompt", "log the first card")
    behind.page.wait_for_timeout(1200)
    assert [each["status"] for each in at.rounds()] == ["settled"]


def test_a_new_shoe_is_asked_about(tablet, house):
    at = tablet(round_of(WIN))
    at.type("n")
    at.says("question", "Start a new shoe?")
    at.type("\x1b")
    at.rounds()
    assert len(house.pit.get(f"/shoes?table={at.code}")["results"]) == 1
    at.type("ny")
    at.rounds()
    assert len(house.pit.get(f"/shoes?table={at.code}")["results"]) == 2


def test_waiting_keys_outlive_their_tab_and_are_put_to_the_next_supervisor(tablet, house):
    at, warnings = tablet(round_of("")), []
    at.network.becomes("lost")
    at.type("ts9h")
    at.page.on("dialog", lambda dialog: (warnings.append(dialog.type), dialog.accept()))
    with at.page.expect_event("close"):
        at.page.close(run_before_unload=True)
    at.page.context.clear_cookies()
    page, (ann, bo) = at.page.context.new_page(), house.names
    sign_in(page, bo, house.passwords[bo])
    expect(page.get_by_role("alert").first).to_contain_text(f"2 keys entered at {at.code}")
    later = Tablet(house, at.code, page)
    later.says("left", f"{ann} entered these")
    assert (warnings, later.listed("left"), later.rounds()[0]["position"]) == (
        ["beforeunload"],
        ["TS", "9H"],
        0,
    )
    later.tap("Send them as mine")
    assert later.rounds()[0]["position"] == 2


def test_waiting_keys_outlast_the_set_up_of_a_second_factor_and_its_code_is_not_kept(tablet, house):
    at, ann = tablet(round_of("")), house.names[0]
    page, [account] = at.page, house.admin.get(f"/accounts?name={ann}")["results"]
    at.network.becomes("lost")
    at.type("ts9h")
    try:
        house.admin.http.patch("/house", json={"second_factor_roles": ["pit"]})
        at.network.becomes("ok")
        page.get_by_label("Your password").fill(house.passwords[ann])
        expect(page.get_by_role("alert")).to_contain_text(f"2 keys entered at {at.code}")
        page.get_by_label("Code", exact=True).fill(Phone(page.content()).code())
        assert page.evaluate("localStorage.length") == 2
        page.get_by_role("button", name="Switch it on").dblclick()
        page.get_by_role("link", name="Continue").click()
        assert at.rounds()[0]["position"] == 2
        page.goto("/second-factor/remove")
        page.get_by_label("Code").fill("135790")
        assert "135790" not in page.evaluate("JSON.stringify(localStorage)")
    finally:
        house.admin.http.patch("/house", json={"second_factor_roles": []})
        house.admin.http.post(f"/accounts/{account['id']}/second-factor/reset")
        del house.cookies[ann]  # the reset has ended that session


def test_lost_answers_and_a_reload_record_each_key_once(tablet):
    at = tablet(round_of(""))
    at.network.becomes("answer lost")
    at.type("ts9hkd8cs")
    at.says("offline", "No connection")
    at.page.reload()
    [round_] = at.rounds()
    assert (round_["position"], hands(round_), round_["next"]["expects"]) == (5, ["TS KD"], "settle")


def test_a_breach_an_undo_and_a_mispay_go_in_by_keyboard(tablet):
    at = tablet(round_of("TS 9H 6D 8C"))
    at.type("huxrm0\n")
    assert codes(at.rounds()[0]) == ["overpaid", "rule_breach"]


def test_every_side_bet_is_on_the_screen_takes_chips_and_is_seen_to_carry_over(tablet):
    at = tablet(side_bets={name: {} for name in SIDE_BETS})
    at.tap("Add 25 to seat 7", "Royal match", "Add 1 to seat 7", "Deal these bets")
    at.type("ts9hkd8cs\n")
    assert at.rounds()[0]["seats"][0]["side"]["royal_match"]["stake"] == "1.00"
    at.says("prompt", "with 1 side bet")
    for part in at.page.locator("#bets :is(input, button):visible").all()[::6]:
        expect(part).to_be_in_viewport(ratio=1)
    expect(at.page.get_by_label("Royal match at seat 7")).to_have_value("1")


def test_the_page_follows_a_device_keeps_markup_as_text_and_never_holds_the_hole_card(tablet, house):
    at, name = tablet(), "<img src=x onerror=alert(1)></script>"
    answers = []
    at.page.on("response", lambda response: answers.append(response))
    placed = [{"seat": 3, "amount": "10", "player": name}]
    round_ = house.device.post(f"/tables/{at.code}/rounds", {"bets": placed, "events": events("TS KH 6D QD")})
    expect(at.page.locator("[data-seat='3'] .name")).to_contain_text(name)
    assert at.page.locator("main img").count() == 0
    sources = [at.page.content(), *(each.text() for each in answers if each.status == 200)]
    assert not any("queen of diamonds" in text or ">QD<" in text for text in sources)
    house.device.post(f"/rounds/{round_['id']}/events", {"events": events("stand:3")})
    expect(at.page.get_by_role("img", name="queen of diamonds")).to_be_visible()


def test_riders_and_coupons_go_in_by_keyboard_and_only_some_carry_over(tablet):
    at = tablet()
    at.network.becomes("answer lost")
    at.type("wb10\t10+b20+t5+c10\t15\n")
    # Rider 2 follows the split, nobody the first double, and all on that hand the second.
    at.type("8t787?pl2\n3dn92dykst\n\n9")
    second, first = at.rounds()
    assert dues(first) == ["50.00", "20.00", "15.00", "0.00"]
    assert [seat.get("coupon", {}).get("amount") for seat in second["seats"]] == [None, "15.00"]
    assert [each["kind"] for each in second["seats"][0]["riders"]] == ["back"]


def test_the_last_riders_due_is_brought_out_from_behind_the_keys(tablet):
    riders = [{"kind": "back", "amount": "20", "player": f"P-{number}"} for number in range(4)]
    at = tablet(round_of("TS 9H KD 8C") | {"bets": [{"seat": 4, "amount": "10", "riders": riders}]})
    at.type("s")
    at.rounds()
    due, keys = (at.page.locator(each).bounding_box() for each in ("[data-rider='4'] .due", "#keys"))
    assert 0 < due["y"] <= keys["y"] - due["height"]
    at.type("\n")
    at.rounds()
    assert at.page.evaluate("scrollY") == 0


def test_a_free_double_is_followed_by_touch_and_the_question_holds_later_keys(tablet):
    at = tablet(preset="free_bet")
    at.turn_upright()
    at.tap("Suits", "Add 25 to seat 1", "Rider, coupon", "A back bet", "Add 25 to seat 1")
    at.tap("Rider, coupon", "A tip for the dealer", "Add 1 to seat 1", "Deal these bets", "6", "9", "5", "??")
    expect(at.page.locator("[data-does=double]")).to_have_class("free")
    at.tap("Double", "2")
    at.says("followers", "Who follows seat 1's double?")
    colleague = tablet(beside=at)
    colleague.network.becomes("lost")
    colleague.type("dy")
    assert (at.listed("behind"), at.rounds()[0]["position"]) == (["2"], 4)
    at.tap("1: back 25", "These follow", "T")
    assert dues(at.rounds()[0]) == ["-25.00", "-25.00", "-1.00"]
    expect(at.page.locator("[data-rider='1']").first).to_contain_text("Back 50 (25 free)")
    assert colleague.rounds()[0]["position"] == 7
    colleague.says("refusal", "Double, followed by all was not recorded. Somebody else")


def test_the_four_misdeals_go_in_by_key_and_by_touch(tablet):
    at = tablet(round_of("A T T 9 K 7 6", 10, 10, 10))
    at.type("wxc45xnh15sxo8")
    at.rounds()
    at.tap("Hit", "Against the rules", "Left a card short", "Against the rules", "Extra card", "3", "Seat 2")
    at.type("s\n")
    found = ["dealt_out_of_order", "extra_card", "extra_card", "missing_card", "rule_breach"]
    assert codes(at.rounds()[0]) == found
    expect(at.page.locator("[data-seat='2']")).to_contain_text("a card short")
    expect(at.page.locator("[data-seat='5']")).to_contain_text("extra card")
