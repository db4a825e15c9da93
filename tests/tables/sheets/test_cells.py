import pytest

from tables.sheets.hands import Unreadable
from tests.tables.sheets.typed import one_round, read, sheet


@pytest.mark.parametrize(
    ("cents", "spellings"),
    [
        (125000, ["$1,250.00", "1,250", "1.250,00 €", "1\u202f250,0", "1'250.00", "1.25E+03", "+1250 USD"]),
        (-10000, ["(100)", "($100.00)", "$(100)", "-$100", "$-100", "\u2212100", "100-", "'-100"]),
        (1250, ["12,50", "12.5", "12.499999999999998", "\uff11\uff12.\uff15"]),
        (0, ["0", "$ -", "push", "0.00 CHF"]),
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


@pytest.mark.parametrize(
    ("hands", "spellings"),
    [
        ("TH KD", ["10h K♦", "TH,KD", "th, kd", "10♥️ K♦️", "10HKD", "10 ♥ K ♦", "TH-KD", "♥10 ♦K", "H10 DK"]),
        ("TH KD", ["Ten of Hearts and King of Diamonds", "10 hearts, K diamonds", "Hearts 10 Diamonds King"]),
        (
            "TH KD",
            ["ten_of_hearts king_of_diamonds", "TenOfHearts KingOfDiamonds", "TH KD (20)", "TH KD = 20"],
        ),
        (
            "TH KD",
            ["['10 of Hearts', 'K of Diamonds']", "[('10', 'Hearts'), ('K', 'Diamonds')]", '["TH","KD"]'],
        ),
        (
            "TH KD",
            ["[['♥', 10], ['♦', 'K']]", "[Card(Rank.TEN, Suit.HEARTS), Card(Rank.KING, Suit.DIAMONDS)]"],
        ),
        (
            "TH KD",
            [
                "[{'suit': 'Hearts', 'rank': '10', 'value': 10}, {'suit': 'Diamonds', 'rank': 'K', 'value': 10}]"
            ],
        ),
        (
            "A 7",
            ["[11, 7]", "[1, 7]", "(1, 7)", "1 7 0 0 0", "[11.0, 7.0, 0.0]", "Ace, Seven", "[[11, 7], []]"],
        ),
        ("A 7", ["[np.int64(11), np.int64(7)]", "[11  7  0]", "[1, 7, None]", "A 7 (8)", "[[1, 7], [0, 0]]"]),
        ("5 6", ["5 6 (11)", "5 6 [11]", "[5, 6] = 11", "5+6"]),
        ("8 3 A / 8 T", ["[[8, 3, 11], [8, 10, 0]]", "[8,3,1] [8,10]", "eight three ace | eight ten"]),
        ("8S 3C / 8D ??", ["[[('8', 'S'), ('3', 'C')], [('8', 'D'), '??']]", "8s 3c (11) / 8d ??"]),
    ],
)
def test_cards_read_the_same_however_they_are_written(hands, spellings):
    read_as = {text: " / ".join(map(" ".join, one_round(cards=text).seats[0].hands)) for text in spellings}
    assert read_as == dict.fromkeys(spellings, hands)


@pytest.mark.parametrize(
    "text",
    ["10 0 9", "[12, 5]", "19", "0 0 0", "[]", "K 9 (20)", "Ace of Cups, 5", "Hearts", "♥ 10 K ♦", "K 9 /"],
)
def test_doubtful_cards_are_never_guessed(text):
    assert [bad[:2] for bad in read(sheet({"cards": text}))] == [(2, "cards")]


@pytest.mark.parametrize("text", ["P D / ", "Split, Double down /", "pd|", "[['P', 'D'], []]"])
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
        {"date": "2026-11-14", "time": "21.02"},
        {"date": "14.11.26", "time": "21.02.00"},
        {"date": "14 Nov 2026", "time": "9.02 pm"},
        {"date": "14/11/2026", "time": "21h02"},
        {"date": "14/11/2026", "time": "21,02"},
        {"date": "14/11/2026", "time": "2102"},
        {"date": "13/11/2026", "time": "14/11/2026 21:02"},
        {"date": "14/11/2026 21:02", "time": "-"},
        {"date": "14.11.26", "time": "14.11.26 21:02"},
        {"time": "2026-11-14 21.02"},
        {"time": "2026-11-14T21.02.00"},
        {"time": "14.11.2026 21.02"},
        {"time": "21.02 14.11.2026"},
        {"time": "Nov 14, 2026 at 9.02 PM"},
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


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (["23.30", "0.30"], ["23:30", "00:30"]),
        (["0.30"], ["00:30"]),
        (["23.3", "0.3", "1", "0"], ["23:30", "00:30", "01:00", "00:00"]),
        (["0.25", "0.5", "0.876388889"], ["06:00", "12:00", "21:02"]),
        (["12.05 am", "12.05 pm", "9pm"], ["00:05", "12:05", "21:00"]),
    ],
    ids=["dotted", "alone", "as a spreadsheet keeps those", "fractions of a day", "twelve hours"],
)
def test_a_time_of_day_in_digits_is_told_from_the_whole_column(written, meant):
    for day in ("2026-11-14", ""):
        rounds = read(sheet(*({"round": n, "date": day, "time": text} for n, text in enumerate(written))))
        assert [f"{each.when:%H:%M}" for each in rounds] == meant


@pytest.mark.parametrize("text", ["0.5", "23.75", "24.30", "23.305", "2026-11-14 23.3"])
def test_a_doubtful_time_of_day_is_never_guessed(text):
    assert [bad[:2] for bad in read(sheet({"date": "2026-11-14", "time": text}))] == [(2, "time")]


def test_a_time_of_day_keeps_its_offset_beside_a_date():
    assert one_round(date="14/11/2026", time="21:02 GMT+2").time.isoformat() == "2026-11-14T21:02:00+02:00"


def test_day_and_month_are_told_from_the_whole_column_or_asked_for():
    unclear = {"time": "03/11/2026 21:02"}
    assert read(sheet(unclear, {"round": "2", "time": "13/11/2026"}))[0].time.month == 11
    assert read(sheet(unclear, {"round": "2", "time": "03/13/2026"}))[0].time.month == 3
    assert read(sheet(unclear), dates="mdy")[0].time.month == 3
    with pytest.raises(Unreadable, match=r"Row 2.*03/11/2026.*--dates"):
        read(sheet(unclear))


@pytest.mark.parametrize("text", ["x" * 101, "a\0b", "#N/A"])
def test_a_name_that_could_not_be_stored_is_a_bad_row(text):
    assert [bad[:2] for bad in read(sheet({"player": text}))] == [(2, "player")]
