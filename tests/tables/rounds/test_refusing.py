"""What a refusal says while cards are secret, and the findings of exposure as they are stored."""

import pytest

from tables.blackjack.exposures import Exposures
from tests.auditing import Auditor
from tests.notation import codes, events, round_of
from tests.pages import signed_in

SLIDE = {"type": "correct", "position": 0, "event": {"type": "burn"}, "reason": "a burn"}


def draw(table, cards):
    for card in cards.split():
        table.casino.device.post(f"{table.path}/draws", {"card": card})


def send(table, sent):
    sent = events(sent) if isinstance(sent, str) else sent
    return table.casino.device.call("POST", f"{table.path}/events", {"events": sent}).json()


def found(casino):
    return [(each["code"], each["status"]) for each in casino.auditor.all("/findings")]


def assert_sound(table, folder):
    assert table.reconcile()["discrepancies"] == []
    auditor = Auditor(folder)
    assert auditor.export()[0] == 0
    assert auditor.verify()[0] == 0


@pytest.mark.parametrize(
    ("preset", "script", "pointer"),
    [
        ("shoe", "hit:1 2C hit:7", "/events/2/seat"),
        ("shoe", "stand:1 2C hit:1", "/events/2/seat"),
        ("shoe", "stand:1 settle:4=10", "/events/1/paid/4"),
        ("single_deck", "peek 2C", "/events/1"),
        ("single_deck", "hit:1 hit:1", "/events/1"),
    ],
)
def test_a_fault_that_no_secret_card_decides_is_pointed_at(casino, preset, script, pointer):
    table = casino.table(preset=preset)
    table.play("TS AH 6D 8C")
    assert send(table, script)["pointer"] == pointer
    assert found(casino) == []


def test_so_is_one_after_a_waiting_card_was_dealt(casino, table):
    draw(table, "TS 9H 6D 8C 2S")
    table.play("")
    assert send(table, "hit:1 hit:7")["pointer"] == "/events/1/seat"
    assert found(casino) == []


def test_what_the_table_expected_is_given_unless_a_secret_card_decides_it(table):
    table.play("TS 9H 6D 8C")
    assert send(table, "hit:1 stand:1")["next"]["expects"] == "card"
    assert send(table, "stand:1 hit:7")["next"]["expects"] == "decision"


def test_a_request_that_no_card_could_save_names_no_event_and_is_no_finding(casino, table):
    draw(table, "TS 9H 6D 8C 2S")
    table.play("")
    answer = send(table, "hit:1 " * 20)
    assert (answer["code"], answer["pointer"], answer["next"]["to"]) == ("cannot_follow", "/events", 1)
    assert found(casino) == []


def test_a_refusal_that_tells_is_a_finding_of_the_round(casino, table, tmp_path):
    draw(table, "TS 9H 6D 8C KS")
    round_ = table.play("")
    assert send(table, "hit:1 hit:1")["pointer"] == "/events"
    after = casino.device.get(f"/rounds/{round_['id']}")
    assert (after["position"], codes(after), after["findings"][0]["by"]) == (
        4,
        ["card_exposed"],
        casino.device.actor.name,
    )
    assert codes(send(table, "hit:1 settle")) == ["card_exposed"]
    assert_sound(table, tmp_path)


@pytest.mark.parametrize("batch", [False, True])
def test_without_a_round_it_is_a_finding_of_the_shoe(casino, table, tmp_path, batch):
    draw(table, "AH")
    probe = round_of("shuffle 9H AS 8C even_money:1")
    path, body = ("/rounds/batch", {"rounds": [probe]}) if batch else ("/rounds", probe)
    assert casino.device.refused(table.path + path, body)[2] == ("/rounds" if batch else "/events")
    [finding] = casino.auditor.all("/findings")
    assert (finding["code"], finding["round"], finding["shoe"]) == ("card_exposed", None, table.shoe["id"])
    table.play("shuffle 9H 7S 8C stand:1 settle")
    assert_sound(table, tmp_path)


def test_a_batch_points_at_a_fault_that_no_waiting_card_decides(casino, table):
    draw(table, "TS 9H 6D 8C")
    rounds = [round_of("stand:1 settle"), round_of("", reason="none")]
    assert casino.device.refused(f"{table.path}/rounds/batch", {"rounds": rounds})[2] == "/rounds/1/reason"
    assert found(casino) == []


def test_a_request_too_long_to_try_on_stand_ins_is_a_finding(casino, table):
    table.play("TS 9H 6D 8C")
    assert send(table, "peek undo " * 100 + "hit:7")["pointer"] == "/events"
    assert found(casino) == [("card_exposed", "open")]


def test_a_refusal_on_a_page_is_a_finding_too(casino):
    table = casino.table(preset="single_deck")
    round_ = table.play("TS 9H 2D 8C hit:1 2S hit:1 2C")
    typed = {"position": 5, "card": "KS", "reason": "Misread"}
    assert signed_in(casino.pit).post(f"/rounds/{round_['id']}/correction/events", typed).status_code == 422
    assert found(casino) == [("card_exposed", "open")]


def test_an_exposure_outlasts_a_void_and_a_re_entry(casino, table, tmp_path):
    round_ = table.play("TS 9H 6D 8C stand:1 undo")
    assert codes(send(table, "void")) == ["hole_card_exposed", "voided"]
    table.play("TS 9H KD 8C stand:1 settle", replaces=round_["id"])
    assert found(casino) == [("voided", "open"), ("hole_card_exposed", "open")]
    assert_sound(table, tmp_path)


def test_a_round_whose_leak_was_stored_without_a_finding_stays_as_it_is(table, monkeypatch, tmp_path):
    with monkeypatch.context() as earlier:
        earlier.setattr(Exposures, "went_back", lambda *args, **kwargs: None)
        round_ = table.play("KS 9D 6H 8C")
        send(table, [SLIDE, *events("undo stand:1 settle")])
    assert codes(table.send(round_, "payout:1=-10")) == []
    assert_sound(table, tmp_path)


@pytest.mark.parametrize(
    "mending", [["undo", "5S"], ["undo", "peek"], ["undo undo burn:?? stand:1"]], ids=str
)
def test_a_drawn_card_that_is_put_right_or_burned_is_no_finding(casino, table, mending):
    draw(table, "TS 9H 2D 8C 6S")
    table.play("hit:1")
    assert [send(table, script)["status"] for script in mending] == ["in_play"] * len(mending)
    assert found(casino) == []


def test_a_struck_draw_shows_in_its_replay_once_the_next_round_has_played_it(casino, table):
    draw(table, "KS 9D 6H 8C")
    round_ = table.play("")
    send(table, "undo"), send(table, "void")
    path = f"/rounds/{round_['id']}/replay"
    assert casino.auditor.get(path)["steps"][3]["event"]["card"] == "??"
    table.play("void")
    table.play(""), send(table, "void")
    assert casino.auditor.get(path)["steps"][3]["table"]["dealer"]["cards"] == ["9D", "8C"]


def test_a_burned_draw_is_counted_against_the_shoe_only_once_it_cannot_come_back(casino):
    table = casino.table(rules={"decks": 1})
    draw(table, "TS 9H 2D 8C 5S")
    table.play("")
    assert codes(send(table, "burn:?? hit:1 5S")) == []
    assert codes(send(table, "settle")) == ["impossible_card"]
