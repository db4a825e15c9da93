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
