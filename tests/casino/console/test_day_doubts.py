"""A day's badges, its page and its reports say what casts doubt on its figures."""

import re
from datetime import date, timedelta

import pytest
from django.utils.html import strip_tags

from tables.models import Exchange, SignOff
from tests.fixtures import THEN
from tests.links import addresses
from tests.notation import WIN
from tests.pages import signed_in

DAY = THEN[:10]
PUSH = "TS 9H 9D KC stand:1 settle"
CHANGED = "Changed after sign-off"


@pytest.fixture
def client(casino):
    return signed_in(casino.auditor)


def badges(client, address):
    """Each badge's words, with its tone."""
    found = re.findall(r'class="badge\b ?(\w*)[^>]*>(.*?)<', client.get(address).text)
    return {words: tone for tone, words in found}


def listed(client):
    return badges(client, f"/days?to_day={DAY}")


def tampered(past):
    past.buy_in("500")
    past.close(9500), past.count("500")
    Exchange.objects.update(amount=1)


def test_only_a_day_with_nothing_in_doubt_is_green(past, client):
    past.sign_off(10000, "0")
    assert listed(client) == {"Signed off": "", "Not reconciled": "warn"}
    past.reconcile()
    assert listed(client) == {"Signed off": "good"}
    assert badges(client, f"/days/{DAY}") == {"Signed off": "good", "No discrepancy": "good"}


@pytest.mark.parametrize(
    "asked",
    [
        {"gaming_day": DAY},
        {"gaming_day": DAY, "table": "BJ01"},
        {"from_day": "2026-01-01", "to_day": "2026-01-09"},
    ],
)
def test_a_discrepancy_that_any_later_reconciliation_finds_takes_the_green_away(casino, past, client, asked):
    past.buy_in("500"), past.sign_off(9500, "500")
    earlier = f"/reports/{casino.report(gaming_day=DAY)['id']}"
    Exchange.objects.update(amount=1)
    report = f"/reports/{casino.report(**asked)['id']}"
    for address in (f"/days?to_day={DAY}", f"/days/{DAY}", "/reports", report):
        shown = badges(client, address)
        assert shown["1 discrepancy"] == "bad", address
        assert "good" not in shown.values(), address
    assert report in addresses(client.get(f"/days/{DAY}"))
    assert "These figures may be false" in client.get(earlier).text
    assert "1 discrepancy" not in badges(client, "/days/2026-01-04")
    Exchange.objects.update(amount=500_00)
    casino.report(**asked)
    assert listed(client) == {"Signed off": "good"}
    today = casino.auditor.get("/house")["gaming_day"]
    assert badges(client, f"/days/{today}")["Discrepancy unresolved"] == "bad"


def test_a_day_with_a_discrepancy_is_signed_off_only_by_someone_who_is_sure(casino, past, client):
    tampered(past), past.reconcile()
    [finding] = casino.auditor.all("/findings")
    casino.auditor.post(f"/findings/{finding['id']}/resolve", {"note": "Reported"})
    assert "This day has 1 discrepancy." in client.get(f"/days/{DAY}").text
    asked = client.post(f"/days/{DAY}", {"note": "Seen"})
    assert (asked.status_code, SignOff.objects.exists()) == (422, False)
    [question] = asked.context["form"].questions
    assert client.post(f"/days/{DAY}", {"note": "Seen", "sure": question.answer}).status_code == 302
    assert SignOff.objects.get().note == "Seen"


def test_the_sign_off_warns_until_the_figures_as_they_stand_are_reconciled(casino, past, client):
    def warnings():
        form = client.get(f"/days/{DAY}").text.partition('id="sign-off"')[2]
        return [each for each in ("not been reconciled", "out of date", "still open") if each in form]

    past.close(9900), past.count("0")
    assert warnings() == ["not been reconciled", "still open"]
    past.reconcile()
    [finding] = casino.auditor.all("/findings")
    casino.auditor.post(f"/findings/{finding['id']}/resolve", {"note": "A miscount"})
    assert warnings() == []
    casino.cage.post("/cage/purchases", {"amount": "5", "at": THEN})
    assert warnings() == ["out of date"]


def test_a_days_mispays_and_variances_lead_to_their_causes_even_if_they_cancel_out(casino, past, client):
    other, round_ = casino.table("BJ02", at=THEN), past.play(f"{WIN}:1=35")
    past.close(9865), past.count("0"), other.close(10100), other.count("7")
    past.reconcile()
    page = client.get(f"/days/{DAY}")
    text = " ".join(strip_tags(page.text).split())
    assert "Mispays\N{MINUS SIGN}25.00 Tray variance0.00 Drop variance+7.00" in text
    assert "2 shifts have a mispay or a variance" in text
    findings = [f"/findings/{each['id']}" for each in casino.auditor.all("/findings")]
    assert len(findings) == 3
    shifts = [f"/shifts/{each.shift['id']}" for each in (past, other)]
    assert addresses(page) >= {f"/rounds/{round_['id']}", *shifts, *findings}
    assert "good" not in badges(client, f"/days/{DAY}").values()


CHANGES = {
    "a push": lambda table: table.play(PUSH),
    "a closer with no variance": lambda table: table.close(10000),
    "another shift": lambda table: table.casino.table("BJ02", at=THEN),
    "an entry of the cage": lambda table: table.casino.cage.post(
        "/cage/purchases", {"amount": "5", "at": THEN}
    ),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_report_is_out_of_date_once_its_day_has_more_and_can_be_run_again(casino, past, client, change):
    report = f"/reports/{casino.report(gaming_day=DAY)['id']}"
    casino.table("BJ09").play(WIN)
    assert badges(client, "/reports") == {"Done": "", "Preliminary": "warn"}
    CHANGES[change](past)
    assert badges(client, "/reports") == {"Out of date": "warn", "Preliminary": "warn"}
    assert "This report is out of date" in client.get(report).text
    form = client.get("/reports").text.partition("<tbody>")[2]
    again = client.post("/reports", dict(re.findall(r'name="(\w+)" value="(.*?)"', form)), follow=True)
    assert (again.context["report"].kind, str(again.context["report"].to_day)) == ("reconciliation", DAY)


def test_a_report_is_outdated_only_by_what_it_covers(casino, past, client):
    other, later = casino.table("BJ02", at=THEN), str(date.fromisoformat(DAY) + timedelta(1))
    asked = {
        "its table": casino.report(gaming_day=DAY, table="BJ02"),
        "another table": casino.report(gaming_day=DAY, table="BJ01"),
        "a later day": casino.report("dealers", gaming_day=later),
        "a later balance": casino.report("trial_balance", gaming_day=later),
    }
    other.buy_in("100")
    stale = [
        name for name, each in asked.items() if "Out of date" in badges(client, f"/reports/{each['id']}")
    ]
    assert stale == ["its table", "a later balance"]


def test_linking_a_card_outdates_the_reports_by_patron_of_days_that_are_not_signed_off(casino, past, client):
    past.sign_off(10000, "0")
    patron = casino.pit.post("/patrons", {"name": "Test Patron"})
    asked = [
        casino.report("cash_log"),
        casino.report("cash_log", gaming_day=DAY),
        casino.report("trial_balance"),
    ]
    for change, expected in (
        ({"id_on_file": True}, [False] * 3),
        ({"cards": ["1001"]}, [True, False, False]),
    ):
        casino.pit.patch(f"/patrons/{patron['id']}", change)
        assert ["Out of date" in badges(client, f"/reports/{each['id']}") for each in asked] == expected


def test_a_sign_off_outdates_earlier_reports_and_a_correction_outdates_only_its_own_days(
    casino, past, client
):
    past.close(10000), past.count("0")
    counted = casino.report(gaming_day=DAY, table="BJ01")
    casino.auditor.post("/sign-offs", {"gaming_day": DAY})
    signed, todays = casino.report(gaming_day=DAY), casino.report()
    casino.pit.post(f"/shifts/{past.shift['id']}/closer", {"chips": {"1": 9990}, "reason": "miscounted"})
    shown = [badges(client, f"/reports/{each['id']}") for each in (counted, signed, todays)]
    assert ["Out of date" in each for each in shown] == [True, False, True]
    assert [row[2] for row in client.get("/reports").context["rows"]] == [True, False, True]
    assert CHANGED in shown[1]
    again = casino.report()
    assert f"/reports/{again['id']}" in addresses(client.get(f"/reports/{todays['id']}"))


@pytest.mark.long
@pytest.mark.parametrize("mend", [("reverse", {}), ("correct", {"amount": "4100"})])
@pytest.mark.parametrize("desk", ["cage", "pit"])
def test_an_exchange_that_is_mended_after_sign_off_is_marked_wherever_it_is_listed(
    casino, past, client, desk, mend
):
    at_the_cage = casino.cage.post("/cage/purchases", {"amount": "4000", "player": "P-1", "at": THEN})
    at_the_table = past.buy_in("4000", player="P-2", at=THEN)
    past.sign_off(6000, "4000")
    exchange, account, its_list = {
        "cage": (at_the_cage, "cage", f"/cage?gaming_day={DAY}"),
        "pit": (at_the_table, "tray:BJ01", f"/shifts/{past.shift['id']}"),
    }[desk]
    signed = [
        *(f"/days?to_day={DAY}", f"/days/{DAY}", its_list),
        *(f"/ledger/entries?to_day={DAY}", f"/ledger/accounts/{account}?to_day={DAY}"),
        f"/reports/{casino.report('cash_log', gaming_day=DAY)['id']}",
        f"/reports/{casino.report('statement', gaming_day=DAY, account=account)['id']}",
    ]
    assert [each for each in signed if CHANGED in badges(client, each)] == []
    getattr(casino, desk).post(f"/exchanges/{exchange['id']}/{mend[0]}", {"reason": "Mistyped", **mend[1]})
    today = f"/days/{casino.auditor.get('/house')['gaming_day']}"
    todays = [
        today,
        *(f"/reports/{casino.report(kind)['id']}" for kind in ("exceptions", "cash_log", "reconciliation")),
    ]
    assert [each for each in signed + todays if CHANGED not in badges(client, each)] == []
    for page in (f"/days/{DAY}", today):
        assert "Mistyped" in client.get(page).text
    assert today in addresses(client.get("/days"))


def test_a_void_after_sign_off_is_marked_though_it_moves_no_chips(casino, past, client):
    round_ = past.play(PUSH)
    past.sign_off(10000, "0")
    past.send(round_, "void")
    assert CHANGED in listed(client)
    assert CHANGED in badges(client, f"/reports/{casino.report('exceptions')['id']}")
    assert f"/rounds/{round_['id']}" in addresses(client.get(f"/days/{DAY}"))
