"""Rows that a stuck transaction holds, against the real web server."""

import subprocess
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial

import pytest
from playwright.sync_api import expect

from casino.lock_waits import LONGEST_SECONDS
from tests.casino.operations.served import hidden_fields
from tests.notation import WIN, events, round_of
from tests.stack import wait_until

TABLE = "SELECT FROM tables_table WHERE code = %s FOR UPDATE"
WAITING = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock'"


@pytest.fixture
def pool():
    with ThreadPoolExecutor(50) as threads:
        yield threads


def post(served, path, body=None, key=None):
    return partial(served.pit.http.post, path, json=body, headers={"Idempotency-Key": key} if key else {})


def turned_away(served, pool, requests):
    """The answers to requests sent together, all 503. Another table has played before any of them came."""
    waiting = [pool.submit(each) for each in requests]
    wait_until(lambda: served.one(WAITING))
    served.play_elsewhere()
    assert not any(each.done() for each in waiting)
    assert not wait(waiting, timeout=5 * LONGEST_SECONDS).not_done
    answers = [each.result() for each in waiting]
    assert {(each.status_code, each.headers.get("Retry-After")) for each in answers} == {(503, "1")}
    return answers


def test_a_stuck_table_is_busy_by_every_address_and_others_play_on(served, pool):
    code, shift = served.open_table()
    served.pit.post(f"/tables/{code}/rounds", round_of(f"{WIN}:1=15"))
    [finding, *_] = served.auditor.get(f"/findings?table={code}")["results"]
    slip = served.pit.post(f"/tables/{code}/slips", {"kind": "fill", "chips": {"5": 20}})
    round_ = served.pit.post(f"/tables/{code}/rounds", round_of("TS"))
    card = post(served, f"/rounds/{round_['id']}/events", {"events": events("9H")}, "stuck-card")
    requests = [
        card,
        post(served, f"/tables/{code}/events", {"events": events("9H")}),
        post(served, f"/tables/{code}/buy-ins", {"amount": "100"}),
        post(served, f"/shifts/{shift['id']}/close", {"chips": {"100": 1}}),
        post(served, f"/slips/{slip['id']}/void", {"reason": "Not needed"}),
        partial(served.auditor.http.post, f"/findings/{finding['id']}/resolve", json={"note": "Seen"}),
    ]
    stored = "SELECT journal_length + (SELECT count(*) FROM audit_refusal) FROM tables_table WHERE code = %s"
    before = served.one(stored, code)
    with served.holding(TABLE, code):
        answers = turned_away(served, pool, requests * 6)
    assert {each.json()["code"] for each in answers} == {"busy"}
    assert served.one(stored, code) == before
    assert [card().headers.get("Idempotent-Replayed") for _ in range(2)] == [None, "true"]


@pytest.mark.long
@pytest.mark.parametrize("held", ["house", "account", "key"])
def test_so_is_whatever_else_a_write_needs(served, pool, held):
    code, _ = served.open_table()
    whole_round = post(served, f"/tables/{code}/rounds", round_of(WIN), code)
    twin = """INSERT INTO api_idempotencykey (account_id, key, fingerprint, model, ids)
        SELECT id, %s, '', '', '' FROM staff_account"""
    lock, request = {
        "house": (
            ["SELECT FROM tables_house FOR UPDATE"],
            post(served, f"/tables/{code}/slips", {"kind": "fill", "chips": {"5": 20}}, code),
        ),
        "account": (["SELECT FROM ledger_account WHERE code = %s FOR UPDATE", f"tray:{code}"], whole_round),
        "key": ([twin, code], whole_round),
    }[held]
    with served.holding(*lock):
        turned_away(served, pool, [request] * 16)
    assert request().status_code == 201
    assert served.one("SELECT count(*) FROM api_idempotencykey WHERE key = %s", code) == 1


def test_requests_that_wait_for_an_honest_holder_are_each_recorded_once(served, pool):
    code, _ = served.open_table()
    requests = [
        post(served, f"/tables/{code}/buy-ins", {"amount": "5"}, key) for key in [None] * 6 + [code] * 6
    ]
    with served.holding(TABLE, code):
        waiting = [pool.submit(each) for each in requests]
        assert not wait(waiting, timeout=0.5).done
    assert {each.result().status_code for each in waiting} == {201}
    assert len(served.auditor.get(f"/exchanges?table={code}")["results"]) == 7


def test_the_console_keeps_what_was_typed_and_checks_a_password_once(served, pool):
    code, _ = served.open_table()
    slip = served.pit.post(f"/tables/{code}/slips", {"kind": "fill", "chips": {"5": 20}})
    signer, password = served.account("security")
    pages, address = served.signed_in("pit"), f"/tables/{code}/buy-in"
    form = hidden_fields(pages.get(address))
    buy_in = partial(pages.post, address, data=form | {"amount": "1234", "tender": "cash", "player": "P-77"})
    signature = form | {"once": "signature", "signer": signer, "password": password}
    key = form | {"once": "key", "do": "shoe"}
    others = [
        partial(pages.post, f"/slips/{slip['id']}/sign", data=signature),
        partial(pages.post, f"/floor/{code}/events", data=key),
    ]
    with served.holding(TABLE, code):
        page, *_ = turned_away(served, pool, [buy_in, *others])
    assert 'value="1234"' in page.text
    assert "Nothing was recorded" in page.text
    assert hidden_fields(page)["once"] == form["once"]
    assert len(served.auditor.get(f"/sign-ins?name={signer}")["results"]) == 1
    assert [buy_in().status_code for _ in range(2)] == [302, 302]
    assert len(served.auditor.get(f"/exchanges?table={code}")["results"]) == 1


@pytest.mark.long
def test_a_command_and_the_feed_outwait_a_stuck_transaction(served, tmp_path):
    code, _ = served.open_table()
    options = [
        "--url",
        served.stack.url,
        "--key",
        served.pit.key,
        "--table",
        code,
        "--spool",
        tmp_path / "spool",
    ]
    with served.holding("SELECT FROM tables_house, tables_table WHERE code = %s FOR UPDATE", code):
        command = served.stack.spawn(
            "createkey", f"patient-{code}", "--role", "pit", stdout=subprocess.DEVNULL
        )
        wait_until(lambda: served.one(WAITING))
        feed = served.stack.spawn("feed", *options, stdin=subprocess.PIPE, stderr=subprocess.PIPE)
        feed.stdin.write("TS\n")
        feed.stdin.close()
        assert any("503 busy" in line for line in feed.stderr)
    assert (command.wait(60), feed.wait(60)) == (0, 0)
    assert len(served.auditor.get(f"/draws?table={code}")["results"]) == 1


@pytest.mark.long
def test_an_import_keeps_its_sheet_and_its_preview(served, open_browser):
    code, shift = served.open_table()
    sheet = b"round,seat,bet,cards,dealer_cards\n1,1,10,TS KD,9H 8C\n"
    page = open_browser(served.stack.url, *served.account("pit"))
    page.goto(f"/shifts/{shift['id']}/import")
    page.set_input_files("[type=file]", {"name": "hands.csv", "mimeType": "text/csv", "buffer": sheet})
    page.get_by_role("button", name="Preview").click()
    confirm = page.get_by_role("button", name="Import 1 round")
    confirm.wait_for()
    with served.holding(TABLE, code):
        confirm.click()
        expect(page.get_by_text("Pitbook is busy")).to_be_visible(timeout=20_000)
    confirm.click()
    page.wait_for_url(f"**/shifts/{shift['id']}")
    assert len(served.pit.get(f"/rounds?table={code}")["results"]) == 1
