import json

import pytest

from casino.audit.activity.events import EventType
from tables.actors import Role
from tests.client import paths_open_to
from tests.notation import events, round_of
from tests.receiver import Receiver
from tests.sending import send_until_attempts

# As a whole JSON string or word: it can also turn up by chance inside an id or a salt.
HOLE = "QD"


def shows(text, card=HOLE):
    return any(f"{before}{card}{after}" in text for before in '" ' for after in '"\\ ,.')


def everything_readable(casino, table, round_):
    ids = [round_["id"], table.shoe["id"], table.shift["id"]]
    ids += [
        each["id"]
        for path in ("/refusals?code=cannot_follow", "/findings", "/reports")
        for each in casino.auditor.all(path)
    ]
    for role in Role:
        client = getattr(casino, role)
        client.checked = False
        for path in paths_open_to(role, ids):
            yield f"{role} {path}", client.call("GET", path).getvalue().decode(errors="replace")


def test_the_hole_card_leaks_on_no_way_out(casino, caplog):
    table = casino.table(rules={"decks": 1})
    table.play("2C void")
    deal = f"TS 9H 6D {HOLE}"
    answers = [casino.pit.call("POST", f"{table.path}/rounds", round_of(f"{deal} 5S"))]
    answers += [casino.pit.call("POST", f"{table.path}/rounds", round_of(deal), key="k") for _ in range(2)]
    round_ = answers[-1].json()
    correction = {"type": "correct", "position": 3, "event": events(HOLE)[0], "reason": "read again"}
    for sent in (
        events("undo"),
        events(HOLE),
        [correction | {"position": 5}],
        events(HOLE),
        events("hit:1 2C"),
    ):
        answers.append(casino.pit.call("POST", f"{table.path}/events", {"events": sent}))
    table.reconcile()

    assert not any(shows(each.content.decode()) for each in answers)
    assert [where for where, text in everything_readable(casino, table, round_) if shows(text)] == []
    assert not shows(caplog.text)

    table.send(round_, "stand:1 settle"), table.close(10010)
    shown = {where for where, text in everything_readable(casino, table, round_) if shows(text)}
    assert {f"pit /rounds/{round_['id']}", "auditor /tables/BJ01/journal"} <= shown
    assert any(where.startswith("auditor /refusals/") for where in shown)


@pytest.mark.parametrize("how", ["with the shoe", "between rounds", "in a round"])
def test_burn_cards_show_only_to_auditors(casino, table, how):
    if how == "with the shoe":
        assert table.new_shoe(burn=[HOLE])["burn"] == ["??"]
    elif how == "between rounds":
        assert casino.pit.post(f"{table.path}/events", {"events": events(f"burn:{HOLE}")})["burn"] == ["??"]
    round_ = table.play(f"TS burn:{HOLE if how == 'in a round' else '2C'} 9H KD 8C stand:1 settle")
    assert {
        where.split()[0] for where, text in everything_readable(casino, table, round_) if shows(text)
    } == {"auditor"}


@pytest.mark.parametrize("probe", ["peek", "stand:1", "hit:1 2C"])
def test_a_request_that_is_rolled_back_tells_nothing_of_the_hole_card(casino, table, probe):
    answers = []
    for hole in ("KD", "9D", "2D"):
        round_ = table.play(f"TS AH 6D {hole}")
        answers.append(
            casino.device.call("POST", f"{table.path}/events", {"events": events(f"{probe} hit:7")}).json()
        )
        table.send(round_, "void")
    assert answers[0] == answers[1] == answers[2]
    assert answers[0]["code"] == "cannot_follow"


def test_a_refused_round_stays_withheld_when_it_is_sent_again(casino, table):
    first, second = table.play("TS"), round_of(f"7S 9H 5D {HOLE}")
    casino.device.refused(f"{table.path}/rounds", second)
    casino.device.refused(f"{table.path}/rounds", str(second).encode("utf-16"))
    table.send(first, "void")
    casino.device.post(f"{table.path}/rounds", second)
    assert [
        casino.auditor.get(f"/refusals/{each['id']}")["body"] for each in casino.auditor.all("/refusals")
    ] == [None] * 2


def test_neither_the_feed_nor_a_webhook_tells_a_card_even_one_that_a_finding_is_about(casino, table):
    with Receiver() as receiver:
        receiver.subscribe(casino.admin, *EventType)
        table.new_shoe(burn=[HOLE])
        slide = {"type": "correct", "position": 0, "event": {"type": "burn"}, "reason": f"not {HOLE} at all"}
        round_ = table.play(f"KS 9C 6H {HOLE}")
        casino.pit.post(f"/rounds/{round_['id']}/events", {"events": [slide]})
        table.send(round_, "undo"), table.send(round_, "stand:1 settle")
        send_until_attempts(2)
    feed = casino.reader.all("/activity")
    assert [each["data"].get("code") for each in feed] == [None, "hole_card_exposed", None]
    assert sorted(receiver.events(), key=feed.index) == feed[1:]
    assert not shows(json.dumps(feed))
