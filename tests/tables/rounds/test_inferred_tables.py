"""Live rounds at a table whose decisions are inferred."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.auditing import Auditor
from tests.notation import WIN, codes, events
from tests.tables.rounds.test_inferred_rounds import ELEVEN, dues

BETS = [{"seat": 1, "amount": "25"}, {"seat": 2, "amount": "50"}]
# 16 and 12 against a 10. The last card is either's: it busts the first, or gives the second 21.
STIFFS = "TS TD KH 6C 2S QC 9H"


class Shoe:
    """Sends a card each second. In a script, `|` is a pause and `-` a card that was not read."""

    def __init__(self, table):
        self.table, self.casino = table, table.casino
        self.sequence, self.at = 0, timezone.now()

    def deal(self, script):
        for word in script.split():
            self.at += timedelta(seconds=30 if word == "|" else 1)
            self.sequence += word != "|"
            if word not in "|-":
                draw = {"card": word, "sequence": self.sequence, "at": self.at.isoformat()}
                self.casino.device.post(f"{self.table.path}/draws", draw)

    def bet(self, bets=BETS):
        return self.casino.device.post(f"{self.table.path}/rounds", {"bets": bets})

    def key(self, sent):
        sent = events(sent) if isinstance(sent, str) else sent
        return self.casino.pit.post(f"{self.table.path}/events", {"events": sent})

    def stand(self, bets=BETS, **more):
        return self.casino.pit.post(f"{self.table.path}/standing-bets", {"bets": bets, **more})

    def rounds(self):
        return self.casino.pit.all("/rounds?order=oldest")

    def results(self):
        return [dues(each) if each["status"] == "settled" else each["status"] for each in self.rounds()]


@pytest.fixture
def shoe(casino, table):
    casino.admin.patch(table.path, {"decisions": "inferred"})
    yield Shoe(table)
    assert table.reconcile()["discrepancies"] == []


@pytest.fixture
def alone(casino, table, shoe):
    casino.admin.patch(table.path, {"round_pause": 10})
    shoe.stand()
    return shoe


WON = ["50.00", "50.00"]
FROM_SHOE = {"type": "burn", "card": "7D", "from_shoe": True}


def test_later_draws_wait_in_secret_until_the_round_is_read(casino, table, shoe):
    round_ = shoe.bet()
    shoe.deal(ELEVEN)
    paths = [f"/rounds/{round_['id']}", f"/rounds/{round_['id']}/replay", "/draws", f"{table.path}/journal"]
    seen = b"".join(casino.auditor.call("GET", path).content for path in paths)
    assert (b'"9S"' in seen, [card for card in (b'"KC"', b'"7D"', b'"9H"') if card in seen]) == (True, [])
    settled = shoe.key([{"type": "settle", "wagered": {"1": "25"}}, *events("payout:2=50")])
    assert (dues(settled), settled["seats"][1]["paid"], codes(settled)) == (["25.00", "50.00"], "50.00", [])
    assert dues(table.send(settled, "payout:1=25")) == ["25.00", "50.00"]
    steps = casino.auditor.get(paths[1])["steps"]
    assert {step["role"] for step in steps if step["event"]["type"] == "card"} == {"device"}


def test_a_round_that_is_read_again_keeps_its_draws(casino, table, shoe, tmp_path):
    shoe.bet(), shoe.deal(STIFFS)
    round_ = shoe.key("settle")
    assert [dues(table.send(round_, f"payout:2={paid}"))[1] for paid in (-50, 50)] == ["-50.00", "50.00"]
    steps = casino.auditor.get(f"/rounds/{round_['id']}/replay")["steps"]
    cards = [step for step in steps if step["event"]["type"] == "card"]
    assert [step["event"]["card"] for step in cards] == STIFFS.split()
    assert [step["role"] for step in cards] == ["device"] * 7
    auditor = Auditor(tmp_path)
    assert (auditor.export()[0], auditor.verify()[0]) == (0, 0)


def test_the_next_bets_end_a_round_and_a_card_that_no_reading_uses_waits(shoe):
    shoe.bet(BETS[:1]), shoe.deal("AS 9H KD 8C 5D")
    assert shoe.bet(BETS[:1])["seats"][0]["hands"][0]["cards"] == ["5D"]
    shoe.deal("6H 6D TC KS")
    changed = shoe.key([{"type": "bet", "seat": 1, "amount": "30"}])
    assert (changed["number"], changed["status"]) == (3, "in_play")
    assert shoe.results() == [["37.50"], ["25.00"], "in_play"]


def test_a_bet_before_the_cards_make_a_whole_round_is_a_changed_bet(casino, table, shoe):
    shoe.bet(), shoe.deal("8S TD 6H")
    assert casino.device.refused(f"{table.path}/rounds", {"bets": BETS})[:2] == (409, "round_in_play")
    shoe.deal("3C 9S KC")
    assert codes(shoe.key([{"type": "bet", "seat": 1, "amount": "30"}])) == ["bet_changed"]
    assert codes(shoe.key("settle:1=25")) == ["cards_do_not_fit", "voided"]


@pytest.mark.parametrize(
    ("before", "keyed", "due"),
    [
        (6, "hit:2", "50.00"),
        (7, "hit:2", "50.00"),
        (7, "double:2", "100.00"),
        (7, "stand:1", "50.00"),
        (7, "9H>2", "50.00"),
        (6, "9H>2", "50.00"),
        (7, "hit:1", "-50.00"),
        (7, "9H>1", "-50.00"),
        (7, "hit:2 undo hit:1", "-50.00"),
    ],
)
def test_what_was_keyed_binds_the_reading(shoe, before, keyed, due):
    cards = STIFFS.split()
    shoe.bet(), shoe.deal(" ".join(cards[:before])), shoe.key(keyed), shoe.deal(" ".join(cards[before:]))
    round_ = shoe.key("settle")
    assert (dues(round_), codes(round_)) == (["-25.00", due], [])


def test_a_decision_out_of_turn_does_not_make_earlier_hands_stand(shoe):
    shoe.bet(), shoe.deal("2S 6D KH 3C 5S 7C TH 5H")
    assert shoe.key("double:2 KD>2")["held"] == [
        {"type": "double", "seat": 2},
        {"type": "card", "card": "??", "to": 2},
    ]
    hands = [seat["hands"][0]["cards"] for seat in shoe.key("settle")["seats"]]
    assert hands == [["2S", "3C", "TH", "5H"], ["6D", "5S", "KD"]]


def test_a_keyed_decision_does_not_rule_out_insurance_that_nobody_keyed(shoe):
    shoe.bet(), shoe.deal("TS TD AH KC 9S 7C"), shoe.key("peek stand:1")
    round_ = shoe.key("settle:1=25,2=25")
    assert (round_["seats"][1]["insurance"]["stake"], codes(round_)) == ("25.00", [])


def test_a_burn_claims_the_newest_draw_and_a_void_all_that_wait(casino, shoe):
    shoe.bet(), shoe.deal("8S TD 6H 3C 9S KC 7D 2C"), shoe.key([{"type": "burn"}]), shoe.key([FROM_SHOE])
    shoe.deal("9H")
    assert dues(shoe.key("settle")) == WON
    shoe.bet(), shoe.deal(ELEVEN), shoe.key("void")
    assert (shoe.bet()["position"], casino.pit.all("/draws?status=waiting")) == (0, [])


def test_a_whole_keyed_round_is_not_inferred(table, shoe):
    assert table.play(WIN)["inferred"] is None


def test_a_refusal_at_an_inferred_table_tells_nothing_and_loses_nothing(casino, table, shoe):
    shoe.bet()
    path = f"{table.path}/events"
    assert casino.pit.refused(path, {"events": events("settle")})[2] == "/events/0"
    shoe.deal(ELEVEN)
    for script, pointer in [
        ("hit:1 hit:5", "/events/1/seat"),
        ("hit:1 settle:3=10", "/events/1/paid/3"),
        ("settle ruling:1=5", "/events/1"),
    ]:
        assert casino.pit.refused(path, {"events": events(script)})[2] == pointer
    assert (dues(shoe.key("settle")), casino.findings()) == (WON, [])


@pytest.mark.parametrize("hole", ["KC", "2C"])
def test_a_refused_bet_does_not_say_whether_the_dealer_has_to_draw(casino, table, shoe, hole):
    shoe.bet(), shoe.deal(f"8S TD 9H 3C 9S {hole}")
    path, bet = f"{table.path}/events", {"type": "bet", "seat": 1, "amount": "25"}
    assert casino.pit.refused(path, {"events": [bet | {"seat": 8}]})[2] == "/events/0/seat"
    assert casino.findings() == []
    assert casino.pit.refused(path, {"events": [bet, *events("hit:5")]})[2] == "/events"
    assert casino.findings() == [("card_exposed", None)]


def test_a_shoe_alone_ends_rounds_at_pauses_and_begins_them_with_the_standing_bets(casino, table, alone):
    alone.deal(f"{ELEVEN} | 8S TD | 6H 3C 9S KC | 7D 9H")
    alone.stand([{"seat": 3, "amount": "1"}])
    alone.deal("| AS 9H KD 8C")
    assert alone.results() == [WON, WON, "in_play"]
    table.new_shoe()
    last = table.send(alone.rounds()[-1], "payout:3=100")
    assert (dues(last), last["assumed"], casino.findings()) == (["1.50"], True, [])
    assert table.figures()["coverage"] == "partial"


def test_a_round_that_is_whole_at_a_pause_only_by_wild_play_is_in_doubt(alone):
    alone.deal(f"{ELEVEN} | 8S TD 6H 3C 9S KC 7D | 9H")
    usual, stood_on_eleven, _ = alone.rounds()
    assert stood_on_eleven["inferred"]["confidence"] < 0.8 < usual["inferred"]["confidence"]


def test_a_round_that_begins_with_a_slow_players_card_is_in_doubt(alone):
    alone.stand(BETS[:1]), alone.deal("TH 7S 2D TC | 7D | 9H 7C TD TS | 2S")
    assert [each["inferred"]["near_gap"] for each in alone.rounds()[:2]] == [False, True]


def test_a_roll_waits_for_the_deal(casino, table, alone):
    alone.deal("9H 9S")
    closer = {"chips": {"1": 10000}, "roll": True}
    assert casino.pit.refused(f"/shifts/{table.shift['id']}/close", closer)[:2] == (409, "round_in_play")


def test_a_ruling_waits_until_the_seats_cards_are_read(casino, table, shoe):
    shoe.bet(), shoe.deal("5H TS 7S 6D 6C TC 9C 2D")
    assert casino.pit.refused(f"{table.path}/events", {"events": events("ruling:2=0")})[2] == "/events/0"
    assert dues(table.send(shoe.key("settle:1=50"), "ruling:2=0")) == ["50.00", "0.00"]


def test_cards_that_came_before_the_standing_bets_are_dealt_out(alone):
    alone.stand([]), alone.deal(f"{ELEVEN} | {ELEVEN} | 2S")
    assert alone.results() == []
    alone.stand()
    assert alone.results() == [WON, WON, "in_play"]


def test_standing_bets_go_on_through_a_roll_and_end_with_the_table(casino, table, alone):
    alone.deal(ELEVEN), table.close(9900, roll=True)
    table.shift = casino.pit.get(f"/shifts/{casino.pit.get(table.path)['shift']}")
    alone.deal(f"| {ELEVEN}"), table.close(9800)
    assert (alone.results(), casino.pit.get(table.path)["standing_bets"]) == ([WON, WON], [])


def test_a_burn_card_that_began_a_round_does_not_hold_up_the_new_shoe(table, alone):
    alone.deal(f"{ELEVEN} | 2C"), table.new_shoe(), alone.deal(f"| {ELEVEN} | 2S")
    assert alone.results() == [WON, "void", WON, "in_play"]


@pytest.mark.parametrize("unread", range(8))
def test_a_card_that_was_not_read_spoils_only_its_round(casino, alone, unread):
    cards = ELEVEN.split()
    cards[unread] = "-"
    alone.deal(f"{ELEVEN} | {' '.join(cards)}")
    assert "KC" not in str(alone.rounds()[1:])
    alone.deal(f"| {ELEVEN} | {ELEVEN} | 2S")
    assert alone.results() == [WON, "void", WON, WON, "in_play"]
    near = [each["number"] for each in alone.rounds()[:4] if each["inferred"]["near_gap"]]
    assert near == {0: [1], 7: [3]}.get(unread, [])
    assert sorted(code for code, _ in casino.findings()) == ["cards_do_not_fit", "unplaced_card", "voided"]


def test_a_gap_spoils_one_round_where_another_device_sends_the_bets(shoe):
    shoe.bet(), shoe.deal("8S - 6H 3C 9S KC 7D 9H"), shoe.bet(), shoe.deal(ELEVEN), shoe.key("settle")
    assert shoe.results() == ["void", WON]


def test_a_round_that_was_settled_before_its_gap_showed_accuses_nobody(casino, shoe):
    shoe.bet(), shoe.deal("8S TD 6H 3C 9S KC 7D -")
    assert codes(shoe.key("settle:1=50")) == ["overpaid"]
    shoe.bet(), shoe.deal("2S")
    inferred = shoe.rounds()[0]["inferred"]
    assert (inferred["near_gap"], inferred["confidence"] <= 0.5) == (True, True)
    assert casino.findings() == [("unplaced_card", None)]


def test_more_cards_than_any_round_could_use_do_not_hold_the_table_up(alone):
    alone.deal(f"AS AD 9H KS KD 8C 5D | {ELEVEN} | 2S")
    assert alone.results() == ["void", WON, "in_play"]


def test_standing_bets_that_no_longer_suit_the_table_are_taken_down(casino, table, alone):
    casino.admin.patch(table.path, {"seats": 1})
    alone.deal("2S 3S")
    assert (casino.findings(), casino.pit.get(table.path)["standing_bets"]) == ([("unplaced_card", None)], [])


def test_a_barred_player_with_a_standing_bet_is_found(casino, alone):
    patron = casino.pit.post("/patrons", {"name": "Test Patron", "cards": ["P-1"]})
    casino.pit.patch(f"/patrons/{patron['id']}", {"status": "barred"})
    alone.stand([bet | {"player": "P-1"} for bet in BETS])
    assert casino.findings() == [("barred_patron", None)]


def test_standing_bets_and_a_pause_need_an_inferred_table(casino, table):
    path = f"{table.path}/standing-bets"
    assert casino.admin.refused(table.path, {"round_pause": 10}, method="PATCH")[2] == "/round_pause"
    assert "above 0" in casino.admin.call("PATCH", table.path, {"round_pause": 0}).json()["detail"]
    assert casino.pit.refused(path, {"bets": BETS})[:2] == (409, "no_round_pause")
    casino.admin.patch(table.path, {"decisions": "inferred", "round_pause": 10})
    assert casino.pit.refused(path, {"bets": [{"seat": 8, "amount": "5"}]})[2] == "/bets/0/seat"
    assert casino.admin.patch(table.path, {"decisions": "keyed"})["round_pause"] is None
