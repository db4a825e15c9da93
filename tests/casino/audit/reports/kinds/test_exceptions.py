import json

from casino.audit.reports.kinds import exceptions
from tests.casino.audit.reports.paperwork import ago, buy_in, count, finish, last_laid_out, pick, run, slip
from tests.notation import LOSS, WIN


def listed(casino, **form):
    return {
        each["source"]: each["items"] for each in run(casino, "exceptions", **form)["groups"] if each["items"]
    }


def countersign(table):
    table.casino.dealer.post(f"/shifts/{table.shift['id']}/signatures", {})


def test_a_clean_shift_has_no_exceptions(casino):
    table = casino.table(at=ago(days=3))
    countersign(table), buy_in(table, 100), table.play(LOSS), slip(table, "fill", 500)
    finish(table, 10410, 100), countersign(table)
    assert listed(casino, gaming_day=table.shift["gaming_day"]) == {}


def test_findings_voids_and_rulings_say_who_and_when(casino, table):
    overpaid = table.play(f"{WIN}:1=35")["findings"][0]
    casino.auditor.post(f"/findings/{overpaid['id']}/resolve", {"note": "seen on tape"})
    table.send(table.play(f"{WIN}:1=5"), "payout:1=10")
    table.play("TS void"), table.play("TS 9H KD 8C ruling:1=0 settle")
    found, pit = listed(casino), casino.pit.actor.name
    assert [
        pick(each, "code", "number", "amount", "by", "status", "resolved_by") for each in found["findings"]
    ] == [
        ("overpaid", 1, "25.00", pit, "resolved", casino.auditor.actor.name),
        ("underpaid", 2, "5.00", pit, "superseded", None),
    ]
    assert [pick(each, "number", "by") for each in found["voided_rounds"] + found["rulings"]] == [
        (3, pit),
        (4, pit),
    ]
    assert "misdeal" in found["voided_rounds"][0]["detail"]


def test_undos_and_refusals_never_show_a_card(casino, table):
    round_ = table.play("TS 9H KD 8C undo 7C")
    path = f"/rounds/{round_['id']}/events"
    fix = {"type": "correct", "position": 5, "event": {"type": "card", "card": "6C"}, "reason": "misread"}
    casino.pit.post(path, {"events": [fix]})
    casino.pit.refused(path, {"events": [{"type": "card", "card": "5C", "to": 6}]})
    found = listed(casino)
    assert [pick(each, "code", "number", "table", "detail") for each in found["undos"]] == [
        ("undo", 1, "BJ01", "The last event was struck out."),
        ("correction", 1, "BJ01", "Event 5 was replaced: (hidden while the card is secret)"),
    ]
    assert [pick(each, "by", "table") for each in found["refusals"]] == [(casino.pit.actor.name, "BJ01")]
    said = json.dumps([found["undos"], found["refusals"]])
    assert not any(card in said for card in ("8C", "7C", "6C", "5C"))
    table.send(round_, "stand:1")
    assert listed(casino)["undos"][1]["detail"] == "Event 5 was replaced: misread"


def test_faults_in_the_paperwork_are_each_under_their_own_heading(casino, table):
    voided = slip(table, "fill", 500)
    casino.pit.post(f"/slips/{voided['id']}/void", {"reason": "wrong table"})
    casino.cage.post(f"/slips/{voided['id']}/void", {})
    casino.pit.post(f"/exchanges/{buy_in(table, 900)['id']}/reverse", {"reason": "meant 90"})
    buy_in(table, 90), countersign(table), table.close(9900), countersign(table), count(table, 90, 80, 90)
    casino.pit.post(f"/shifts/{table.shift['id']}/closer", {"chips": {"1": 9910}, "reason": "mistyped"})
    other = casino.table("BJ02")
    slip(other, "credit", 100, signers=["cage"])

    found = listed(casino)
    sources = ("voided_slips", "reversals", "shift_corrections", "disagreeing_counts", "missing_signatures")
    assert [pick(each, "code", "table", "amount") for name in sources for each in found[name]] == [
        ("fill_voided", "BJ01", "500.00"),
        ("buy_in_reversed", "BJ01", "900.00"),
        ("closer_corrected", "BJ01", None),
        ("counts_disagreed", "BJ01", "10.00"),
        ("closer_unsigned", "BJ01", "9910.00"),
        ("opener_unsigned", "BJ02", "10000.00"),
    ]
    assert found["voided_slips"][0]["by"] == f"{casino.pit.actor.name} and {casino.cage.actor.name}"
    assert found["shift_corrections"][0]["detail"] == "The closer was corrected to 9910.00: mistyped"
    assert found["pending_slips"][0]["detail"] == "Slip 2 awaits: security, dealer."
    assert {each["table"] for items in listed(casino, table="BJ02").values() for each in items} == {
        "BJ02",
        None,
    }


def test_a_marker_is_an_exception_after_a_day_in_the_pit(casino):
    table = casino.table(at=ago(days=5))
    for player, hours in (("late", 25), ("fresh", 23), ("taken", 100)):
        buy_in(table, 100, tender="marker", player=player, at=ago(hours=hours))
    [taken] = (each for each in casino.pit.all("/markers") if each["player"] == "taken")
    casino.cage.post(f"/markers/{taken['id']}/transfer", {"at": ago(hours=70)})
    assert [each["player"] for each in listed(casino)["overdue_markers"]] == ["late"]
    today = casino.report("dealers")["to_day"]
    week = listed(casino, from_day=table.shift["gaming_day"], to_day=today)
    assert [each["player"] for each in week["overdue_markers"]] == ["taken", "late"]


def test_changes_to_the_set_up_say_what_changed(casino, table):
    casino.admin.patch("/tables/BJ01", {"max_bet": "200"})
    casino.admin.patch("/house", {"tray_threshold": "500"})
    casino.admin.post("/rulesets", {"code": "BJ01", "preset": "shoe", "rules": {"decks": 2}})
    assert [each["detail"] for each in listed(casino)["set_up_changes"][-3:]] == [
        "Table BJ01: max_bet from 5000.00 to 200.00.",
        "The house's settings: tray_threshold from 25.00 to 500.00.",
        "Rule set BJ01, version 2: decks from 6 to 2.",
    ]


def test_it_lists_who_may_do_what(casino):
    name = casino.pit.actor.name
    result = run(casino, "exceptions")
    [pit] = (each for each in result["roles"] if each["role"] == "pit")
    assert [pick(each, "name", "active", "keys") for each in pit["accounts"]] == [(name, True, 1)]
    assert "open shoes and record rounds" in pit["may"]
    changes = [each["code"] for each in listed(casino)["access_changes"] if each["detail"].startswith(name)]
    assert changes == ["account_added", "key_issued"]


def test_a_list_that_is_cut_short_says_so(casino, table, monkeypatch):
    monkeypatch.setattr(exceptions, "MAX_LISTED", 1)
    table.play(f"{WIN}:1=35"), table.play(f"{WIN}:1=35")
    group = run(casino, "exceptions")["groups"][0]
    assert (group["source"], group["complete"], len(group["items"])) == ("findings", False, 1)
    assert "There are more" in last_laid_out()["Findings"].note
