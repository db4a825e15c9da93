import pytest

from tables.blackjack.events import Burn, Correct
from tests.tables.blackjack.shorthand import dues, events, expected, found, played, shown, then

TWO = {"bets": (10, 10)}

HIDDEN = {
    "while a player decides": ("TS 9H 6D 8C", {}),
    "after a peek that finds nothing": ("TS AH 6D 8C peek", {}),
    "while a natural may take even money": ("AS AH KD 8C", {}),
    "while early surrender is on offer": ("TS TH 6D 8C surrender:1", {"surrender": "early"}),
    "dealt early": ("9H>d 8C>d", {}),
    "struck out": ("TS 9H 6D 8C undo", {}),
    "struck out and dealt again as unseen": ("TS 9H 6D 8C undo ??", {}),
    "corrected from": ("TS 9H 6D 8C correct:3:7C", {}),
    "corrected to": ("TS 9H 6D 7C correct:3:8C", {}),
    "in a struck correction": ("TS 9H 6D 7C correct:3:8C undo", {}),
    "after an undo took back its showing": ("TS 9H 6D 8C stand:1 undo", {}),
    "after an undo of its reveal": ("TS 9H 6D ?? reveal:8C>d undo", {}),
    "in a face-down hand": ("8C 9H 6D 7C 2S>1", {"preset": "single_deck"}),
    "in a face-down hand that stood": ("8C TS 9H 6D 5D 7C stand:1", TWO | {"preset": "single_deck"}),
    "in a face-down hand whose bust was undone": (
        "8C TS 9H 6D 5D 7C KS>1 undo",
        TWO | {"preset": "single_deck"},
    ),
    "burned": ("TS burn:8C 9H KD 7C settle", {}),
    "burned by a correction": ("TS burn 9H correct:1:burn:8C", {}),
}

SHOWN = {
    "once the players have finished": ("TS 9H 6D 8C stand:1", {}),
    "once it is revealed": ("TS 9H 6D ?? reveal:8C>d", {}),
    "when exposed": ("TS 9H 6D 8C", {"preset": "double_exposure"}),
    "once the offers have closed": ("AS AH KD 8C peek", {}),
    "in a void round": ("TS 9H 6D 8C void", {}),
    "turned up by a bust": ("8C TS 9H 6D 5D 7C KS>1", TWO | {"preset": "single_deck"}),
    "turned up by a double": ("8C TS 9H 3D 5D 7C double:1", TWO | {"preset": "single_deck"}),
    "turned up by a split": ("8C TS 9H 8D 5D 7C split:1", TWO | {"preset": "single_deck"}),
}


@pytest.mark.parametrize(("line", "table"), HIDDEN.values(), ids=HIDDEN)
def test_a_secret_card_shows_nowhere(line, table):
    assert "8C" not in shown(played(line, **table))


@pytest.mark.parametrize(("line", "table"), SHOWN.values(), ids=SHOWN)
def test_a_card_shows_when_it_is_no_secret(line, table):
    play = played(line, **table)
    view = play.view()
    assert "8C" in view.dealer.cards + view.seats[0].hands[0].cards
    assert play.public_events(burns=False)[0].card != "??"


def test_a_peek_that_finds_a_natural_shows_it():
    play = played("TS AH 6D KC")
    assert (play.view().dealer.total, play.holds_secret) == (None, True)
    assert (then(play, "peek").view().dealer.cards, play.holds_secret) == (["AH", "KC"], False)


def test_a_due_that_would_betray_the_hole_card_is_null():
    play = played("AS AH KD KC", hole_card="unchecked")
    assert (expected(play), dues(play), play.explain()) == ("settle", "?", [])


def test_a_second_copy_of_the_hole_card_is_found_only_once_it_is_shown():
    play = played("TS 9H 2D 8C 8C>1", decks=1)
    assert found(play) == ""
    assert found(then(play, "stand:1")) == "impossible_card"


def test_words_that_may_name_a_secret_card_are_held_back():
    play = played("TS 9H 6D 7C")
    play.apply(Correct(3, events("8C")[0], "It is the 8C."))
    play.apply(Burn(events("5S")[0].card, "5S found face up"))
    assert "8C" not in shown(play)
    assert "5S" not in shown(play)


def test_auditors_see_burn_cards_but_not_the_hole_card():
    cards = [event.card for event in played("burn:5S TS 9H 6D 8C").public_events(burns=True)]
    assert cards == ["5S", "TS", "9H", "6D", "??"]


def test_the_steps_of_a_closed_round_show_every_card():
    assert played("TS 9H 6D 8C settle").steps()[3].dealer.cards == ["9H", "8C"]
