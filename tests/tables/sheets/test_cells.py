import pytest

from tables.sheets.hands import Unreadable
from tests.tables.sheets.typed import one_round, read, sheet


@pytest.mark.parametrize(
    ("cents", "spellings"),
    [
        (125000, ["$1,250.00", "1,250", "1.250,00 €", "1\u202f250,0", "1'250.00", "1.25E+03", "+1250 USD"]),
        (-10000, ["(100)", "($100.00)", "$(100)", "-$100", "$-100", "\u2212100", "100-", "'-100"]),
        (1250, ["12,50", "12.5", "12.499999999999998", "\uff11\uff12.\uff15"]),
        (0, ["0", "$ -", "push"]),
        (None, ["", "n/a"]),
    ],
)
def test_an_amount_reads_the_same_however_it_is_written(cents, spellings):
    assert {text: one_round(paid=text).seats[0].paid for text in spellings} == dict.fromkeys(spellings, cents)


@pytest.mark.parametrize(
    "text", ["1.250", "0.125", "NaN", "about 5", "1,2,3", "-", "(-5)", "1e30", "25 50", "5%"]
)
def test_a_doubtful_amount_is_never_guessed(text):
    assert [bad[:2] for bad in read(sheet({"paid": text}))] == [(2, "paid")]


def test_a_sheets_decimal_commas_make_its_points_thousands():
    assert one_round(bet="1.250", paid="12,50").seats[0].bet == 125000


@pytest.mark.parametrize("text", ["10h K♦", "TH,KD", "th, kd", "10♥️ K♦️", "10HKD", "10 ♥ K ♦", "TH-KD"])
def test_cards_read_the_same_however_they_are_written(text):
    assert one_round(cards=text).seats[0].hands == [["TH", "KD"]]


@pytest.mark.parametrize("text", ["P D / ", "Split, Double down /", "pd|"])
def test_actions_are_letters_or_words_and_a_hand_may_have_none(text):
    assert one_round(cards="8S 3C 9H / 8D TD", actions=text).seats[0].moves == [["split", "double"], []]


def test_a_double_must_say_which_split_hand_it_was_on():
    assert [bad.column for bad in read(sheet({"cards": "8S 3C 9H / 8D 2D 9S", "actions": "D"}))] == [
        "actions"
    ]


def test_insurance_without_an_amount_is_half_the_bet():
    for cells in ({"insurance": "Yes"}, {"actions": "insure, stand"}):
        assert one_round(**cells).seats[0].insurance == 1250
    for cells in ({"insurance": "0.00"}, {"insurance": "no"}, {"actions": "no insurance, stand"}):
        assert one_round(**cells).seats[0].insurance is None
    assert one_round(actions="even money").seats[0].even_money


@pytest.mark.parametrize(
    "cells",
    [
        {"time": "14/11/2026 21:02"},
        {"time": "11/14/26 9:02 PM"},
        {"time": "14.11.2026, 21:02:00"},
        {"time": "2026/11/14 21:02"},
        {"time": "Sat, Nov 14, 2026 9:02 pm"},
        {"time": "14-Nov-26 21:02"},
        {"time": "46340.876388889"},
        {"date": "14.11.2026", "time": "21:02"},
        {"date": "46340", "time": "0.876388889"},
    ],
    ids=str,
)
def test_a_time_reads_the_same_however_it_is_written(cells):
    assert one_round(**cells).time.isoformat() == "2026-11-14T21:02:00"


@pytest.mark.parametrize("text", ["2026-11-14T21:02:00+02:00", "14 Nov 2026 21:02 GMT+2"])
def test_a_time_keeps_its_offset(text):
    assert one_round(time=text).time.isoformat() == "2026-11-14T21:02:00+02:00"


@pytest.mark.parametrize("text", ["Nov 14", "31/02/2026", "2026-14-11", "2026-11-14 21:02 CST", "soon", "12"])
def test_a_doubtful_time_is_never_guessed(text):
    assert [bad[:2] for bad in read(sheet({"time": text}))] == [(2, "time")]


def test_day_and_month_are_told_from_the_whole_column_or_asked_for():
    unclear = {"time": "03/11/2026 21:02"}
    assert read(sheet(unclear, {"round": "2", "time": "13/11/2026"}))[0].time.month == 11
    assert read(sheet(unclear, {"round": "2", "time": "03/13/2026"}))[0].time.month == 3
    assert read(sheet(unclear), dates="mdy")[0].time.month == 3
    with pytest.raises(Unreadable, match=r"Row 2.*03/11/2026.*--dates"):
        read(sheet(unclear))


@pytest.mark.parametrize("text", ["x" * 101, "a\0b"])
def test_a_name_that_could_not_be_stored_is_a_bad_row(text):
    assert [bad[:2] for bad in read(sheet({"player": text}))] == [(2, "player")]
