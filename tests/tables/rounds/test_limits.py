import pytest
from django.utils import timezone

from tables.rounds.limits import MAX_KEPT
from tests.fixtures import as_superuser
from tests.notation import WIN, events, round_of
from tests.tables.rounds.test_barred_bets import bet, codes, patron, statements

OUT = ["bet_out_of_limits"]


def set_limits(table, **form):
    """Gives who is kept then, and on which minimum."""
    return {
        each["player"]: each["min_bet"]
        for each in table.casino.pit.post(f"{table.path}/limits", form)["kept"]
    }


def play(table, player, amount, **more):
    table.new_shoe()
    return table.play(WIN, bets=[{"seat": 1, "amount": amount, "player": player}], **more)


def test_the_pit_sets_limits_in_the_admins_history_and_nothing_else(casino, table):
    answer = casino.pit.post(f"{table.path}/limits", {"min_bet": "25"})
    assert (answer["min_bet"], answer["max_bet"], answer["kept"]) == ("25.00", "5000.00", [])
    assert casino.pit.post(f"{table.path}/limits", {"max_bet": None})["max_bet"] is None
    set_limits(table, min_bet="25")
    history = casino.admin.all(f"{table.path}/history")
    assert [each["set_by"].split("-")[0] for each in history] == ["pit", "pit", "admin"]
    report = casino.report("exceptions", gaming_day=table.shift["gaming_day"])
    assert "min_bet from 5.00 to 25.00" in str(report["result"])
    assert casino.pit.refused(f"{table.path}/limits", {"seats": 5})[0] == 400


def test_side_bets_have_the_limits_of_their_time_or_else_the_tables_maximum(casino):
    table = casino.table(rules={"side_bets": {"perfect_pairs": {}}})

    def found(stake, **more):
        bets = [{"seat": 1, "amount": "10", "side": {"perfect_pairs": stake}}]
        return codes(table.play(WIN, bets=bets, **more))

    assert [found(stake) for stake in ("0.50", "5000", "5001")] == [[], [], OUT]
    before = timezone.now().isoformat()
    set_limits(table, side_min_bet="1", side_max_bet="25")
    assert [found(stake) for stake in ("0.50", "25", "26")] == [OUT, [], OUT]
    assert found("26", shift=table.shift["id"], at=before) == []
    assert casino.pit.refused(f"{table.path}/limits", {"side_min_bet": "30"}) == (
        400,
        "invalid",
        "/side_max_bet",
    )
    assert casino.report(gaming_day=table.shift["gaming_day"])["result"]["discrepancies"] == []


def test_the_exceptions_report_lists_who_was_kept(casino, table):
    for change in ({"min_bet": "25", "keep": ["Ana"]}, {"max_bet": "900"}, {"take_off": ["Ana"]}):
        set_limits(table, **change)
    report = str(casino.report("exceptions", gaming_day=table.shift["gaming_day"])["result"])
    assert report.count("Table BJ01 keeps Ana on 5.00.") == report.count("Table BJ01 keeps nobody.") == 1


def test_a_kept_player_has_their_own_minimum_and_everyone_else_the_tables(casino, table):
    assert set_limits(table, min_bet="25", max_bet="2000", keep=[" Bo "]) == {"Bo": "5.00"}
    assert codes(play(table, "BO", "5")) == []
    assert codes(play(table, "Cy", "10")) == codes(play(table, None, "10")) == OUT
    assert codes(play(table, "Bo", "2001")) == OUT
    [found] = play(table, "Bo", "4")["findings"]
    assert found["detail"] == "Seat 1 bet 4.00, below the minimum of 5.00 that its player was kept on."
    assert casino.count.get(table.path)["kept"] is None
    assert table.reconcile()["discrepancies"] == []


def test_a_patron_is_kept_under_every_card_and_a_replay_needs_no_link(casino, table):
    ana = patron(casino, "1001", "2002")
    assert set_limits(table, min_bet="25", keep=["10 01", "2002"]) == {"10 01": "5.00"}
    casino.pit.patch(f"/patrons/{ana['id']}", {"cards": ["1001", "2002", "A3"]})
    round_ = table.play("", bets=[])
    round_ = casino.pit.post(f"/rounds/{round_['id']}/events", {"events": [bet("a 3"), *events(WIN)]})
    assert codes(round_) == []
    casino.pit.patch(f"/patrons/{ana['id']}", {"cards": ["1001", "2002"]})
    assert casino.auditor.get(f"/rounds/{round_['id']}/replay")["matches"]
    assert codes(play(table, "A3", "10")) == OUT
    assert set_limits(table, take_off=["2002"]) == {}
    assert codes(play(table, "1001", "10")) == OUT


def test_a_second_raise_and_a_lowering(table):
    set_limits(table, min_bet="25", keep=["Ana", "Bo"])
    assert set_limits(table, min_bet="50", keep=["Bo", "Cy"]) == {"Ana": "5.00", "Bo": "5.00", "Cy": "25.00"}
    assert set_limits(table, min_bet="10") == {"Ana": "5.00", "Bo": "5.00", "Cy": "10.00"}
    assert codes(play(table, "Cy", "10")) == []
    assert set_limits(table, min_bet="100", keep=["Cy"], take_off=["ana"]) == {"Bo": "5.00", "Cy": "10.00"}


def test_a_forgotten_player_and_a_mistyped_raise_are_mended(table):
    assert set_limits(table, keep=["Ana"]) == {}
    set_limits(table, min_bet="250")
    assert set_limits(table, min_bet="25", keep=["Ana"]) == {"Ana": "5.00"}
    assert set_limits(table, keep=["Bo"]) == {"Ana": "5.00", "Bo": "5.00"}


def test_a_roll_ends_it(table):
    set_limits(table, min_bet="25", keep=["Ana"])
    table.close(10000, roll=True)
    assert codes(play(table, "Ana", "5")) == OUT
    assert set_limits(table, keep=["Ana"]) == {}


def test_a_round_in_play_keeps_the_limits_that_it_opened_with(casino, table):
    set_limits(table, min_bet="25", keep=["Ana"])
    round_ = casino.pit.post(f"{table.path}/events", {"events": [bet("Ana")]})
    set_limits(table, take_off=["Ana"])
    assert codes(table.send(round_, WIN)) == []
    assert codes(play(table, "Ana", "10", replaces=round_["id"])) == []


def test_late_rounds_and_sheets_go_by_who_was_kept_at_their_time(casino, table):
    patron(casino, "1001", "2002")
    moments = []
    for change in ({}, {"min_bet": "25"}, {"keep": ["1001"]}, {"take_off": ["1001"]}):
        set_limits(table, **change)
        moments.append(timezone.now().isoformat())
    late = [play(table, "2002", "5", shift=table.shift["id"], at=at) for at in moments]
    assert list(map(codes, late)) == [[], OUT, [], OUT]
    rows = [f"R{place},1,5,KH 9C,9S QH,2002,{at}" for place, at in enumerate(moments)]
    sheet = "\n".join(["round,seat,bet,cards,dealer_cards,player,time", *rows]).encode()
    imported = casino.pit.post(f"/shifts/{table.shift['id']}/imports", sheet)
    assert [each["round"] for each in imported["result"]["findings"]] == ["R1", "R3"]


@pytest.mark.parametrize(
    ("form", "pointer"),
    [
        ({"min_bet": "6000"}, "/max_bet"),
        ({"keep": ["Ana", " "]}, "/keep/1"),
        ({"keep": ["Ana"], "take_off": ["ANA"]}, "/keep/0"),
        ({"keep": [f"P-{number}" for number in range(MAX_KEPT)]}, "/keep"),
    ],
)
def test_a_refusal_changes_nothing(casino, table, form, pointer):
    set_limits(table, min_bet="10", keep=["Bo"])
    before = casino.pit.get(table.path)
    assert casino.pit.refused(f"{table.path}/limits", {"min_bet": "25", **form})[2] == pointer
    assert casino.pit.get(table.path) == before


def test_a_closed_table_takes_limits_but_keeps_nobody(casino):
    table = casino.table(opened=False)
    refused = casino.pit.refused(f"{table.path}/limits", {"min_bet": "25", "keep": ["Ana"]})
    assert refused[:2] == (409, "table_closed")
    assert set_limits(table, min_bet="10", keep=[]) == {}
    casino.admin.patch(table.path, {"retired": True})
    assert casino.pit.refused(f"{table.path}/limits", {"min_bet": "25"})[:2] == (409, "table_retired")


def test_it_costs_no_statement(casino, table):
    patron(casino, "1001", "2002")
    set_limits(table, min_bet="25", keep=["1001"])
    whole = round_of(WIN, bets=[{"seat": 1, "amount": "5", "player": "2002"}])
    assert statements(casino, f"{table.path}/rounds", whole) == 3
    assert {
        statements(casino, f"{table.path}/events", {"events": [each]}) for each in [bet("2002"), *events(WIN)]
    } == {3}
    assert casino.findings() == []


def test_a_player_who_is_kept_behind_the_journal_is_named(table):
    set_limits(table, min_bet="25", keep=["Ana"])
    with as_superuser() as cursor:
        cursor.execute("UPDATE tables_shift SET kept = jsonb_set(kept, '{ana,min_bet}', '100')")
    [found] = table.reconcile()["discrepancies"]
    assert "kept is" in found["detail"]


def test_an_export_is_reviewed_as_its_rounds_were_judged(casino, table):
    set_limits(table, min_bet="25", keep=["Ana"])
    play(table, "Ana", "10")
    play(table, "Bo", "10")
    exported = casino.auditor.call("GET", "/rounds/export").getvalue()
    nameless = b"table,round,seat,bet,cards,dealer_cards\nBJ01,1,1,10,TS KD,9H 8C\nBJ01,2,1,10,TS KD,9H 8C\n"
    for sheet in (exported, nameless):
        result = casino.auditor.post("/reviews", sheet)["result"]
        assert [(each["round"], each["code"]) for each in result["findings"]] == [("2", *OUT)]
        assert result["differences"] == []
