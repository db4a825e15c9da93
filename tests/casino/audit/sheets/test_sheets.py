import io
import json
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.utils import timezone
from openpyxl import load_workbook

from tables.journal.locked_house import the_house
from tests.notation import LOSS, WIN, codes

PIT_LOG = Path(__file__).parents[3] / "cases" / "pit-log.csv"
FINDINGS = [
    ("3", 4, "overpaid", "1250.00"),
    ("5", 1, "underpaid", "7.50"),
    ("6", None, "dealer_stood_early", None),
]


def summary(upload):
    result = upload["result"]
    found = [(each["round"], each["seat"], each["code"], each["amount"]) for each in result["findings"]]
    return result["rounds"], result["due"], result["paid"], found


def imports(table, query=""):
    return f"/shifts/{table.shift['id']}/imports{query}"


def test_an_import_posts_once_and_a_dry_run_never(casino, table):
    sheet, expected = PIT_LOG.read_bytes(), (6, "62.50", "1305.00", FINDINGS)
    live = table.play("TS")
    assert summary(casino.pit.post(imports(table, "?dry_run=true"), sheet)) == expected
    assert [each["id"] for each in casino.pit.all("/rounds")] == [live["id"]]
    assert summary(casino.pit.post(imports(table), sheet)) == expected
    resaved = sheet.decode().replace(",", ";").encode("utf-16")
    assert casino.pit.post(imports(table), resaved)["result"]["skipped"] == list("123456")

    rounds = casino.pit.all("/rounds?source=sheet&order=oldest")
    assert [(each["reference"], each["dealt_by"]) for each in rounds[3:5]] == [("4", "D-114"), ("5", "D-207")]
    assert len({each["shoe"] for each in rounds}) == 2
    assert casino.balance("tray:BJ01") == "8695.00"
    assert table.reconcile()["discrepancies"] == []


def test_a_file_imported_into_one_shift_adds_nothing_to_the_next(casino, table):
    casino.pit.post(imports(table), PIT_LOG.read_bytes())
    table.close(8695), table.open()
    assert casino.pit.post(imports(table), PIT_LOG.read_bytes())["result"]["rounds"] == 0
    for round_ in casino.pit.all("/rounds"):
        table.send(round_, "void")
    assert casino.pit.post(imports(table), PIT_LOG.read_bytes())["result"]["rounds"] == 6


def test_a_mended_file_does_not_post_its_round_a_second_time(casino, table):
    casino.pit.post(imports(table), PIT_LOG.read_bytes())
    problem = casino.pit.call("POST", imports(table), PIT_LOG.read_bytes().replace(b"KC 7D", b"KC 8D")).json()
    assert [(each["row"], each["column"]) for each in problem["rows"]] == [(12, "round")]


def test_a_bad_row_imports_nothing_and_every_bad_row_is_listed(casino, table):
    sheet = (
        PIT_LOG.read_bytes()
        .replace(b"TS 9D", b"TS 9X")
        .replace(b"4C 8H JS,", b"4C 8H JS,P")
        .replace(b",4,P-2040,1250", b",9,P-2040,1250")
    )
    problem = casino.pit.call("POST", imports(table), sheet).json()
    assert [(each["row"], each["column"]) for each in problem["rows"]] == [
        (2, "cards"),
        (7, "seat"),
        (11, "cards"),
    ]
    assert casino.pit.all("/rounds") == []
    assert casino.pit.refused(imports(table), b"")[:2] == (400, "invalid")


def test_a_sheets_shoe_counts_cards_between_its_rounds(casino):
    table = casino.table(rules={"decks": 1})
    sheet = b"round,shoe,seat,bet,cards,dealer_cards\n1,A,1,10,TS 9D,9H 8C\n2,A,1,10,TS 9C,9S 8D\n3,B,1,10,TS 9C,9S 8D"
    casino.pit.post(imports(table), sheet)
    assert [codes(each) for each in casino.pit.all("/rounds?order=oldest")] == [[], ["impossible_card"], []]


def test_the_command_imports_as_a_pit_account_only(casino, table, capsys):
    arguments = ["importsheet", PIT_LOG, "--shift", table.shift["id"], "--as"]
    with pytest.raises(CommandError, match="may not"):
        call_command(*arguments, casino.auditor.actor.name)
    call_command(*arguments, casino.pit.actor.name)
    assert "Imported 6 rounds into BJ01: due 62.50, paid 1305.00" in capsys.readouterr().out


def test_a_review_is_the_same_check_and_posts_nothing(casino, table):
    answer = casino.auditor.client.post(
        "/api/v1/reviews", {"file": SimpleUploadedFile("log.csv", PIT_LOG.read_bytes())}
    )
    assert (answer.json()["name"], summary(answer.json())) == ("log.csv", (6, "62.50", "1305.00", FINDINGS))
    assert casino.auditor.get(f"/sheets/{answer.json()['id']}") == answer.json()
    assert (casino.pit.all("/rounds"), casino.pit.all("/findings")) == ([], [])


def test_a_review_shows_where_sheet_and_record_differ(casino, table):
    table.play(WIN), table.play(LOSS, 20), table.play("TS 9H 6D QD")
    rows = [
        "round,seat,bet,cards,dealer_cards,paid",
        "1,1,10,K 10,9 8,10",
        "2,1,20,TS AD,9H KC,30",
        "3,1,10,TS 6D,9H QD,",
        "4,1,10,TS 6D,9H QD,",
    ]
    result = casino.auditor.post("/reviews?table=BJ01", "\n".join(rows).encode())["result"]
    assert result["compared"] == 2
    assert [
        (each["round"], each["column"], each["sheet"], each["record"]) for each in result["differences"]
    ] == [
        ("2", "cards", "TS AD", "TS 7D"),
        ("2", "paid", "30.00", "not seen"),
        ("2", "due", "30.00", "-20.00"),
        ("3", "round", "3", "in play"),
        ("4", "round", "4", None),
    ]


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_an_export_audits_to_the_same_dues_and_imports_nothing(casino, table, kind, tmp_path, capsys):
    six_five = casino.table("BJ02", rules={"natural_pays": "6:5"})
    (
        table.play(WIN, dealer="=1+1"),
        table.play("TS void"),
        table.play(f"{LOSS} ruling:1=0"),
        table.play("TS 9H"),
    )
    six_five.play("AS 9H KD 8C settle")
    exported = casino.auditor.call("GET", f"/rounds/export?as={kind}").getvalue()
    (tmp_path / "hands").write_bytes(exported)
    with pytest.raises(SystemExit):
        call_command("audit", tmp_path / "hands", "--json")
    audited = json.loads(capsys.readouterr().out)
    assert (audited["rounds"], audited["due"]) == (4, "22.00")
    if kind == "csv":
        assert b",'=1+1," in exported
    else:
        cells = {cell.value: cell.data_type for cell in load_workbook(io.BytesIO(exported)).active[2]}
        assert (cells["=1+1"], cells[10]) == ("s", "n")
    assert casino.auditor.post("/reviews", exported)["result"]["differences"] == []
    own = casino.pit.call("GET", f"/rounds/export?table=BJ01&as={kind}").getvalue()
    assert casino.pit.post(imports(table), own)["result"]["rounds"] == 0


def test_a_sheet_may_write_a_player_in_another_case(casino):
    table = casino.table("BJ02", "player_banker", {"bank_rounds": 1, "continuous_shuffle": True})
    for banker in ("B-1", "B-2"):
        table.play(
            WIN, bets=[{"seat": 1, "amount": "10", "player": " P-1"}], banker={"player": banker, "seat": 7}
        )
    rows = [
        "round,seat,bet,cards,dealer_cards,player,banker,banker_seat",
        "1,1,10,TS KD,9H 8C,p-1,b-1,7",
        "2,1,10,TS KD,9H 8C,p-2,B-1,7",
    ]
    result = casino.auditor.post("/reviews?table=BJ02", "\n".join(rows).encode())["result"]
    assert [(each["round"], each["column"]) for each in result["differences"]] == [
        ("2", "banker"),
        ("2", "player"),
    ]
    assert [each["code"] for each in result["findings"]] == ["bank_not_rotated"]


def test_the_command_imports_gross_payouts_and_names_what_it_left_out(casino, table, capsys, tmp_path):
    (tmp_path / "log").write_text("Bet,Cards,Dealer,Payout,Mood\n10,TS 9D,7H KC,20,good\n")
    arguments = ["importsheet", tmp_path / "log", "--shift", table.shift["id"], "--as", casino.pit.actor.name]
    call_command(*arguments, "--dry-run")
    assert "--payouts gross" in capsys.readouterr().out
    call_command(*arguments, "--payouts", "gross")
    assert capsys.readouterr().out.endswith('paid 10.00. 0 were on record already.\nIgnored column "Mood"\n')


def test_an_outcome_that_the_cards_contradict_is_imported_as_a_finding(casino, table):
    casino.pit.post(imports(table), b"round,bet,cards,dealer_cards,result\n1,10,KH 9C,9S QH,win")
    (round_,) = casino.pit.all("/rounds")
    assert (codes(round_), round_["seats"][0]["due"]) == (["outcome_differs"], "0.00")
    assert sorted(codes(table.send(round_, "ruling:1=5"))) == ["outcome_differs", "ruling"]
    assert codes(table.send(round_, "void")) == ["voided"]
    assert table.reconcile()["discrepancies"] == []


def test_a_time_of_day_without_a_date_is_placed_by_the_shift(casino, table):
    earlier = (
        (timezone.now() - timedelta(hours=20)).astimezone(the_house().zone).replace(second=0, microsecond=0)
    )
    casino.pit.post(imports(table), f"time,bet,cards,dealer_cards\n{earlier:%H.%M},10,KH 9C,9S QH".encode())
    assert [datetime.fromisoformat(each["at"]) for each in casino.pit.all("/rounds")] == [earlier]


WAGERS = b"""round,seat,kind,bet,coupon,player,cards,actions,follows,dealer_cards,paid,late_hole_card
1,1,,25,10,P-1,6S 5D 9H,D,,9S QH,60,
1,1,back,50,,P-2,,,yes,,100,
1,1,tip,5,,,,,no,,10,
2,1,,10,,,TS 6D 7S 4H,,,9C 8H,-10,yes
2,3,,,,,2D,,,,,
"""


def test_riders_coupons_and_misdeals_go_in_and_come_out(casino, table):
    found = [("1", 1, "overpaid", "5.00"), ("2", None, "dealt_out_of_order", None)]
    found += [("2", 1, "extra_card", None), ("2", 3, "extra_card", None)]
    rounds, due, paid, findings = summary(casino.pit.post(imports(table), WAGERS))
    assert (rounds, due, paid, set(findings)) == (2, "155.00", "160.00", set(found))
    exported = casino.auditor.call("GET", "/rounds/export?as=csv").getvalue()

    for data in (WAGERS, exported):
        review = casino.auditor.post("/reviews?table=BJ01", data)
        *totals, findings = summary(review)
        assert (totals, set(findings)) == ([2, "155.00", "160.00"], set(found))
        assert review["result"]["differences"] == []
        assert casino.pit.post(imports(table), data)["result"]["rounds"] == 0
    other = WAGERS.replace(b"yes,,100", b"no,,100").replace(b"1,1,tip,5,,,,,no,,10,\n", b"")
    differing = casino.auditor.post("/reviews?table=BJ01", other)["result"]["differences"]
    assert [(each["rider"], each["column"], each["sheet"], each["record"]) for each in differing] == [
        (1, "follows", None, "yes"),
        (2, "tip_bet", None, "5.00"),
        (1, "due", "50.00", "100.00"),
    ]
    assert table.reconcile()["discrepancies"] == []


def test_an_export_of_plain_bets_has_no_column_for_the_rest(casino, table):
    table.play(WIN)
    header = casino.auditor.call("GET", "/rounds/export?as=csv").getvalue().decode().splitlines()[0]
    assert header.endswith("royal_match,fee,banker,banker_seat,banker_stake,banker_fee,ruling,void,rules,id")
