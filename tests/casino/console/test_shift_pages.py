from tests.notation import LOSS
from tests.pages import signed_in


def look(api, table):
    return signed_in(api).get(f"/shifts/{table.shift['id']}")


def bars(response):
    return {bar.label: bar.cents for bar in response.context["chart"].bars}


def test_the_waterfall_leads_from_due_to_counted(casino, table):
    table.buy_in("500")
    table.play(LOSS, 100)
    table.send(table.play(LOSS), "ruling:1=0")
    table.play("TS 9H KD 8C stand:1 settle:1=35")
    assert list(bars(look(casino.auditor, table)).values())[-3:] == [None, None, None]
    table.close(10_000 - 500 + 65 - 30)
    table.count("505")
    response = look(casino.auditor, table)
    assert bars(response) == {
        "By the rules": 100_00,
        "Rulings": -10_00,
        "Due": 90_00,
        "Mispays": -25_00,
        "Paid": 65_00,
        "Tray": -30_00,
        "Drop": 5_00,
        "Counted": 40_00,
    }
    chart = response.context["chart"]
    *_, paid, tray, drop, counted = chart.bars
    assert (tray.y, drop.level, counted.y + counted.height) == (paid.level, counted.level, chart.zero)


def test_unrecorded_play_takes_the_place_of_the_tray_variance(casino, table):
    table.close(9_000, coverage="none")
    shown = bars(look(casino.auditor, table))
    assert shown["Unrecorded"] == -1_000_00
    assert "Tray" not in shown


def test_only_auditors_see_the_counters_figures_and_only_the_pit_corrects(casino, table):
    table.buy_in("500")
    table.close(9_500)
    casino.counters[0].post(f"/shifts/{table.shift['id']}/counts", {"cash": "487.65"})
    auditor, pit = look(casino.auditor, table).text, look(casino.pit, table).text
    assert "487.65" in auditor
    assert "487.65" not in pit
    for link in ("Correct the opener", "Correct the closer", "Countersign the closer", ">Reverse<"):
        assert (link in pit, link in auditor) == (True, False)
    assert look(casino.counters[0], table).status_code == 403
