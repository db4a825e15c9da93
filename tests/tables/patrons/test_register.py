import pytest

from tests.notation import WIN


def add(casino, name="Maria Lopez", *cards, **more):
    return casino.pit.post("/patrons", {"name": name, "cards": list(cards), **more})


def names(casino, query):
    return [each["name"] for each in casino.cage.all(f"/patrons?{query}")]


def test_a_new_patron_is_active_with_no_credit_and_no_id(casino):
    patron = add(casino, " Maria Lopez ", "1001", " 2002", "10 01")
    assert casino.auditor.get(f"/patrons/{patron['id']}") == patron
    assert (patron["name"], patron["cards"], patron["status"]) == ("Maria Lopez", ["1001", "2002"], "active")
    assert patron["credit"] == {"limit": None, "owed": "0.00", "available": None}
    assert (patron["cash_today"], patron["id_on_file"]) == ({"in": "0.00", "out": "0.00"}, False)


def test_a_card_is_one_patrons_however_it_is_written(casino):
    add(casino, "Maria Lopez", "AB 1001")
    assert casino.cage.refused("/patrons", {"name": "Wei Chen", "cards": ["7", " ab1001"]})[:2] == (
        409,
        "card_taken",
    )
    assert names(casino, "") == ["Maria Lopez"]


@pytest.mark.parametrize("form", [{"name": " "}, {"name": "Wei Chen", "cards": ["\u00a0"]}])
def test_a_blank_name_or_card_is_refused(casino, form):
    assert casino.pit.refused("/patrons", form)[0] == 400
    assert names(casino, "") == []


def test_what_was_recorded_before_a_card_was_linked_is_the_patrons(casino, table):
    table.buy_in("100", player="ab 1001", tender="marker")
    table.buy_in("200", player="2002")
    table.buy_in("300", player="3003")
    played = table.play(f"{WIN}:1=5", bets=[{"seat": 1, "amount": "10", "player": "2 002"}])
    patron = add(casino, "Maria Lopez", "AB1001", "2002")
    assert patron["credit"]["owed"] == "100.00"
    for whose in ("player=AB1001", f"patron={patron['id']}"):
        assert [each["amount"] for each in casino.pit.all(f"/exchanges?{whose}")] == ["200.00", "100.00"]
        assert [each["id"] for each in casino.pit.all(f"/rounds?{whose}")] == [played["id"]]
        assert [each["code"] for each in casino.pit.all(f"/findings?{whose}")] == ["underpaid"]
        assert len(casino.pit.all(f"/markers?{whose}")) == 1


def test_inner_spaces_still_part_players_who_are_no_patrons(casino, table):
    table.buy_in("100", player="Ann Lee")
    table.buy_in("200", player="AnnLee")
    assert [each["amount"] for each in casino.pit.all("/exchanges?player=ann lee")] == ["100.00"]


def test_a_patron_with_no_card_has_nobodys_rows(casino, table):
    table.buy_in("100", tender="marker")
    patron = add(casino)
    assert casino.pit.all(f"/exchanges?patron={patron['id']}") == []


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("10", ["José O'Neill", "María López-Díaz"]),
        ("1 001", ["María López-Díaz"]),
        ("LOP", ["María López-Díaz"]),
        ("diaz, mar", ["María López-Díaz"]),
        ("oneill jose", ["José O'Neill"]),
        ("mar", ["María López-Díaz", "Mark Marsh"]),
        ("王", ["王伟"]),
        ("mar jose", []),
        ("%25", []),
    ],
)
def test_a_search_takes_the_start_of_a_card_or_of_any_words(casino, typed, found):
    add(casino, "María López-Díaz", "1001", "1002")
    add(casino, "José O'Neill", "10")
    add(casino, "Mark Marsh")
    add(casino, "王伟")
    assert names(casino, f"q={typed}&limit=1") == found


def test_a_mended_name_is_found_and_the_old_one_is_not(casino):
    patron = add(casino, "Maria Lopes")
    casino.cage.patch(f"/patrons/{patron['id']}", {"name": "Maria Lopez"})
    assert (names(casino, "q=lopes"), names(casino, "q=lopez")) == ([], ["Maria Lopez"])


def test_a_bar_ends_after_its_last_day_and_a_new_one_starts_afresh(casino):
    path = f"/patrons/{add(casino)['id']}"
    ended = casino.pit.patch(path, {"status": "barred", "reason": "Abusive", "until": "2020-01-01"})
    assert (ended["status"], names(casino, "status=barred")) == ("active", [])
    again = casino.pit.patch(path, {"status": "barred"})
    assert (again["status"], again["until"], again["reason"]) == ("barred", None, None)
    assert (names(casino, "status=barred&q=mar"), names(casino, "status=active")) == (["Maria Lopez"], [])
    assert casino.pit.refused(path, {"status": "active", "until": "2030-01-01"}, method="PATCH")[0] == 400


def test_a_merge_keeps_every_card_the_stricter_status_and_the_lower_limit(casino, table):
    kept, other = add(casino, "Maria Lopez", "1001"), add(casino, "M. Lopez", "2002", id_on_file=True)
    casino.cage.post(f"/patrons/{kept['id']}/credit", {"limit": "5000"})
    casino.cage.post(f"/patrons/{other['id']}/credit", {"limit": "1000"})
    table.buy_in("300", player="1001", tender="marker")
    table.buy_in("400", player="2002", tender="marker")
    casino.pit.patch(f"/patrons/{other['id']}", {"status": "self_excluded", "reason": "Asked for it"})
    merged = casino.pit.post(f"/patrons/{kept['id']}/merge", {"from": other["id"]})
    assert (merged["name"], merged["cards"], merged["id_on_file"]) == ("Maria Lopez", ["1001", "2002"], True)
    assert (merged["status"], merged["reason"]) == ("self_excluded", "Asked for it")
    assert merged["credit"] == {"limit": "1000.00", "owed": "700.00", "available": "300.00"}
    assert names(casino, "") == names(casino, "q=lopez") == ["Maria Lopez"]
    assert casino.pit.get(f"/patrons/{other['id']}")["merged_into"] == kept["id"]
    assert casino.pit.refused(f"/patrons/{other['id']}/merge", {"from": kept["id"]})[:2] == (
        409,
        "patron_merged",
    )
    assert casino.pit.refused(f"/patrons/{kept['id']}/merge", {"from": kept["id"]})[0] == 400


def test_erasing_takes_the_details_of_all_who_were_merged_and_leaves_the_bar(casino):
    kept, other = add(casino, "Maria Lopez", "1001"), add(casino, "M. Lopez", id_document="Passport X1")
    casino.pit.patch(f"/patrons/{kept['id']}", {"status": "barred", "reason": "Abusive", "id_on_file": True})
    casino.pit.post(f"/patrons/{kept['id']}/merge", {"from": other["id"]})
    erased = casino.cage.post(f"/patrons/{kept['id']}/erase")
    for each in (erased, casino.pit.get(f"/patrons/{other['id']}")):
        assert (each["name"], each["id_document"], each["reason"]) == (None, None, None)
    assert (erased["cards"], erased["status"], erased["id_on_file"]) == (["1001"], "barred", False)
    assert names(casino, "q=lopez") == []


def test_a_barred_patron_is_a_finding_once_a_shift_and_once_a_day_at_the_cage(casino, table):
    patron = add(casino, "Maria Lopez", "1001", "2002")
    casino.pit.patch(f"/patrons/{patron['id']}", {"status": "barred"})
    entries = [table.buy_in("100", player=card) for card in ("1001", "2002")]
    entries += [
        casino.cage.post(f"/cage/{what}", {"amount": "50", "player": "1001"})
        for what in ("redemptions", "purchases")
    ]
    casino.pit.post(f"/exchanges/{entries[0]['id']}/reverse", {"reason": "Refunded"})
    assert [[each["code"] for each in entry["warnings"]] for entry in entries] == [["barred_patron"]] * 4
    found = casino.pit.all("/findings?code=barred_patron&status=open")
    assert [(each["table"], each["patron"]) for each in found] == [
        (None, patron["id"]),
        ("BJ01", patron["id"]),
    ]
    assert table.reconcile()["discrepancies"] == []


def test_a_bar_until_a_time_lasts_through_that_gaming_day(casino):
    casino.admin.patch("/house", {"time_zone": "UTC", "day_starts_at": "06:00"})
    path = f"/patrons/{casino.pit.post('/patrons', {'name': 'Ada'})['id']}"
    barred = casino.pit.patch(path, {"status": "barred", "until": "2090-03-02T03:00:00Z"})
    assert (barred["status"], barred["until"]) == ("barred", "2090-03-01")
    for wrong in ("2090-03-02T03:00:00", "9999-12-31T23:59:59-23:59", "soon", 20900302):
        assert casino.pit.call("PATCH", path, {"until": wrong}).status_code == 400
