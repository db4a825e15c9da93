"""Inferred decisions and assumed bets in ratings and leads."""

from casino.audit.models import KeptWatch, Study
from tests.casino.audit.protection.checking import departing_rows, study
from tests.casino.audit.protection.test_riders import ratings, watch
from tests.guesses import BETS, MISFIT, adopt, assumed, infer, pausing_shoe
from tests.notation import codes
from tests.pages import signed_in
from tests.tables.rounds.test_inferred_rounds import ELEVEN

ONE_SEAT = {"bets": BETS[:1]}


def test_inferred_decisions_are_not_judged_nor_those_entered_in_their_place(casino, table):
    infer(table, "TS KH 2D 6C 9D", **ONE_SEAT, wagered={"1": "100"}, paid={"1": "100"})
    adopt(table, infer(table))
    table.new_shoe(), study()
    assert ratings(casino, "rounds", "inferred_rounds", "departures")["A"] == [2, 2, 0]
    assert not KeptWatch.objects.filter(subject__contains="hole_card").exists()
    assert "not judged" in signed_in(casino.pit).get("/ratings").text
    table.play("TS KH 2D 6C stand:1 9D settle", **ONE_SEAT), table.new_shoe(), study()
    assert ratings(casino, "rounds", "inferred_rounds", "departures")["A"] == [3, 2, 1]
    assert (watch("hole_card_play", "a").looks, departing_rows()) == (1, [])


def test_the_ratings_follow_a_round_that_is_read_again(casino, table):
    casino.pit.post("/patrons", {"name": "Ann", "cards": ["A", "B"]})
    round_ = assumed(table)
    table.new_shoe(), study()
    names = "rounds", "inferred_rounds", "assumed_rounds", "theoretical_loss", "result"
    assert ratings(casino, *names) == {"A": [1, 1, 1, "0.60", "250.00"]}
    table.send(round_, "payout:1=100")
    assert departing_rows() == []
    study()
    assert (ratings(casino, *names), departing_rows()) == ({"A": [1, 1, 1, "0.60", "150.00"]}, [])
    assert casino.report("master_game")["result"]["theoretical"][-1]["due"] == "-150.00"


def test_assumed_bets_show_no_spread(table):
    shoe, twenties = pausing_shoe(table), "TS KH QD JC"
    bets = [[BETS[0] | {"amount": str(amount)}] for amount in (10, 20, 40, 80)]
    for each in bets:
        shoe.stand(each), shoe.deal(twenties), shoe.key("settle")
    table.new_shoe(), study()
    assert not KeptWatch.objects.filter(subject__contains="card_counting").exists()
    for each in bets:
        infer(table, twenties, bets=each)
    table.new_shoe(), study()
    assert watch("card_counting", "a").sample == 4


def test_only_a_mispay_that_goes_one_way_under_every_reading_is_evidence(casino, table):
    assert codes(infer(table, paid={"1": "150"})) == ["underpaid"]
    assert codes(infer(table, paid={"1": "205"})) == ["overpaid"]
    shoe = pausing_shoe(table)
    near_gap = shoe.bet(BETS)
    shoe.deal(f"{ELEVEN} - | 2S"), table.send(near_gap, "payout:1=205"), table.new_shoe()
    table.send(assumed(table), "payout:1=205"), table.new_shoe(), study()
    over = watch("one_way_mispays", "a", "D-114", "over")
    assert (over.looks, [each.text for each in over.points]) == (1, ["Seat 1 was overpaid 5.00."])
    dealer = casino.report("dealers")["result"]["total"]
    assert (dealer["overpaid"]["count"], dealer["inferred"]["rounds"]) == (1, 4)


def test_cards_that_did_not_fit_are_studied_only_if_the_shoe_sent_them(casino, table):
    new_pack = "AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS"
    assert "cards_do_not_fit" in codes(infer(table, new_pack, **ONE_SEAT))
    shoe = pausing_shoe(table)
    shoe.bet(BETS), shoe.deal(f"{MISFIT} 5H 5D 2C"), shoe.key("settle"), table.new_shoe(), study()
    assert Study.objects.get().cards.split() == ["??"] * 13 + f"{MISFIT} 5H 5D 2C".split()
    assert {code for code, _ in casino.findings()} == {"cards_do_not_fit", "voided"}
    dealer = casino.report("dealers")["result"]["total"]
    assert (dealer["other_findings"], dealer["inferred"]) == (0, {"rounds": 0, "voided": 2})
