"""The flow of a round: the deal, the turn, what may be left out, and what is refused."""

import pytest

from tables.blackjack.events import Banker, Bet, PlaceBet
from tables.blackjack.play import BadOpening, CannotFollow, Play, RoundClosed
from tables.blackjack.rules import PRESETS
from tables.values.money import Stake, Sum
from tests.tables.blackjack.shorthand import dues, expected, found, played, shown, then

TWO = {"bets": (10, 10)}
DOWN = {"preset": "single_deck"}

NEXT = {
    "no bets yet": ("", {"bets": ()}, "bet"),
    "the up card follows the first cards": ("TS 9S", TWO, "card dealer"),
    "the deal fills the gap it left": ("TS>2", TWO, "card 1 1"),
    "no hole card is dealt under none": ("TS 9H 6D", {"preset": "european"}, "decision 1 1 hit stand"),
    "a pair may be split": ("8S 9H 8D 7C", {}, "decision 1 1 hit stand double split"),
    "the peek comes first under a ten": ("8S TH 8D 7C", {}, "peek dealer"),
    "insurance does not move the turn": ("8S AH 8D 7C insure:1", {}, "peek dealer"),
    "a peek that finds a natural ends the round": ("8S TH 8D AC peek", {}, "settle"),
    "the first play implies the peek": ("5S TH 4D AC hit:1 2S", {}, "settle"),
    "a card that is owed comes before settling on a natural": ("5S TH 4D AC hit:1", {}, "card 1 1"),
    "so does a later split hand's": ("8S TH 8D AC split:1 2S", {}, "decision 1 1 stand"),
    "a natural revealed after the peek ends the round": ("8S TH 8D ?? peek reveal:AC>d", {}, "settle"),
    "an exposed natural ends the round": ("8S TH 8D AC", {"preset": "double_exposure"}, "settle"),
    "revealing the hole card leaves the turn": (
        "TS 9H 6D ?? reveal:8C>d",
        {},
        "decision 1 1 hit stand double",
    ),
    "an early surrender implies nothing": (
        "TS 9S 9H 6D 7D 8C surrender:2",
        TWO | {"surrender": "early"},
        "decision 1 1 hit stand double surrender",
    ),
    "a late surrender implies stands": (
        "TS 9S 9H 6D 7D 8C surrender:2",
        TWO | {"surrender": "late"},
        "settle",
    ),
    "a stand on a natural implies nothing": (
        "TS AS 9H 6D KD 8C stand:2",
        TWO,
        "decision 1 1 hit stand double",
    ),
    "a card for the waiting half leaves the turn": ("8S 9H 8D 7C split:1 TS>1.2", {}, "card 1 1"),
    "a stand on a split 21 changes nothing": ("TS 9H TD 7C split:1 AS stand:1", {}, "card 1 2"),
    "split aces wait for a resplit": (
        "AS 9H AD 8C split:1 AH",
        {"resplit_aces": True},
        "decision 1 1 stand split",
    ),
    "but not past the last hand": (
        "AS 9H AD 8C split:1 AH>1.1 AC>1.2 split:1 5S 6S",
        {"resplit_aces": True, "max_hands": 3},
        "settle",
    ),
    "a double waits for a rescue": (
        "6S 9H 5D 8C double:1 2S",
        {"preset": "spanish_21"},
        "decision 1 1 stand rescue",
    ),
    "or a further double": ("6S 9H 5D 8C double:1 2S", {"max_doubles": 2}, "decision 1 1 stand double"),
    "but not on 21": ("6S 9H 5D 8C double:1 KS", {"preset": "spanish_21"}, "settle"),
    "a revealed double card may finish the hand": (
        "6S 9H 5D 8C double:1 ?? reveal:KS>1",
        {"preset": "spanish_21"},
        "settle",
    ),
    "the dealer draws before a double is revealed": ("6S 9H 5D 7C double:1 ??", {}, "card dealer"),
    "then it is revealed": ("6S 9H 5D 8C double:1 ??", {}, "reveal 1 1"),
    "unseen cards never bust by themselves": (
        "?? 9H ?? ?? hit:1 KS hit:1 KD hit:1 KC",
        DOWN,
        "decision 1 1 hit stand double split surrender",
    ),
    "the dealer need not draw to a bust": ("TS 6H 6S TC hit:1 KD", {}, "settle"),
    "nor to a 21 that wins anyway": ("KS 6H 5D QC hit:1 6S", {"preset": "spanish_21"}, "settle"),
    "insurance needs the second card": ("TS AH 6D insure:1 hit:1 KS", {"preset": "european"}, "card dealer"),
    "a ruling in mid-deal passes the seat over": ("TS 9S 9H ruling:1=0", TWO, "card 2 1"),
    "a ruling excuses a card": ("TS 9H 6D 8C hit:1 ruling:1=0", {}, "settle"),
}

REFUSED = {
    "a card before any bet": ("", "TS", {"bets": ()}),
    "a bet at a seat the table lacks": ("", "bet:8=10", {}),
    "a new bet after the first card": ("TS", "bet:2=10", {}),
    "a third card during the deal": ("TS>1 9S>1", "2S>1", {}),
    "an unseen up card": ("TS", "??", {}),
    "an unseen hit": ("TS 9H 2D 8C hit:1", "??", DOWN),
    "an unseen card in a face-up game": ("", "??", {}),
    "insurance during the deal": ("TS AH 9D", "insure:1", {}),
    "insurance twice": ("TS AH 9D 8C insure:1=2", "insure:1=2", {}),
    "even money without a natural": ("TS AH 9D 8C", "even_money:1", {}),
    "even money on an insured seat": ("AS AH KD 8C insure:1", "even_money:1", {}),
    "a stand while a card is owed": ("TS 9H 2D 8C hit:1", "stand:1", {}),
    "a later seat while a card is owed": ("TS 9S 9H 2D 7D 8C hit:1", "stand:2", TWO),
    "a dealer's card before a split hand has its own": ("8S 9H 8D 7C split:1 TS", "5S>d", {}),
    "a hand that does not exist": ("8S 9H 8D 7C", "hit:1.2", {}),
    "a card for a finished hand": ("6S 9H 5D 8C double:1 2S", "5S>1.1", {}),
    "reopening without naming the hand": ("6S 9H 5D 8C double:1 2S", "hit:1", {}),
    "reopening a hand that stood": ("6S 9H 5D 8C stand:1", "hit:1.1", {}),
    "reopening a 21": ("6S 9H 5D 8C double:1 KS", "hit:1.1", {}),
    "reopening after another seat played": ("6S TS 9H 5D TD 8C double:1 2S stand:2", "hit:1.1", TWO),
    "reopening after the dealer drew": ("6S 9H 5D 2C double:1 2S 3S", "hit:1.1", {}),
    "a split of unseen cards": ("?? 9H ?? ?? reveal:8S>1", "split:1", DOWN),
    "a ninth hand": ("8S 9H 8D 7C" + " split:1 8" * 7, "split:1", {}),
    "a rescue without a double": ("TS 9H 6D 8C", "rescue:1", {"preset": "spanish_21"}),
    "a stake without bound": ("2S 9H 2D 8C" + " double:1.1=1000000000 AS" * 7, "double:1.1=1000000000", {}),
    "a reveal with nothing to name": ("TS 9H 6D 8C", "reveal:8C>d", {}),
    "settling during the deal": ("TS 9H KD", "settle", {}),
    "settling on an unseen double": ("6S 9H 5D 8C double:1 ??", "settle", {}),
    "settling a natural against an unseen ten": ("AS TH KD ??", "settle", {}),
    "settling a live hand on one dealer's card": ("TS 5H KD", "settle", {"preset": "european"}),
    "settling a late surrender on a lone ace": (
        "TS AH 6D surrender:1",
        "settle",
        {"preset": "european", "surrender": "late"},
    ),
    "settling a bust double that a natural would shrink": (
        "TS TH 2D double:1 KS",
        "settle",
        {"hole_card": "none"},
    ),
    "settling a side bet without suits": (
        "8 9H 7D 8C",
        "settle",
        {"side": {"perfect_pairs": 5}, "side_bets": {"perfect_pairs": {}}},
    ),
    "a payout at an empty seat": ("TS 9H KD 8C", "settle:2=10", {}),
    "an undo of nothing": ("TS undo", "undo", {}),
    "correcting an event to come": ("TS", "correct:1:9S", {}),
    "correcting a struck event": ("TS undo", "correct:0:9S", {}),
    "a correction that breaks what follows": ("TS 9H 2D 8C hit:1 3S", "correct:2:AS", {}),
}


@pytest.mark.parametrize(("line", "table", "next_"), NEXT.values(), ids=NEXT)
def test_what_the_table_expects(line, table, next_):
    assert expected(played(line, **table)) == next_


@pytest.mark.parametrize(("line", "event", "table"), REFUSED.values(), ids=REFUSED)
def test_what_cannot_be_followed_is_refused_and_changes_nothing(line, event, table):
    play = played(line, **table)
    before = shown(play), play.view(open=True)
    with pytest.raises(CannotFollow):
        then(play, event)
    assert (shown(play), play.view(open=True)) == before


@pytest.mark.parametrize(
    ("line", "event"),
    [
        ("settle", "undo"),
        ("settle", "burn"),
        ("void", "void"),
        ("void", "ruling:1=0"),
        ("settle void", "settle"),
    ],
)
def test_a_closed_round_takes_no_more_play(line, event):
    with pytest.raises(RoundClosed):
        then(played(f"TS 9H KD 8C {line}"), event)


def test_a_refusal_names_the_field_and_what_to_do():
    with pytest.raises(
        CannotFollow, match=r"Seat 4 has no bet in this round\. Seats with a bet: 1\."
    ) as refusal:
        played("TS 9H KD 8C 5S>4")
    assert refusal.value.field == "to"


def test_undo_strikes_out_a_correction_and_then_the_event_before():
    play = played("TS 9H 6D correct:2:KD undo")
    assert play.view().seats[0].hands[0].cards == ["TS", "6D"]
    assert then(play, "undo").view().seats[0].hands[0].cards == ["TS"]
    assert play.position == 6


def test_a_correction_counts_struck_events():
    assert dues(played("TS 2H undo 9H 6D 8C correct:4:KD settle")) == "10"


def test_rulings_in_effect_follow_undo_and_correction():
    play = played("TS 9H ruling:1=5")
    ruled = play.rulings
    assert then(play, "correct:2:ruling:1=6").rulings != ruled
    assert then(play, "undo").rulings == ruled
    assert then(play, "undo").rulings == []


def test_bets_come_and_go_until_the_first_card():
    play = played("burn bet:3=30 bet:2=20 bet:1=0 TS TD 9H KS 6D 8C settle")
    assert (dues(play), found(play)) == ("20 -30", "")


def test_a_changed_bet_keeps_what_it_leaves_out():
    play = played(bets=())
    play.apply(PlaceBet(1, Sum(10_00), "P-1", fee=Sum(50)))
    seat = then(play, "bet:1=20").view().seats[0]
    assert (seat.bet, seat.player, seat.fee) == (20_00, "P-1", 50)


@pytest.mark.parametrize(
    ("preset", "seats", "banker", "pointer", "malformed"),
    [
        ("shoe", (1, 1), None, "/bets/1/seat", True),
        ("shoe", (1, 8), None, "/bets/1/seat", False),
        ("shoe", (1,), 2, "/banker", False),
        ("player_banker", (1,), None, "/banker", False),
        ("player_banker", (1,), 1, "/banker/seat", False),
        ("player_banker", (1,), 8, "/banker/seat", False),
    ],
)
def test_a_bad_opening_points_at_its_fault(preset, seats, banker, pointer, malformed):
    bets = [Bet(seat, Stake(10_00)) for seat in seats]
    with pytest.raises(BadOpening) as error:
        Play(
            PRESETS[preset],
            seats=7,
            min_bet=0,
            max_bet=None,
            bets=bets,
            banker=banker and Banker("P", banker),
        )
    assert (error.value.pointer, error.value.malformed) == (pointer, malformed)
