import numpy as np
import pytest

from tables.blackjack.rules import resolve
from tables.odds.choices import Choices
from tables.odds.game import solve
from tables.odds.side_bets import side_bet_odds
from tests.fixtures import read_lines
from tests.remote import shared_case


def edge(preset="shoe", **rules):
    return 100 * solve(resolve(preset, rules)).house_edge


@pytest.mark.long
@pytest.mark.parametrize("line", range(8))
def test_the_house_edge_agrees_with_an_exact_calculator(line):
    case = read_lines(shared_case("house-edges.jsonl"))[line]
    assert edge(**case["rules"]) == pytest.approx(case["house_edge_percent"], abs=0.01)


NO_SUPER_BONUS = {"bonus_pays": {"super_bonus": []}}


@pytest.mark.parametrize(
    ("preset", "rules", "published"),
    [
        ("european", {}, 0.66),
        ("spanish_21", NO_SUPER_BONUS, 0.37),
        ("spanish_21", NO_SUPER_BONUS | {"dealer_hits_soft_17": True}, 0.78),
    ],
)
def test_the_variants_agree_with_their_published_edges(preset, rules, published):
    assert edge(preset, **rules) == pytest.approx(published, abs=0.01)


@pytest.mark.long
def test_double_exposure_has_its_published_edge_once_soft_19_and_20_may_be_doubled(monkeypatch):
    hard_only = Choices._may_double
    monkeypatch.setattr(
        Choices,
        "_may_double",
        lambda self: hard_only(self) | ((self.hands.cards == 2) & np.isin(self.hands.hard, (9, 10))),
    )
    assert edge("double_exposure") == pytest.approx(0.66, abs=0.04)


def test_the_chart_has_the_well_known_plays():
    chart = solve(resolve("shoe", {"surrender": "late", "max_hands": 2})).chart
    plays = [
        ("hard 16", "10"),
        ("hard 12", "3"),
        ("hard 12", "4"),
        ("hard 11", "10"),
        ("soft 18", "9"),
        ("pair 8", "A"),
        ("pair 10", "6"),
    ]
    assert [chart[hand][up] for hand, up in plays] == [
        "surrender",
        "hit",
        "stand",
        "double",
        "hit",
        "split",
        "stand",
    ]


@pytest.mark.parametrize(
    ("name", "percent"),
    [
        ("perfect_pairs", 6.11),
        ("21+3", 4.62),
        ("lucky_ladies", 24.71),
        ("match_the_dealer", 4.06),
        ("royal_match", 6.67),
    ],
)
def test_each_side_bet_has_its_known_edge(name, percent):
    rules = resolve("shoe", {"side_bets": {name: {}}})
    assert round(100 * side_bet_odds(rules, rules.side_bets.offered()[name])[0], 2) == percent


@pytest.mark.parametrize(("hits_soft_17", "percent"), [(True, 6.21), (False, 8.25)])
@pytest.mark.parametrize("dealer_22", ["bust", "push"])
def test_buster_has_its_known_edge(hits_soft_17, percent, dealer_22):
    settings = {"dealer_hits_soft_17": hits_soft_17, "dealer_22": dealer_22, "side_bets": {"buster": {}}}
    rules = resolve("shoe", settings)
    assert round(100 * side_bet_odds(rules, rules.side_bets.buster)[0], 2) == percent


def test_buster_follows_its_pay_table_the_pack_and_the_decks():
    table = {"three_cards": None, "four_cards": "7:2", "eight_cards_or_more": "1000:1"}
    rules = resolve("spanish_21", {"decks": 1, "side_bets": {"buster": table}})
    pays = {3: -1, 4: 3.5, 5: 4, 6: 12, 7: 50}

    def mean(cards, power):
        total = sum(cards) + 10 * (1 in cards and sum(cards) < 12)
        if total >= 17:
            return (pays.get(len(cards), 1000) if total > 21 else -1) ** power
        left = {value: (12 if value == 10 else 4) - cards.count(value) for value in range(1, 11)}
        ways = sum(count * mean((*cards, value), power) for value, count in left.items() if count)
        return ways / (48 - len(cards))

    won = mean((), 1)
    assert side_bet_odds(rules, rules.side_bets.buster) == pytest.approx((-won, mean((), 2) - won**2))
