import html
import re

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.html import strip_tags

from tables.models import RatingSlip, RuleSet, Shift
from tests.notation import LOSS
from tests.page_forms import filled_in
from tests.pages import signed_in
from tests.tables.books.test_rundowns import WHY, at, listed, run_down


def words(page):
    return " ".join(strip_tags(page.text).split())


def shift_page(table):
    return signed_in(table.casino.auditor).get(f"/shifts/{table.shift['id']}")


def hours(table):
    return re.findall(r"The tray went (.*?) Rounds of these hours", words(shift_page(table)))


def rounds_of_the_hours(table):
    links = re.findall(r'href="([^"]*)">Rounds of these hours', shift_page(table).text)
    client = signed_in(table.casino.auditor)
    return [[each.number for each in client.get(html.unescape(link)).context["rows"]] for link in links]


def test_the_form_hides_the_expected_figure_and_counts_a_double_tap_once(casino, table):
    table.buy_in("1234"), table.slip("fill", 5, signers=[])
    client, address = signed_in(casino.pit), f"/shifts/{table.shift['id']}/rundown"
    form = client.get(address)
    assert "Fill 1 is not fully signed" in words(form)
    assert not re.search(r"8,?766|10,?000\.00", form.text)
    assert not any(value for name, value in filled_in(form).items() if name.startswith("chips"))
    typed = filled_in(form) | {"chips:100": "87"}
    client.post(address, typed)
    said = words(client.post(address, typed, follow=True))
    assert (
        "The win so far is \N{MINUS SIGN}66.00. The tray is 66.00 short. Fill 1 was not fully signed." in said
    )
    [rundown] = listed(table)
    assert "Voided by" in words(client.post(f"/rundowns/{rundown['id']}/void", WHY, follow=True))


def test_a_form_that_was_opened_before_a_roll_records_nothing(casino, table):
    table.close(10000, roll=True)
    page = signed_in(casino.pit).post(f"/shifts/{table.shift['id']}/rundown", {"chips:100": "87"})
    assert "This shift is closed" in page.text
    assert (filled_in(page)["chips:100"], listed(table)) == ("87", [])


def test_the_shifts_page_says_between_which_counts_each_variance_arose(casino, past):
    casino.admin.patch("/house", {"time_zone": "Europe/Berlin"})
    casino.pit.post(f"/shifts/{past.shift['id']}/dealers", {"dealer": "D-200", **at("22:00")})
    for time in ("20:30", "21:30", "22:30", "23:10"):
        past.play(LOSS, **at(time))
    for time, tray in (("21:00", 10005), ("22:00", 10015), ("23:00", 9525)):
        run_down(past, tray, **at(time))
    casino.pit.post(f"/rundowns/{run_down(past, 100, **at('21:40'))['id']}/void", WHY)
    past.close(9575, **at("23:30"))
    assert hours(past) == [
        "5.00 short between the opener at 21:00:00 and the rundown at 22:00:00, with D-114 dealing.",
        "500.00 short between the rundown at 23:00:00 and the rundown at 00:00:00, with D-200 dealing.",
        "40.00 over between the rundown at 00:00:00 and the closer at 00:30:00, with D-200 dealing.",
    ]
    assert rounds_of_the_hours(past) == [[1], [3], [4]]
    [finding] = casino.auditor.all("/findings?code=tray_variance")
    page = signed_in(casino.auditor).get(f"/findings/{finding['id']}")
    assert f"/shifts/{past.shift['id']}#rundowns" in page.text


def test_a_late_buy_in_clears_its_hour_and_the_first_answer_stays_on_the_page(past):
    run_down(past, 9500, **at("21:00"))
    past.buy_in("500", **at("20:30"))
    assert hours(past) == []
    assert "No variance has arisen" in words(shift_page(past))
    assert "500.00 when entered" in words(shift_page(past))


def test_a_paper_without_its_time_is_suspected_where_two_hours_cancel(table):
    run_down(table, 9500)
    table.buy_in("500"), table.close(9500)
    assert ["without its time" in each for each in hours(table)] == [True, True]


def test_chips_on_their_way_send_nobody_to_an_hour_of_video(casino, table):
    fill = table.slip("fill", 5000, signers=["cage", "security"])
    run_down(table, 15000)
    [doubted] = hours(table)
    assert "Fill 1 was not fully signed" in doubted
    casino.dealer.post(f"/slips/{fill['id']}/signatures", {})
    run_down(table, 15000)
    assert hours(table) == []


def test_a_round_in_play_at_a_rundown_is_among_those_of_the_next_hours(table):
    table.play(LOSS)
    round_ = table.play("TS 9H 7D KC")
    run_down(table, 10010)
    table.send(round_, "stand:1 settle"), table.close(9000)
    assert rounds_of_the_hours(table) == [[2]]


def seat(table, player, status):
    shift = Shift.objects.get(id=table.shift["id"])
    RatingSlip.objects.create(
        table=shift.table,
        shift=shift,
        gaming_day=shift.gaming_day,
        opened_at=shift.opened_at,
        ruleset=RuleSet.objects.first(),
        rounds_per_hour=60,
        average_bet=5000,
        played=[],
        player=player,
        status=status,
    )


def test_the_floor_takes_the_win_of_a_table_without_cards_from_its_last_rundown(casino, table):
    unlogged, client = casino.table("BJ02", coverage="none"), signed_in(casino.pit)
    assert "No rundown yet 0 seated" in words(client.get("/floor"))
    table.play(LOSS, 70), run_down(table, 10060)
    typo = unlogged.buy_in("50")
    run_down(unlogged, 9000), run_down(unlogged, 9800)
    casino.pit.post(f"/rundowns/{run_down(unlogged, 1)['id']}/void", WHY)
    unlogged.buy_in("1000"), unlogged.slip("fill", 2000)
    casino.pit.post(f"/exchanges/{typo['id']}/correct", WHY | {"amount": "500"})
    for number, status in enumerate(("open", "open", "paused", "closed")):
        seat(unlogged, f"P-{number}", status)
    page = words(client.get("/floor"))
    assert "Win so far+370.00" in page
    assert "Win+70.00 Rundown 0 minutes ago: win +60.00" in page
    assert "Tray9,800.00 Drop1,500.00 Win+300.00 Rundown 0 minutes ago 2 seated, 1 paused" in page
    assert "P-3" in shift_page(unlogged).text


def test_rundowns_cost_the_floor_the_same_queries_for_any_number_of_tables(casino):
    client, counts = signed_in(casino.auditor), set()
    for number in range(3):
        table = casino.table(f"T{number}", coverage="none")
        run_down(table, 9000), table.buy_in("100"), table.slip("fill", 5, signers=[])
        with CaptureQueriesContext(connection) as queries:
            client.get("/floor")
        counts.add(len(queries))
    assert len(counts) == 1
