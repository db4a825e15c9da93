"""Riders, coupons and free stakes. The worked rounds of `tests/cases/wagers.jsonl` have the plain cases."""

import pytest

from tables.blackjack.events import Event
from tables.blackjack.play import CannotFollow
from tables.values import codec
from tests.tables.blackjack.shorthand import dues, expected, found, played, then

TWO = ("back 20", "tip 1.01")
BANKER = {"player": "P-9", "seat": 7}


@pytest.mark.parametrize(
    ("line", "settings", "due"),
    [
        ("6S 9H 5D 8C double:1+2 TS", {}, "20 20 2.02"),
        # A follower doubles its whole stake, whatever the seat puts up.
        ("6S 9H 5D 8C double:1=4+1 TS", {}, "14 40 1.01"),
        ("8S 9H 8D 9C split:1+2 9S stand:1 AS stand:1", {}, "0 -20 0"),
        # The second split is of the second hand, which only the tip is on.
        ("8S 9H 8D 9C split:1+2 9S stand:1 8H split:1+2 AS stand:1 AD stand:1", {}, "10 -20 1.01"),
        ("TS AH 9D KC insure:1+12", {}, "0 0 -0.01"),
        ("TS AH 9D KC insure:1", {}, "0 -20 -1.01"),
        ("AS AH KD 5C even_money:1+1 peek", {}, "10 20 1.51"),
        ("TS TH 6D 9C surrender:1", {"surrender": "late"}, "-5 -10 -0.51"),
        ("6S TH 5D 9C double:1+1 2S rescue:1", {"double_rescue": "all_doubles"}, "-10 -20 -1.01"),
        ("6S 9H 5D TC double:1+1 2S", {"free_doubles": "9-11"}, "-10 -20 -1.01"),
        ("6S 9H 5D 8C double:1+1 TS", {"free_doubles": "9-11"}, "20 40 1.01"),
    ],
)
def test_a_rider_is_settled_on_what_it_followed(line, settings, due):
    play = played(f"{line} settle", riders=TWO, **settings)
    assert (dues(play), found(play)) == (due, "")


def test_next_names_the_riders_that_are_on_the_hand_in_turn():
    play = played("8S 9H 8D 9C split:1+2 3S", riders=TWO)
    assert play.expects().riders == (1, 2)
    assert then(play, "stand:1 3D").expects().riders == (2,)


@pytest.mark.parametrize(
    "line", ["6S 9H 5D 8C double:1+3", "8S 9H 8D 9C split:1+2 TS stand:1 3D double:1+1", "payout:1/3=5"]
)
def test_a_rider_that_is_not_there_is_refused(line):
    with pytest.raises(CannotFollow, match="rider"):
        played(line, riders=TWO)


def test_a_rider_is_paid_and_ruled_on_apart_from_its_seat():
    play = played("TS 9H KD 8C stand:1 settle:1/1=25 payout:1=10 ruling:1/2=0", riders=TWO)
    assert dues(play) == "10 20 0"
    [mispay] = [each for each in play.findings() if each.code == "overpaid"]
    assert (mispay.seat, mispay.rider, mispay.amount) == (1, 1, 5_00)
    assert mispay.detail.startswith("Seat 1, rider 1")


@pytest.mark.parametrize("before", ["ruling:1/2=0", "payout:1/2=5"])
def test_a_rider_that_was_ruled_on_or_paid_cannot_be_withdrawn(before):
    with pytest.raises(CannotFollow, match="Seat 1, rider 2 has"):
        played(f"{before} bet:1=0", riders=TWO)


@pytest.mark.parametrize("paid", ['{"1/0": "5"}', '{"1/2/3": "5"}', '{"one": "5"}', '{"1/2": "lots"}', "[5]"])
def test_a_malformed_map_of_payouts_is_refused(paid):
    with pytest.raises(ValueError, match=r"Write.*\$\.paid"):
        codec.decode(f'{{"type": "settle", "paid": {paid}}}', Event)


@pytest.mark.parametrize(
    ("table", "about"),
    [
        ({"bets": [4000], "riders": ["back 999", "tip 1"], "coupon": 25}, []),
        ({"bets": [4000], "riders": ["back 999", "tip 2"]}, [None]),
        ({"riders": ["tip 1", "back 4"]}, [2]),
    ],
)
def test_the_maximum_is_for_a_seat_and_its_riders_and_the_minimum_for_each_but_a_tip(table, about):
    assert [each.rider for each in played("TS 9H KD 8C stand:1 settle", **table).findings()] == about


def test_a_bankers_stake_covers_a_seats_riders_before_the_next_seat():
    play = played(
        "TS TD 9H KD KS 8C stand:1 stand:2 settle",
        bets=(10, 10),
        riders=TWO,
        banker=BANKER | {"stake": "30.50"},
        bank="player",
    )
    assert (dues(play), play.view().banker.due) == ("10 20 0.50 0", -30_50)


@pytest.mark.parametrize(
    ("line", "settings", "due", "dropped"),
    [
        ("TS 9H 7D KC stand:1", {}, "-10", True),
        ("TS 9H 9D KC stand:1", {}, "0", False),
        ("6S 9H 5D 8C double:1 TS", {}, "45", True),
        ("8S 9H 8D 9C split:1 9S stand:1 AS stand:1", {}, "0", True),
        ("8S 9H 8D 9C split:1 TS stand:1 AS stand:1", {}, "10", False),
        ("AS 9H KD 8C", {}, "52.50", True),
        ("AS 9H KD 8C", {"coupon_natural_pays": "1:1"}, "40", True),
        ("TS TH 6D 9C surrender:1", {"surrender": "late"}, "-5", True),
        ("TS 6H 9D TC stand:1 6S", {"dealer_22": "push"}, "0", False),
    ],
)
def test_a_coupon_goes_by_the_first_hand(line, settings, due, dropped):
    play = played(f"{line} settle", coupon=25, **settings)
    assert (dues(play), play.view().seats[0].coupon.dropped) == (due, dropped)
    assert play.view().coupons == (25_00 if dropped else 0)


def test_a_void_round_drops_no_coupon():
    assert played("TS 9H KD 8C stand:1 settle void", coupon=25).view().coupons == 0


@pytest.mark.parametrize(
    ("line", "due"),
    [
        # Soft 19 is no hard 9.
        ("AS TH 8D TC double:1 TS", "-20"),
        ("8S TH 8D TC split:1 3S double:1 2S 2D double:1 2C", "-10"),
        ("8S TH 8D TC split:1 TS stand:1 4D double:1 2C", "-20"),
        ("TS TH KD TC split:1 9S stand:1 9D stand:1", "-20"),
        ("8S 6H 8D TC split:1 TS stand:1 3D double:1 TD 7C", "30"),
        ("8S 6H 8D TC split:1 TS stand:1 3D double:1 TD 6C", "0"),
    ],
)
def test_free_bet_takes_only_the_players_own_chips(line, due):
    play = played(f"{line} settle", "free_bet")
    assert (dues(play), found(play)) == (due, "")


def test_next_says_what_is_free():
    assert played("5S 9H 5D 8C", "free_bet").expects().free == ("double", "split")
    assert played("TS 9H KD 8C", "free_bet").expects().free == ()


def test_the_dealer_plays_out_for_a_buster_after_every_hand_has_bust():
    play = played("TS 6H 6D TC hit:1 TD", side={"buster": "5"}, side_bets={"buster": {}})
    assert expected(play) == "card dealer"
    assert dues(then(play, "6S settle")) == "0"
