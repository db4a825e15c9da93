import pytest

from tables.blackjack.rules import resolve
from tables.sheets.checking import Checker, Terms
from tests.tables.sheets.typed import read, sheet

RULES = resolve("shoe", {"surrender": "late"})


def contradicted(cells, word, heading="Result"):
    (found,) = read(sheet(cells | {heading: word}))
    assert found.seats[0].outcome
    return "outcome_differs" in [each.code for each in Checker(lambda _: Terms(RULES)).check(found).findings]


@pytest.mark.parametrize(
    ("cells", "true", "false"),
    [
        (
            {},
            "win|W|Won|You win!|Player wins|PlayerWin|playerwins|even money|Dealer loses|Player",
            "lose|push|BJ|Dealer wins|dealer_bust",
        ),
        (
            {"cards": "TS 6D"},
            "Loss|L|Dealer|dealer_win|House wins|Lost to dealer",
            "win|tie|bust|Dealer blackjack",
        ),
        ({"cards": "TS 7D"}, "push|Tie|draw|Stand-off|It's a tie", "win|lose"),
        ({"cards": "AS KD"}, "Blackjack!|black jack|natural|win|Win (BJ)", "push|lose|Dealer Blackjack"),
        ({"cards": "7S 4D KD"}, "win", "blackjack"),
        ({"cards": "TS 6D KS"}, "bust|lose|Player busts, dealer wins", "win|Dealer busts"),
        ({"dealer_cards": "TH 6C KD"}, "win|Dealer busts, player wins|Win (bust)", "bust|lose"),
        ({"dealer_cards": "AH KC"}, "lose|Dealer BJ|Lose (blackjack)", "blackjack|push"),
        ({"dealer_cards": "AH KC", "insurance": "yes"}, "lose|push", "win"),
        ({"dealer_cards": "AH KC", "cards": "AS KD"}, "push|blackjack|Push (both blackjack)", "win|lose"),
        ({"cards": "TS 6D", "actions": "R"}, "surrender|lose", "win|push"),
        ({"dealer_cards": "AH KC", "cards": "AS KD"}, "Even money", "Double win"),
        ({"actions": "S"}, "win", "surrender"),
        ({"cards": "8S TC / 8D 7D"}, "win / lose|['Win', 'Loss']|push", "lose / win|win|win / win"),
        ({"cards": "AS KC / AD KD"}, "win|W,W", "blackjack|blackjack / win"),
    ],
)
def test_an_outcome_in_words_is_held_against_the_cards(cells, true, false):
    words = f"{true}|{false}".split("|")
    assert [word for word in words if contradicted(cells, word)] == false.split("|")


@pytest.mark.parametrize(
    "heading", ["Outcome", "Win/Loss", "winloss", "W/L/P", "Winner", "hand_result", "Payout"]
)
def test_words_are_an_outcome_under_any_heading_for_a_result(heading):
    assert contradicted({}, "lose", heading)


def test_a_word_that_is_no_outcome_is_a_bad_row():
    rows = [{"round": number, "Result": word} for number, word in enumerate(("win", "wim"))]
    assert read(sheet(*rows))[1][:2] == (3, "outcome")
