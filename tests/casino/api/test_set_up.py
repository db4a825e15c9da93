import pytest

from tests.fixtures import OPENER


@pytest.mark.parametrize(
    ("form", "pointer"),
    [
        ({"preset": "roulette"}, "/preset"),
        ({"rules": {"decks": 9}}, "/rules/decks"),
        ({"rules": {"natural_pays": "3:0"}}, "/rules/natural_pays"),
        ({"rules": {"jokers": True}}, "/rules/jokers"),
        ({"preset": "double_exposure", "rules": {"insurance": True}}, "/rules/insurance"),
        ({"code": "a/b"}, "/code"),
    ],
)
def test_a_rule_set_that_cannot_be_is_refused(casino, form, pointer):
    assert casino.admin.refused("/rulesets", {"code": "strip"} | form) == (400, "invalid", pointer)


def test_every_version_of_a_rule_set_stays_readable(casino):
    for decks in (6, 8):
        casino.admin.post("/rulesets", {"code": "strip", "rules": {"decks": decks}})
    assert casino.pit.get("/rulesets/strip")["rules"]["decks"] == 8
    assert casino.pit.get("/rulesets/strip/versions/1")["rules"]["decks"] == 6


def test_a_table_needs_a_free_code_a_rule_set_and_sound_limits(casino, table):
    form = {"code": "BJ02", "ruleset": "BJ01"}
    assert casino.admin.refused("/tables", form | {"code": "bj01"}) == (409, "already_exists", "/code")
    assert casino.admin.refused("/tables", form | {"ruleset": "none"}) == (400, "invalid", "/ruleset")
    assert casino.admin.refused("/tables", form | {"min_bet": 9, "max_bet": 8}) == (
        400,
        "invalid",
        "/max_bet",
    )


def test_a_table_retires_between_shifts_and_keeps_its_history(casino, table):
    assert casino.admin.refused(table.path, {"retired": True}, method="PATCH")[:2] == (409, "shift_open")
    assert casino.admin.patch(table.path, {"max_bet": "100"})["shift"] == table.shift["id"]
    table.close(10000)
    casino.admin.patch(table.path, {"retired": True})
    assert casino.pit.refused(f"{table.path}/shifts", {"chips": OPENER})[:2] == (409, "table_retired")
    history = casino.auditor.all(f"{table.path}/history?order=oldest")
    assert [(each["max_bet"], each["retired"]) for each in history] == [
        ("5000.00", False),
        ("100.00", False),
        ("100.00", True),
    ]


def test_the_houses_settings_are_checked_and_journalled(casino):
    for name, value in {
        "time_zone": "../etc",
        "day_starts_at": "25:00",
        "currency": "usd",
        "tray_threshold": -1,
    }.items():
        assert casino.admin.refused("/house", {name: value}, method="PATCH") == (400, "invalid", f"/{name}")
    assert casino.admin.patch("/house", {"day_starts_at": "04:30"})["day_starts_at"] == "04:30"
    records = [each["record"] for each in casino.auditor.all("/house/journal") if each["kind"] == "settings"]
    assert [(each["data"]["day_starts_at"], each["by"]["role"]) for each in records] == [
        ("06:00", None),
        ("04:30", "admin"),
    ]
