"""What is due, and what is found, in the corners that the worked rounds leave out."""

import pytest

from tests.tables.blackjack.shorthand import dues, found, played, then

TWO = {"bets": (10, 10)}
DOWN = {"preset": "single_deck"}
EUROPEAN = {"preset": "european"}
SPANISH = {"preset": "spanish_21"}
BANK = {"preset": "player_banker", "bets": (30, 30), "banker": {"player": "P-9", "seat": 7, "stake": "50"}}

ROUNDS = {
    "a natural needs no second card against a nine": ("AS 9H KD", EUROPEAN, "15", ""),
    "a bust needs none when a natural takes all": ("TS AH 6D hit:1 KS", EUROPEAN, "-10", ""),
    "an early surrender needs none": ("TS AH 6D surrender:1", EUROPEAN | {"surrender": "early"}, "-5", ""),
    "early_ten is late against an ace": ("TS AH 6D KC surrender:1", {"surrender": "early_ten"}, "-10", ""),
    "a surrender is early by the setting, not the time": (
        "TS AH 6D KC peek surrender:1",
        {"surrender": "early"},
        "-5",
        "",
    ),
    "a surrender never costs more than the bet": (
        "TS 9H 6D 8C surrender:1",
        {"surrender": "late", "round_to": "25"},
        "-10",
        "",
    ),
    "an even-money win is not rounded": ("TS 9H KD 8C", {"bets": (7,), "round_to": "5"}, "7", ""),
    "insurance is rounded on its own": ("TS AH 9D KC insure:1=3", {"round_to": "5"}, "-5", ""),
    "a natural takes one bet from four hands": (
        "8S TH 8D AC split:1 3S double:1 KS 8H split:1 5S hit:1 KD 2S",
        {"hole_card": "unchecked"},
        "-10",
        "",
    ),
    "a natural takes a rescued double too under all": (
        "6S KH 5D double:1 2S rescue:1 AC",
        SPANISH | {"hole_card": "none", "natural_takes": "all"},
        "-20",
        "",
    ),
    "a charlie loses to a natural": (
        "2S TH 3D AC 2D>1 4S>1 3C>1",
        {"charlie": 5, "hole_card": "unchecked"},
        "-10",
        "",
    ),
    "standing against a natural is not drawing": ("TS AH 9D KC stand:1", {}, "-10", ""),
    "drawing after the peek found a natural": ("TS AH 2D KC peek 5S>1", {}, "-10", "missed_natural"),
    "drawing against an exposed natural": (
        "TS AH 2D KC 5S>1",
        {"preset": "double_exposure"},
        "-10",
        "missed_natural",
    ),
    "the dealer may stop on 16 against a natural": ("AS 9H KD 7C", {}, "15", ""),
    "standing on a soft 17 that must be hit": ("TS 6H 8D AC", DOWN, "10", "dealer_stood_early"),
    "an overdraw shows at the reveal": ("TS 9H 9D ?? 2S>d reveal:8C>d", {}, "10", "dealer_overdrew"),
    "an unseen card that cannot bust beats a bust": ("6S 6H 5D TC double:1 ?? KS", {}, "20", ""),
    "unseen cards need no reveal to surrender": ("?? 9H ?? 8C surrender:1", DOWN, "-5", ""),
    "nor to bust for certain": ("?? 9H ?? 8C KS>1 KD>1", DOWN, "-10", ""),
    "a double on unseen cards is checked at the reveal": (
        "?? 9H ?? 8C double:1 KS reveal:5S>1 reveal:3D>1",
        DOWN | {"double_on": "10-11"},
        "20",
        "double_on",
    ),
    "so is a hit on unseen cards that made 21": (
        "?? 9H ?? 8C 5S>1 2S>1 reveal:KS>1 reveal:6D>1",
        DOWN,
        "-10",
        "face_down",
    ),
    "and even money": ("?? AH ?? 8C even_money:1 reveal:KS>1 reveal:6D>1", DOWN, "10", "even_money"),
    "a soft hand is no 9 to 11": ("AS 9H 8D double:1 AD 8C", EUROPEAN, "20", "double_on"),
    "a double after a hit": ("2S 9H 3D 8C 6S>1 double:1 KS", {}, "20", "double_on"),
    "a double after a split": (
        "5S 9H 5D 8C split:1 6S double:1 KS 9S",
        {"double_after_split": False},
        "10",
        "double_after_split",
    ),
    "a double for less": ("6S 9H 5D 8C double:1=4 KS", {"double_for_less": False}, "14", "double_for_less"),
    "a double for more": ("6S 9H 5D 8C double:1=15 KS", {}, "25", "double_for_less"),
    "a further double ignores double_on": (
        "4S 9H 5D 8C double:1 3S double:1 8S",
        {"max_doubles": 2, "double_on": "9-11"},
        "40",
        "",
    ),
    "a double too many": ("4S 9H 5D 8C double:1 3S double:1.1 8S", {}, "40", "max_doubles"),
    "a hit on a double": ("4S 9H 5D 8C double:1 3S hit:1 8S", SPANISH, "20", "max_doubles"),
    "a rescue not on offer": ("4S 9H 5D 8C double:1 3S rescue:1.1", {}, "-10", "double_rescue"),
    "a hit on a charlie": ("2S TH 3D KC 2D>1 4S>1 3C>1 hit:1.1 KS", {"charlie": 5}, "-10", "charlie"),
    "the first split ace is hit": (
        "AS 9H AD 8C split:1 2S hit:1.1 7S stand:1 9S",
        {},
        "20",
        "hit_split_aces",
    ),
    "aces are split again": ("AS 9H AD 8C split:1 AH split:1.1 9S 9D 9C", {}, "30", "resplit_aces"),
    "king and queen are split by rank": (
        "KS 9H QD 8C split:1 TS stand:1 TD",
        {"split_by": "rank"},
        "20",
        "split_by",
    ),
    "a T without a suit pairs with a king": (
        "KS 9H T 8C split:1 TS stand:1 TD",
        {"split_by": "rank"},
        "20",
        "",
    ),
    "a surrender after a hit": ("TS 9H 2D 8C 4S>1 surrender:1", {"surrender": "late"}, "-5", "surrender"),
    "insurance after the peek": ("TS AH KD 8C peek insure:1", {}, "5", "insurance"),
    "insurance under a ten": ("TS TH KD AC insure:1", {}, "0", "insurance"),
    "insurance after an early surrender": (
        "TS TD AH 6S KD KC surrender:1 insure:2",
        TWO | {"surrender": "early"},
        "-5 0",
        "",
    ),
    "even money not on offer": ("AS AH KD 8C even_money:1", SPANISH, "10", "even_money"),
    "a side bet not on offer is returned": ("8 9 8 8", {"side": {"perfect_pairs": 5}}, "-10", "side_bets"),
    "a bet restated is not changed": ("TS bet:1=10 9H KD 8C", {}, "10", ""),
    "a bet pulled back is still played": ("TS 9H 6D 8C bet:1=0", {}, "-10", "bet_changed"),
    "a bet below the minimum": ("TS 9H KD 8C", {"bets": (1,)}, "1", "bet_out_of_limits"),
    "undoing a breach removes it": ("TS 9H KD 8C insure:1 undo", {}, "10", ""),
    "undoing a reveal exposes the hole card": (
        "TS 9H KD ?? reveal:8C>d undo reveal:8C>d",
        {},
        "10",
        "hole_card_exposed",
    ),
    "an unseen hole card cannot be exposed": ("TS 9H KD ?? stand:1 undo reveal:8C>d", {}, "10", ""),
    "nor can an exposed one": ("TS 9H KD 8C undo 8C", {"preset": "double_exposure"}, "10", ""),
    "a ruling excuses the dealer's draw": ("TS 9H 6D 2C ruling:1=0", {}, "0", "ruling"),
    "a ruling in mid-deal": ("TS 9S 9H ruling:1=0 KD 8C", TWO, "0 10", "ruling"),
    "a payout before settle counts": ("TS 9H KD 8C payout:1=0", {}, "10", "underpaid"),
    "no bonus after a split where it is off": (
        "7S 9H 7D 8C split:1 6D 8H>1 KD",
        SPANISH | {"bonuses_after_split": False},
        "10",
        "",
    ),
    "the lower super bonus": ("7S 7C 7S KC 7S>1", SPANISH, "1030", ""),
    "two super bonuses envy each other": ("7H 7D 7C 7H 7D KC 7H>1 7D>2", SPANISH | TWO, "1070 1070", ""),
    "a house's own bonus": ("6S 9H 7D 8C 8D>1", SPANISH | {"bonus_pays": {"mixed": "5:1"}}, "50", ""),
    "a line that is not paid falls to the next": (
        "8H 9H 8H 7C 2S>d",
        {
            "side": {"perfect_pairs": 5},
            "side_bets": {"perfect_pairs": {"identical": None, "same_colour": 10}},
        },
        "40",
        "",
    ),
    "a ruling leaves the bank's cover of later seats": (
        "TS 9S 9H KD QD 8C ruling:1=0",
        BANK,
        "0 20",
        "ruling",
    ),
}


@pytest.mark.parametrize(("line", "table", "due", "findings"), ROUNDS.values(), ids=ROUNDS)
def test_round(line, table, due, findings):
    play = played(f"{line} settle", **table)
    assert (dues(play), found(play)) == (due, findings)


def test_dues_show_once_only_settle_is_left():
    play = played("TS 9H KD 7C stand:1")
    assert dues(play) == "?"
    assert dues(then(play, "KS")) == "10"


def test_a_ruling_after_settle_moves_the_mispay_and_keeps_what_the_rules_gave():
    play = played("TS 9H 9D TC settle:1=10")
    assert found(play) == "overpaid"
    seat = then(play, "ruling:1=10").view().seats[0]
    assert (seat.due, seat.due_by_rules, found(play)) == (10_00, 0, "ruling")


def test_the_rules_give_nothing_known_to_a_seat_ruled_in_mid_deal():
    assert played("TS 9H ruling:1=0 8C settle").view().seats[0].due_by_rules is None


def test_a_void_keeps_only_chips_not_given_back_and_impossible_cards():
    play = played("TS 9H TS 7C insure:1 settle:1=20 void", "single_deck")
    seat = play.view().seats[0]
    assert (seat.due, seat.due_by_rules, seat.paid, found(play)) == (0, 0, None, "impossible_card voided")
    assert found(then(play, "payout:1=20")) == "impossible_card overpaid voided"


def test_the_banker_is_due_the_opposite_of_the_seats():
    assert played("TS 9S 9H KD QD 8C settle", **BANK).view().banker.due == -50_00


def test_each_payout_has_its_sentence():
    play = played(
        "8S AH 8D 8C insure:1 split:1 3S double:1 KS 9D settle",
        side={"perfect_pairs": 5},
        side_bets={"perfect_pairs": {}},
    )
    assert [sentence.text for sentence in play.explain()] == [
        "Seat 1, hand 1, 8S 3S KS doubled to 20.00, wins 20.00: 21 beats the dealer's 19.",
        "Seat 1, hand 2, 8D 9D for 10.00, loses 10.00: the dealer's 19 beats 17.",
        "Seat 1, insurance of 5.00, loses 5.00: the dealer has no natural.",
        "Seat 1, perfect_pairs for 5.00, wins 30.00: mixed pays 6:1.",
    ]


def test_a_sentence_tells_of_rounding():
    [sentence] = played("AS 9H KD 8C settle", bets=(5,), round_to="1").explain()
    assert sentence.text.endswith("wins 7.00: a natural pays 3:2, rounded to 1.00 for the house.")
