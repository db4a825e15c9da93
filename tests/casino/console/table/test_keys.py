"""What the server makes of a table's keys."""

import pytest

from tests.casino.console.table.tablet import bets, hands
from tests.notation import LOSS, WIN, round_of
from tests.pages import signed_in


class Page:
    """Sends keys as the script does: each follows the record that the one before it made."""

    def __init__(self, casino):
        self.client, self.api = signed_in(casino.pit), casino.pit
        self.after = self.now["seen"]

    @property
    def now(self):
        return self.client.get("/floor/BJ01").context["now"]

    @property
    def round(self):
        return self.api.get("/rounds")["results"][0]

    def post(self, key, **fields):
        return self.client.post("/floor/BJ01/events", {"do": key, "after": self.after, **fields})

    def press(self, *keys, **fields):
        for key in keys:
            answer = self.post(key, **fields)
            assert answer.status_code == 200, answer.text
            self.after = answer["Pitbook-Record"]

    def cards(self, script):
        self.press(*(f"card {card}" for card in script.split()))

    def refusal(self, key, **fields):
        return self.post(key, **fields).get("Pitbook-Refusal")


def test_an_answer_leaves_out_the_keys_that_the_page_has(casino, table):
    table.play("8S")
    client = signed_in(casino.pit)
    pad = client.get("/floor/BJ01").context["pad"]
    same, other = (client.get("/floor/BJ01/now", headers={"Pitbook-Pad": each}).text for each in (pad, ""))
    assert ('id="keys"' in same, "Correct a card" in same, 'id="keys"' in other) == (False, True, True)


def test_the_keys_at_the_peek_do_not_depend_on_the_hole_card(casino, table):
    fits = []
    for hole in ("KD", "5D"):
        round_ = table.play(f"8S AH 8D {hole}")
        fits.append(Page(casino).now["fit"])
        table.send(round_, "void")
    assert fits[0] == fits[1]
    lit = {key for key in fits[0] if not key.endswith("anyway") and not key.startswith("card to")}
    assert lit == {"peek", "hit", "stand", "double", "split", "insure 1", "card", "undo"}


def test_only_a_natural_is_turned_up_at_the_peek_and_one_undo_takes_it_back(casino, table):
    table.play("8S AH 3D ??")
    page = Page(casino)
    assert page.refusal("card 5S") == "misfit"
    page.press("card KS", "undo")
    assert (page.round["dealer"]["cards"], page.round["next"]["expects"]) == (["AH", "??"], "peek")


@pytest.mark.parametrize(
    ("play", "dealer", "expected"),
    [
        # With a six, seat 1 has lost whatever its other card is.
        ("stand,stand", "9D", (["6H TH", "KD 9S"], ["-10.00", "0.00"])),
        # With an ace for its hit, seat 1 cannot have gone bust, and so wins whatever it holds.
        ("hit,card AC,stand,stand", "6D TC", (["6H TH AC", "KD 9S"], ["10.00", "10.00"])),
    ],
)
def test_face_down_hands_are_turned_up_whole_and_in_order(casino, play, dealer, expected):
    casino.table(preset="single_deck").play("?? ?? TS ?? ?? ??", 10, 10)
    page = Page(casino)
    page.press(*play.split(","))
    page.cards(f"{dealer} 6H TH KD 9S")
    page.press("enter")
    assert (hands(page.round), [seat["due"] for seat in page.round["seats"]]) == expected


@pytest.mark.parametrize("key", ["enter", "deal", "shoe", "burn", "card 5S", "undo"])
def test_no_key_is_recorded_after_play_that_its_sender_has_not_seen(casino, table, key):
    page = Page(casino)
    table.play(WIN)
    assert page.refusal(key, **{"bet-1": "10"}) == "stale_position"


def test_a_round_that_waited_is_not_booked_to_the_next_shift(casino, table):
    shift = table.play(WIN)["shift"]
    page = Page(casino)
    casino.pit.post(f"/shifts/{shift}/close", {"chips": {"25": 400}, "roll": True})
    assert "A new shift has begun" in page.post("deal", **{"bet-1": "10"}).text
    Page(casino).press("deal", **{"bet-1": "10"})


def test_paperwork_and_late_rounds_are_not_in_a_keys_way(casino, table):
    shift = table.play(WIN)["shift"]
    page = Page(casino)
    table.buy_in("100")
    casino.pit.post("/tables/BJ01/rounds", round_of(LOSS, shift=shift))
    page.press("deal", **{"bet-1": "10"})
    assert page.round["status"] == "in_play"


def test_a_decision_may_follow_a_readers_card_that_the_page_has_yet_to_show_but_a_card_may_not(casino, table):
    table.play("2S 9H 3D 8C")
    page = Page(casino)
    page.press("hit")
    casino.device.post("/tables/BJ01/draws", {"card": "4S"})
    assert page.refusal("card 4S") == page.refusal("undo") == "stale_position"
    page.press("stand")
    assert (hands(page.round), page.round["next"]["expects"]) == (["2S 3D 4S"], "settle")


def test_the_key_behind_a_lost_answer_does_not_follow_what_a_colleague_logged_meanwhile(casino, table):
    round_ = table.play("TS")
    page = Page(casino)
    page.post("card 9H", once="lost")
    table.send(round_, "KD")
    page.press("card 9H", once="lost")
    assert (page.refusal("card KD"), page.round["position"]) == ("stale_position", 3)


def test_a_key_meant_for_an_earlier_position_is_not_recorded(casino, table):
    round_ = table.play("TS 9H")
    assert Page(casino).refusal("card 5S", round=round_["id"], position=1) == "stale_position"


def test_a_page_left_open_by_somebody_else_is_sent_to_reload(casino, table):
    page, other = Page(casino), casino.auditor.actor.id
    answers = [page.post("shoe", by=other), page.client.get(f"/floor/BJ01/now?by={other}")]
    assert [answer.status_code for answer in answers] == [401, 401]


@pytest.mark.parametrize(
    "typed",
    [
        {"do": ""},
        {"do": "deal"},
        {"do": "deal", "bet-2": "1.005"},
        {"do": "deal", "bet-1": "5", "21+3-2": "5"},
        {"do": "hit x", "round": "7"},
        {"do": "shoe", "after": "9" * 30},
    ],
)
def test_a_bad_key_gets_a_sentence(casino, table, typed):
    answer = signed_in(casino.pit).post("/floor/BJ01/events", typed)
    assert (answer.status_code, answer.content[-1:]) == (422, b".")


def test_bets_can_be_changed_until_the_first_card(casino, table):
    page = Page(casino)
    page.press("deal", **{"bet-1": "10", "player-1": "P-1", "bet-2": "20"})
    page.press("deal", **{"bet-1": "15", "bet-3": "30"})
    page.press("card 9S", "undo")
    assert page.refusal("undo") == "misfit"
    page.cards("TS")
    assert page.refusal("deal", **{"bet-1": "99"}) == "misfit"
    assert (bets(page.round), page.round["seats"][0]["player"]) == (["15.00", "30.00"], None)
    assert page.round["findings"] == []


def test_a_player_banked_round_is_dealt_from_the_page_and_a_void_keeps_its_fees(casino):
    table = casino.table(preset="player_banker")
    banker = {"banker-seat": "4", "player-4": "P-9", "banker-stake": "500", "banker-fee": "2"}
    fields = {"bet-1": "1000", "fee": "1", **banker}
    page = Page(casino)
    page.press("deal", **fields | {"bet-1": "1,000"})
    assert (page.round["seats"][0]["fee"], page.round["banker"]["stake"]) == ("1.00", "500.00")
    table.send(page.round, "void")
    assert page.now["bets"] == fields


def test_last_rounds_shows_a_round_entered_again_in_the_old_ones_place(casino, table):
    first, second = table.play(WIN), table.play(WIN)
    again = casino.pit.post("/tables/BJ01/rounds", round_of(LOSS, replaces=first["id"]))
    shown = signed_in(casino.pit).get("/floor/BJ01").context["rounds"]
    assert [str(each.id) for each in shown] == [second["id"], again["id"]]


def test_the_rules_link_leads_to_the_shoes_version(casino, table):
    code = casino.admin.get("/tables/BJ01")["ruleset"]
    casino.admin.post("/rulesets", {"code": code, "rules": {"decks": 2}})
    page = signed_in(casino.pit).get("/floor/BJ01").text
    assert f"/rules/{code}?version=1" in page
    assert "new rules from the next shoe" in page
