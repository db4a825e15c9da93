import gc
import json
import weakref

import pytest
from django.test import Client, RequestFactory
from django.urls import URLResolver, get_resolver, resolve, reverse
from openapi_spec_validator import validate

from casino.api.routing import route
from casino.staff.rights import Right
from tests.client import Api, schema
from tests.notation import LOSS, WIN, events, round_of


def bet(**fields):
    return {"bets": [{"seat": 1, "amount": "10", **fields}]}


@pytest.mark.parametrize(
    ("path", "body", "pointer"),
    [
        ("rounds", {"bet": []}, "/bet"),
        ("rounds", {"bets": [{"seat": 1}]}, "/bets/0/amount"),
        ("rounds", bet(amount="0"), "/bets/0/amount"),
        ("rounds", bet(amount="10.001"), "/bets/0/amount"),
        ("rounds", bet(amount="NaN"), "/bets/0/amount"),
        ("rounds", bet(amount=1e300), "/bets/0/amount"),
        ("rounds", bet(amount="1000000000.01"), "/bets/0/amount"),
        ("rounds", bet(player="a\0b"), "/bets/0/player"),
        ("rounds", {"bets": bet()["bets"] * 2}, "/bets/1/seat"),
        ("rounds", round_of("TS 8X"), "/events/1/card"),
        ("rounds", round_of("dance"), "/events/0/type"),
        ("rounds", round_of("TS " * 501), "/events"),
        ("rounds", bet() | {"at": "2026-12-25T10:00:00"}, "/at"),
        ("rounds", bet() | {"at": "0001-01-01T00:00:00+14:00"}, "/at"),
        ("rounds", {"a\0/b": 1}, "/a\0~1b"),
        ("rounds/batch", {"rounds": [{}] * 1001}, "/rounds"),
        ("shifts", {"chips": {"5": -1}}, "/chips"),
        ("shifts", {"chips": {"five": 1}}, "/chips"),
        ("shifts", {"chips": {"5": 1, "5.00": 1}}, "/chips"),
        ("shifts", {"chips": {"5": 10**30}}, "/chips"),
        ("rounds", b"[]", None),
        ("rounds", b'{"bets": ', None),
        ("rounds", b'{"dealer": "\xff"}', None),
        ("rounds", b'{"dealer": "\\ud800"}', None),
        pytest.param(
            "../../rulesets", b'{"code": "x", "rules": {"decks": ' + b"[" * 100_000, None, id="nested"
        ),
    ],
)
def test_bad_input_is_refused_with_the_field_at_fault(casino, table, path, body, pointer):
    sender, path = (casino.admin, "/rulesets") if "rulesets" in path else (casino.pit, f"{table.path}/{path}")
    assert sender.refused(path, body, key="k") == (400, "invalid", pointer)
    assert len(casino.auditor.all("/refusals")) == 1


def test_a_json_number_is_read_exactly(casino, table):
    body = b'{"bets": [{"seat": 1, "amount": 999999999.99}, {"seat": 2, "amount": 10.1}]}'
    assert [seat["bet"] for seat in casino.pit.post(f"{table.path}/rounds", body)["seats"]] == [
        "999999999.99",
        "10.10",
    ]


def test_a_body_past_four_mebibytes_is_refused(casino, table):
    assert casino.pit.refused(f"{table.path}/rounds", b" " * (4 * 2**20 + 1))[:2] == (413, "too_large")


@pytest.mark.parametrize(
    "query",
    [
        "limit=0",
        "limit=1001",
        "cursor=x",
        "tabel=BJ01",
        "shift=7",
        "dealer=%00",
        "since=2026",
        "gaming_day=9999-12-31",
    ],
)
def test_a_bad_filter_is_refused_and_not_ignored(casino, query):
    assert casino.auditor.refused(f"/rounds?{query}", method="GET") == (
        400,
        "invalid",
        f"/{query.split('=')[0]}",
    )


def test_wrong_paths_and_methods_get_problems_too(casino):
    assert casino.pit.refused("/rounds/", method="GET")[:2] == (404, "not_found")
    assert casino.pit.refused("/tables/NONE/rounds", {})[:2] == (404, "not_found")
    assert casino.pit.refused("/rounds", method="DELETE")[:2] == (405, "method_not_allowed")


def test_paging_skips_and_repeats_nothing_while_rounds_are_added(casino, table):
    for _ in range(5):
        table.play(WIN)
    first = casino.pit.get("/rounds?table=BJ01&limit=2")
    table.play(WIN)
    assert [each["number"] for each in first["results"] + casino.pit.all(first["next"])] == [5, 4, 3, 2, 1]


def test_rounds_are_found_by_player_amount_finding_and_time(casino, table):
    casino.pit.post(
        f"{table.path}/rounds", bet(player="P-1") | {"events": events(WIN), "at": "2026-01-01T10:00:00Z"}
    )
    table.play(f"{LOSS}:1=0", 500)
    for query, number in [
        ("player=P-1", 1),
        ("min_bet=100", 2),
        ("finding=overpaid", 2),
        ("until=2026-01-02T00:00:00Z", 1),
    ]:
        assert [each["number"] for each in casino.auditor.all(f"/rounds?{query}")] == [number]


def test_a_repeat_gets_the_first_status_and_the_thing_as_it_is_now(casino, table):
    path, body = f"{table.path}/rounds", round_of("TS")
    table.send(casino.pit.post(path, body, key="one"), "void")
    reordered = json.dumps(dict(reversed(body.items())), indent=2).encode()
    again = casino.pit.call("POST", path, reordered, key="one")
    assert (again.status_code, again["Idempotent-Replayed"], again.json()["status"]) == (201, "true", "void")
    assert len(casino.pit.all("/rounds")) == 1


def test_a_key_belongs_to_one_request_of_one_account(casino, table):
    path = f"{table.path}/rounds"
    assert casino.pit.refused(path, round_of("settle"), key="one")[0] == 422
    casino.pit.post(path, round_of(WIN), key="one")
    for other_path, body in [(path, round_of(LOSS)), (path, b"{"), (f"{table.path}/shoes", {})]:
        assert casino.pit.refused(other_path, body, key="one")[:2] == (422, "key_reused")
    assert casino.device.post(path, round_of(WIN), key="one")["number"] == 2


def test_a_repeated_batch_answers_its_rounds_in_order(casino, table):
    request = f"{table.path}/rounds/batch", {"rounds": [round_of(WIN), round_of(LOSS), round_of("")]}
    assert casino.pit.post(*request, key="one") == casino.pit.post(*request, key="one")


def test_bad_keys_are_throttled_and_good_ones_are_not(casino, monkeypatch):
    monkeypatch.setattr("casino.staff.throttles.time.time", lambda: 6015.0)
    answers = [Api("pb_guess").call("GET", "/me") for _ in range(21)]
    assert [each.status_code for each in answers] == [401] * 20 + [429]
    assert (answers[0]["WWW-Authenticate"], answers[-1]["Retry-After"]) == ("Bearer", "45")
    assert casino.pit.get("/me")["role"] == "pit"


def test_a_rate_limit_holds_each_key_on_its_own(casino, settings, monkeypatch):
    monkeypatch.setattr("casino.staff.throttles.time.time", lambda: 6015.0)
    settings.KEY_RATE_LIMIT = 2
    statuses = [each.call("GET", "/me").status_code for each in [casino.pit] * 3 + [casino.device]]
    assert statuses == [200, 200, 429, 200]


def test_the_schema_is_valid_openapi_and_its_page_needs_no_other_host():
    validate(schema())
    page = Client().get("/api/v1/docs").content.decode()
    assert "swagger-ui-bundle.js" in page
    assert "//" not in page


def test_a_request_is_freed_without_the_garbage_collector(casino, table):
    path = f"/api/v1{table.path}/rounds"
    request = RequestFactory().post(
        path, round_of(WIN), "application/json", headers={"Authorization": f"Bearer {casino.pit.key}"}
    )
    found, alive = resolve(path), weakref.ref(request)
    gc.disable()
    try:
        assert found.func(request, **found.kwargs).status_code == 201
        del request
        assert alive() is None
    finally:
        gc.enable()


def test_every_address_has_a_name():
    def unnamed(patterns):
        for each in patterns:
            if isinstance(each, URLResolver):
                yield from unnamed(each.url_patterns)
            elif not each.name:
                yield str(each.pattern)

    assert list(unnamed(get_resolver().url_patterns)) == []
    assert reverse("api:change_table", args=["BJ01"]) == "/api/v1/tables/BJ01"


@pytest.mark.parametrize(
    "content_type", ["", "text/plain", "application/x-www-form-urlencoded", "multipart/form-data"]
)
def test_a_body_is_json_whatever_its_headers_say(casino, table, content_type):
    answer = casino.pit.client.generic(
        "POST",
        f"/api/v1{table.path}/rounds",
        json.dumps(round_of(WIN)),
        content_type,
        headers={"Accept": "text/html"},
    )
    assert (answer.status_code, answer["Content-Type"], answer.json()["status"]) == (
        201,
        "application/json",
        "settled",
    )


def test_a_denied_request_counts_towards_the_rate_limit(casino, settings, monkeypatch):
    monkeypatch.setattr("casino.staff.throttles.time.time", lambda: 6015.0)
    settings.KEY_RATE_LIMIT = 2
    assert [casino.pit.call("GET", "/refusals").status_code for _ in range(3)] == [403, 403, 429]


def test_a_post_that_could_not_be_repeated_is_refused_when_it_is_declared():
    def count_seats(actor) -> dict[str, int]: ...

    with pytest.raises(TypeError, match="POST /seats must return a model"):
        route("POST", "/seats", Right.AUDIT)(count_seats)
