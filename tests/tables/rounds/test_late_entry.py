from tests.notation import LOSS, WIN, codes, events, round_of


def test_a_whole_round_may_be_entered_while_another_is_in_play(casino, table):
    live = table.play("TS 9H")
    paper = {
        "shift": table.shift["id"],
        "dealer": "D-207",
        "at": "2026-12-20T21:04:00-08:00",
        "reference": "R-17",
    }
    late = table.play(WIN, **paper)
    assert (late["source"], late["dealt_by"], late["shoe"], late["reference"]) == (
        "late",
        "D-207",
        None,
        "R-17",
    )
    assert casino.pit.refused(f"{table.path}/rounds", round_of("TS", **paper)) == (400, "invalid", "/events")
    assert casino.pit.post(f"{table.path}/events", {"events": events("KD")})["id"] == live["id"]
    assert table.reconcile()["discrepancies"] == []


def test_a_counted_tray_never_moves(casino, table):
    early = table.play(LOSS, 30)
    assert table.close(10020)["variance"]["tray"] == "-10.00"
    table.play(WIN, shift=table.shift["id"])
    assert table.figures()["variance"]["tray"] == casino.balance("over_short:BJ01") == "0.00"
    table.send(early, "void")
    assert (table.figures()["variance"]["tray"], casino.balance("tray:BJ01")) == ("30.00", "10020.00")
    assert table.reconcile()["discrepancies"] == []


def test_a_late_round_is_judged_by_the_rules_and_limits_of_its_shift(casino, table):
    old = table.close(10000)
    casino.admin.post("/rulesets", {"code": "BJ01", "rules": {"natural_pays": "6:5"}})
    casino.admin.patch(table.path, {"min_bet": "50"})
    table.open()
    late = table.play("AS 9H KD 8C settle", shift=old["id"])
    assert (late["seats"][0]["due"], codes(late)) == ("15.00", [])
    assert codes(table.play(WIN)) == ["bet_out_of_limits"]


def test_a_late_round_cannot_name_another_tables_shift_or_shoe(casino, table):
    other = casino.table("BJ02")
    for name, id_ in (
        ("shift", other.shift["id"]),
        ("shoe", other.shoe["id"]),
        ("replaces", other.play(WIN)["id"]),
    ):
        assert casino.pit.refused(f"{table.path}/rounds", round_of(WIN, **{name: id_})) == (
            400,
            "invalid",
            f"/{name}",
        )


def test_entering_a_round_again_voids_it_and_frees_its_cards(casino):
    table = casino.table(rules={"decks": 1})
    misread = table.play(f"{WIN}:1=-10")
    later = table.play("KD 9S QH 8D stand:1 settle")
    assert codes(later) == ["impossible_card"]
    first_shoe = table.shoe["id"]
    table.new_shoe()

    again = round_of("TS 9H 6D 8C stand:1 settle:1=-10", replaces=misread["id"])
    assert casino.device.refused(f"{table.path}/rounds", again)[:2] == (403, "forbidden")
    new = casino.pit.post(f"{table.path}/rounds", again)
    assert (new["shoe"], new["seats"][0]["due"], codes(new)) == (first_shoe, "-10.00", [])
    old = casino.pit.get(f"/rounds/{misread['id']}")
    assert (old["status"], old["replaced_by"], codes(old)) == ("void", new["id"], ["voided"])
    assert codes(casino.pit.get(f"/rounds/{later['id']}")) == []
    assert casino.balance("tray:BJ01") == "10000.00"
    assert casino.pit.refused(f"{table.path}/rounds", again)[:2] == (409, "round_closed")
    assert table.reconcile()["discrepancies"] == []


def test_a_failed_re_entry_leaves_the_old_round_standing(casino, table):
    old = table.play(WIN)
    assert casino.pit.refused(f"{table.path}/rounds", round_of("TS settle", replaces=old["id"]))[0] == 422
    assert casino.pit.get(f"/rounds/{old['id']}") == old


def test_chips_kept_after_a_void_do_not_count_twice_when_it_is_entered_again(casino, table):
    void = {"type": "void", "reason": "dispute", "paid": {"1": "10"}}
    old = casino.pit.post(f"{table.path}/rounds", round_of("") | {"events": [*events("TS 9H KD 8C"), void]})
    table.play(WIN, replaces=old["id"])
    assert casino.balance("tray:BJ01") == "9990.00"


def test_a_round_entered_again_is_counted_in_the_old_ones_place(casino):
    table = casino.table(rules={"decks": 1})
    first = table.play(WIN)
    table.play(f"shuffle {WIN}")
    casino.pit.post(f"{table.path}/events", {"events": events("burn:AS")})
    assert codes(table.play(WIN, replaces=first["id"])) == []
    assert codes(table.play("AS")) == ["impossible_card"]


def test_entering_a_round_again_reaches_the_findings_of_the_round_in_play(casino):
    table = casino.table(rules={"decks": 1})
    first, live = table.play(WIN), table.play("TS")
    again = table.play(WIN.replace("TS", "TH"), replaces=first["id"])
    assert (codes(live), codes(casino.pit.get(f"/rounds/{live['id']}"))) == (["impossible_card"], [])
    assert codes(table.play(WIN.replace("9H", "KD"), replaces=again["id"])) == ["impossible_card"]
    assert table.reconcile()["discrepancies"] == []


def test_a_late_round_cannot_borrow_another_shifts_shoe_or_limits(casino, table):
    old = table.close(10000)
    casino.admin.patch(table.path, {"min_bet": "100"})
    table.open()
    mixed = round_of(WIN, shift=old["id"], shoe=table.shoe["id"])
    assert casino.pit.refused(f"{table.path}/rounds", mixed) == (400, "invalid", "/shoe")
    assert codes(table.play(WIN, shift=table.shift["id"], at="1999-01-01T00:00:00Z")) == ["bet_out_of_limits"]
