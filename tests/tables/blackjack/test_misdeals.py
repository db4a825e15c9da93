import pytest

from tables.blackjack.play import CannotFollow
from tests.tables.blackjack.shorthand import dues, expected, found, played, shown

MISDEALS = [
    ("AS 9H KD 8C double:1! 9S settle", "20", "rule_breach"),
    ("AS 9H KD 8C hit:1! TS settle", "10", "rule_breach"),
    ("TS 9H 5D 8C hit:1 6S hit:1! 5H settle", "-10", "rule_breach"),
    ("TS 9H 8D TC stand:1 2S>1! settle", "-10", "extra_card"),
    ("TS 9H 5S>4! KD 8C stand:1 settle", "10", "extra_card"),
    ("TS 9H 6D 8C hit:1 TD 2S>1! settle", "-10", "extra_card"),
    ("6S 6H 5D TC double:1 TD>d! settle", "20", "missing_card"),
    ("6S 9H 5D TC double:1 settle!", "-20", "missing_card"),
    ("8S 6H 8D TC split:1 TS stand:1 TD>d! settle", "20", "missing_card"),
    ("TS 9H 5D hit:1! 5S>1 stand:1 8C settle", "10", "hole_card"),
]


@pytest.mark.parametrize(("line", "due", "code"), MISDEALS)
def test_a_misdeal_is_recorded_with_its_mark_and_refused_without(line, due, code):
    play = played(line)
    assert (dues(play), found(play)) == (due, code)
    with pytest.raises(CannotFollow):
        played(line.replace("!", ""))


def test_an_extra_card_counts_against_the_shoe():
    assert found(played("TS 9H KD 8C stand:1 TS>3! settle", decks=1)) == "extra_card impossible_card"


def test_a_misdeal_is_undone_like_any_event():
    play = played("AS 9H KD 8C hit:1! undo")
    assert (expected(play), found(play), dues(play)) == ("settle", "", "15")


@pytest.mark.parametrize("line", ["TS 9H 6D 8C hit:1 TD hit:1!", "TS 9H KD 8C 2S>8!", "TS hit:1!"])
def test_a_mark_does_not_let_everything_through(line):
    with pytest.raises(CannotFollow):
        played(line)


def test_playing_on_after_a_face_down_charlie_does_not_tell_whether_it_held_21():
    def seen(hidden):
        line = f"{hidden} TS 9H 2D 7S 8C hit:1 3S hit:1 4S hit:1 4D hit:2 2H hit:1!"
        return shown(played(line, bets=(10, 10), face_down=True, charlie=5))

    assert seen("8S") == seen("7D")
