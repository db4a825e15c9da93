"""Every route against every role. The table is written out here, apart from the one that the code uses."""

import re

import pytest
from django.test import Client

from casino.api.routing import ROUTES
from ledger.ids import new_id
from tables.actors import Role
from tests.notation import WIN, events, round_of

EVERYONE = " ".join(Role)
MAY = {
    EVERYONE: """GET /rulesets/{code}/odds,
        GET /imports/tables/template, GET /imports/staff/template, GET /imports/patrons/template,
        GET /me, GET /house, GET /presets, GET /rulesets, GET /rulesets/{code},
        GET /rulesets/{code}/versions/{number}, GET /tables, GET /tables/{code}, GET /tables/{code}/history""",
    "admin": """PATCH /house, POST /rulesets, POST /tables, PATCH /tables/{code}, POST /accounts,
        POST /imports/tables, POST /imports/staff,
        PATCH /accounts/{number}, POST /accounts/{number}/password, POST /accounts/{number}/second-factor/reset,
        POST /keys, POST /keys/{id}/revoke,
        POST /webhooks, PATCH /webhooks/{id}, POST /webhooks/{id}/secret, POST /webhooks/{id}/test,
        POST /webhooks/{id}/resend, POST /deliveries/{id}/resend""",
    "admin auditor": """GET /accounts, GET /accounts/{number}, GET /keys,
        GET /webhooks, GET /webhooks/{id}, GET /webhooks/{id}/deliveries""",
    "pit": """POST /tables/{code}/rating-slips, POST /rating-slips/{id}/average-bet, POST /rating-slips/{id}/pause,
        POST /rating-slips/{id}/resume, POST /rating-slips/{id}/move, POST /rating-slips/{id}/close,
        POST /rating-slips/{id}/void,
        POST /tables/{code}/shifts, POST /shifts/{id}/close, POST /shifts/{id}/imports, PATCH /shifts/{id},
        POST /shifts/{id}/dealers, POST /shifts/{id}/opener, POST /shifts/{id}/closer, POST /tables/{code}/buy-ins,
        POST /shifts/{id}/rundowns, POST /rundowns/{id}/void,
        POST /tables/{code}/limits, POST /tables/{code}/standing-bets,
        POST /tables/{code}/slips, POST /findings/{id}/make-good""",
    "admin pit auditor": "GET /devices",
    "pit cage": """POST /markers/{id}/repayments, POST /exchanges/{id}/reverse, POST /exchanges/{id}/correct,
        POST /markers/{id}/write-off, POST /markers/{id}/write-off/withdraw, POST /exchanges/{id}/reverse/withdraw,
        POST /imports/patrons,
        POST /patrons, PATCH /patrons/{id}, POST /patrons/{id}/merge, POST /patrons/{id}/erase""",
    "pit cage auditor": """GET /exchanges, GET /exchanges/{id}, GET /buy-ins, GET /markers, GET /markers/{id},
        GET /cash/today, GET /patrons, GET /patrons/{id}""",
    "cage": """POST /cage/issues, POST /cage/withdrawals, POST /cage/purchases, POST /cage/redemptions,
        POST /markers/{id}/transfer, POST /markers/{id}/write-off/reverse, POST /patrons/{id}/credit""",
    "auditor reader": "GET /activity",
    "cage auditor": "GET /cage/chips",
    "dealer": "POST /shifts/{id}/signatures",
    "dealer cage security": "POST /slips/{id}/signatures",
    "pit dealer cage security": "POST /slips/{id}/void, POST /slips/{id}/void/withdraw",
    "pit dealer cage security auditor": "GET /slips, GET /slips/{id}",
    "count": "POST /shifts/{id}/counts",
    "count auditor": "GET /drops, POST /shifts/{id}/counts/reverse",
    "pit device": """POST /tables/{code}/shoes, POST /tables/{code}/rounds, POST /tables/{code}/rounds/batch,
        POST /tables/{code}/events, POST /rounds/{id}/events, POST /tables/{code}/draws""",
    "pit device auditor reader": """GET /rounds/export, GET /draws,
        GET /shoes, GET /shoes/{id}, GET /rounds, GET /rounds/{id}, GET /rounds/{id}/replay""",
    "pit auditor reader": """GET /shifts, GET /shifts/{id}, GET /shifts/{id}/dealers, GET /shifts/{id}/signatures,
        GET /shifts/{id}/rundowns,
        GET /rating-slips, GET /rating-slips/{id},
        GET /ratings, GET /sign-offs""",
    "pit auditor": "GET /findings, GET /findings/{id}",
    "reader auditor": """GET /ledger/accounts, GET /ledger/accounts/{account},
        GET /ledger/entries, GET /ledger/entries/{id}, GET /ledger/trial-balance""",
    "auditor": """GET /findings/{id}/lead,
        GET /publickey, GET /checkpoints, GET /house/checkpoint, GET /house/bundle,
        GET /tables/{code}/checkpoint, GET /tables/{code}/bundle, GET /rounds/{id}/bundle,
        POST /sign-offs, GET /shifts/{id}/counts,
        POST /reviews, GET /sheets, GET /sheets/{id}, GET /reports/{id}/download,
        POST /findings/{id}/resolve, POST /reports, GET /reports,
        GET /reports/{id}, GET /house/journal, GET /tables/{code}/journal, GET /refusals, GET /refusals/{id},
        GET /sign-ins, POST /reports/{id}/cancel""",
}
ALLOWED = {route.strip(): roles.split() for roles, routes in MAY.items() for route in routes.split(",")}


def address(path):
    return re.sub(r"\{\w+\}", "999", path.replace("{id}", str(new_id())))


def test_the_table_names_every_route():
    assert sorted(ALLOWED) == sorted(f"{route.method} {route.path}" for route in ROUTES)


@pytest.mark.parametrize("role", Role)
def test_a_role_reaches_its_routes_and_no_others(casino, role):
    client = casino.hire(role)
    denied = {
        name: client.call(name.split()[0], address(name.split()[1])).status_code == 403 for name in ALLOWED
    }
    assert denied == {name: role not in roles for name, roles in ALLOWED.items()}


def test_no_route_answers_without_a_key(db):
    assert {
        Client().generic(route.method, "/api/v1" + address(route.path)).status_code for route in ROUTES
    } == {401}


def test_a_key_bound_to_a_table_reaches_no_other(casino, table):
    other = casino.table("BJ02")
    mine, theirs = table.play(WIN), other.play("TS")
    device = casino.hire("device", table="BJ01")
    assert [each["id"] for each in device.all("/rounds")] == [mine["id"]]
    assert (
        [each["table"] for each in device.all("/shoes")]
        == [each["code"] for each in device.all("/tables")]
        == ["BJ01"]
    )
    for method, path, body in [
        ("POST", f"{other.path}/rounds", round_of(WIN)),
        ("POST", f"{other.path}/shoes", {}),
        ("POST", f"/rounds/{theirs['id']}/events", {"events": events("9H")}),
        ("GET", f"/rounds/{theirs['id']}", None),
        ("GET", f"/rounds/{theirs['id']}/replay", None),
        ("GET", "/rounds?table=BJ02", None),
    ]:
        assert device.refused(path, body, method=method)[0] == 403
    assert device.refused(f"{table.path}/events", {"events": events("9H"), "round": theirs["id"]})[0] == 404
