import pytest
from django.urls import reverse

from tests.page_forms import filled_in
from tests.pages import signed_in


@pytest.fixture
def pit(casino):
    return signed_in(casino.pit)


def seat(table, **more):
    form = {"player": "1001", "seat": 3, "average_bet": "50", **more}
    return table.casino.pit.post(f"{table.path}/rating-slips", form)


def send(client, address, **entries):
    return client.post(address, filled_in(client.get(address)) | entries, follow=True)


def test_a_table_that_logs_no_cards_opens_on_its_seats_and_others_link_to_them(casino, table, pit):
    unlogged = casino.table("BJ02", coverage="none")
    assert 'href="/floor/BJ01/seats"' in pit.get("/floor/BJ01").text
    assert "Seat 7" in pit.get("/floor/BJ02").text
    assert 'id="live"' in pit.get("/floor/BJ02?cards").text
    unlogged.play("TS 9H")
    assert 'id="live"' in pit.get("/floor/BJ02").text


def test_seating_a_barred_patron_says_so_at_once_and_is_recorded_once(casino, pit):
    casino.table(coverage="none")
    patron = casino.pit.post("/patrons", {"name": "Maria Lopez", "cards": ["1001"]})
    casino.pit.patch(f"/patrons/{patron['id']}", {"status": "self_excluded"})
    form = filled_in(pit.get("/floor/BJ01")) | {"player": "1001", "seat": "3", "average_bet": "50"}
    pit.post("/floor/BJ01", form)
    page = pit.post("/floor/BJ01", form, follow=True)
    [message] = page.context["messages"]
    assert (message.level_tag, "is self-excluded" in message.message) == ("error", True)
    assert "Maria Lopez" in page.text
    assert "Maria" not in message.message
    assert len(casino.pit.all("/rating-slips")) == 1


def test_a_stale_page_is_told_why_and_keeps_what_was_typed(casino, pit):
    table = casino.table(coverage="none")
    form = filled_in(pit.get("/floor/BJ01")) | {"player": "2002", "seat": "3", "average_bet": "25"}
    seat(table)
    assert "Seat 3 at BJ01 is taken" in pit.post("/floor/BJ01", form).text
    table.close(10_000)
    page = pit.post("/floor/BJ01", form)
    assert "Table BJ01 is closed" in page.text
    assert filled_in(page)["player"] == "2002"


def test_an_auditor_sees_the_seats_and_fills_none(casino, table):
    auditor, slip = signed_in(casino.auditor), seat(table)
    assert reverse("rating_slip", args=[slip["id"]]) in auditor.get("/floor/BJ01/seats").text
    for address in ("/floor/BJ01", "/floor/BJ01/seats"):
        assert auditor.post(address, {"player": "2002", "average_bet": "25"}).status_code == 403


def test_the_pages_of_a_slip_follow_the_player(casino, table, pit):
    casino.table("BJ02")
    path = f"/rating-slips/{seat(table)['id']}"
    assert "BJ01 (free: 1, 2, 4, 5, 6, 7)" in pit.get(f"{path}/move").text
    assert "Moved: 1001 in seat 1 at BJ02." in send(pit, f"{path}/move", table="BJ02", seat="1").text
    assert "at BJ02 is 1,000." in send(pit, f"{path}/average-bet", average_bet="1,000").text
    assert "Paused: 1001" in send(pit, f"{path}/pause").text
    assert "Playing again: 1001" in send(pit, f"{path}/resume").text
    assert "at an average bet of 75." in send(pit, f"{path}/close", average_bet="75").text
    assert "The whole sitting" in pit.get(path).text
    assert pit.get(f"{path}/pause").status_code == 409
    send(pit, f"{path}/void", reason="Wrong card")
    assert [each["status"] for each in casino.pit.all("/rating-slips")] == ["void", "void"]


def test_a_slip_from_paper_goes_into_a_closed_shift(casino, past, pit):
    past.close(10_000, at="2026-01-05T23:00:00Z")
    paper = {"player": "1001", "average_bet": "50", "at": "2026-01-05T20:30", "closed_at": "2026-01-05T22:00"}
    page = send(pit, f"/tables/BJ01/rating-slip?shift={past.shift['id']}", **paper)
    assert "Entered: 1001 at BJ01, 1 h 30 min at an average bet of 50." in page.text
    assert [line.seconds for line in page.context["lines"]] == [5400]


def test_an_admin_sets_a_tables_pace(casino, table):
    send(signed_in(casino.admin), "/tables/BJ01/change", rounds_per_hour="75")
    assert seat(table)["rounds_per_hour"] == 75


@pytest.mark.parametrize(("last", "offered"), [("none", "none"), ("partial", "full")])
def test_an_opener_offers_no_rounds_where_none_were_logged_last_time(casino, pit, last, offered):
    casino.table(coverage=last).close(10_000)
    assert filled_in(pit.get("/tables/BJ01/open"))["coverage"] == offered


def test_the_seats_show_who_is_kept_with_their_old_minimum_and_the_last_rundowns_win(casino, pit):
    table = casino.table(coverage="none")
    casino.pit.post(f"{table.path}/limits", {"min_bet": "15"})
    slip = seat(table)
    casino.pit.post(f"{table.path}/limits", {"min_bet": "50", "keep": ["1001"]})
    assert "Win at" not in pit.get("/floor/BJ01").text
    casino.pit.post(f"/shifts/{table.shift['id']}/rundowns", {"chips": {"100": 103}})
    page = pit.get("/floor/BJ01").text
    assert "(kept: 1001 on 15)" in page
    assert "+300.00" in page
    assert pit.get(f"/rating-slips/{slip['id']}").context["presets"][:3] == ["15", "25", "50"]


def test_the_patrons_pages_stand_last_in_the_menu_until_there_is_one(casino, pit):
    def labels():
        return [label for label, *_ in pit.get("/floor").context["menu"]()]

    assert labels()[-2:] == ["Patrons", "Cash today"]
    casino.pit.post("/patrons", {"name": "Maria Lopez"})
    assert labels()[4:6] == ["Patrons", "Cash today"]
