import pytest

from casino.audit.models import KeptWatch
from casino.audit.protection.odds import work_out
from tables.models import RuleSet
from tables.protection.running_scores import Watch
from tables.values import codec
from tests.casino.audit.protection.checking import study
from tests.notation import LOSS, WIN, events
from tests.pages import signed_in

NEW_PACK = "AS 2S 3S 4S hit:1 5S hit:1 6S stand:1 7S 8S settle"


def play(table, script, amount=100, player="P-1"):
    bets = [{"seat": 1, "amount": amount, "player": player}]
    return table.casino.pit.post(f"{table.path}/rounds", {"bets": bets, "events": events(script)})


def test_odds_answer_202_until_they_are_worked_out_and_warn_of_a_players_edge(casino):
    rules = {"natural_pays": "2:1", "max_hands": 1, "side_bets": {"royal_match": {"suited": "4:1"}}}
    casino.admin.post("/rulesets", {"code": "kind", "rules": rules})
    assert casino.dealer.call("GET", "/rulesets/kind/odds").status_code == 202
    work_out(RuleSet.objects.get())
    odds = casino.dealer.get("/rulesets/kind/odds")
    assert (odds["house_edge_percent"] < -1, len(odds["warnings"]), odds["strategy"]["hard 11"]["6"]) == (
        True,
        2,
        "double",
    )
    assert b"favours the player" in signed_in(casino.dealer).get("/rules/kind/odds").content


def test_free_bet_has_its_published_edge_and_a_chart_for_the_free_hand(casino):
    casino.admin.post("/rulesets", {"code": "free", "preset": "free_bet"})
    work_out(RuleSet.objects.get())
    odds = casino.dealer.get("/rulesets/free/odds")
    assert round(odds["house_edge_percent"], 1) == 1.0
    hands = ("hard 9", "pair 5", "pair 4", "pair 10", "hard 17")
    assert [
        [odds[chart].get(hand, {}).get("9") for hand in hands] for chart in ("strategy", "free_hand_strategy")
    ] == [
        ["free_double", "free_double", "free_split", "stand", "stand"],
        ["free_double", "free_double", "free_split", None, "hit"],
    ]
    page = signed_in(casino.dealer).get("/rules/free/odds").text
    assert page.count('<table class="strategy">') == 2
    assert ">FD</td>" in page


def test_a_player_is_rated_once_the_shoe_has_closed(casino, table):
    for script, bet in ((WIN, 100), (LOSS, 300), ("6S 6H 5D TC stand:1 2C settle", 200), ("TS void", 100)):
        play(table, script, bet)
    study()
    assert casino.pit.all("/ratings") == []
    table.close(10400)
    study()
    [rating] = casino.pit.all("/ratings?table=BJ01")
    assert [rating[name] for name in ("rounds", "average_bet", "result", "departures")] == [
        3,
        "200.00",
        "-400.00",
        1,
    ]
    # The edge is 0.40% of 600. Standing on 11 against a 6 gives up about 0.83 of the bet.
    assert (rating["theoretical_loss"], 160 < float(rating["departures_cost"]) < 172) == ("2.42", True)
    line = casino.report("master_game")["result"]["theoretical"][-1]
    # 1.96 * sqrt(1.3 * (100^2 + 300^2 + 200^2)) is 836.16.
    assert [line[name] for name in ("rounds", "theoretical", "high", "due")] == [
        3,
        "2.42",
        "838.58",
        "400.00",
    ]


def test_a_lead_is_for_auditors_only_and_lists_whom_the_shoe_touched(casino, table):
    round_ = play(table, NEW_PACK)
    table.new_shoe()
    study()
    [finding] = casino.auditor.all("/findings?code=factory_order")
    found = casino.auditor.get(f"/findings/{finding['id']}/lead")
    assert (len(found["lead"]["cards"]), found["lead"]["points"][0]["round"]) == (8, round_["id"])
    assert found["touched"] == [{"player": "P-1", "rounds": 1, "wagered": "100.00", "due": "-100.00"}]
    assert b"8 of spades" in signed_in(casino.auditor).get(f"/findings/{finding['id']}").content
    assert casino.pit.all("/findings") == []
    assert casino.pit.call("GET", f"/findings/{finding['id']}").status_code == 404
    assert signed_in(casino.pit).get(f"/findings/{finding['id']}").status_code == 404
    assert table.reconcile()["discrepancies"] == []


def overpay(table, names):
    rounds = [play(table, f"{WIN}:1=110", player=name) for name in names]
    table.new_shoe()
    study()
    return rounds


def test_evidence_gathers_over_a_players_spellings_and_gives_one_open_lead(casino, table):
    spellings = [" P-2", "p-2", "P-2 ", "p-2 "]
    overpay(table, spellings * 2)
    assert casino.auditor.all("/findings?code=one_way_mispays") == []
    overpay(table, spellings * 3)
    overpay(table, spellings[1:] * 12)
    [finding] = casino.auditor.all("/findings?code=one_way_mispays")
    assert (finding["player"], "by dealer D-114 to P-2," in finding["detail"]) == ("P-2", True)


def test_a_bad_shoe_lists_a_player_once(casino, table):
    for script, name in ((NEW_PACK, "p-1"), (LOSS, "P-1 "), (LOSS, None), (LOSS, " ")):
        play(table, script, player=name)
    table.new_shoe()
    study()
    [finding] = casino.auditor.all("/findings?code=factory_order")
    touched = casino.auditor.get(f"/findings/{finding['id']}/lead")["touched"]
    assert {each["player"]: each["rounds"] for each in touched} == {"P-1": 2, None: 2}


def test_a_late_change_is_rated_and_adds_no_evidence_a_second_time(casino, table):
    first, _ = overpay(table, ["P-2", "P-2"])
    watched = dict(KeptWatch.objects.values_list())
    assert codec.decode(watched['["one_way_mispays","p-2","D-114","over"]'], Watch).sample == 2
    table.send(first, "void")
    study()
    assert [each["result"] for each in casino.pit.all("/ratings?player=p-2")] == ["110.00"]
    assert "110.00" in signed_in(casino.pit).get("/ratings", {"player": "p-2"}).text
    assert dict(KeptWatch.objects.values_list()) == watched


@pytest.mark.parametrize("signed_off", [False, True])
def test_a_lead_is_filed_under_the_day_of_play(casino, past, signed_off):
    play(past, NEW_PACK)
    past.close(10_100)
    if signed_off:
        past.count("0")
        casino.auditor.post("/sign-offs", {"gaming_day": "2026-01-05"})
    study()
    [finding] = casino.auditor.all("/findings?code=factory_order")
    assert finding["gaming_day"] == "2026-01-05"
    for day in (finding["gaming_day"], casino.auditor.get("/house")["gaming_day"]):
        assert casino.report(gaming_day=day)["result"]["discrepancies"] == []


def test_a_lead_from_a_shoe_that_rolled_on_keeps_the_day_of_its_own_rounds(casino, past):
    play(past, NEW_PACK)
    past.close(10_100, roll=True)
    assert play(past, LOSS)["gaming_day"] != "2026-01-05"
    past.new_shoe()
    study()
    assert [each["gaming_day"] for each in casino.auditor.all("/findings?code=factory_order")] == [
        "2026-01-05"
    ]
