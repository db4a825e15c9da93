from datetime import date

from casino.audit.models import Report
from casino.audit.reports.kinds import document_of
from tables.models import Shift
from tests.casino.audit.reports.month_end import assert_month_end_agrees, entries_of, net_debits
from tests.casino.audit.reports.paperwork import pick, run
from tests.fixtures import THEN
from tests.notation import LOSS, WIN, round_of
from tests.pages import signed_in

DAY = "2026-01-05"
HEADER = b"date,account,debit,credit,memo\r\n"
WHY = {"reason": "mistyped"}


def download(casino, kind="csv", **days):
    report = casino.report("general_ledger", **days)
    return casino.auditor.call("GET", f"/reports/{report['id']}/download?as={kind}").getvalue()


def today(casino):
    return date.fromisoformat(casino.admin.get("/house")["gaming_day"])


def test_a_days_entry_is_a_flat_file(casino, past):
    casino.cage.post("/cage/issues", {"chips": {"100": 500}, "at": THEN})
    past.buy_in(1000), past.buy_in(500, tender="marker", player="P-1"), past.slip("fill", 2000)
    past.play(LOSS, 300)
    casino.cage.post("/cage/redemptions", {"amount": "400", "at": THEN})
    past.close(10_800 - 100), past.count(1000 - 60)
    past.open({"1": 10_700 - 25}, at=THEN)
    past.sign_off(10_675, 0)
    assert download(casino, gaming_day=DAY) == HEADER + (
        b"2026-01-05,1010,540.00,0.00,Cash\r\n"
        b"2026-01-05,1200,500.00,0.00,Markers receivable\r\n"
        b"2026-01-05,2100,0.00,800.00,Chips outstanding\r\n"
        b"2026-01-05,2110,0.00,125.00,Chips over and short\r\n"
        b"2026-01-05,4100,0.00,140.00,Table games win\r\n"
        b"2026-01-05,6100,25.00,0.00,Over and short\r\n"
    )
    [entry] = entries_of(casino, DAY, DAY)
    assert pick(entry, "standing", "pending", "tray_variance", "drop_variance") == (
        *("signed_off", []),
        *("-100.00", "-60.00"),
    )
    assert download(casino, from_day="2025-01-01", to_day="2025-01-31") == HEADER
    assert download(casino, "xlsx", gaming_day=DAY).startswith(b"PK")
    assert download(casino, "pdf", gaming_day=DAY).startswith(b"%PDF")


def test_a_day_says_why_it_is_not_final_and_follows_the_master_game_reports_estimate(casino, past):
    def now():
        net = assert_month_end_agrees(casino, date(2026, 1, 5), date(2026, 1, 5))
        [entry] = entries_of(casino, DAY, DAY)
        marked = {"preliminary" in each["memo"] for each in entry["lines"]}
        return entry["pending"], marked, -net["win"], net["uncounted_drop"], net["over_short"]

    unsigned = "The day is not signed off."
    past.buy_in(1000), past.play(LOSS, 300)
    assert now() == (["1 shift is open.", unsigned], {True}, 300, 1000, 0)
    past.close(9300 - 100)
    assert now() == (["1 drop box is not counted.", unsigned], {True}, 300, 1000, 100)
    past.count(1000)
    assert now() == ([unsigned], {False}, 200, 0, 0)
    page = signed_in(casino.auditor).get(f"/reports/{Report.objects.latest('id').id}")
    assert "NOT FINAL. The entry of 2026-01-05" in page.text


def test_a_signed_off_days_entry_never_changes(casino, past):
    casino.admin.patch("/house", {"account_numbers": {"win": "40-100"}})
    ada, ben = (casino.pit.post("/patrons", {"name": "A", "cards": [card]}) for card in ("P-1", "P-2"))
    cash, credit = past.buy_in(1000), past.buy_in(500, tender="marker", player="P-1")
    round_, fill = past.play(WIN, 50), past.slip("fill", 2000)
    redeemed = casino.cage.post("/cage/redemptions", {"amount": "400", "at": THEN})
    past.sign_off(10_450, 1000)
    signed, file = entries_of(casino, DAY, DAY), download(casino, gaming_day=DAY)
    shift, marker = f"/shifts/{past.shift['id']}", f"/markers/{credit['marker']}"

    casino.pit.post(f"/exchanges/{cash['id']}/correct", {"tender": "marker", "player": "P-2", **WHY})
    casino.cage.post(f"/exchanges/{redeemed['id']}/correct", {"amount": "450", **WHY})
    casino.pit.post(f"{past.path}/rounds", round_of(LOSS, 50, replaces=round_["id"]))
    casino.pit.post(f"{shift}/opener", {"chips": {"1": 10_030}, **WHY})
    casino.pit.post(f"{shift}/closer", {"chips": {"1": 10_400}, **WHY})
    casino.auditor.post(f"{shift}/counts/reverse", WHY), past.count(7)
    for role in (casino.pit, casino.cage):
        role.post(f"/slips/{fill['id']}/void", WHY)
    late = {"amount": "90", "tender": "marker", "shift": past.shift["id"], "at": THEN}
    assert casino.pit.refused(f"{past.path}/buy-ins", late)[1] == "day_signed_off"
    casino.cage.post(f"{marker}/transfer", {"at": THEN})
    casino.cage.post(f"{marker}/repayments", {"tender": "check", "amount": "200"})
    for role in (casino.cage, casino.pit):
        role.post(f"{marker}/write-off", {"at": THEN, **WHY})
    casino.pit.post(f"/patrons/{ada['id']}/merge", {"from": ben["id"]})

    day = today(casino)
    net = assert_month_end_agrees(casino, day, day)
    assert pick(net, "checks", "write_offs", "markers", "cash") == (200, 300, 1000 - 500, -993 - 50)
    assert -net["win"] == 1000 - 30 - 50 - 993 + 2000
    casino.admin.patch("/house", {"account_numbers": {"win": "4999"}, "day_starts_at": "23:00"})
    assert (entries_of(casino, DAY, DAY), download(casino, gaming_day=DAY)) == (signed, file)
    assert net_debits(signed)["win"] == 50
    assert b",40-100," in file
    assert b",4999,0.00,1927.00,Table games win (corrections" in download(casino, gaming_day=str(day))


def test_a_win_that_is_not_the_master_game_reports_is_called_false(casino, past):
    past.sign_off(10_000, 0)
    Shift.objects.update(cash=500)
    [fault] = run(casino, "general_ledger", gaming_day=DAY)["faults"]
    assert "a win of 0.00, and the master game report 5.00" in fault
    assert fault in document_of(Report.objects.get()).notes[0]


def test_account_numbers_change_one_by_one_and_are_listed_among_the_exceptions(casino):
    casino.admin.patch("/house", {"account_numbers": {"cash": 1000}})
    house = casino.admin.patch("/house", {"account_numbers": {"win": "Gaming:Tables"}, "hold_threshold": 4.5})
    assert pick(house["account_numbers"], "cash", "win", "markers") == ("1000", "Gaming:Tables", "1200")
    groups = {each["source"]: each["items"] for each in run(casino, "exceptions")["groups"]}
    assert [each["detail"] for each in groups["set_up_changes"][1:]] == [
        "The house's settings: account_numbers.cash from 1010 to 1000.",
        "The house's settings: hold_threshold from 3.0 to 4.5; account_numbers.win from 4100 to Gaming:Tables.",
    ]
    assert run(casino, "reconciliation")["discrepancies"] == []


def test_a_number_that_would_spoil_the_file_is_refused(casino):
    for number in ("", "=1+1", "41,00", "4100\n", " 4100", "Käse", "9" * 61, None, 41.5, True):
        refusal = casino.admin.refused("/house", {"account_numbers": {"win": number}}, method="PATCH")
        assert refusal[::2] == (400, "/account_numbers/win"), number
    assert casino.admin.refused("/house", {"account_numbers": {"wins": "1"}}, method="PATCH")[0] == 400
