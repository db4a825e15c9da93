"""A patron's cards are one player in the ratings and in leads."""

import pytest

from casino.audit.models import KeptWatch
from tables.protection.running_scores import Watch
from tables.values import codec
from tests.casino.audit.protection.checking import departing_rows, study
from tests.casino.audit.protection.test_protection import NEW_PACK, overpay, play
from tests.notation import LOSS, WIN, round_of
from tests.pages import signed_in

TWO_SEATS = "TS TH 9H KD QD 8C stand:1 stand:2 settle"


def add(casino, *cards, name="Ann Lee"):
    return casino.pit.post("/patrons", {"name": name, "cards": list(cards)})["id"]


def rate(table, *players):
    for player in players:
        play(table, WIN, player=player)
    table.new_shoe()
    study()


def lines(casino, query=""):
    return [(each["player"], each["patron"], each["rounds"]) for each in casino.pit.all(f"/ratings?{query}")]


def test_earlier_play_follows_a_link_a_merge_and_a_card_taken_off(casino, table):
    rate(table, "10 01", "a-2", "a-2", "B-3")
    assert lines(casino) == [("10 01", None, 1), ("a-2", None, 2), ("B-3", None, 1)]
    ann, twice = add(casino, "1001", "A-2", "unused"), add(casino, "B-3")
    assert lines(casino) == [("1001", ann, 3), ("B-3", twice, 1)]
    casino.pit.post(f"/patrons/{ann}/merge", {"from": twice})
    assert lines(casino) == lines(casino, f"patron={ann}") == [("1001", ann, 4)]
    assert lines(casino, "player=UNUSED") == [("unused", ann, 4)]
    casino.pit.patch(f"/patrons/{ann}", {"cards": ["B-3"]})
    assert lines(casino) == [("10 01", None, 1), ("a-2", None, 2), ("B-3", ann, 1)]


def test_pages_of_any_size_give_each_person_once(casino, table):
    rate(table, "a", "b", "c", "d", "e", "f", "g", "h i", "hi")
    for player in ("aa", "e", "z"):
        slip = casino.pit.post(f"{table.path}/rating-slips", {"player": player, "average_bet": "10"})
        casino.pit.post(f"/rating-slips/{slip['id']}/close", {})
    first, second = add(casino, "d", "a", "c", "z"), add(casino, "e", "f", "aa")
    whole = lines(casino)
    assert whole[:4] == [("a", first, 3), ("aa", second, 2), ("b", None, 1), ("g", None, 1)]
    assert sorted(whole[4:]) == [("h i", None, 1), ("hi", None, 1)]
    for limit in (1, 2, 3, 6):
        assert lines(casino, f"limit={limit}") == whole


def test_two_cards_in_one_round_are_one_round_at_a_larger_bet(casino, table):
    bets = [{"seat": 1, "amount": 100, "player": "A"}, {"seat": 2, "amount": 50, "player": "B"}]
    casino.pit.post(f"{table.path}/rounds", round_of(TWO_SEATS, bets=bets))
    rate(table)
    add(casino, "A", "B")
    [line] = casino.pit.all("/ratings")
    assert (line["rounds"], line["minutes"], line["average_bet"], line["result"]) == (
        1,
        1,
        "150.00",
        "150.00",
    )
    assert departing_rows() == []


def test_the_page_names_the_patron_and_keeps_to_one(casino, table):
    rate(table, "A", "Stranger")
    ann, browser = add(casino, "A", name="Ann <Lee>"), signed_in(casino.pit)
    page = browser.get("/ratings", {"patron": ann}).text
    assert ("Ann &lt;Lee&gt;" in page, "Stranger" in page, f'value="{ann}"' in page) == (True, False, True)
    assert "Mend the search" in browser.get("/ratings", {"patron": "nobody"}).text


def test_a_bad_shoe_lists_a_patron_once(casino, table):
    play(table, NEW_PACK, player="A"), play(table, LOSS, player="b")
    rate(table)
    ann = add(casino, "A", "B")
    [finding] = casino.auditor.all("/findings?code=factory_order")
    assert casino.auditor.get(f"/findings/{finding['id']}/lead")["touched"] == [
        {"player": "A", "patron": ann, "rounds": 2, "wagered": "200.00", "due": "-200.00"}
    ]


@pytest.mark.parametrize("merged", [False, True])
def test_evidence_from_before_a_link_or_a_merge_counts_once_towards_one_lead(casino, table, merged):
    def leads():
        return casino.auditor.all("/findings?code=one_way_mispays")

    ids = [add(casino, card) for card in ("1001", "B") if merged]
    overpay(table, ["10 01", "B"] * 8)
    if merged:
        casino.pit.post(f"/patrons/{ids[0]}/merge", {"from": ids[1]})
    else:
        add(casino, "1001", "B")
    overpay(table, ["B"])
    assert leads() == []
    overpay(table, ["1001", "B"])
    [lead] = leads()
    assert "Of 19 mispays by dealer D-114 to 1001," in lead["detail"]
    over = KeptWatch.objects.filter(subject__endswith='"over"]')
    assert len([each for each in over if codec.decode(each.state, Watch).looks]) == 1


def test_an_open_lead_under_one_card_stands_for_the_other(casino, table):
    overpay(table, ["A"] * 16)
    KeptWatch.objects.create(
        subject='["one_way_mispays","b","D-114","over"]', state='{"strength":1e6,"looks":9}'
    )
    add(casino, "A", "B")
    overpay(table, ["B"])
    assert [each["player"] for each in casino.auditor.all("/findings?code=one_way_mispays")] == ["A"]
