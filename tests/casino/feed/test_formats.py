from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from casino.feed.alarm import Alarm
from casino.feed.formats import FORMATS
from casino.feed.messages import Gap, Notice, Request
from casino.feed.spool import BadSpool, Spool

AT = datetime(2026, 1, 2, tzinfo=UTC)
ANGEL_EYE = "\x051D\x81\x23\x03W"
BEE_TEK = {
    " [Game]<Card:4S> ": ["4S"],
    " [Game]<Card:10h> \r\n": ["TH"],
    "[Game]<Card:TD>": ["TD"],
    " [Manual Burn Cards]<Card:KH> ": ["burn KH"],
    " [Game]<Game> ": ["gap"],
    " [Manual Burn Cards]<Game> ": ["gap"],
    " [Game]<Alarm:E3 Card Not Read> ": ["gap"],
    " [GameAlarm]<Alarm:E3 Card Not Read> ": ["gap"],
    " [GameAlarm]<Alarm:E31 Take back 9C> ": ["bell"],
    "<W0x01>": ["notice"],
    "\x00 [Game]<Card:2C> \x06<W0x1F>": ["2C", "notice"],
    " [Game]<Card:4> ": ["gap"],
    " [Game]<Card:??> ": ["gap"],
    " [Setup]<Card:4S> ": ["gap"],
    "me]<Card:4S> ": ["gap", "gap"],
    " [Game]<Card:4 [Game]<Card:5D> ": ["gap", "5D"],
    " [Game]<Card:4\x00S> [Game]<Card:5D> ": ["gap", "5D"],
    f"{ANGEL_EYE * 3}[Game]<Card:5D>": ["gap", "5D"],
    "\x05\x01\x03\x02[Game]<Card:5D>": ["gap", "5D"],
    "\x00" * 17 + "[Game]<Card:5D>": ["gap", "5D"],
}


def in_short(message):
    match message:
        case Request("draws", {"card": card}):
            return card
        case Request("events", {"events": [{"type": "burn", "card": card}]}):
            return f"burn {card}"
        case Notice(bell=bell):
            return "bell" if bell else "notice"
        case Gap():
            return "gap"


def read(pieces):
    bee_tek, found, rest = FORMATS["bee-tek"], [], ""
    for piece in pieces:
        whole, rest = bee_tek.split(rest + piece)
        found += [in_short(bee_tek.meaning(text, AT)) for text in whole]
    assert rest == ""
    return found


@pytest.mark.parametrize("text", BEE_TEK)
def test_a_bee_tek_message_means_the_same_whole_or_byte_by_byte(text):
    assert read([text]) == read(text) == BEE_TEK[text]


@given(st.lists(st.sampled_from(list(BEE_TEK)), max_size=6), st.integers(1, 40))
def test_bee_tek_messages_keep_their_order_however_the_reads_fall(texts, size):
    stream = "".join(texts)
    pieces = [stream[start : start + size] for start in range(0, len(stream), size)]
    assert read(pieces) == [each for text in texts for each in BEE_TEK[text]]


def test_of_the_shoes_own_alarm_only_the_code_is_told():
    notice = FORMATS["bee-tek"].meaning("[GameAlarm]<Alarm:E31 Take back 9C>", AT)
    assert "E31" in notice.text
    assert "9C" not in notice.text


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("lines", "\ufeff10♦\ufe0f "),
        ("lines", ' [ {"type": "settle"}]'),
        ("lines", '{"type": "shoe", "cut_by": "Zoë"}'),
        ("bee-tek", "[Manual Burn Cards]<Card:10H"),
    ],
)
def test_each_start_of_a_message_is_waited_for(name, message):
    text = message.encode().decode("latin-1")
    assert all(FORMATS[name].is_begun(text[:end]) for end in range(1, len(text) + 1))


@pytest.mark.parametrize(
    ("name", "noise"),
    [
        ("lines", ANGEL_EYE),
        ("lines", " [Game]<Card:4S> "),
        ("lines", "8S9H"),
        ("bee-tek", ANGEL_EYE),
        ("bee-tek", "8S\n"),
        ("bee-tek", "\xf8\x80[\xfe"),
    ],
)
def test_noise_is_not_waited_for(name, noise):
    whole, rest = FORMATS[name].split(noise)
    assert (whole, rest) == ([], noise)
    assert not FORMATS[name].is_begun(rest)


def opened(path, name):
    return Spool(path, "BJ01", Alarm(), format=name, resends=False)


def test_a_change_of_format_misreads_nothing_in_the_spool(tmp_path):
    opened(tmp_path / "spool", "lines").add("2S\n8")
    opened(tmp_path / "spool", "bee-tek").add("[Game]<Card:3S>[Game]<Ca")
    opened(tmp_path / "spool", "bee-tek").add("rd:4S>[Ga")
    spool = opened(tmp_path / "spool", "lines")
    spool.add("5S\n")
    assert [in_short(line.meaning()) for line in spool.waiting] == ["2S", "gap", "3S", "4S", "gap", "5S"]


def test_half_a_line_in_a_spool_of_release_1_is_finished(tmp_path):
    (tmp_path / "spool").write_text(
        '{"type":"spool","table":"BJ01"}\n{"type":"read","lines":[],"partial":"4"}\n'
    )
    [line] = opened(tmp_path / "spool", "lines").add("D\n")
    assert in_short(line.meaning()) == "4D"


def test_a_spool_in_an_unknown_format_is_left_alone(tmp_path):
    path = tmp_path / "spool"
    opened(path, "bee-tek").add("[Game]<Card:3S>")
    path.write_text(path.read_text().replace("bee-tek", "newer"))
    with pytest.raises(BadSpool, match="newer Pitbook"):
        opened(path, "lines")
