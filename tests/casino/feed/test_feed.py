import json
import resource
import stat

import pytest

from tests.stack import free_port, wait_until

SHOE = '{"type": "shoe"}\n'
BET = '{"type": "bet", "seat": 1, "amount": 10.10}\n'
END = '[{"type": "stand", "seat": 1}, {"type": "settle"}]\n'
ROUND = f"{BET}TS\n9H\nKD\n8C\n{END}"


def tell(process, text):
    process.stdin.write(text)
    process.stdin.flush()


def test_a_serial_ports_lines_settle_a_round_and_leave_no_card_in_the_spool(table):
    opening = '{"bets": [{"seat": 1, "amount": 10.10}]}'
    text = f"{SHOE}10s\r9h\r\n\r\n{opening}\nK♦\n 8C \r{END.strip()}"
    assert table.feed(text, "--url", f"{table.stack.url}/api/v1/") == (0, "")
    [round_] = table.listed("rounds")
    assert (round_["status"], round_["seats"][0]["due"]) == ("settled", "10.10")
    assert table.draws("sequence", "card") == [(1, "TS"), (2, "9H"), (3, "KD"), (4, "8C")]
    assert stat.S_IMODE(table.spool.stat().st_mode) == 0o600
    assert "8C" not in table.spool.read_text()


def test_a_new_spool_counts_on_from_the_tables_last_draw(table):
    table.post("shoes")
    table.post("draws", {"card": "2S", "sequence": 211})
    assert table.feed("3S\n") == (0, "")
    assert table.draws("sequence", "status") == [(211, "waiting"), (212, "waiting")]


@pytest.mark.long
@pytest.mark.parametrize("before", ["", "TS\n"])
def test_no_card_takes_the_place_of_an_unreadable_one_and_the_next_round_is_sound(table, before):
    status, errors = table.feed(f"{SHOE}{BET}{before}9#\nKD\n8C\n{END}")
    assert status == 1
    assert "is no card" in errors
    assert "unplaced" in errors
    assert "\a" in errors
    assert not any(f" {code}" in errors for code in ("9#", "KD", "8C"))
    assert table.draws("status")[-2:] == [("unplaced",)] * 2
    aside = table.spool.with_name("spool.aside").read_text().splitlines()
    assert json.loads(aside[0])["text"] == "9#"

    table.post("events", {"events": [{"type": "void", "reason": "misread"}]})
    assert table.feed(ROUND)[0] == 0
    assert [round_["status"] for round_ in table.listed("rounds")] == ["void", "settled"]


@pytest.mark.long
@pytest.mark.parametrize(
    "line", ['{"type": "hit", "seat": "one"}', '{"type": "hi', '{"bets": [], "replaces": "%s"}' % ("0" * 32)]
)
def test_a_lost_decision_does_not_send_its_card_to_another_hand(table, line):
    status, errors = table.feed(f"{SHOE}{BET}5S\n9H\n6D\n8C\n{line}\n4D\n")
    assert status == 1
    assert "Line 7" in errors
    assert table.draws("status")[3:] == [("placed",), ("unplaced",)]


def test_cards_wait_with_an_alarm_until_the_pit_opens_a_shoe(table):
    process = table.start()
    tell(process, ROUND)
    assert "ALARM: The server answers 409 no_open_shoe" in process.stderr.readline()
    assert table.feed("")[1].startswith("CommandError: Another feed")
    table.post("shoes")
    process.communicate(timeout=60)
    assert process.returncode == 0
    assert table.draws("status") == [("placed",)] * 4


def test_lines_read_in_an_outage_outlive_a_kill_even_half_a_line(table):
    process = table.start("--url", f"http://127.0.0.1:{free_port()}")
    tell(process, f"{SHOE}2S\n")
    assert "does not answer" in process.stderr.readline()
    tell(process, "3S\n4")
    wait_until(lambda: '"partial":"4"' in table.spool.read_text())
    process.kill()
    process.wait()
    assert table.feed("D\n") == (0, "")
    table.post("shoes")
    assert table.draws("card") == [("2S",), ("3S",), ("4D",)]


def test_a_wrong_key_drops_nothing(table):
    process = table.start("--key", "wrong")
    tell(process, f"{SHOE}2S\n")
    assert "ALARM: The server answers 401" in process.stderr.readline()
    process.terminate()
    assert process.wait(30) == 143
    assert table.feed("") == (0, "")
    assert table.draws("status") == [("waiting",)]


def test_a_torn_write_counts_as_a_missing_card(table):
    table.feed(f"{SHOE}2S\n")
    with table.spool.open("a") as spool:
        spool.write('{"type":"read","lines":[{"num')
    status, errors = table.feed("4S\n")
    assert status == 1
    assert "cut short" in errors
    assert table.draws("sequence", "status") == [(1, "waiting"), (3, "unplaced")]


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_a_line_is_held_while_the_disk_has_no_room(table):
    process = table.start("--ack")
    assert process.stdout.readline() == "ready 0\n"
    soft, hard = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (table.spool.stat().st_size + 20, hard))
    tell(process, f"{SHOE}2S\n")
    assert "ALARM: Cannot write" in process.stderr.readline()
    assert table.listed("shoes") == []
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (soft, hard))
    assert process.communicate(timeout=60)[0] == "spooled 1\nspooled 2\n"
    assert table.draws("status") == [("waiting",)]


def test_a_file_that_is_no_spool_is_left_alone(table):
    table.spool.write_text("notes")
    status, errors = table.feed("")
    assert (status, table.spool.read_text()) == (2, "notes")
    assert "is no spool" in errors
