from tests.tables.books.test_credit import WHY, patron_with
from tests.tables.books.test_write_offs import GONE, in_cage, write_off


def exceptions(casino, **form):
    groups = casino.report("exceptions", **form)["result"]["groups"]
    assert "Lopez" not in str(groups)
    return {group["source"]: [each["detail"] for each in group["items"]] for group in groups}


def test_changes_to_patrons_are_listed_by_card(casino, table):
    path = f"/patrons/{patron_with(casino, '5000', '1001', '1002')}"
    casino.pit.post(f"{path}/merge", {"from": patron_with(casino, "300", "2002")})
    for change in [
        {"status": "barred", "until": "2020-01-01", "reason": "Lopez was abusive"},
        {"status": "self_excluded"},
        {"until": "2099-01-01"},
        {"status": "active", "cards": ["1001", "2 002"]},
    ]:
        casino.pit.patch(path, change)
    casino.pit.post(f"{path}/erase")
    found = exceptions(casino)
    told = {source: [each.partition(": ")[2] for each in details] for source, details in found.items()}
    assert found["merges"] == [
        "The patron with cards 1001, 1002: the patron with card 2002 was merged into them."
    ]
    assert told["credit_limits"] == [
        "credit limit from none to 5000.00.",
        "credit limit from none to 300.00.",
        "credit limit from 5000.00 to 300.00 (a merge).",
    ]
    assert told["cards_taken_off"] == ["card 1002 taken off."]
    assert told["bars_lifted"] == [
        "their self-exclusion now ends with 2099-01-01.",
        "their self-exclusion through 2099-01-01 was lifted.",
    ]
    assert told["erasures"] == ["their personal details were erased."]
    assert not {"write_offs", "marker_askings", "voided_rundowns"} & found.keys()


def test_write_offs_askings_and_a_supervisors_voids_are_listed(casino, table):
    path = in_cage(casino, table)
    casino.cage.post(f"{path}/write-off", GONE)
    casino.cage.post(f"{path}/write-off/withdraw", WHY)
    write_off(casino, path)
    casino.cage.post(f"{path}/write-off/reverse", WHY)
    slip = casino.pit.post(f"{table.path}/rating-slips", {"player": "1001", "seat": 3, "average_bet": "50"})
    casino.pit.post(f"/rating-slips/{slip['id']}/void", WHY)
    rundown = casino.pit.post(f"/shifts/{table.shift['id']}/rundowns", {"chips": {"100": 90}})
    casino.pit.post(f"/rundowns/{rundown['id']}/void", WHY)
    found, pit = exceptions(casino, table="BJ01"), casino.pit.actor.name
    assert found["write_offs"] == [
        "Marker 1 of 1001 was written off: Moved abroad",
        "Marker 1 of 1001 is owed again: mistyped",
    ]
    assert ["withdrew" in each for each in found["marker_askings"]] == [False, True, False]
    assert found["voided_rating_slips"] == [f"{pit} rated 1001 at 50.00 a round. That was voided: mistyped"]
    assert found["voided_rundowns"] == [f"{pit} counted this tray. That was voided: mistyped"]
