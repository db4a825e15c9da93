"""Times with an offset that PostgreSQL does not read, and times at the ends of the calendar."""

import re
from datetime import UTC, datetime, timedelta, timezone
from urllib.parse import urlencode

import pytest

from casino.console.site.routing import PAGES
from tests.client import schema
from tests.notation import WIN, events, round_of
from tests.pages import signed_in

EAST, WEST = timezone(timedelta(hours=16)), timezone(-timedelta(hours=23, minutes=59))
ENDS = [
    "0001-01-01T00:00:00+23:59",
    "0001-01-01T00:00:00Z",
    "9999-12-31T23:59:59Z",
    "9999-12-31T23:59:59-23:59",
]


@pytest.mark.parametrize("zone", [EAST, WEST], ids=["east", "west"])
def test_paperwork_and_play_take_any_offset(casino, zone):
    moment = datetime.now(UTC).replace(microsecond=0) - timedelta(seconds=5)
    at = {"at": moment.astimezone(zone).isoformat()}
    table = casino.table(**at)
    pit, cage, shift = casino.pit, casino.cage, f"/shifts/{table.shift['id']}"
    table.new_shoe(**at)
    casino.dealer.post(f"{shift}/signatures", at)
    pit.post(f"{shift}/dealers", {"dealer": "D-2", **at})
    round_ = table.play(f"{WIN}:1=5", **at)
    pit.post(f"/findings/{round_['findings'][0]['id']}/make-good", at)
    table.play(WIN, replaces=table.play(WIN, **at)["id"], **at)
    sheet = f"time,round,seat,bet,cards,dealer_cards\n{at['at']},1,1,10,TS KD,9H 8C\n"
    assert pit.post(f"{shift}/imports", sheet.encode())
    pit.post(f"{table.path}/draws", {"card": "5D", **at})
    table.new_shoe(**at)
    buy_in = table.buy_in("100", tender="marker", player="P-1", **at)
    pit.post(f"/markers/{buy_in['marker']}/repayments", {"amount": "10", "tender": "cash", **at})
    slip = table.slip("fill", 100, signers=(), **at)
    for signer in (cage, casino.security, casino.dealer):
        signer.post(f"/slips/{slip['id']}/signatures", at)
    unwanted = table.slip("fill", 5, signers=())
    for signer in (pit, cage):
        signer.post(f"/slips/{unwanted['id']}/void", {"reason": "Not needed", **at})
    for deal in ("issues", "purchases", "redemptions", "withdrawals"):
        cage.post(
            f"/cage/{deal}",
            ({"chips": {"5": 1}} if deal in ("issues", "withdrawals") else {"amount": "5"}) | at,
        )
    table.close(10_000, **at)
    cage.post(f"/markers/{buy_in['marker']}/transfer", at)
    for counter in casino.counters:
        counter.post(f"{shift}/counts", {"cash": "10", **at})
    assert datetime.fromisoformat(casino.auditor.get(f"/rounds/{round_['id']}")["at"]) == moment
    assert table.reconcile()["discrepancies"] == []
    for name, found in (("since", True), ("until", False)):
        assert bool(casino.auditor.all(f"/rounds?{urlencode({name: at['at']})}")) == found


@pytest.mark.long
def test_no_filter_or_cursor_fails_on_an_odd_time(casino, table):
    table.play(WIN)
    odd = [*ENDS, "2026-01-01T00:00:00+16:00", "1970-01-01T00:00:00-23:59", "0001-01-01", "9999-12-31"]
    client, tried = signed_in(casino.auditor), set()
    casino.auditor.checked = False
    for path, methods in schema()["paths"].items():
        for each in methods.get("get", {}).get("parameters", []) if "{" not in path else []:
            if each["name"] == "cursor" or each["schema"].get("format") in ("date", "date-time"):
                tried.add(each["name"])
                for value in odd:
                    answer = casino.auditor.call("GET", f"{path}?{urlencode({each['name']: value})}")
                    assert answer.status_code in (200, 400), (path, each["name"], value)
    assert {"since", "until", "from_day", "cursor"} <= tried
    for page in PAGES:
        if "<" not in page.path and page.right.held_by(casino.auditor.actor):
            text = client.get(f"/{page.path}").getvalue().decode("latin-1")
            for name in re.findall(r'type="date[a-z-]*" name="(\w+)"', text):
                for value in [*odd, "0001-01-01T00:00", "9999-12-31T23:59"]:
                    assert client.get(f"/{page.path}", {name: value}).status_code < 500


@pytest.mark.parametrize("at", ["0001-01-01T00:00", "9999-12-31T23:59", *ENDS])
def test_a_form_names_a_year_that_is_a_typing_error(casino, table, at):
    page = signed_in(casino.pit).post("/tables/BJ01/buy-in", {"amount": "5", "tender": "cash", "at": at})
    assert page.status_code == 422
    assert "Write a date from 1970 to 2199" in page.text


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_a_card_may_be_dated_in_any_year_and_all_that_shows_it_opens(casino, zone):
    casino.admin.patch("/house", {"time_zone": zone})
    table = casino.table()
    fixes = [{"type": "undo"}, *events("stand:1 settle:1=5 ruling:1=5 void")]
    dated = [
        event | {"at": at}
        for event, at in zip([*events("TS 9H KD 8C stand:1"), *fixes], ENDS * 3, strict=False)
    ]
    casino.device.post(f"{table.path}/events", {"events": [{"type": "burn", "at": ENDS[0]}]})
    round_ = casino.device.post(f"{table.path}/rounds", round_of("") | {"events": dated[:4]})
    casino.pit.post(f"/rounds/{round_['id']}/events", {"events": dated[4:]})
    table.close(10_000)
    client, day = signed_in(casino.auditor), table.shift["gaming_day"]
    page = client.get(f"/rounds/{round_['id']}").text
    assert "year 9999" in page
    assert "0001-01-01 00:00:00+23:59" in page
    findings = [f"/findings/{each['id']}" for each in casino.auditor.all("/findings")]
    for path in (
        "/devices",
        "/floor/BJ01",
        "/rounds",
        f"/shifts/{table.shift['id']}",
        f"/days/{day}",
        *findings,
    ):
        assert client.get(path).status_code == 200, path
    reads = ["/devices", "/rounds/export", f"/rounds/{round_['id']}/replay", f"{table.path}/bundle"]
    for kind in ("reconciliation", "exceptions", "dealers"):
        report = casino.report(kind, gaming_day=day)["id"]
        assert client.get(f"/reports/{report}").status_code == 200
        reads += [f"/reports/{report}/download?as={each}" for each in ("csv", "xlsx", "pdf")]
    for path in reads:
        assert casino.auditor.call("GET", path).status_code == 200, path
