"""The pit's limits and barred patrons, on the pit's pages."""

import pytest
from django.urls import reverse
from django.utils.html import strip_tags

from tests.casino.console.test_whole_rounds import as_filled_in
from tests.notation import WIN
from tests.page_forms import field_names, filled_in
from tests.pages import signed_in
from tests.tables.rounds.test_barred_bets import bets, patron
from tests.tables.rounds.test_limits import set_limits

PAGE = "/tables/BJ01/limits"


@pytest.fixture
def pit(casino):
    return signed_in(casino.pit)


def offered(page, name):
    return [label for _, label in page.context["form"].fields[name].choices]


def test_the_players_at_the_table_are_offered_once_and_kept(casino, table, pit):
    patron(casino, "1001", "2002")
    table.play("void", bets=bets("2002", "<b>Bo</b>", None))
    for seat, player in ((5, "1001"), (6, "Cy")):
        casino.pit.post(f"{table.path}/rating-slips", {"player": player, "seat": seat, "average_bet": "10"})
    page = pit.get(PAGE)
    assert offered(page, "keep") == ["Seat 1: Ana Lima (2002)", "Seat 2: <b>Bo</b>", "Seat 6: Cy"]
    assert "<b>Bo" not in page.text
    typed = filled_in(page) | {"min_bet": "25", "keep": ["2002"], "other": "Di"}
    pit.post(PAGE, typed)
    shown = pit.post(PAGE, typed, follow=True).text  # a double tap
    assert "BJ01 takes bets from 25 to 5,000. Kept: 2002 on 5, Di on 5." in shown
    assert "(kept: 2002 on 5, Di on 5)" in shown
    assert len(casino.pit.all(f"{table.path}/history")) == 2

    page = pit.get(PAGE)
    assert offered(page, "keep") == ["Seat 2: <b>Bo</b>", "Seat 6: Cy"]
    assert offered(page, "take_off") == ["Ana Lima (2002), on 5", "Di, on 5"]
    pit.post(PAGE, filled_in(page) | {"take_off": ["2002"]})
    assert set_limits(table) == {"Di": "5.00"}


def test_a_stale_page_undoes_nothing_and_keeps_who_was_ticked(casino, table, pit):
    table.play(WIN, bets=bets("Ana"))
    typed = filled_in(pit.get(PAGE)) | {"max_bet": "900", "keep": ["Ana"]}
    table.play(WIN, bets=bets("Bo"))
    set_limits(table, min_bet="25", keep=["Bo"])
    again = pit.post(PAGE, typed)
    assert "Minimum bet: was 5, is now 25." in strip_tags(again.text)
    assert "from 25 to 900. Kept: Ana on 5, Bo on 5." in pit.post(PAGE, filled_in(again), follow=True).text


def test_the_page_says_when_a_player_could_not_be_kept(table, pit):
    typed = filled_in(pit.get(PAGE)) | {"min_bet": "2", "other": "Ana"}
    assert "Not kept: Ana. This shift has had no lower minimum." in pit.post(PAGE, typed, follow=True).text
    typed = filled_in(pit.get(PAGE)) | {"min_bet": "25", "other": "Ana"}
    table.close(10000)
    assert "BJ01 is closed, and players are kept for a shift." in pit.post(PAGE, typed).text
    assert "other" not in field_names(pit.get(PAGE))


def test_another_tablet_learns_of_new_limits(table, pit):
    seen = pit.get("/floor/BJ01").context["now"]["seen"]
    set_limits(table, min_bet="25")
    assert "25\N{EN DASH}5,000" in pit.get(f"/floor/BJ01/now?seen={seen}").text


def test_a_kept_players_round_is_shown_and_previewed_as_it_was_judged(table, pit):
    set_limits(table, min_bet="25", keep=["Ana"])
    round_ = table.play(WIN, bets=bets("Ana"))
    assert "Kept Ana on 5" in strip_tags(pit.get(f"/rounds/{round_['id']}").text.replace("</dt>", " "))
    preview = reverse("preview_again", args=[round_["id"]])
    assert "minimum" not in pit.post(preview, as_filled_in(round_)).text
    assert "minimum of 25.00" in pit.post(preview, as_filled_in(round_) | {"1-player": "Bo"}).text


def test_a_barred_patron_is_pointed_out_at_every_round(casino, table, pit):
    patron(casino, "1001", status="self_excluded")
    notice = "Seat 1: The patron with card 1001 is self-excluded."
    for _ in range(2):
        table.play(WIN, bets=bets("1001"))
        assert notice in pit.get("/floor/BJ01").text
    round_ = table.play(WIN, bets=bets("Bo"))
    assert "self-excluded" not in pit.get("/floor/BJ01").text
    typed = as_filled_in(round_) | {"1-player": "1001"}
    assert notice in pit.post(reverse("preview_again", args=[round_["id"]]), typed).text
    assert notice in pit.post(reverse("enter_again", args=[round_["id"]]), typed, follow=True).text


def test_a_back_bettor_can_be_kept_and_a_tip_needs_no_keeping(table, pit):
    riders = [{"kind": "back", "amount": "5", "player": "Bo"}, {"kind": "tip", "amount": "1", "player": "Cy"}]
    table.play(WIN, bets=[{"seat": 1, "amount": "25", "player": "Ana", "riders": riders}])
    page = pit.get(PAGE)
    assert offered(page, "keep") == ["Seat 1: Ana", "Behind seat 1: Bo"]
    pit.post(PAGE, filled_in(page) | {"min_bet": "25", "keep": ["Bo"]})
    assert table.play(WIN, bets=[{"seat": 1, "amount": "25", "riders": riders}])["findings"] == []
