"""Named rounds. Cards and keyed events are written as in `tests.tables.blackjack.shorthand`, and amounts in dollars."""

import pytest

from tables.blackjack.events import Deal, Settle
from tables.inference import paths, tallies
from tables.inference.readings import MAX_CARDS, CannotInfer, Evidence
from tables.inference.search import check_served, could_go_on, longest_round, read
from tests.tables.blackjack.shorthand import dues, events, found, played

# Seat 1 has 11 and seat 2 has 19, against 16. One card makes the 11 an 18, and the dealer busts with the last.
ELEVEN = "8S TD 6H 3C 9S KC 7D 9H"
TWO = (10, 10)


def evidence(cards, keyed="", wagered=None, paid=None, **more):
    def cents(amounts):
        return {key: int(amount * 100) for key, amount in (amounts or {}).items()}

    return Evidence(events(cards), events(keyed), cents(wagered), cents(paid), **more)


def decisions(reading):
    return " ".join(
        f"{each.__struct_config__.tag}:{each.seat}" for each in reading.events if not isinstance(each, Deal)
    )


def outcome(play, seen):
    """The chosen decisions, and the dues and findings that the engine gives them."""
    chosen = read(play, seen).chosen
    after = play.after([*play.events, *chosen.events, Settle()])
    assert {wager.key: wager.due for wager in after.view().wagers} == chosen.due
    return f"{decisions(chosen)} = {dues(after)} {found(after)}".strip()


@pytest.mark.parametrize(
    ("seen", "expected"),
    [
        (evidence(ELEVEN), "double:1 stand:2 = 20 10"),
        (evidence(ELEVEN, wagered={1: 10}), "hit:1 stand:1 stand:2 = 10 10"),
        (evidence(ELEVEN, paid={1: 10}), "hit:1 stand:1 stand:2 = 10 10"),
        (evidence(ELEVEN, keyed="hit:1"), "hit:1 stand:1 stand:2 = 10 10"),
        (evidence(ELEVEN, keyed="double:1 stand:1"), "double:1 stand:1 stand:2 = 20 10"),
        (evidence(ELEVEN.replace("7D", "7D>2")), "stand:1 hit:2 = 10 -10"),
        (evidence(ELEVEN, wagered={1: 14}), "double:1 stand:2 = 14 10"),
        (evidence(ELEVEN, paid={1: 14}), "double:1 stand:2 = 20 10"),
        (evidence(ELEVEN, paid={1: 10, 2: 0}), "hit:1 stand:1 stand:2 = 10 10"),
        (evidence(ELEVEN, keyed="double:1=15"), "double:1 stand:2 = 25 10 double_for_less"),
        (evidence("8S TD 6H 8C 9S KC 3D TS TH 9H"), "split:1 double:1 stand:1 stand:2 = 30 10"),
        (
            evidence("8S TD 6H 8C 9S KC 3D 2S 2H TH 9H", "hit:1.2"),
            "split:1 double:1 hit:1 stand:1 stand:2 = 30 10",
        ),
    ],
)
def test_what_was_seen_chooses_the_reading(seen, expected):
    assert outcome(played(bets=TWO), seen) == expected


@pytest.mark.parametrize(
    "seen",
    [
        evidence("8S TD 6H 3C 9S"),
        evidence("8S TD 6H 3C 9S KC"),
        evidence(f"{ELEVEN} TS TS TS TS"),
        evidence(ELEVEN, wagered={1: 30}),
        evidence(ELEVEN, wagered={1: 5}),
        evidence(ELEVEN, keyed="split:2 split:2"),
        evidence(ELEVEN, keyed="hit:5"),
        evidence(ELEVEN.replace("9H", "9H>1")),
    ],
)
def test_cards_that_fit_no_reading_give_none(seen):
    assert read(played(bets=TWO), seen) is None


def test_the_reading_goes_on_from_a_hand_in_mid_turn_and_leaves_the_round_alone():
    play = played("8S TD 6H 3C 9S KC burn:2S double:1 undo hit:1", bets=TWO)
    before = play.view()
    assert outcome(play, evidence("7D 9H")) == "stand:1 stand:2 = 10 10"
    assert play.view() == before


@pytest.mark.parametrize(
    ("seen", "expected"),
    [
        (evidence("TS AH 9C KD"), "= -10"),
        (evidence("TS AH 9C KD", paid={1: 0}), "insure:1 = 0"),
        (evidence("TS AH 9C KD", wagered={1: 12}), "insure:1 = -6"),
        (evidence("TS AH AC KD", paid={1: 10}), "even_money:1 = 10"),
        (evidence("TS AH 2C KD 5S", keyed="hit:1"), "hit:1 stand:1 = -10 missed_natural"),
    ],
)
def test_a_dealer_natural_leaves_only_the_offers(seen, expected):
    assert outcome(played(), seen) == expected


def test_a_draw_after_a_dealer_natural_is_not_guessed():
    assert read(played(), evidence("TS AH 2C KD 5S")) is None


def test_an_early_surrender_comes_before_any_seat_plays():
    play = played(bets=TWO, surrender="early")
    assert outcome(play, evidence("TS TD TH 9C 6S KC")) == "surrender:2 stand:1 = -10 -5"


def test_the_dealer_may_play_a_hand_out_that_no_result_needs():
    assert outcome(played(), evidence("AS 6H KC 5D")) == "= 15"
    assert outcome(played(), evidence("AS 6H KC 5D 9S")) == "= 15"
    assert read(played(), evidence("AS 6H KC 5D 2S")) is None


def test_the_dealer_overdrew_only_if_someone_placed_the_card_and_nothing_else_fits():
    assert read(played(), evidence("AS 9H KC 9D 2S")) is None
    assert outcome(played(), evidence("AS 9H KC 9D 2S>d")) == "= 15 dealer_overdrew"


def test_a_rider_follows_or_not_as_its_payout_says():
    play = played(bets=TWO, riders=["back 5"])
    assert outcome(play, evidence(ELEVEN)) == "double:1 stand:2 = 20 10 10"
    assert outcome(play, evidence(ELEVEN, paid={"1/1": 5, 1: 20})) == "double:1 stand:2 = 20 5 10"


def test_a_super_bonus_is_envied_by_the_seat_before_it():
    play = played(preset="spanish_21", bets=TWO)
    seen = evidence("KS 7S 7H KD 7S KC 7S")
    assert outcome(play, seen) == "stand:1 hit:2 = 60 1030"


def test_a_double_that_uses_up_the_bank_changes_the_next_seats_due():
    play = played(preset="player_banker", bets=TWO, banker={"player": "P-9", "seat": 5, "stake": "25"})
    assert outcome(play, evidence(ELEVEN)) == "double:1 stand:2 = 20 5"
    assert outcome(play, evidence(ELEVEN, paid={2: 10})) == "hit:1 stand:1 stand:2 = 10 10"


def test_one_possible_answer_is_certain():
    inference = read(played(), evidence("TS 9H KC 9D"))
    assert (inference.confidence, inference.alternatives, inference.uncertain) == (1, [], 0)


def test_a_plausible_alternative_is_listed_and_counts_as_uncertain():
    inference = read(played(bets=TWO), evidence(ELEVEN))
    assert 0.9 < inference.confidence < 0.995
    assert (inference.alternatives[0].due, inference.uncertain) == ({1: 10_00, 2: 10_00}, 10_00)
    assert read(played(bets=TWO), evidence(ELEVEN, paid={1: 20})).uncertain == 0


def test_a_payout_that_only_wild_play_explains_is_explained_with_doubt():
    inference = read(played(bets=TWO), evidence(ELEVEN, paid={2: -10}))
    assert decisions(inference.chosen) == "stand:1 hit:2"
    assert inference.confidence < 0.1


def test_a_round_that_may_go_on_is_doubted_if_it_is_whole_only_by_wild_play():
    cards = ELEVEN.removesuffix(" 9H")
    assert read(played(bets=TWO), evidence(cards)).confidence == 1
    assert read(played(bets=TWO), evidence(cards, may_go_on=0.01)).confidence < 0.5


@pytest.mark.parametrize(("module", "bound"), [(paths, "LIKELIEST_STEPS"), (tallies, "LINK_STEPS")])
def test_a_search_that_is_cut_short_still_gives_a_reading_with_less_confidence(monkeypatch, module, bound):
    play, seen = played(bets=(10,) * 3), evidence("2 2 2 6 2 2 2 T " + "2 3 4 " * 7 + "T")
    whole = read(play, seen)
    monkeypatch.setattr(module, bound, 100)
    monkeypatch.setattr(paths, "PACED_STEPS", 600)
    cut = read(play, seen)
    assert (whole.cut_short, cut.cut_short) == (False, True)
    assert cut.confidence < whole.confidence
    assert cut.uncertain >= 30_00
    assert found(play.after([*cut.chosen.events, Settle()])) == ""


@pytest.mark.parametrize(
    ("cards", "longest", "goes_on"),
    [
        ("", None, True),
        ("TS 6H KC", None, True),
        ("TS 6H 9C TD", None, True),
        ("TS 9H 9C TD", 4, True),
        ("TS 9H 9C TD 5S", 5, False),
        ("TS 9H 9C TD 5S 5H 5D", 5, False),
        ("TS 9H 9C TD ?? 5H", 4, False),
        ("AS 9H KC TD" + " 2S" * 496, 4, False),
    ],
    ids=range(8),
)
def test_where_a_round_can_end_and_whether_it_can_go_on(cards, longest, goes_on):
    assert longest_round(played(), evidence(cards)) == longest
    assert could_go_on(played(), evidence(cards)) == goes_on


@pytest.mark.parametrize(
    ("play", "cards", "says"),
    [
        (played(), "TS ?? 9C TD", "Card 2 is"),
        (played("TS 9H 9C ??"), "5S", "Reveal it first"),
        (played(bets=()), "TS", "No seat has a bet"),
        (played(), "2S " * (MAX_CARDS + 1), "150 cards at most"),
        (played(side={"21+3": "5"}, side_bets={"21+3": {}}), "TS 9 9C TD", "needs the suits"),
    ],
    ids=range(5),
)
def test_a_round_that_is_not_served_is_refused_with_the_reason(play, cards, says):
    with pytest.raises(CannotInfer, match=says):
        check_served(play, events(cards))
    with pytest.raises(CannotInfer, match=says):
        read(play, evidence(cards))


def test_stakes_seen_at_an_empty_seat_are_refused():
    with pytest.raises(CannotInfer, match='names "4", which has no bet'):
        read(played(), evidence("TS 9H KC 9D", wagered={4: 10}))
