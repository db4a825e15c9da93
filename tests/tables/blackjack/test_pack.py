import pytest

from tables.blackjack.bank import rotation_finding
from tables.blackjack.cards import UNSEEN, Card
from tables.blackjack.pack import count_burns, count_round
from tables.blackjack.rules import resolve
from tests.tables.blackjack.shorthand import played


def counted(line, seen, **settings):
    play = played(line, **{"decks": 1} | settings)
    after, found = count_round(play.rules, seen, play)
    return after, len(found)


@pytest.mark.parametrize(
    ("line", "seen", "settings", "impossible"),
    [
        ("8S", {"8S": 1}, {}, 1),
        ("8S", {"8S": 1}, {"decks": 2}, 0),
        ("8S void", {"8S": 1}, {}, 1),
        ("8S undo", {"8S": 1}, {}, 0),
        ("8S correct:0:9S", {"8S": 1}, {}, 0),
        ("burn:8S", {"8S": 1}, {}, 1),
        ("8", {"8S": 1, "8": 2}, {}, 0),
        ("8 8H", {"8S": 1, "8": 2}, {}, 1),
        ("T", {"T": 14, "KS": 1}, {}, 0),
        ("T QS", {"T": 14, "KS": 1}, {}, 1),
        ("K", {"K": 4}, {}, 1),
        ("T", {"T": 11}, {"pack": "spanish"}, 0),
        ("T", {"T": 12}, {"pack": "spanish"}, 1),
        ("shuffle 8S", {"8S": 1}, {}, 0),
        ("burn:8S shuffle 8S", {}, {}, 0),
        ("8S shuffle 8S", {}, {}, 1),
        ("TS 9H 5D ?? shuffle reveal:8S>d", {"8S": 1}, {}, 1),
    ],
)
def test_a_card_is_impossible_when_the_shoe_holds_no_more_of_it(line, seen, settings, impossible):
    assert counted(line, seen, **settings)[1] == impossible


def test_the_count_has_secret_cards_but_no_unseen_ones():
    assert counted("burn TS 9H 5D 8C", {"2S": 1}) == ({"2S": 1, "TS": 1, "9H": 1, "5D": 1, "8C": 1}, 0)


def test_a_continuous_shuffler_takes_every_card_back():
    assert counted("TS 9H TS 8C settle", {}, continuous_shuffle=True) == ({}, 1)


def test_burns_between_rounds_count_without_being_named():
    seen, found = count_burns(resolve("single_deck", {}), {"8S": 1}, [Card("8S"), UNSEEN, Card("8S")])
    assert seen == {"8S": 3}
    assert len(set(found)) == 2
    assert "8S" not in str(found)


def test_a_bank_must_move_on_after_its_rounds():
    rules = resolve("player_banker", {"bank_rounds": 2})
    assert rotation_finding(rules, "P-9", 2) is None
    assert rotation_finding(rules, "P-9", 3).code == "bank_not_rotated"
