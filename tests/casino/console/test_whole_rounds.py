"""Entering a round again, and from paper."""

import random
from contextlib import suppress

import pytest
from django.urls import reverse
from django.utils.html import strip_tags

from casino.console.forms.hands import HandsForm
from casino.console.pages.pit.entering_again import AgainForm
from tables.blackjack.events import Settle, Void
from tables.blackjack.play import CannotFollow
from tables.models import Round
from tables.rounds.by_hand import play_told, tell
from tables.sheets.playing import Terms
from tests.casino.console.test_paperwork import MARKUP
from tests.notation import WIN, codes, events
from tests.page_forms import filled_in
from tests.pages import signed_in
from tests.tables.blackjack.random_play import (
    begin,
    expected_event,
    mixed_event,
    random_opening,
    random_rules,
)


@pytest.fixture
def pit(casino):
    return signed_in(casino.pit)


def page_of(round_):
    return reverse("enter_again", args=[round_["id"]])


def as_filled_in(round_):
    """Without rendering the page, which is slow under the test client."""
    return typed_into(AgainForm(old=Round.objects.get(id=round_["id"]))) | {"reason": "Seen on tape"}


def typed_into(form):
    return {field.name: field.value() for field in form if field.value() not in (None, "", False)}


def again(pit, round_, changes):
    return pit.post(page_of(round_), as_filled_in(round_) | changes)


def replacement(casino, round_):
    old = casino.pit.get(f"/rounds/{round_['id']}")
    return casino.pit.get(f"/rounds/{old['replaced_by']}")


def events_of(casino, round_):
    return [step["event"] for step in casino.auditor.get(f"/rounds/{round_['id']}/replay")["steps"]]


def closed_at_random(rng, next_event):
    rules = random_rules(rng)
    play = begin(rules, random_opening(rng, rules))
    while play.status == "in_play":
        with suppress(CannotFollow):
            play.apply(
                next_event(rng, play) if play.position < 60 else rng.choice([Settle(), Void("too long")])
            )
    return play


def through_the_form(play):
    view = play.view()
    # No more seats than it needs, since each has dozens of fields to build.
    seats = max(each.seat for each in (*view.seats, *view.extra_cards, view.banker) if each)
    options = {"seats": seats, "rules": [play.rules], "was": tell(play)}
    form = HandsForm(typed_into(HandsForm(**options)) | {"ending": play.status}, **options)
    assert form.is_valid(), form.errors
    return form.told(), Terms(play.rules, 7, 5_00, 100_00)


def outcome(play):
    view = play.view()
    return view.status, view.dealer, view.seats, view.banker, set(map(str, view.extra_cards))


def test_the_form_keeps_all_that_any_round_had():
    rng = random.Random(0)
    for _ in range(60):
        was = closed_at_random(rng, mixed_event)
        if not was.view().seats:
            continue
        play, as_drawn = play_told(*through_the_form(was), was)
        assert as_drawn
        assert outcome(play) == outcome(was)
        assert [each.card for each in play.drawn] == [each.card for each in was.drawn]
        lost = {each.code for each in was.findings()} ^ {each.code for each in play.findings()}
        assert lost <= {"card_exposed", "hole_card_exposed"}


def test_hands_alone_give_the_same_result_as_the_round_that_they_came_from():
    rng = random.Random(1)
    for _ in range(60):
        was = closed_at_random(rng, expected_event)
        assert outcome(play_told(*through_the_form(was)).play) == outcome(was)


def test_a_wrong_card_is_put_right_and_all_else_stays(casino, pit):
    table = casino.table(preset="player_banker", rules={"insurance": True, "side_bets": {"21+3": {}}})
    bets = [
        {"seat": 1, "amount": "10", "player": MARKUP, "side": {"21+3": "5"}, "fee": "1"},
        {"seat": 2, "amount": "20", "fee": "1"},
    ]
    script = events("burn:2C TS 9D AH 7D 9C 8C insure:1 stand:1 stand:2 settle:1=-20")
    script[1]["at"] = "2026-01-05T20:00:01Z"
    banker = {"player": "P-9", "seat": 7, "stake": "500", "fee": "2"}
    paper = {"at": "2026-01-05T20:00:00.250Z", "reference": "R-1", "dealer": "D-9"}
    old = casino.pit.post(f"{table.path}/rounds", {"bets": bets, "banker": banker, "events": script, **paper})
    old, before = table.send(old, "ruling:2=0"), events_of(casino, old)
    assert page_of(old) in pit.get(reverse("round", args=[old["id"]])).text
    assert page_of(old) in pit.get(reverse("finding", args=[old["findings"][0]["id"]])).text
    page = pit.get(page_of(old))
    assert MARKUP not in page.text

    form = filled_in(page) | {"reason": "Seen on tape"}
    assert "Nothing would change" in pit.post(page_of(old), form).text
    shown = pit.post(page_of(old), form | {"1-cards1": "10s kd"}, follow=True).text
    new = replacement(casino, old)
    assert reverse("round", args=[old["id"]]) in shown
    assert ("Seen on tape" in shown, "order of the draw is unknown" in shown) == (True, False)
    assert reverse("round", args=[new["id"]]) in pit.get(reverse("round", args=[old["id"]])).text
    before[4]["card"] = "KD"
    assert events_of(casino, new) == before
    assert [(each["due"], each["paid"], each["fee"]) for each in new["seats"]] == [
        ("0.00", "-20.00", "1.00"),
        ("0.00", None, "1.00"),
    ]
    assert (new["seats"][0]["player"], new["banker"]["stake"], codes(new)) == (
        MARKUP,
        "500.00",
        ["ruling", "underpaid"],
    )
    assert [new[name] for name in ("at", "reference", "dealt_by")] == [old["at"], "R-1", "D-9"]
    assert casino.report(gaming_day=new["gaming_day"])["result"]["discrepancies"] == []


@pytest.mark.parametrize(
    ("changes", "dues", "found"),
    [
        ({"1-bet": "1,000"}, ["1000.00"], []),
        ({"1-paid": "15"}, ["10.00"], ["overpaid"]),
        ({"1-play1": "double"}, ["20.00"], []),
        ({"1-play1": "double", "1-doubles1": "5"}, ["15.00"], []),
        ({"1-cards1": "5S 5D"}, ["-10.00"], []),
        ({"1-cards1": "5S TD 4C", "1-cards2": "5D 6C KD", "1-play2": "double"}, ["30.00"], []),
        ({"dealer_cards": "9H 7C 5D"}, ["-10.00"], []),
        ({"dealer_cards": "9H 7C"}, ["10.00"], ["dealer_stood_early"]),
        ({"3-bet": "5", "3-cards1": "AS KH"}, ["10.00", "7.50"], []),
        ({"1-ruling": "0", "1-reason": "A card fell"}, ["0.00"], ["ruling"]),
        ({"ending": "void", "void": "A misdeal"}, ["0.00"], ["voided"]),
    ],
)
def test_a_bet_decision_payout_or_seat_is_put_right_and_a_burn_is_kept(
    casino, table, pit, changes, dues, found
):
    old = table.play("5S 9H burn:2C 5D 8C hit:1 KD stand:1 settle")
    assert again(pit, old, changes).status_code == 302
    new = replacement(casino, old)
    assert ([each["due"] for each in new["seats"]], codes(new)) == (dues, found)
    assert {"type": "burn", "card": "2C"} in events_of(casino, new)


def test_what_does_not_fit_is_said_beside_its_field_and_nothing_is_recorded(casino, table, pit):
    old = table.play(WIN)
    typed, row = as_filled_in(old), Round.objects.get()
    for changes, field, words in [
        ({"1-cards1": "TS KX"}, "1-cards1", "not a card"),
        ({"1-cards1": "TS"}, "1-cards1", "two or more"),
        ({"1-cards1": "TS KD 5C 2C"}, "1-cards1", "after the hand was over"),
        ({"1-play1": "double"}, "1-cards1", "too few cards"),
        ({"1-cards3": "8S 9D"}, "1-cards3", "has no cards"),
        ({"1-play1": "even_money"}, "1-play1", "needs a natural"),
        ({"1-bet": ""}, "1-bet", "Write the bet"),
        ({"1-bet": "-5"}, "1-bet", "above zero"),
        ({"2-cards1": "5S 5D"}, "2-bet", "Write the bet"),
        ({"1-rider2-paid": "5"}, "1-rider2-bet", "every field of this rider"),
        ({"1-rider2-bet": "5", "1-rider2-ruling": "0"}, "1-rider2-reason", "both an amount and a reason"),
        ({"1-rider2-bet": "5", "1-rider2-follows": ["double 1 1"]}, "1-rider2-follows", "had no double"),
        ({"1-ruling": "5"}, "1-reason", "both an amount and a reason"),
        ({"dealer_cards": "9H"}, "dealer_cards", "second card"),
        ({"dealer_cards": ""}, "dealer_cards", "up card first"),
        ({"at": "0001-01-01T00:00:00+23:59"}, "at", "Write a date from"),
        ({"ending": "void"}, "void", "Say why"),
        ({"ending": "void", "void": "Misdeal", "dealer_cards": ""}, "1-cards1", "cannot have been played"),
    ]:
        form = AgainForm(typed | changes, old=row)
        assert words in form.errors[field][0], changes
    assert filled_in(again(pit, old, changes)).items() >= changes.items()
    assert len(casino.pit.all("/rounds")) == 1


def test_a_void_round_is_entered_again_once_and_keeps_the_reason(casino, table, pit):
    old = table.play("TS 9H KD void")
    form = filled_in(pit.get(page_of(old))) | {"dealer_cards": "9H 8C", "reason": "Voided in error"}
    first, second = (pit.post(page_of(old), form).url for _ in range(2))
    assert first == second == pit.get(page_of(old)).url
    assert "Voided in error" in pit.get(first).text
    assert [each["status"] for each in casino.pit.all("/rounds")] == ["settled", "void"]
    assert "entered again as round 2" in pit.post(page_of(old), form | {"once": "another tab"}).text


def test_a_payout_seen_since_the_form_was_opened_is_shown_and_kept(casino, table, pit):
    old = table.play(WIN)
    form = as_filled_in(old) | {"1-bet": "20"}
    table.send(old, "payout:1=20")
    asked = pit.post(page_of(old), form)
    assert "Seat 1, seen paid: was empty, is now <b>20</b>" in asked.text
    pit.post(page_of(old), filled_in(asked))
    [seat] = replacement(casino, old)["seats"]
    assert (seat["bet"], seat["paid"]) == ("20.00", "20.00")
    assert pit.get(page_of(table.play("TS 9H"))).status_code == 409


def test_a_payout_made_good_is_reversed_before_its_round_is_entered_again(casino, table, pit):
    old = table.play(f"{WIN}:1=5")
    paid = casino.pit.post(f"/findings/{old['findings'][0]['id']}/make-good", {})
    reversal = reverse("reverse_exchange", args=[paid["id"]])
    refused = again(pit, old, {"1-bet": "5"})
    assert (refused.status_code, reversal in refused.text) == (422, True)
    pit.post(reversal, {"reason": "The bet was 5"})
    assert again(pit, old, {"1-bet": "5"}).status_code == 302


def test_the_preview_shows_the_new_dues_and_what_is_no_longer_found(casino, table, pit):
    old = table.play("TS 9H 6D 8C stand:1 settle:1=10")
    preview, form = reverse("preview_again", args=[old["id"]]), as_filled_in(old)
    shown = strip_tags(pit.post(preview, form | {"1-cards1": "TS 9D"}).text)
    assert ("+10.00" in shown, "No longer found" in shown) == (True, True)
    assert "Seat 1, cards: &quot;9X&quot; is not a card" in pit.post(preview, form | {"1-cards1": "9X"}).text
    assert len(casino.pit.all("/rounds")) == 1


def test_a_round_from_paper_goes_into_the_shift_of_its_time(casino, past, pit):
    first, shoe = past.shift["id"], past.shoe["id"]
    past.close(10000, at="2026-01-05T22:00:00Z")
    page = reverse("round_from_paper", args=[first])
    assert page in pit.get(reverse("shift", args=[first])).text
    form = filled_in(pit.get(page)) | {
        "dealer_cards": "9 8",
        "4-bet": "25",
        "4-cards1": "10 K",
        "4-paid": "25",
    }
    assert "Write when" in pit.post(page, form).text
    pit.post(page, form | {"at": "2026-01-05T21:40", "shoe": shoe, "reference": "R-7"})
    [made] = casino.pit.all("/rounds")
    assert [made[name] for name in ("shift", "shoe", "reference", "dealt_by", "source")] == [
        first,
        shoe,
        "R-7",
        "D-114",
        "late",
    ]
    assert "order of the draw is unknown" in pit.get(reverse("round", args=[made["id"]])).text
    assert (made["at"][:16], made["seats"][0]["paid"]) == ("2026-01-05T21:40", "25.00")

    second = past.open(at="2026-01-05T23:00:00Z")["id"]
    later = form | {"at": "2026-01-05T23:30", "once": "the next"}
    assert "Which shift" in pit.post(page, later).text
    pit.post(page, later | {"shift": second})
    assert len(casino.pit.all(f"/rounds?shift={second}")) == 1
    assert "inside another shift" in again(pit, made, {"at": "2026-01-05T23:30"}).text


def test_riders_a_coupon_and_misdeals_come_from_paper_and_outlast_entering_again(casino, table, pit):
    typed = {"at": table.shift["opened_at"], "ending": "settled", "dealer_cards": "9H 8C", "once": "one"}
    typed |= {
        "1-bet": "10",
        "1-coupon": "5",
        "1-cards1": "8S TD",
        "1-cards2": "8D 3C KD",
        "1-play2": "double",
    }
    typed |= {"1-rider1-bet": "20", "1-rider1-player": "P-2", "1-rider1-paid": "55"}
    typed |= {"1-rider1-follows": ["split 2 1", "double 2 1"]}
    typed |= {"1-rider3-bet": "5", "1-rider3-kind": "tip", "1-rider3-ruling": "0", "1-rider3-reason": "Late"}
    typed |= {"2-bet": "10", "2-cards1": "AS KS 9D", "2-play1": "on_21"}
    typed |= {"3-bet": "10", "3-cards1": "6S 5S", "3-play1": "double stand"}
    typed |= {"6-extra": "2C", "late_hole_card": "on"}
    pit.post(reverse("round_from_paper", args=[table.shift["id"]]), typed)
    [round_] = casino.pit.all("/rounds")
    # A misread extra card keeps the round's own events; another seat has them put in the usual order.
    for changes in ({"6-extra": "2D"}, {"4-bet": "10", "4-cards1": "TH 7D"}, None):
        riders = round_["seats"][0]["riders"]
        assert [each["due"] for each in round_["seats"][:3]] == ["35.00", "10.00", "-20.00"]
        assert [(each["kind"], each["player"], each["due"], each["paid"]) for each in riders] == [
            ("back", "P-2", "60.00", "55.00"),
            ("tip", None, "0.00", None),
        ]
        found = "dealt_out_of_order extra_card missing_card rule_breach ruling underpaid"
        assert codes(round_) == found.split()
        if changes:
            assert again(pit, round_, changes).status_code == 302
            round_ = replacement(casino, round_)
    assert round_["extra_cards"] == [{"seat": 6, "card": "2D"}]
    assert table.reconcile()["discrepancies"] == []


def test_a_form_for_the_largest_table_is_not_too_many_fields(casino, table, pit):
    casino.admin.patch(table.path, {"seats": 20})
    old = table.play(WIN)
    every = {field.name: "" for field in AgainForm(old=Round.objects.get()) if "follows" not in field.name}
    assert pit.post(page_of(old), every | as_filled_in(old) | {"1-bet": "20"}).status_code == 302


def test_a_shoe_is_started_with_its_cut_and_burns(casino, table, pit):
    pit.post(reverse("open_shoe", args=["BJ01"]), {"burn": "8s ?", "cut_by": "P-1"})
    pit.post(reverse("burn_cards", args=["BJ01"]), {"card": "KD", "note": "A new dealer"})
    shoe = casino.auditor.all("/shoes")[0]
    assert (shoe["cut_by"], shoe["burn"]) == ("P-1", ["8S", "??", "KD"])
