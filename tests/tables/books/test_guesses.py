"""A shift's books, where rounds were inferred or their bets assumed."""

import re

import pytest

from tests.casino.console.test_rundown_pages import hours, shift_page, words
from tests.guesses import BETS, MISFIT, adopt, assumed, infer, pausing_shoe
from tests.notation import WIN
from tests.page_forms import filled_in
from tests.pages import signed_in
from tests.tables.books.test_coverage import set_coverage
from tests.tables.rounds.test_inferred_rounds import ELEVEN

# The tray after one such round, as it was read.
READ = 9750


def guessed(figures):
    names = figures["inferred_rounds"], figures["assumed_rounds"], figures["win"]["uncertain"]
    return *names, figures["variance"]["tray"], figures["tray_within_uncertain"]


def test_a_tray_variance_is_a_finding_only_while_the_guesses_cannot_explain_it(casino, table):
    round_ = infer(table)
    table.close(READ + 100)
    assert (guessed(table.figures()), casino.findings()) == ((1, 0, "100.00", "100.00", True), [])
    said = words(shift_page(table))
    assert "1 of 1 round was inferred from the cards, so what was due may be off by 100.00" in said
    assert "The tray's variance is within that" in said
    table.send(round_, "payout:1=200")
    assert guessed(table.figures()) == (1, 0, "0.00", "100.00", False)
    assert casino.findings() == [("tray_variance", "100.00")]
    infer(table, replaces=round_["id"])
    assert casino.findings("tray_variance") == []
    set_coverage(table, "partial")
    assert casino.findings("coverage_lowered") == []
    assert table.reconcile()["discrepancies"] == []


def test_one_shifts_guesses_explain_nothing_in_anothers_tray(casino, table):
    infer(table), infer(table), table.close(2 * READ - 10000 - 50)
    other = casino.table("BJ02")
    infer(other), other.close(READ - 101)
    [finding] = casino.auditor.all("/findings")
    assert finding["detail"] == "The tray is 101.00 short. Inferred rounds can explain only a part of that."
    assert guessed(table.reconcile()) == (3, 0, "300.00", "-151.00", False)


def test_many_guesses_do_not_excuse_a_shortage_as_large_as_all_of_them(casino, table):
    for _ in range(16):
        infer(table, shift=table.shift["id"])
    table.close(10000 - 16 * (10000 - READ) - 1300)
    assert guessed(table.figures()) == (16, 0, "1200.00", "-1300.00", False)
    assert casino.findings() == [("tray_variance", "1300.00")]


def test_a_tray_variance_points_to_the_rounds_that_did_not_fit(casino, table):
    infer(table, MISFIT), table.close(9900)
    [finding] = casino.auditor.all("/findings?code=tray_variance")
    assert "Nothing was posted for rounds whose cards did not fit" in finding["detail"]


def test_the_guesses_are_final_with_the_sign_off(casino, past):
    def rundown():
        [found] = casino.pit.all(f"/shifts/{past.shift['id']}/rundowns")
        return found["uncertain"], found["tray_within_uncertain"]

    infer(past)
    casino.pit.post(f"/shifts/{past.shift['id']}/rundowns", {"chips": {"1": READ + 100}})
    first, second = infer(past), infer(past)
    past.close(9350), past.count(0)
    day = words(signed_in(casino.auditor).get("/days/2026-01-05"))
    assert ("may be off by 300.00" in day, "a mispay or a variance" in day) == (True, False)
    casino.auditor.post("/sign-offs", {"gaming_day": "2026-01-05"})
    past.send(first, "payout:1=100"), adopt(past, second)
    result = past.reconcile()
    assert guessed(result) == guessed(past.figures()) == (3, 0, "300.00", "100.00", True)
    assert (result["discrepancies"], rundown()) == ([], ("100.00", True))
    for day, sources in [("2026-01-05", set()), (None, {"readings_replaced", "read_again"})]:
        groups = casino.report("exceptions", gaming_day=day)["result"]["groups"]
        assert {each["source"] for each in groups if "read" in each["source"]} == sources


def test_a_rundown_names_no_dealer_for_what_the_guesses_of_its_hours_explain(casino, table):
    infer(table)
    client, address = signed_in(casino.pit), f"/shifts/{table.shift['id']}/rundown"
    said = client.post(address, filled_in(client.get(address)) | {"chips:25": "394"}, follow=True)
    assert "100.00 over. Inferred rounds can explain that" in words(said)
    table.play(WIN), table.close(READ - 10)
    explained, short = hours(table)
    assert ("can explain that" in explained, "D-114" in explained, "D-114" in short) == (True, False, True)


def test_the_tray_is_below_zero_only_under_every_likely_reading(casino):
    table = casino.table(chips={"1": 200})
    round_ = infer(table)
    assert (casino.findings(), "below zero" in signed_in(casino.pit).get("/floor").text) == ([], False)
    table.send(round_, "payout:1=200")
    assert casino.findings() == [("tray_below_zero", "50.00")]
    assert "below zero" in signed_in(casino.pit).get("/floor").text


@pytest.mark.parametrize("cards", [ELEVEN, "8S"])
def test_a_shift_with_assumed_bets_cannot_have_full_coverage(casino, table, cards):
    shoe, shift = pausing_shoe(table), f"/shifts/{table.shift['id']}"
    shoe.stand(BETS), shoe.deal(cards)
    refusal = 409, "bets_assumed", "/coverage"
    assert casino.pit.refused(shift, {"coverage": "full"}, method="PATCH") == refusal
    closer = {"chips": {"1": 10000}, "coverage": "full"}
    if cards == ELEVEN:
        assert casino.pit.refused(f"{shift}/close", closer) == refusal
    else:  # The closer voids a round that was never dealt.
        assert casino.pit.post(f"{shift}/close", closer)["coverage"] == "full"


def test_a_closer_form_that_was_opened_before_the_standing_bets_follows_them(casino, table):
    client, address = signed_in(casino.pit), f"/shifts/{table.shift['id']}/close"
    opened = filled_in(client.get(address)) | {"chips:100": "90"}
    shoe = pausing_shoe(table)
    shoe.stand(BETS), shoe.deal(ELEVEN)
    again = client.post(address, opened)
    assert (filled_in(again)["coverage"], "which nobody saw" in again.text) == ("partial", True)
    asked = client.post(address, filled_in(again))
    assert "The closer ends round 1" in asked.text
    [sure] = re.findall(r'name="sure" value="(\w+)"', asked.text)
    assert client.post(address, filled_in(asked) | {"sure": sure}).status_code == 302
    assert (guessed(table.figures()), casino.findings()) == ((1, 1, "100.00", None, False), [])
    assert "Changed by Pitbook" in words(shift_page(table))


def test_assumed_bets_that_are_entered_again_lower_the_coverage_again(casino, table):
    round_ = assumed(table)
    table.send(round_, "void"), set_coverage(table, "full"), table.close(READ)
    infer(table, replaces=round_["id"])
    assert (table.figures()["coverage"], casino.findings("tray_variance")) == ("partial", [])
    assert table.reconcile()["discrepancies"] == []
