import pytest

from tables.blackjack.events import Correct
from tests.tables.blackjack.shorthand import events, played, shown, then

FACE_DOWN = {"preset": "single_deck"}
TWO_FACE_DOWN = FACE_DOWN | {"bets": (10, 10)}
HOLE, OTHER = ["hole_card_exposed"], ["card_exposed"]

EXPOSED = {
    "the hole card slides to a seat": ("KS 9D 6H 8C correct:0:burn", {}, HOLE),
    "and back, which is no second finding": ("KS 9D 6H 8C correct:2:burn undo", {}, HOLE),
    "a face-up card slides into the hole": ("burn KS 9D 6H correct:0:2C", {}, HOLE),
    "the hole card slides into a face-down hand": ("KS 9D>d 6H 8C correct:2:burn", FACE_DOWN, HOLE),
    "a face-down card becomes the up card": ("KS 9D 6H ?? undo correct:0:burn", FACE_DOWN, OTHER),
    "a bust is undone": ("8C TS 9H 6D 5D 7C KS>1 undo", TWO_FACE_DOWN, OTHER),
    "a double is corrected to a hit": ("8C TS 9H 3D 5D 7C double:1 correct:6:hit:1", TWO_FACE_DOWN, OTHER),
    "a face-down 21 is undone": ("8C TS 9H 6D 5D 7C 7S>1 undo", TWO_FACE_DOWN, OTHER),
    "the last stand is undone": ("8C 9H 6D ?? stand:1 undo", FACE_DOWN, OTHER),
    "a struck hole card shows and is hidden again": ("TS 9H 6D 8C undo ?? stand:1 undo", {}, HOLE),
    "a hand is reopened, and its double taken back": (
        "5S 9H 4D 8C double:1 2S hit:1.1 correct:4:hit:1",
        {},
        HOLE,
    ),
    "a peek under an up card that is then corrected": ("TS 9H 6D 8C correct:1:AH peek undo undo", {}, HOLE),
}

HONEST = {
    "a face-up card is misread": ("TS 9H 6D undo KD 8C correct:0:9S", {}),
    "the hole card is misread": ("TS 9H 6D 8C undo 7C correct:5:6C", {}),
    "the up card is misread": ("TS 9H 6D 8C correct:1:KH peek correct:1:QH", {}),
    "a correction makes a natural": ("TS 9H 6D 8C correct:2:AD", {}),
    "a hit that implied the peek is undone": ("TS AH 6D 8C hit:1 undo", {}),
    "a burn is put right before the hole card": ("2C KS 9D correct:0:burn 6H 8C", {}),
    "a face-down card is misread": ("8C TS 9H 6D 5D 7C correct:0:7H 2S>1 undo", TWO_FACE_DOWN),
    "a card of a bust hand is misread": ("8C TS 9H 6D 5D 7C KS>1 correct:0:9C hit:2 undo", TWO_FACE_DOWN),
    "another seat's event is undone after a 21": ("8C TS 9H 6D 5D 7C 7S>1 hit:2 undo", TWO_FACE_DOWN),
    "a reveal is misread": ("?? ?? 9H ?? ?? ?? reveal:8C>1 undo", TWO_FACE_DOWN),
    "no card is named": ("?? 9H ?? ?? stand:1 undo", FACE_DOWN),
    "the game has no secrets": ("KS 9D 6H 8C correct:0:burn undo", {"preset": "double_exposure"}),
}


def exposures(play):
    return [each.code for each in play.findings() if each.code.endswith("exposed")]


@pytest.mark.parametrize(("line", "table", "codes"), EXPOSED.values(), ids=EXPOSED)
def test_going_back_that_gives_a_card_away_is_a_finding_that_a_void_leaves(line, table, codes):
    play = played(line, **table)
    assert exposures(play) == codes
    assert exposures(then(play, "void")) == codes


@pytest.mark.parametrize(("line", "table"), HONEST.values(), ids=HONEST)
def test_going_back_that_shows_nothing_is_no_finding(line, table):
    assert exposures(played(line, **table)) == []


def test_the_reason_for_replacing_a_secret_card_with_a_burn_is_held_back():
    play = played("TS 9H 6D 8C")
    play.apply(Correct(3, events("burn")[0], "The 8C was a burn."))
    assert "8C" not in shown(play)


def test_a_corrected_face_down_card_does_not_show_beside_a_side_bet():
    line = "8S TS 9H 8C 5D 7C split:1 correct:3:8D"
    assert "8C" not in shown(played(line, side={"royal_match": "5"}, **TWO_FACE_DOWN))
