import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tables.rounds import cache
from tests.fixtures import at_once
from tests.notation import LOSS, WIN, events, round_of


def patron(casino, *cards, **status):
    made = casino.pit.post("/patrons", {"name": "Ana Lima", "cards": list(cards)})
    return casino.pit.patch(f"/patrons/{made['id']}", status) if status else made


def bets(*players):
    return [{"seat": seat, "amount": "10", "player": each} for seat, each in enumerate(players, 1)]


def bet(player, amount="10"):
    return {"type": "bet", "seat": 1, "amount": amount, "player": player}


def codes(round_):
    return [each["code"] for each in round_["findings"]]


def statements(casino, path, body):
    """By the locked way."""
    cache._tables.clear()
    with CaptureQueriesContext(connection) as captured:
        casino.pit.post(path, body)
    return len([query for query in captured if "SAVEPOINT" not in (query["sql"] or "")])


@pytest.fixture
def barred(casino):
    return patron(casino, "AB 1001", "2002", status="barred", reason="Took chips")


def test_a_barred_patron_is_found_once_a_shift_under_any_card(casino, table, barred):
    first = table.play(WIN, bets=bets(" ab1001"))
    found = casino.auditor.get(f"/findings/{first['findings'][0]['id']}")
    assert (found["patron"], found["round"], found["seat"]) == (barred["id"], first["id"], 1)
    assert found["detail"] == "The patron with card ab1001 is barred. They bet at BJ01."
    assert codes(table.play(LOSS, bets=bets("2002"))) == []
    table.buy_in("100", player="2002")
    assert len(casino.findings("barred_patron")) == 1
    table.close(9900, roll=True)
    assert codes(table.play(WIN, bets=bets("2002"))) == ["barred_patron"]
    assert table.reconcile()["discrepancies"] == []


def test_a_buy_in_that_came_first_counts_through_two_merges(casino, table, barred):
    table.buy_in("100", player="2002")
    for card in ("3003", "4004"):
        barred = casino.pit.post(f"/patrons/{patron(casino, card)['id']}/merge", {"from": barred["id"]})
    assert barred["status"] == "barred"
    assert codes(table.play(WIN, bets=bets("4004"))) == []


def test_a_bar_bites_at_the_next_bet_and_ends_with_its_last_day(casino, past):
    ana = patron(casino, "1001")
    assert codes(past.play(WIN, bets=bets("1001"))) == []
    casino.pit.patch(f"/patrons/{ana['id']}", {"status": "self_excluded", "until": "2026-01-05"})
    assert codes(past.play(LOSS, bets=bets("1001"), at="2026-01-06T06:00:00Z")) == []
    assert codes(past.play("void", bets=bets("1001"), at="2026-01-06T05:59:00Z"))[-1] == "barred_patron"


def test_it_outlasts_an_undo_a_void_and_a_re_entry(casino, table, barred):
    sent = [bet("2002"), {"type": "undo"}, bet("Bo")]
    round_ = casino.pit.post(f"{table.path}/events", {"events": sent})
    assert codes(round_) == ["barred_patron"]
    cache._kept.clear()
    assert table.send(round_, WIN)["findings"] == round_["findings"]
    assert codes(table.send(round_, "void")) == ["barred_patron", "voided"]
    assert codes(table.play(WIN, bets=bets("2002"), replaces=round_["id"])) == []
    assert casino.findings("barred_patron") == [("barred_patron", None)]
    assert casino.auditor.get(f"/rounds/{round_['id']}/replay")["matches"]
    assert table.reconcile()["discrepancies"] == []


def test_a_bet_is_found_in_a_correction_but_not_in_a_withdrawal(casino, table, barred):
    round_ = casino.pit.post(f"{table.path}/events", {"events": [bet("Bo"), bet("2002", "0")]})
    assert codes(round_) == []
    mended = {"type": "correct", "position": 1, "event": bet("2002"), "reason": "It was not withdrawn."}
    assert codes(casino.pit.post(f"/rounds/{round_['id']}/events", {"events": [mended]})) == ["barred_patron"]


def test_a_banker_is_found(casino, barred):
    table = casino.table("BJ02", "player_banker")
    [found] = table.play(WIN, banker={"player": "2002", "seat": 7})["findings"]
    assert (found["seat"], found["detail"].split(". ")[1]) == (7, "They banked a round at BJ02.")


def test_batches_late_rounds_re_entries_and_sheets_are_looked_at(casino, table, barred):
    for card in ("3003", "4004"):
        patron(casino, card, status="barred")
    rounds = [round_of(WIN, bets=bets(card)) for card in ("Bo", "2002", "AB1001")]
    batch = casino.pit.post(f"{table.path}/rounds/batch", {"rounds": rounds})["results"]
    assert list(map(codes, batch)) == [[], ["barred_patron"], []]
    assert codes(table.play(WIN, bets=bets("3003"), replaces=batch[0]["id"])) == ["barred_patron"]
    earlier = table.shift["id"]
    table.close(9970)
    table.open({"1": 9970})
    assert codes(table.play(WIN, bets=bets("2002"), shift=earlier)) == []
    assert codes(table.play(WIN, bets=bets("2002"))) == ["barred_patron"]
    sheet = b"round,seat,bet,cards,dealer_cards,player\nA,1,25,KH 9C,9S QH,4004\nB,1,25,KD 9D,9H QS,4004\n"
    imported = casino.pit.post(f"/shifts/{earlier}/imports", sheet)
    assert codes(imported["result"]) == ["barred_patron"]
    assert table.reconcile()["discrepancies"] == []


def test_bets_and_a_buy_in_at_once_are_one_finding(committing_casino):
    table = committing_casino.table()
    patron(committing_casino, "1001", "2002", status="barred")
    at_once(
        lambda: table.play(WIN, bets=bets("1001")),
        lambda: table.play(LOSS, bets=bets("2002")),
        lambda: table.buy_in("100", player="1001"),
    )
    assert len(committing_casino.findings("barred_patron")) == 1


@pytest.mark.parametrize("player", ["nobody on file", "active", "lapsed", "2002"])
def test_it_costs_no_statement(casino, table, barred, player):
    patron(casino, "active")
    patron(casino, "lapsed", status="barred", until="2026-01-05")

    def counts(player):
        whole, cards = round_of(WIN, bets=bets(player)), f"{table.path}/events"
        found = [statements(casino, cards, {"events": [bet(player)]})]
        found.append(statements(casino, cards, {"events": events(WIN)[:1]}))
        cache._kept.clear()  # as in another process
        found.append(statements(casino, cards, {"events": events(WIN)[1:]}))
        found.append(statements(casino, f"{table.path}/rounds", whole))
        return [*found, statements(casino, f"{table.path}/rounds/batch", {"rounds": [whole] * 3})]

    assert counts(None) == counts(player) == [3, 3, 4, 3, 3]
    assert len(casino.findings("barred_patron")) == (player == "2002")
