import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from tests.coupons import LOSS, play
from tests.pages import PASSWORD, signed_in, with_password

MARKUP = "<img src=x onerror=alert(1)>"


def at(name, **path):
    return reverse(name, kwargs=path)


def signature_of(api):
    return {"signer": with_password(api), "password": PASSWORD}


def chips_filled_in(response):
    return dict(re.findall(r'name="chips:([\d.]+)" value="(\d+)"', response.text))


@pytest.fixture
def pit(casino):
    return signed_in(casino.pit)


def test_an_opener_starts_from_the_last_closer_and_a_closer_from_nothing(casino, table, pit):
    assert chips_filled_in(pit.get(at("close_shift", id=table.shift["id"]))) == {}
    table.close(9000)
    assert chips_filled_in(pit.get(at("open_shift", code="BJ01"))) == {"1": "9000"}

    answer = pit.post(at("open_shift", code="BJ01"), {"chips:1": "9000", "coverage": "none"})
    [shift] = casino.pit.all("/shifts?status=open")
    assert (shift["opener"], shift["coverage"]) == ("9000.00", "none")
    assert answer.url.startswith(at("countersign", id=shift["id"]))


def test_a_roll_takes_the_next_dealer_and_one_signature_serves_both_shifts(casino, table, pit):
    closer = {"chips:100": "100", "roll": "true", "dealer": "D-7", "coverage": "full"}
    assert "rolled into" in pit.post(at("close_shift", id=table.shift["id"]), closer, follow=True).text
    following = casino.pit.get(f"/shifts/{table.figures()['rolled_into']}")
    assert following["dealer"] == "D-7"

    form = {"paper": "opener", "shown": 10000_00, **signature_of(casino.dealer)}
    assert pit.post(at("countersign", id=following["id"]), form).url == at("table", code="BJ01")
    assert table.figures()["unsigned"] == ["opener"]


def test_only_a_dealer_with_the_right_password_countersigns(casino, table, pit):
    page, form = at("countersign", id=table.shift["id"]), {"paper": "opener", "shown": 10000_00}
    wrong = pit.post(page, form | signature_of(casino.dealer) | {"password": "not the password"})
    assert "do not match" in wrong.text
    assert "not the password" not in wrong.text
    assert "may not countersign" in pit.post(page, form | signature_of(casino.cage)).text
    assert table.figures()["unsigned"] == ["opener"]


def test_a_dealer_does_not_sign_a_figure_that_changed_under_them(casino, table, pit):
    dealer, page = signed_in(casino.dealer), at("countersign_as_oneself", id=table.shift["id"])
    assert dealer.get("/").url == at("slips")
    assert page in dealer.get(at("slips")).text
    pit.post(at("correct_opener", id=table.shift["id"]), {"chips:100": "90", "reason": "Miscounted"})

    assert "has been corrected" in dealer.post(page, {"paper": "opener", "shown": 10000_00}).text
    dealer.post(page, {"paper": "opener", "shown": 9000_00})
    assert table.figures()["unsigned"] == []
    assert page not in dealer.get(at("slips")).text


def test_dealer_coverage_and_closer_can_be_put_right(table, pit):
    shift = table.shift["id"]
    pit.post(at("change_dealer", id=shift), {"dealer": "D-9"})
    pit.post(at("coverage", id=shift), {"coverage": "partial"})
    table.close(100)
    pit.post(at("correct_closer", id=shift), {"chips:100": "100", "reason": "Typed in the wrong row"})
    assert [table.figures()[name] for name in ("dealer", "coverage", "closer")] == [
        "D-9",
        "partial",
        "10000.00",
    ]


def test_a_double_tap_logs_one_buy_in_and_it_can_be_reversed(casino, table, pit):
    form = {"amount": "$1,500", "tender": "cash", "once": "page-1"}
    assert [pit.post(at("buy_in", code="BJ01"), form).status_code for _ in range(2)] == [302, 302]
    [entry] = casino.pit.all("/buy-ins")
    assert entry["amount"] == "1500.00"
    pit.post(at("reverse_exchange", id=entry["id"]), {"reason": "It was 150"})
    assert table.figures()["buy_ins"] == "0.00"


def test_paper_goes_into_the_closed_shift_that_it_names(casino, table, pit):
    table.close(10000)
    assert "Open one first" in pit.get(at("buy_in", code="BJ01")).text
    assert pit.get(at("buy_in", code="BJ01"), {"shift": "nonsense"}).status_code == 400
    late = {"amount": "200", "tender": "cash", "at": "2020-01-02T21:00", "reference": "P-77"}
    pit.post(f"{at('buy_in', code='BJ01')}?shift={table.shift['id']}", late)
    [entry] = casino.pit.all("/buy-ins")
    assert (entry["shift"], entry["reference"], entry["at"][:7]) == (table.shift["id"], "P-77", "2020-01")


def test_a_slip_is_signed_on_the_tablet_or_as_oneself(casino, table, pit):
    page = pit.post(at("request_slip", code="BJ01"), {"kind": "fill", "chips:25": "100"}).url
    cage = signed_in(casino.cage)
    assert page in cage.get(at("cage")).text
    assert pit.post(f"{page}/sign").status_code == 403
    cage.post(f"{page}/sign")
    assert page not in cage.get(at("cage")).text
    assert "signature already" in cage.post(f"{page}/sign").text
    assert pit.post(f"{page}/sign", signature_of(casino.security)).url == page
    assert pit.post(f"{page}/sign", signature_of(casino.dealer)).url == at("table", code="BJ01")
    assert table.figures()["fills"] == "2500.00"


def test_a_void_takes_a_second_person(casino, table, pit):
    slip = table.slip("fill", 500)
    confirm = pit.post(at("void_slip", id=slip["id"]), {"reason": MARKUP}).url
    assert MARKUP not in pit.get(confirm).text + pit.get(at("slip", id=slip["id"])).text
    second_job = casino.hire("cage", badge=casino.pit.actor.badge)
    assert "two people" in pit.post(confirm, signature_of(second_job)).text
    assert table.figures()["fills"] == "500.00"
    pit.post(confirm, signature_of(casino.security))
    assert table.figures()["fills"] == "0.00"


def test_a_void_is_withdrawn_from_the_slips_page_and_can_then_not_be_confirmed(casino, table, pit):
    slip = table.slip("fill", 500)["id"]
    confirm = pit.post(at("void_slip", id=slip), {"reason": "Wrong table"}).url
    withdraw = at("withdraw_void", id=slip)
    assert withdraw in pit.get(confirm).text
    assert withdraw in pit.get(at("slip", id=slip)).text

    shown = pit.post(withdraw, {"reason": MARKUP}, follow=True).text
    assert ("Wrong table" in shown, MARKUP in shown, withdraw in shown) == (True, False, False)
    assert "so it stands" in signed_in(casino.cage).post(confirm, follow=True).text
    assert table.figures()["fills"] == "500.00"


def test_a_marker_is_repaid_in_the_pit_then_taken_and_settled_by_the_cage(casino, table, pit):
    marker, cage = table.buy_in("1000", tender="marker", player=MARKUP)["marker"], signed_in(casino.cage)
    repay = at("repay_marker", id=marker)
    assert (
        "Only 1000.00 is owed" in pit.post(repay, {"amount": "2000", "tender": "chips", "table": "BJ01"}).text
    )
    pit.post(repay, {"amount": "400", "tender": "chips", "table": "BJ01"})
    cage.post(at("take_marker", id=marker))
    for page in (at("markers"), at("marker", id=marker), at("cage"), repay):
        text = cage.get(page).text
        assert "&lt;img" in text
        assert MARKUP not in text
    cage.post(repay, {"amount": "600", "tender": "cash"})
    assert casino.cage.get(f"/markers/{marker}")["status"] == "repaid"


def test_a_short_payout_is_made_good_once(casino, table, pit):
    bets = [{"seat": 1, "amount": "25"}]
    cards = [{"type": "card", "card": card} for card in ("AS", "9H", "KD", "8C")]
    played = casino.pit.post(
        "/tables/BJ01/rounds", {"bets": bets, "events": [*cards, {"type": "settle", "paid": {"1": "25"}}]}
    )
    page = at("make_good", id=played["findings"][0]["id"])
    assert "Pay 12.50" in pit.get(page).text
    assert pit.post(page, {"table": "BJ01"}).status_code == 302
    assert "paid already" in pit.get(page).text


def test_a_payout_made_good_links_to_its_round_and_back(casino, table, pit):
    other = casino.table("BJ02")
    played = table.play("AS 9H KD 8C settle:1=10")
    finding, to_round = played["findings"][0]["id"], f'href="{at("round", id=played["id"])}"'
    assert (
        to_round
        in pit.post(at("make_good", id=finding), {"table": "BJ02"}, follow=True)
        .text.partition("notice success")[2]
        .partition("</p>")[0]
    )
    paying = at("shift", id=other.shift["id"])
    assert to_round in pit.get(paying).text
    [paid] = casino.pit.all("/exchanges")
    for page in (at("round", id=played["id"]), at("finding", id=finding)):
        assert f"{paying}#entry-{paid['id']}" in pit.get(page).text


def test_a_marker_is_not_taken_without_its_player(casino, table, pit):
    form = {"amount": "500", "tender": "marker", "player": " "}
    assert "who owes it" in pit.post(at("buy_in", code="BJ01"), form).text
    cash, nameless = table.buy_in("100"), table.buy_in("200", tender="marker")
    form["reason"] = "Mistyped"
    assert "who owes it" in pit.post(at("correct_exchange", id=cash["id"]), form).text
    pit.post(at("correct_exchange", id=nameless["id"]), form)
    assert [each["owed"] for each in casino.pit.all("/markers")] == ["500.00"]


def test_the_cage_accounts_for_every_chip(casino):
    cage = signed_in(casino.cage)
    cage.post(at("issue_chips"), {"chips:100": "100"})
    cage.post(at("withdraw_chips"), {"chips:100": "10"})
    cage.post(at("sell_chips"), {"amount": "500"})
    cage.post(at("redeem_chips"), {"amount": "200"})
    position = casino.cage.get("/cage/chips")
    assert (position["in_service"], position["outstanding"]) == ("9000.00", "300.00")
    assert cage.get(at("cage")).text.count(">Reverse<") == 4
    assert ">Reverse<" not in signed_in(casino.auditor).get(at("cage")).text


def test_counters_see_neither_what_is_expected_nor_each_others_figure(casino, table):
    table.buy_in("777.77")
    play(table, LOSS, "44.44")
    table.close(10000)
    first, second = map(signed_in, casino.counters)
    box = at("count_box", id=table.shift["id"])
    seen = first.post(box, {"cash": "666.66", "coupons": "33.33"}, follow=True).text
    assert "Another person is next" in seen
    right = {"cash": "777.77", "coupons": "44.44"}
    seen += second.get(box).text + second.post(box, right, follow=True).text + first.get(box).text
    assert "Counts differ" in seen
    assert "is counted" in first.post(box, right, follow=True).text
    seen += first.get(at("counted_boxes")).text + first.get(at("reverse_count", id=table.shift["id"])).text
    assert not re.search(r"777\.77|666\.66|44\.44|33\.33", seen)
    shift = at("shift", id=table.shift["id"])
    by_pit, by_auditor = (signed_in(each).get(shift).text for each in (casino.pit, casino.auditor))
    assert ("44.44" in by_pit, "33.33" in by_pit, "33.33" in by_auditor) == (True, False, True)

    second.post(at("reverse_count", id=table.shift["id"]), {"reason": "A bundle was missed"})
    assert table.figures()["status"] == "closed"


def test_lists_take_as_many_queries_for_many_rows_as_for_one(casino):
    lists = [("dealer", "slips"), ("cage", "cage"), ("pit", "markers"), ("count", "count_room")]
    lists += [("admin", name) for name in ("set_up", "tables", "rulesets", "accounts")]

    def queries_with(*codes):
        for code in codes:
            table = casino.table(code)
            table.close(10000)
            table.open()
            table.buy_in("100", tender="marker")
            table.slip("fill", 100, signers=["security"])
            casino.cage.post("/cage/purchases", {"amount": "5"})
        counted = {}
        for role, name in lists:
            client = signed_in(getattr(casino, role))
            with CaptureQueriesContext(connection) as queries:
                assert client.get(at(name)).status_code == 200
            counted[name] = len(queries)
        return counted

    assert queries_with("A") == queries_with("B", "C", "D")


def test_a_mistyped_buy_in_is_corrected_from_its_shifts_page(casino, table, pit):
    wrong = table.buy_in("1500", tender="marker", player="P-1")
    page = at("correct_exchange", id=wrong["id"])
    assert page in pit.get(at("shift", id=table.shift["id"])).text
    assert 'value="1500"' in pit.get(page).text
    form = {"amount": "1,500", "player": "P-1", "tender": "marker", "reason": "a zero too many"}
    assert "Nothing would change" in pit.post(page, form).text
    assert "who owes it" in pit.post(page, form | {"amount": "150", "player": ""}).text
    pit.post(page, form | {"amount": "150", "player": "P-2"})
    [marker] = casino.pit.all("/markers")
    assert (marker["owed"], marker["player"]) == ("150.00", "P-2")
    shift = pit.get(at("shift", id=table.shift["id"])).text
    assert (page in shift, "Corrected by" in shift) == (False, True)
