"""What the server makes of the keys for riders, coupons, free stakes and misdeals."""

import pytest

from tests.casino.console.table.tablet import dues, hands
from tests.casino.console.table.test_keys import Page
from tests.notation import codes

RIDDEN = {"bet-1": "10", "back1-1": "20", "player-back1-1": "P-2", "tip1-1": "5", "bet-2": "10"}


def test_only_a_hand_with_riders_is_asked_who_follows_and_a_repeat_records_nothing(casino, table):
    page = Page(casino)
    page.press("deal", **RIDDEN)
    page.cards("8S 6S 7H 8D 5D TC")
    assert page.now["riders"]["split"] == {1: "1: back 20", 2: "2: tip 5"}
    assert page.refusal("split", once="split") == "who_follows"
    page.post("split with 2", once="split")
    page.press("split with 2", once="split")
    page.press("card 3C", "double with nobody", "card 9C", "card 2C")
    assert page.refusal("double with 1") == "cannot_follow"
    page.press("double with all", "card KC", "double", "card 9D")
    page.press("settle typed", **{"paid-1/2": "10"})
    assert dues(page.round) == ["40.00", "20.00", "15.00", "20.00"]
    assert [(each["code"], each["rider"]) for each in page.round["findings"]] == [("underpaid", 2)]


@pytest.mark.parametrize("key", ["insure 1", "even_money 1"])
def test_a_rider_follows_insurance_or_even_money_and_is_seen_paid(casino, table, key):
    page = Page(casino)
    page.press("deal", **RIDDEN | {"bet-2": ""})
    page.cards("AS AH KD ??")
    assert page.refusal(key) == "who_follows"
    page.press(f"{key} with 1", "card KC", "settle seen")
    assert [each["paid"] for each in page.round["seats"][0]["riders"]] == ["20.00", "0.00"]


def test_a_back_bet_and_a_pushed_coupon_carry_over_but_no_tip_or_spent_coupon(casino, table):
    page = Page(casino)
    page.press("deal", **RIDDEN, **{"coupon-1": "10", "coupon-2": "15"})
    page.cards("TS TS 9H KD 9D TC")
    page.press("stand", "stand", "enter")
    stays = {name: text for name, text in RIDDEN.items() if name != "tip1-1"}
    assert page.now["carried"] == stays | {"coupon-2": "15"}
    page.press("enter", **stays, **{"if-pushed-1": "10", "if-pushed-2": "15"})
    assert page.now["bets"] == stays | {"coupon-2": "15"}
    page.press("deal", **{"bet-1": "10", "tip1-1": "1", "bet-2": "10"})
    assert page.now["bets"] == {"bet-1": "10", "tip1-1": "1", "bet-2": "10"}
    assert page.round["findings"] == []


def test_bets_that_cannot_be_placed_are_named(casino, table):
    five = {f"{row}-1": "5" for row in ("bet", "back1", "back2", "back3", "tip1", "tip2")}
    page = Page(casino)
    assert "Seat 1 has 5 back bets and tips" in page.post("deal", **five).text
    assert "Seat 2 has a coupon and no bet" in page.post("deal", **{"bet-1": "5", "coupon-2": "5"}).text
    assert "Seat 1: " in page.post("deal", **{"bet-1": "5", "tip1-1": "x"}).text


@pytest.mark.parametrize(
    ("dealt", "keys", "finding", "held"),
    [
        ("AS TS 9H KD 7D 8C", "hit on 21 at 1,card 5C,stand,stand", "rule_breach", ["AS KD 5C", "TS 7D"]),
        ("TS", "card 4C to 5,card TS,card 9H,card KD,card 7D,card 8C,stand,stand", "extra_card", None),
        ("TS TS 9H KD 7D 8C stand:1", "card 4C to 1,stand", "extra_card", None),
        ("TS TS 9H KD 7D 8C stand:1 hit:2", "move on", "missing_card", None),
        ("TS TS 9H KD", "stand anyway,move on,card 8C", "dealt_out_of_order missing_card", ["TS KD", "TS"]),
        ("TS TS 9H KD 7D", "stand anyway,card 8C to dealer,stand", "dealt_out_of_order", None),
    ],
)
def test_a_misdeal_goes_in_against_the_rules(casino, table, dealt, keys, finding, held):
    table.play(dealt, 10, 10)
    page = Page(casino)
    page.press(*keys.split(","), "settle")
    assert (codes(page.round), hands(page.round)) == (finding.split(), held or ["TS KD", "TS 7D"])


def test_an_extra_card_is_never_taken_for_a_hit(casino, table):
    table.play("8S TS 9H 8D 7D 8C split:1 TD stand:1 2D", 10, 10)
    page = Page(casino)
    assert page.refusal("card 4C to 2") == "misfit"
    page.press("card 4C to 1")
    assert (hands(page.round), codes(page.round)) == (["8S TD", "8D 2D", "TS 7D"], ["extra_card"])


def test_a_buster_is_played_out_and_the_keys_betray_no_unchecked_hole_card(casino):
    table = casino.table(rules={"hole_card": "unchecked", "side_bets": {"buster": {}}})
    page, fits = Page(casino), []
    for hole in ("KD", "5D"):
        page.press("deal", **{"bet-1": "10", "buster-1": "5"})
        page.cards(f"AS AH KS {hole}")
        fits.append(page.now["fit"])
        if hole == "KD":
            table.send(page.round, "void")
            page = Page(casino)
    assert fits[0] == fits[1]
    page.press("enter", "card 6C", "card KC", "enter")
    assert page.round["seats"][0]["side"]["buster"]["due"] == "10.00"
