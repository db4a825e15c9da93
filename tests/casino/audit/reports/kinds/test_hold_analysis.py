from datetime import date
from math import sqrt

import pytest

from casino.audit.protection.following import follow_journals
from tables.protection import hold
from tests.casino.audit.reports.month_end import assert_month_end_agrees
from tests.casino.audit.reports.paperwork import last_laid_out, pick, run
from tests.notation import LOSS, WIN

MARCH = {"from_day": "2026-03-01", "to_day": "2026-03-31"}
JUDGED = ("hold", "departure", "flagged", "chance", "why")


@pytest.fixture
def closed(casino):
    casino.admin.patch("/house", {"time_zone": "UTC"})
    return casino.table(opened=False)


def deal(table, day, *, drop, win, rounds=(), **opener):
    """A counted shift. What its rounds of 100 do not give of `win` is missing from the tray, or unrecorded."""
    table.open({"1": 50_000}, at=f"{day}T20:00:00Z", **{"coverage": "full" if rounds else "none"} | opener)
    if drop:
        table.buy_in(drop)
    for script in rounds:
        table.play(script, 100)
    table.close(50_000 - drop + win), table.count(drop)


def tables_of(casino, **days):
    [month] = run(casino, "hold_analysis", **days)["months"]
    return month["tables"]


def test_a_month_is_held_against_just_the_twelve_before_it(casino, closed):
    for day, win in {"2025-02-28": 900, "2025-03-01": 100, "2026-02-28": 200, "2026-03-09": 110}.items():
        deal(closed, day, drop=1000, win=win)
    [line] = tables_of(casino, **MARCH)
    assert pick(line, "drop", "win", "hold", "flagged") == ("1000.00", "110.00", 11.0, True)
    assert pick(line["history"], "months", "drop", "win") == (2, "2000.00", "300.00")
    assert pick(line["history"], *JUDGED) == (15.0, -4.0, True, "cannot_tell", "no_recorded_play")
    assert pick(line["theoretical"], "win", *JUDGED) == (
        None,
        None,
        None,
        False,
        "cannot_tell",
        "no_recorded_play",
    )
    assert [row[-1] for row in last_laid_out()["Flagged"].rows] == ["Cannot be told: no recorded play"] * 3

    casino.admin.patch("/house", {"hold_threshold": 4})
    assert not tables_of(casino, **MARCH)[0]["flagged"]
    months = run(casino, "hold_analysis", from_day="2025-03-01", to_day="2026-02-28")["months"]
    assert [each["total"]["history"]["hold"] for each in months] == [90.0, 50.0]


def test_part_months_a_change_of_game_and_no_drop(casino, closed):
    deal(closed, "2026-02-09", drop=1000, win=300)
    deal(closed, "2026-02-10", drop=1000, win=100)
    deal(closed, "2026-03-02", drop=0, win=-40)
    casino.admin.post("/rulesets", {"code": "FREE", "preset": "free_bet"})
    casino.admin.patch(closed.path, {"ruleset": "FREE"})
    deal(closed, "2026-03-03", drop=500, win=90)
    february, march = run(casino, "hold_analysis", from_day="2026-02-10", to_day="2026-03-31")["months"]
    assert pick(february, "from_day", "to_day", "part") == ("2026-02-10", "2026-02-28", True)
    assert (february["total"]["hold"], march["part"]) == (10.0, False)
    assert [
        (each["game"], each["hold"], *pick(each["history"], "hold", "why")) for each in march["tables"]
    ] == [
        ("BJ01", None, 20.0, "no_drop"),
        ("FREE", 18.0, None, "no_history"),
    ]
    assert (march["total"]["hold"], march["total"]["history"]["departure"]) == (10.0, -10.0)
    assert_month_end_agrees(casino, date(2026, 3, 1), date(2026, 3, 3))
    casino.table("BJ02", opened=False)
    assert run(casino, "hold_analysis", table="BJ02", **MARCH)["months"] == []


def test_the_margin_comes_from_the_rounds_and_a_shortage_is_never_luck(casino, closed, monkeypatch):
    deal(closed, "2026-02-09", drop=4000, win=400)
    deal(closed, "2026-03-02", drop=1000, win=0, rounds=[WIN, LOSS] * 2)
    assert tables_of(casino, **MARCH)[0]["history"]["why"] == "little_recorded_play"

    monkeypatch.setattr(hold, "FEWEST_ROUNDS", 4)
    [line] = tables_of(casino, **MARCH)
    spread = sqrt(4 * 1.3) * 100
    assert pick(line["history"], *JUDGED) == (10.0, -10.0, True, "explains", None)
    assert line["history"]["margin"] == round(1.96 * spread * sqrt(1 + 1 / 4) / 10, 1)
    assert pick(line["theoretical"], "win", "margin") == ("1.61", round(1.96 * spread / 10, 1))
    follow_journals(60)
    assert tables_of(casino, **MARCH) == [line]

    deal(closed, "2026-03-03", drop=1000, win=-100, rounds=[WIN, LOSS])
    [line] = tables_of(casino, **MARCH)
    assert pick(line, "variances", "recorded") == ("-100.00", 100)
    assert pick(line["theoretical"], "flagged", "chance", "why") == (True, "does_not_explain", "variances")

    deal(closed, "2026-03-04", drop=1000, win=0, rounds=[WIN, LOSS], coverage="partial")
    [line] = tables_of(casino, **MARCH)
    assert (line["recorded"], line["history"]["why"]) == (66, "little_recorded_play")
