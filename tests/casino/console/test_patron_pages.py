"""The patrons' pages, and what the picker asks."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from casino.audit.models import Refusal
from tables.models import Finding
from tests.notation import WIN
from tests.page_forms import filled_in
from tests.pages import signed_in


@pytest.fixture
def pit(casino):
    return signed_in(casino.pit)


@pytest.fixture
def maria(casino):
    return add(casino, "Maria Lopez", "1001", "2002")


def add(casino, name, *cards, **more):
    """Its address in the console is the same as in the API."""
    return "/patrons/" + casino.pit.post("/patrons", {"name": name, "cards": list(cards), **more})["id"]


def send(client, address, shown, **entries):
    return client.post(address, filled_in(shown) | entries, follow=True)


def submit(client, address, **entries):
    return send(client, address, client.get(address), **entries)


def say_yes(client, address, asked):
    return send(client, address, asked, sure=re.findall(r'name="sure" value="(\w+)"', asked.text))


def test_a_search_takes_a_name_only_from_the_body(casino, pit, maria):
    casino.pit.patch(add(casino, "Wei Chen", "3003"), {"status": "barred"})

    def names(response):
        return re.findall(r'class="pick"[^>]*>([^<]*)', response.text)

    assert names(pit.post("/patrons", {"q": "lop"})) == ["Maria Lopez"]
    assert names(pit.get("/patrons?q=lop")) == ["Wei Chen", "Maria Lopez"]
    assert names(pit.get("/patrons?status=barred")) == ["Wei Chen"]


def test_adding_warns_of_a_namesake_and_leads_to_the_holder_of_a_card(casino, pit, maria):
    taken = submit(pit, "/patrons/new", name="Wei Chen", cards="7\r\n20 02")
    assert "is another patron" in taken.text
    assert f'href="{maria}"' in taken.text
    assert "Wei" not in str(list(Refusal.objects.values()))
    asked = submit(pit, "/patrons/new", name="LÓPEZ, maria", cards="4004")
    assert f'href="{maria}"' in asked.text
    assert len(casino.pit.all("/patrons")) == 1
    assert "The patron is added." in say_yes(pit, "/patrons/new", asked).text
    assert "The patron is added." in submit(pit, "/patrons/new", name="Maria Lope").text
    assert "nothing can be erased" in submit(pit, "/patrons/new", name="Ana Ruiz", cards="ana ruiz").text


def test_a_stale_tab_drops_no_card_and_brings_back_no_erased_name(casino, pit, maria):
    address = f"{maria}/change"
    stale = pit.get(address)
    casino.cage.patch(maria, {"cards": ["1001", "2002", "3003"]})
    send(pit, address, stale, cards="4004", take_off="2002")
    assert casino.pit.get(maria)["cards"] == ["1001", "3003", "4004"]
    stale = pit.get(address)
    casino.cage.post(f"{maria}/erase")
    overtaken = send(pit, address, stale, cards="5005")
    assert "Not recorded yet" in overtaken.text
    send(pit, address, overtaken)
    assert (casino.pit.get(maria)["name"], casino.pit.get(maria)["cards"][-1]) == (None, "5005")


def test_a_bar_is_set_and_lifted_but_not_from_a_stale_tab(casino, pit, maria):
    address = f"{maria}/status"
    stale = pit.get(address)
    assert "is past" in submit(pit, address, status="barred", until="2020-01-01").text
    assert "Asked to" in submit(pit, address, status="self_excluded", reason="Asked to").text
    assert "Not recorded yet" in send(pit, address, stale).text
    asked = submit(pit, address, status="active")
    assert casino.pit.get(maria)["status"] == "self_excluded"
    assert "Active again." in say_yes(pit, address, asked).text
    assert casino.pit.get(maria)["reason"] is None


def test_a_merge_shows_what_will_hold_and_asks_again_if_that_changes(casino, pit, maria):
    double = add(casino, "Lopez Maria", "3003")
    address = f"{maria}/merge/{double.rpartition('/')[2]}"
    assert f'href="{address}"' in pit.get(f"{maria}/merge").text
    shown = pit.get(address)
    assert "1001, 2002, 3003" in shown.text
    casino.cage.patch(double, {"status": "barred"})
    again = send(pit, address, shown)
    assert "was Active, is now <b>Barred</b>" in again.text
    send(pit, address, again)
    assert "is recorded once" in send(pit, address, again).text
    assert casino.pit.get(maria)["status"] == "barred"
    assert pit.get(double)["Location"] == maria


def test_erasing_asks_first(casino, pit, maria):
    asked = submit(pit, f"{maria}/erase")
    assert casino.pit.get(maria)["name"] == "Maria Lopez"
    erased = say_yes(pit, f"{maria}/erase", asked).text
    assert "Personal details erased." in erased
    assert "Maria" not in erased


def test_a_browser_is_given_no_personal_detail_to_keep(casino, pit, maria):
    merge = f"{maria}/merge/{add(casino, 'Wei Chen').rpartition('/')[2]}"
    for address in ("/patrons/new", maria, f"{maria}/change", f"{maria}/status", merge):
        page = pit.get(address).text
        fields = re.findall(r'<(?:input|textarea)[^>]* name="(?!csrf|once)[^>]*>', page)
        assert [each for each in fields if "data-unkept" not in each] == []
        assert not re.search("<title>[^<]*Maria", page)


def test_each_role_sees_its_own_parts_of_a_patrons_page(casino, table, maria):
    table.buy_in("123", player="1001")
    table.buy_in("500", player="20 02", tender="marker")
    table.buy_in("987", player="3003")
    casino.cage.post("/cage/redemptions", {"amount": "45", "player": "2002"})
    for script in (f"{WIN}:1=5", f"{WIN}:1=50"):
        table.play(script, bets=[{"seat": 1, "amount": "10", "player": "2002"}])
    Finding.objects.filter(code="overpaid").update(confidential=True)
    pages = {role: signed_in(getattr(casino, role)).get(maria) for role in ("pit", "cage", "auditor")}

    def who_sees(text):
        return [role for role, page in pages.items() if text in page.text]

    assert who_sees("123.00") == who_sees("No. 1") == who_sees("Card 2002 linked.") == list(pages)
    assert who_sees("987.00") == []
    assert who_sees("Underpaid") == who_sees("<h2>Ratings") == ["pit", "auditor"]
    assert who_sees("Overpaid") == ["auditor"]
    assert who_sees(f"{maria}/erase") == ["pit", "cage"]
    for role, rounds in (("pit", 2), ("cage", 0)):
        [visit] = pages[role].context["visits"]
        assert (visit.places, visit.rounds) == (["BJ01", "the cage"], rounds)
        assert (visit.cash_in, visit.cash_out) == (12300, 4500)
    assert signed_in(casino.hire("dealer")).get(maria).status_code == 403


def test_a_long_history_is_cut_and_leads_to_the_rest(casino, pit, maria):
    for card in range(11):
        casino.pit.patch(maria, {"cards": [str(card)]})
    steps = [step.what for step in pit.get(maria).context["history"]]
    assert (len(steps), steps[-1]) == (10, "Card 1 linked. Card 0 taken off.")
    assert "Added. Card 1001 linked." in pit.get(f"{maria}/history").text
    assert "123.00" not in pit.get(f"{maria}/cash").text


def test_a_player_leads_to_the_patron_at_no_cost_to_the_list(casino, table, pit, maria):
    table.play(f"{WIN}:1=5", bets=[{"seat": 1, "amount": "10", "player": "20 02"}])
    with CaptureQueriesContext(connection) as queries:
        [link] = re.findall(r'class="to-patron" href="([^"]*)', pit.get("/rounds").text)
    assert not any("cardlink" in each["sql"] for each in queries)
    assert pit.get(link)["Location"] == maria
    assert 'href="/patrons/new?card=3003"' in pit.get("/patrons/card?card=3003").text


@pytest.mark.parametrize(
    ("typed", "cards", "holder", "is_name"),
    [
        ("20", ["2002"], None, False),
        (" 20 02", ["2002"], "Maria Lopez", False),
        ("mar", ["1001"], None, False),
        ("lopez maria", ["1001"], None, True),
        ("\0" + "9" * 500, [], None, False),
    ],
    ids=["start", "card", "letters", "name", "junk"],
)
def test_the_picker_is_told_what_was_typed(pit, maria, typed, cards, holder, is_name):
    answer = pit.post("/patrons/matches", {"typed": typed}).json()
    assert [each["card"] for each in answer["matches"]] == cards
    assert (answer["holder"] and answer["holder"]["name"], answer["is_name"]) == (holder, is_name)


def test_a_card_is_made_up_once_for_a_patron_who_has_none(casino, pit):
    address = "/patrons/new/in-place"
    shown = pit.get(address)
    first, repeat = (send(pit, address, shown, name="Wei Chen").json() for _ in range(2))
    assert [each["cards"] for each in casino.pit.all("/patrons")] == [[first["card"]]] == [[repeat["card"]]]
    cardless = add(casino, "Ana Ruiz")
    [given] = {pit.post(f"{cardless}/card").json()["card"] for _ in range(2)}
    assert casino.pit.get(cardless)["cards"] == [given]


def test_only_those_who_read_patrons_get_the_picker_and_only_keepers_may_add(casino):
    scripts = {
        role: re.findall('<script id="picker"[^>]*>', signed_in(casino.hire(role)).get("/tables").text)
        for role in ("cage", "auditor", "dealer")
    }
    assert {role: ["data-add" in each for each in found] for role, found in scripts.items()} == {
        "cage": [True],
        "auditor": [False],
        "dealer": [],
    }
