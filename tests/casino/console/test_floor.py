import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.notation import LOSS, WIN, codes
from tests.pages import signed_in


def test_the_floor_shows_tray_drop_win_and_what_needs_attention(casino, table):
    casino.table("BJ02", opened=False)
    (
        table.buy_in("1500"),
        table.play(f"{LOSS}:1=0", 40),
        table.play(LOSS, 70),
        table.slip("fill", 5, signers=[]),
    )
    page = signed_in(casino.pit).get("/floor?show=attention").content.decode()
    for text in (
        "8,570.00",
        "1,500.00",
        "+70.00",
        "1 finding",
        "1 slip to sign",
        "Opener unsigned",
        "1 of 2",
    ):
        assert text in page
    assert "BJ02" not in page


def test_the_floor_takes_the_same_queries_for_any_number_of_tables(casino):
    client, counts = signed_in(casino.auditor), []
    for number in range(3):
        casino.table(f"T{number}").play(WIN)
        with CaptureQueriesContext(connection) as queries:
            client.get("/floor")
        counts.append(len(queries))
    assert len(set(counts)) == 1


def test_the_keys_at_the_peek_do_not_depend_on_the_hole_card(casino, table):
    client, keys = signed_in(casino.pit), []
    for hole in ("KD", "5D"):
        round_ = table.play(f"8S AH 8D {hole}")
        keys.append(client.get("/floor/BJ01").context["keys"])
        table.send(round_, "void")
    assert keys[0] == keys[1]
    assert [key.label for key in keys[0].main + keys[0].offers] == [
        "Hit",
        "Stand",
        "Double",
        "Split",
        "Checked",
        "Insure 1",
    ]


def test_a_key_meant_for_an_earlier_position_is_not_recorded(casino, table):
    round_ = table.play("TS 9H")
    answer = signed_in(casino.pit).post(
        "/floor/BJ01/events", {"do": "card 5S", "round": round_["id"], "position": 1}
    )
    assert (answer.status_code, casino.pit.get(f"/rounds/{round_['id']}")["position"]) == (422, 2)


@pytest.mark.parametrize(
    "typed", [{}, {"do": "deal"}, {"do": "deal", "bet-2": "1.005"}, {"do": "hit x", "round": "7"}]
)
def test_a_bad_key_gets_a_sentence(casino, table, typed):
    answer = signed_in(casino.pit).post("/floor/BJ01/events", typed)
    assert (answer.status_code, answer.content[-1:]) == (422, b".")


def test_a_player_banked_round_is_dealt_from_the_page(casino):
    casino.table(preset="player_banker")
    typed = {
        "do": "deal",
        "bet-1": "1,000",
        "fee": "1",
        "banker-seat": "4",
        "player-4": "P-9",
        "banker-stake": "500",
    }
    assert signed_in(casino.pit).post("/floor/BJ01/events", typed).status_code == 200
    [round_] = casino.pit.all("/rounds")
    assert (round_["seats"][0]["bet"], round_["seats"][0]["fee"], round_["banker"]["stake"]) == (
        "1000.00",
        "1.00",
        "500.00",
    )


def test_the_rare_things_each_have_a_form(casino, table):
    client, round_ = signed_in(casino.pit), table.play("6S 9H 4D 8C")
    path = f"/rounds/{round_['id']}"
    for page, typed in [
        ("correction/events", {"position": 2, "card": "5d", "reason": "Misread"}),
        ("events", {"type": "double", "seat": "1", "amount": "4"}),
        ("events", {"type": "card", "seat": "1", "card": "9c"}),
        ("ruling", {"seat": "1", "due": "7", "reason": "Agreed", "once": "twice"}),
        ("ruling", {"seat": "1", "due": "7", "reason": "Agreed", "once": "twice"}),
        ("payout", {"seat": "1", "paid": "-7"}),
    ]:
        assert client.post(f"{path}/{page}", typed).status_code == 302
    settled = table.send(round_, "settle")
    seat = settled["seats"][0]
    assert (seat["hands"][0]["cards"], seat["due_by_rules"], codes(settled)) == (
        ["6S", "5D", "9C"],
        "14.00",
        ["ruling", "underpaid"],
    )
    client.post(f"{path}/void", {"reason": "Misdeal"})
    assert casino.pit.get(path)["status"] == "void"
