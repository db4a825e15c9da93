import re

import pytest
from django.contrib.messages import get_messages

from tests.casino.audit.reports.paperwork import ago, pick
from tests.page_forms import filled_in
from tests.pages import signed_in
from tests.tables.books.test_cash_warnings import add, at_cage, correct

pytestmark = pytest.mark.usefixtures("midday")

BUY_IN = "/tables/BJ01/buy-in"


def preview(client, path, **typed):
    answer = client.post(path, typed, headers={"X-Preview": "1"})
    assert answer.status_code == 200
    return answer


def words(answer):
    return " ".join(re.sub("<[^>]+>", "", answer.text).split())


def boxes(answer):
    return re.findall(r'name="sure" value="(\w+)"', answer.text)


def last_message(answer):
    *_, message = get_messages(answer.wsgi_request)
    return message.level_tag, message.message


def test_a_form_tells_the_cash_so_far_and_what_is_coming_and_the_usual_case_takes_no_tap(casino, table):
    patron = add(casino, "1001", "2002")
    casino.cage.post(f"/patrons/{patron['id']}/credit", {"limit": "5000"})
    table.buy_in("2500", player="2002")
    table.buy_in("1000", player="2002", tender="marker")
    pit, typed = signed_in(casino.pit), {"amount": "1,000", "player": "1001", "tender": "cash"}
    assert "2,500.00 in, 0.00 out" in words(pit.get(f"{BUY_IN}?player=1001"))
    assert "Credit available: 4,000.00" in words(preview(pit, BUY_IN, **typed | {"tender": "marker"}))
    before = preview(pit, BUY_IN, **typed)
    assert "Maria Lopez" in before.text
    assert "is at 3,500.00 cash in" in before.text
    assert (boxes(before), len(casino.pit.all("/exchanges"))) == ([], 2)
    level, message = last_message(pit.post(BUY_IN, typed))
    assert (level, "is at 3,500.00 cash in" in message, "Maria" in message) == ("warning", True, False)
    assert (
        "is at 3,500.00 cash in"
        in pit.get(f"/shifts/{table.shift['id']}").text.partition('id="exchanges"')[2]
    )
    assert last_message(pit.post(BUY_IN, typed | {"player": "3003"}))[0] == "success"


def test_a_refused_marker_is_told_once_with_its_amount_counted(casino, table):
    casino.cage.post(f"/patrons/{add(casino, '1001')['id']}/credit", {"limit": "500"})
    table.buy_in("600", player="1001", tender="marker")
    casino.admin.patch("/house", {"enforce_credit": True})
    refused = signed_in(casino.pit).post(BUY_IN, {"amount": "100", "player": "1001", "tender": "marker"})
    assert re.findall(r"owes ([\d.]+)", refused.text) == ["700.00"]


def test_a_missing_id_leads_to_the_patron_and_back_to_the_entry(casino, table):
    add(casino, "1001")
    pit, typed = signed_in(casino.pit), {"amount": "10001", "player": "1001", "tender": "cash"}
    [link] = re.findall(r'href="([^"]*)">Note their ID', preview(pit, BUY_IN, **typed).text)
    assert pit.post(link, filled_in(pit.get(link)) | {"id_on_file": "on"}).url == BUY_IN
    assert "Note their ID" not in preview(pit, BUY_IN, **typed).text


@pytest.mark.parametrize(
    ("status", "typed", "told"),
    [
        ("barred", {"amount": "5", "tender": "cash"}, "is barred"),
        ("active", {"amount": "10001", "tender": "cash"}, "ID is needed"),
        ("active", {"amount": "600", "tender": "marker"}, "over their credit limit"),
    ],
)
def test_a_grave_warning_holds_the_entry_back_until_it_is_ticked(casino, table, status, typed, told):
    path = f"/patrons/{add(casino, '1001')['id']}"
    casino.cage.post(f"{path}/credit", {"limit": "500"})
    casino.pit.patch(path, {"status": status})
    pit, typed = signed_in(casino.pit), typed | {"player": "1001", "once": "a"}
    held = pit.post(BUY_IN, typed)
    assert (held.status_code, told in held.text, "Not recorded yet" in held.text) == (422, True, True)
    assert casino.pit.all("/exchanges") == casino.pit.all("/markers") == casino.findings() == []
    [box] = boxes(held)
    assert boxes(preview(pit, BUY_IN, **typed)) == [box]
    assert pit.post(BUY_IN, typed | {"sure": box, "amount": "20000"}).status_code == 422
    for _ in range(2):
        assert told in last_message(pit.post(BUY_IN, typed | {"sure": box}))[1]
    assert len(casino.pit.all("/exchanges")) == 1


def test_a_marker_that_the_house_will_refuse_has_no_box_to_tick(casino, table):
    patron = casino.pit.post("/patrons", {"name": "Test Patron", "cards": ["1001"]})
    casino.cage.post(f"/patrons/{patron['id']}/credit", {"limit": "100"})
    client, typed = signed_in(casino.pit), {"amount": "500", "player": "1001", "tender": "marker"}
    assert boxes(preview(client, "/tables/BJ01/buy-in", **typed))
    casino.admin.patch("/house", {"enforce_credit": True})
    refused = preview(client, "/tables/BJ01/buy-in", **typed)
    assert "The house refuses such a marker" in words(refused)
    assert not boxes(refused)


def test_a_tick_does_not_cover_a_bar_that_came_after_it(casino, table):
    patron, cage, typed = add(casino, "1001"), signed_in(casino.cage), {"amount": "10001", "player": "1001"}
    seen = boxes(preview(cage, "/cage/sell", **typed))
    casino.pit.patch(f"/patrons/{patron['id']}", {"status": "self_excluded"})
    held = cage.post("/cage/sell", typed | {"sure": seen})
    assert (held.status_code, "self-excluded" in held.text) == (422, True)
    assert cage.post("/cage/sell", typed | {"sure": boxes(held)}).status_code == 302
    assert "ID needed" in cage.get("/cage").text


def test_a_correction_is_previewed_in_the_wrong_entrys_place_and_its_tick_outlasts_the_reason(casino, table):
    add(casino, "1001")
    table.buy_in("1000", player="1001")
    pit, path = signed_in(casino.pit), f"/exchanges/{table.buy_in('2500', player='1001')['id']}/correct"
    typed = {"amount": "25000", "player": "1001", "tender": "cash"}
    before = preview(pit, path, **typed)
    assert "without this entry: 1,000.00 in" in words(before)
    assert "26,000.00" in before.text
    assert "26,000.00" in last_message(pit.post(path, typed | {"reason": "typo", "sure": boxes(before)}))[1]


def test_a_house_without_patrons_is_warned_but_never_asked(casino, table):
    sent = signed_in(casino.pit).post(BUY_IN, {"amount": "10001", "tender": "cash"})
    assert sent.status_code == 302
    assert "ID is needed" in last_message(sent)[1]


@pytest.mark.parametrize(
    "typed",
    [
        {},
        {"amount": "12,5"},
        {"amount": "-1"},
        {"amount": "9" * 30},
        {"at": "0001-01-01T00:00"},
        {"at": "9999-12-31T23:59"},
        {"at": "x"},
    ],
)
def test_what_is_half_typed_still_shows_the_patron(casino, typed):
    add(casino, "1001")
    cage = signed_in(casino.cage)
    assert "Maria Lopez" in preview(cage, "/cage/redeem", player="1001", **typed).text
    for player in ("\0", "x" * 5000):
        assert words(preview(cage, "/cage/redeem", player=player, **typed)) == ""


def test_todays_list_has_patrons_other_players_and_large_unnamed_cash(casino, table):
    patron = add(casino, "1001", "2002")
    at_cage(casino, "purchases", 9000, "1001", at=ago(days=2))
    at_cage(casino, "purchases", 6000, "1001")
    table.buy_in("4000.01", player="2002")
    casino.pit.post("/tables/BJ01/rating-slips", {"player": "1001", "seat": 3, "average_bet": "50"})
    at_cage(casino, "redemptions", 3000, "<Ann>")
    table.buy_in("2999", player="Bo")
    correct(casino.pit, table.buy_in("9000", player="Cy"), amount="900", player="Di")
    for amount in ("2000", "2000", "12000"):
        table.buy_in(amount)
    lines = casino.cage.all("/cash/today?order=oldest&limit=2")
    assert [pick(each, "patron", "name", "cards", "player", "in", "out") for each in lines] == [
        (patron["id"], "Maria Lopez", ["1001", "2002"], "1001", "10000.01", "0.00"),
        (None, None, [], "<Ann>", "0.00", "3000.00"),
        (None, None, [], None, "12000.00", "0.00"),
    ]
    assert [
        (*pick(each, "flagged_in", "id_needed", "seated_at"), each["last_seen"]["table"]) for each in lines
    ] == [
        (True, True, "BJ01", "BJ01"),
        (False, False, None, None),
        (True, True, None, "BJ01"),
    ]
    assert casino.auditor.all("/cash/today?limit=1") == lines[::-1]
    casino.cage.patch(f"/patrons/{patron['id']}", {"id_on_file": True})
    shown = words(signed_in(casino.pit).get("/cash/today"))
    assert shown.count("ID needed") == 1
    assert shown.index("No player named") < shown.index("Maria Lopez") < shown.index("&lt;Ann&gt;")
