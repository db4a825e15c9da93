import pytest

from tables.sheets.hands import Unreadable
from tests.tables.sheets.typed import PLAIN, layout_of, one_round, read, sheet, without

PAYOUTS = (
    "Profit|Profit/Loss|P&L|PnL|P/L ($)|Net|Net Profit|net_win|Net gain|Win/Loss|W/L|+/-|Winnings|Amount Won|"
    "Result|Outcome|Return|Payout|player_profit|Hand result|Gain/Loss|Bankroll change|reward|profit_usd|Win amount|"
    "Wins/Losses|Net units|Paid to player|Actual payout|Change in bankroll|Up/Down|Bet result"
)


@pytest.mark.parametrize("heading", PAYOUTS.split("|"))
def test_a_payout_is_read_under_any_usual_heading(heading):
    data = sheet({heading: "-100"})
    assert (read(data)[0].seats[0].paid, layout_of(data).ignored) == (-10000, [])


@pytest.mark.parametrize("heading", ["Profit", "Net", "Win/Loss", "Result"])
def test_a_payout_column_is_not_passed_over_for_its_first_cells(heading):
    rows = [{"round": number, heading: "#REF!" if number == 3 else ""} for number in range(30)]
    assert [type(each).__name__ for each in read(sheet(*rows))].count("BadRow") == 1


def test_columns_that_are_not_used_are_named_as_the_file_spells_them():
    cells = {
        "Balance ($)": "900",
        "Cumulative profit": "5",
        "House win": "1",
        "Note": "hm",
        "Stake": "7",
        "": "1",
    }
    data = sheet(cells)
    assert layout_of(data).ignored == [*list(cells)[:-1], "column 11 (no heading)"]
    assert read(data)[0].seats[0].paid is None


@pytest.mark.parametrize(
    ("cells", "payouts", "ignored"),
    [
        ({"Result": "Win", "Payout": "50", "Net": "25"}, "net", ["Payout"]),
        ({"Result": "Win", "Payout": "50", "Net": "25"}, "gross", ["Net"]),
        ({"Payout": "25", "Net": "525"}, "net", ["Net"]),
        ({"Payout": "", "Profit": "25"}, "net", ["Payout"]),
        ({"Return": "50", "Profit": "25"}, "net", ["Return"]),
        ({"Net": "25", "Profit": "25"}, "net", ["Profit"]),
        ({"Total profit": "525", "Profit": "25"}, "net", ["Total profit"]),
        ({"win": "1", "Winnings": "25"}, "net", ["win"]),
    ],
)
def test_of_several_results_the_one_that_fits_is_read(cells, payouts, ignored):
    assert read(sheet(cells), payouts=payouts)[0].seats[0].paid == 2500
    assert layout_of(sheet(cells), payouts=payouts).ignored == ignored


def test_two_payout_columns_that_disagree_are_not_chosen_between():
    with pytest.raises(Unreadable, match=r'"Net".*"Profit".*may both be paid'):
        read(sheet({"Net": "25", "Profit": "525"}))


def test_no_seat_column_means_one_seat():
    assert read(without("seat", sheet({})))[0].seats[0].seat == 1
    (bad,) = read(without("seat", sheet({}, {})))
    assert "no seat column" in bad.message


def test_with_one_seat_each_row_is_a_round_and_needs_no_number():
    assert [each.name for each in read(without("round", without("seat", sheet({}, {}))))] == ["1", "2"]
    with pytest.raises(Unreadable, match="no column round"):
        read(without("round", sheet({})))


def test_a_missing_column_is_named_with_those_that_were_not_understood():
    with pytest.raises(Unreadable, match=r'no column bet.*not used: "Einsatz"'):
        read(without("bet", sheet({"Einsatz": "5"})))


@pytest.mark.parametrize(
    "header",
    [
        "card1,card2,card3,dealcard1,dealcard2,dealcard3",
        "P1,P2,P3,D1,D2,D3",
        "Player 1,Player 2,Player 3,Dealer Up,Dealer Hole,Dealer Draws",
        "Player Card 1,Player Card 2,Player Card 3,Dealer Up Card,Dealer Hole Card,Dealer Hit Cards",
        "Player 1st Card,Player 2nd Card,Player 3rd Card,Dealer first card,Dealer second card,Dealer third card",
    ],
)
def test_a_hand_may_have_a_column_for_each_card(header):
    (found,) = read(f"bet,{header},Player hand\n10,11,7,0,10,6,1,18\n".encode())
    assert (found.seats[0].hands, found.dealer_cards) == ([["A", "7"]], ["T", "6", "A"])


def test_a_heading_over_totals_gives_way_to_the_one_over_cards():
    (found,) = read(b'Bet,Player Hand,Player Cards,Dealer Hand,Dealer Cards\n10,11,"[5, 6]",17,"[10, 7]"')
    assert (found.seats[0].hands, found.dealer_cards) == ([["5", "6"]], ["T", "7"])


@pytest.mark.parametrize(
    ("cells", "moves"),
    [
        ({"cards": "6S 5D 9C", "Doubled": "True"}, [["double"]]),
        ({"cards": "6S 5D 9C", "double_down": "0"}, []),
        ({"cards": "6S 5D 9C", "Result": "Double win"}, [["double"]]),
        ({"Surrender": "yes"}, [["give_up"]]),
        ({"Result": "Surrendered"}, [["give_up"]]),
    ],
)
def test_without_actions_other_columns_tell_of_a_double_or_a_surrender(cells, moves):
    assert one_round(**cells).seats[0].moves == moves


@pytest.mark.parametrize(
    ("cells", "net"),
    [
        ({"paid": "0"}, -25),
        ({"paid": "push"}, 0),
        ({"paid": "100", "cards": "6S 5D 9C", "actions": "D"}, 50),
        ({"paid": "70", "cards": "6S 5D 9C", "actions": "D", "doubles": "10"}, 35),
        ({"paid": "100", "cards": "8S 3C 9H / 8D TH", "actions": "P D / S"}, 25),
        ({"paid": "50", "insurance": "10", "21+3": "5", "fee": "1"}, 10),
    ],
)
def test_a_gross_payout_has_every_stake_of_its_seat_in_it(cells, net):
    assert read(sheet(PLAIN | cells), payouts="gross")[0].seats[0].paid == net * 100


def test_a_gross_payout_is_never_below_zero():
    assert [bad[:2] for bad in read(sheet({"paid": "-25"}), payouts="gross")] == [(2, "paid")]


@pytest.mark.parametrize(
    ("cells", "net"),
    [
        ({"Won": "25", "Lost": ""}, 25),
        ({"Won": "", "Lost": "25"}, -25),
        ({"Win": "-", "Loss": "(25)"}, -25),
        ({"Paid": "50", "Taken": "25"}, 25),
        ({"Paid": "-25", "Lost": "25"}, -25),
        ({"Result": "Win", "Amount": "100"}, 100),
        ({"Result": "Won $100"}, 100),
        ({"Result": "Lost $50"}, -50),
        ({"Outcome": "Loss (-50)"}, -50),
        ({"Settlement": "100"}, 100),
    ],
)
def test_a_payout_may_be_in_two_columns_or_follow_a_word(cells, net):
    assert (one_round(**cells).seats[0].paid, layout_of(sheet(cells)).ignored) == (net * 100, [])


def test_a_result_with_a_number_that_may_be_a_total_is_not_passed_over():
    assert [bad[:2] for bad in read(sheet({"Result": "Win 20"}))] == [(2, "outcome")]


def test_numbered_players_are_not_taken_for_the_cards_of_one_hand():
    with pytest.raises(Unreadable, match="no column cards"):
        read(b"bet,Player 1,Player 2,dealer_cards\n10,5 4,6 3,K 9")


@pytest.mark.parametrize(("text", "cards"), [("AK", "AK"), ("a5", "A5"), ("K102", "KT2"), ("10", "T")])
def test_a_whole_hand_may_be_ranks_with_no_gaps(text, cards):
    assert one_round(dealer_cards=text).dealer_cards == list(cards)


@pytest.mark.parametrize("text", ["KS 9A", "22", "K19", "K 9 (bust)", "7 7 7 (BJ)"])
def test_a_slip_a_bare_total_or_a_false_remark_is_no_hand(text):
    assert [bad[:2] for bad in read(sheet({"cards": text}))] == [(2, "cards")]


@pytest.mark.parametrize(
    ("text", "cards"), [("A 7 (soft 18)", "A7"), ("K 6 K (Bust)", "K6K"), ("AK (BJ)", "AK")]
)
def test_a_hand_may_be_followed_by_what_it_makes(text, cards):
    assert one_round(cards=text).seats[0].hands == [list(cards)]


def test_a_time_of_four_digits_needs_no_date():
    assert one_round(time="2330").when.isoformat() == "23:30:00"
