"""What a review finds when it sets a sheet against the record."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tables.journal.locked_house import the_house
from tests.notation import LOSS, WIN
from tests.tables.sheets.typed import sheet, without

AS_PLAYED = {"bet": "10", "cards": "TS KD", "dealer_cards": "9H 8C"}
DOUBLED = {"bet": "10", "cards": "6S 5D 9C", "dealer_cards": "AH 7C"}


def review(casino, data, query="?table=BJ01"):
    return casino.auditor.post(f"/reviews{query}", data)["result"]


def differing(result):
    return [(each["column"], each["sheet"], each["record"]) for each in result["differences"]]


@pytest.fixture
def doubled(casino):
    """Seat 3 insures, loses a side bet and wins a double."""
    table = casino.table(rules={"side_bets": {"perfect_pairs": {}, "lucky_ladies": {}}})
    bets = [{"seat": 3, "amount": "10", "side": {"perfect_pairs": "5"}}]
    return table.play("6S AH 5D 7C insure:3 peek double:3 9C settle:3=10", bets=bets, dealer="D-1")


def test_each_column_that_the_sheet_has_is_compared(casino, doubled):
    cases = [
        ({"dealer": "d-1", "actions": "D", "insurance": "5", "perfect_pairs": "5", "result": "win"}, []),
        ({"dealer": "D-2"}, [("dealer", "D-2", "D-1")]),
        ({"actions": "H"}, [("actions", "hit", "double"), ("due", "0.00", "10.00")]),
        ({"actions": "N D"}, [("insurance", None, "5.00"), ("due", "15.00", "10.00")]),
        (
            {"perfect_pairs": "", "lucky_ladies": "5"},
            [("perfect_pairs", None, "5.00"), ("lucky_ladies", "5.00", None)],
        ),
        ({"actions": "D", "doubles": "5"}, [("doubles", "5.00", "10.00"), ("due", "5.00", "10.00")]),
        ({"lucky_ladies": "5"}, [("lucky_ladies", "5.00", None)]),
        ({"fee": "1"}, [("fee", "1.00", None)]),
        ({"ruling": "10"}, [("ruling", "10.00", None)]),
        ({"result": "lose"}, [("outcome", "lose", "win")]),
        ({"paid": "20"}, [("paid", "20.00", "10.00")]),
        ({"table": "BJ0l"}, [("table", "BJ0l", "no such table")]),
    ]
    found = [differing(review(casino, sheet(DOUBLED | {"seat": "3"} | cells))) for cells, _ in cases]
    assert found == [expected for _, expected in cases]


@pytest.mark.parametrize(("payouts", "paid"), [("net", "10"), ("gross", "40")])
def test_no_column_that_the_sheet_lacks_gives_a_difference_or_a_finding(casino, doubled, payouts, paid):
    bare = without("seat", sheet(DOUBLED | {"cards": "6 5 9", "dealer_cards": "A 7", "paid": paid}))
    result = review(casino, bare, f"?table=BJ01&payouts={payouts}")
    assert (result["compared"], result["paid"], result["differences"], result["findings"]) == (
        1,
        "10.00",
        [],
        [],
    )


def test_a_time_is_compared_as_closely_as_it_is_written(casino, table):
    at = (timezone.now() - timedelta(days=1)).astimezone(the_house().zone).replace(second=40)
    table.play(WIN, at=at.isoformat())
    for shape in ("%Y-%m-%d %H:%M", "%H.%M", "%Y-%m-%dT%H:%M:%S%z"):
        for minutes, columns in ((0, []), (5, ["time"])):
            result = review(casino, sheet(AS_PLAYED | {"time": f"{at + timedelta(minutes=minutes):{shape}}"}))
            assert [each["column"] for each in result["differences"]] == columns
    for days, columns in ((0, []), (-3, ["time"])):
        result = review(casino, sheet(AS_PLAYED | {"date": f"{at + timedelta(days):%Y-%m-%d}"}))
        assert [each["column"] for each in result["differences"]] == columns


def test_a_sheets_shoes_must_change_where_the_records_do(casino, table):
    table.play(WIN), table.play(WIN), table.new_shoe(), table.play(WIN)

    def with_shoes(shoes):
        rows = [AS_PLAYED | {"round": number, "shoe": shoe} for number, shoe in enumerate(shoes, 1)]
        return differing(review(casino, sheet(*rows)))

    assert with_shoes("778") == []
    assert with_shoes("777") == [("shoe", "7", "another shoe than round 1")]
    assert with_shoes("789") == [("shoe", "8", "the same shoe as round 1")]


def test_a_round_that_was_entered_again_is_followed_to_its_replacement(casino, table):
    last = table.play(WIN, replaces=table.play(LOSS, replaces=table.play(LOSS)["id"])["id"])
    result = review(casino, sheet(AS_PLAYED))
    assert result["differences"] == []
    assert result["entered_again"] == [{"round": "1", "number": 3, "round_id": last["id"]}]
    (other,) = review(casino, sheet(AS_PLAYED | {"cards": "TS QD"}))["differences"]
    assert other["round_id"] == last["id"]
    assert review(casino, casino.auditor.call("GET", "/rounds/export").getvalue(), "")["differences"] == []


def test_rows_without_round_numbers_are_not_taken_for_the_tables_first_rounds(casino, table):
    table.play(LOSS)
    result = review(casino, without("round", without("seat", sheet(AS_PLAYED))))
    assert (result["rounds"], result["compared"], result["differences"]) == (1, 0, [])


def test_a_review_with_a_bad_row_is_refused_with_the_partial_result_of_the_others(casino, table):
    table.play(WIN)
    data = sheet(AS_PLAYED | {"paid": "35", "Tip": "1"}, {"round": "2", "cards": "8X 2S"})
    answer = casino.auditor.call("POST", "/reviews?table=BJ01", data)
    problem, result = answer.json(), answer.json()["result"]
    assert (answer.status_code, problem["rows"][0]["row"], problem["ignored_columns"]) == (400, 3, ["Tip"])
    assert (result["partial"], [each["code"] for each in result["findings"]]) == (True, ["overpaid"])
    assert differing(result) == [("paid", "35.00", "not seen")]
    assert result["not_seen"] == 1
    assert casino.auditor.all("/sheets") == []
