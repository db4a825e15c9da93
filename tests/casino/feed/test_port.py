import json
from datetime import UTC, datetime

import pytest
from django.core.management import CommandError, call_command

from casino.feed.port import Port
from tests.casino.feed.shoe import hear
from tests.casino.feed.test_formats import ANGEL_EYE
from tests.stack import free_port, wait_until


@pytest.mark.long
def test_a_bee_tek_shoe_is_read_in_pieces_and_again_after_it_is_unplugged(table, shoe):
    table.post("shoes")
    feed = table.start("--port", shoe.path, "--baud", "9600", "--format", "bee-tek")
    feed.stdin.write(" [Game]<Card:2C> ")
    feed.stdin.close()
    hear(feed, "Reading")
    began = datetime.now(UTC)
    # A burn between rounds and one in a round, each while another card waits.
    shoe.send(" [Game]<Card:10S> \x00<W0x01> [Manual Burn Cards]<Card:KH>  [Game]<Ca")
    wait_until(lambda: table.listed("shoes")[0]["burn"] == ["KH"])
    shoe.send("rd:9H> ")
    table.post("rounds", {"bets": [{"seat": 1, "amount": "10"}]})
    shoe.deal("2D", "8C", "7C")
    shoe.send(" [Manual Burn Cards]<Card:3H> ")
    wait_until(lambda: table.listed("rounds")[0]["position"] == 5)
    table.post(
        "events", {"events": [{"type": kind, "seat": 1} for kind in ("hit", "stand")] + [{"type": "settle"}]}
    )
    assert table.listed("rounds")[0]["seats"][0]["hands"][0]["cards"] == ["TS", "2D", "7C"]
    assert all(began < datetime.fromisoformat(at) < datetime.now(UTC) for (at,) in table.draws("at"))
    assert not shoe.was_written_to()

    shoe.unplug()
    assert hear(feed, "was unplugged").count("ALARM") == 1
    shoe.plug_in()
    hear(feed, "Reading")
    shoe.deal("5D")
    hear(feed, "unplaced")
    assert table.draws("sequence", "status")[-2:] == [(5, "placed"), (7, "unplaced")]
    assert table.reconcile()["discrepancies"] == []


@pytest.mark.parametrize("name", ["lines", pytest.param("bee-tek", marks=pytest.mark.long)])
def test_frames_of_another_shoe_ring_even_while_the_server_is_away(table, shoe, name):
    feed = table.start("--port", shoe.path, "--format", name, "--url", f"http://127.0.0.1:{free_port()}")
    hear(feed, "Reading")
    shoe.send(ANGEL_EYE * 3)
    hear(feed, "ALARM: Line 1 is no message of this format")
    feed.kill()
    feed.wait()

    table.post("shoes")
    assert table.feed(" [Game]<Card:4S> ", "--format", "bee-tek")[0] == 1
    assert table.draws("sequence", "status") == [(2, "unplaced")]


@pytest.mark.long
def test_half_a_line_is_a_gap_on_a_port_and_is_waited_for_on_standard_input(table, shoe, tmp_path):
    table.post("shoes")
    piped = table.start("--spool", tmp_path / "piped")
    piped.stdin.write("9")
    piped.stdin.flush()
    feed = table.start("--port", shoe.path)
    hear(feed, "Reading")
    shoe.send("8")
    hear(feed, "ALARM: Line 1 was never finished")
    aside = table.spool.with_name("spool.aside")
    assert json.loads(wait_until(lambda: aside.exists() and aside.read_text()))["text"] == "8"

    hear(piped, "ALARM: Line 1 has no end yet")
    piped.communicate("H\n", timeout=60)
    assert piped.returncode == 0
    table.post("shoes")
    assert table.draws("card") == [("9H",)]


def test_a_port_that_cannot_be_used_is_named_with_its_cause(shoe, tmp_path):
    def refusal(*options):
        aim = ("--url=http://127.0.0.1:1", "--table=BJ01", "--key=key", f"--spool={tmp_path / 'spool'}")
        with pytest.raises(CommandError) as raised:
            call_command("feed", *aim, *options)
        assert raised.value.returncode == 2
        return str(raised.value)

    (tmp_path / "notes").touch()
    assert f"{tmp_path}/none. There is no such device" in refusal(f"--port={tmp_path}/none")
    assert "It is no serial port" in refusal(f"--port={tmp_path}/notes")
    assert "Name one with --port" in refusal("--baud=9600")
    assert "Give the shoe's speed" in refusal(f"--port={shoe.path}", "--baud=0")
    first = Port(str(shoe.path), 9600)
    assert "Another program is using it" in refusal(f"--port={shoe.path}")
    first.close()
