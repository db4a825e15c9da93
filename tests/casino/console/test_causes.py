"""Every row of a report, and every flag of the floor, leads to its cause."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.utils.html import strip_tags

from casino.audit.models import Report
from casino.audit.reports.causes import Row
from casino.audit.reports.kinds import KINDS, document_of
from casino.console.pages.audit import reports
from tables.models import Exchange, Finding, Marker, Round
from tests.links import addresses, links
from tests.notation import LOSS, WIN
from tests.pages import signed_in
from tests.wording import jargon_in


def test_every_row_of_every_report_leads_to_a_page_that_opens(casino, table):
    round_, slip = table.play(f"{WIN}:1=5"), table.slip("fill", 100, signers=())
    [finding] = round_["findings"]
    casino.pit.post(f"/findings/{finding['id']}/make-good", {})
    table.buy_in("5000", player="P 1&2"), table.buy_in("4000")
    casino.cage.post("/cage/redemptions", {"amount": "3500", "player": "P 1&2"})
    casino.pit.call("POST", f"/rounds/{round_['id']}/events", {"events": [{"type": "hit", "seat": 1}]})
    shift, played = f"/shifts/{table.shift['id']}", f"/rounds/{round_['id']}"
    expected = {
        "reconciliation": {shift, played, f"/findings/{finding['id']}"},
        "master_game": {shift},
        "exceptions": {shift, played, f"/findings/{finding['id']}", f"/slips/{slip['id']}"},
        "cash_log": {shift},
        "statement": {shift},
    }
    client, seen = signed_in(casino.auditor), set()
    for kind in KINDS:
        made = casino.report(kind, **({"account": "tray:BJ01"} if kind == "statement" else {}))
        page = client.get(f"/reports/{made['id']}")
        assert addresses(page) >= expected.get(kind, set()), kind
        assert jargon_in(strip_tags(page.text)) == [], kind
        for section in document_of(Report.objects.get(id=made["id"])).sections:
            if section.title not in ("From due to counted", "What each role may do"):
                rows = [row for row in section.rows if "Opening balance" not in row]
                plain = [row for row in rows if not (isinstance(row, Row) and row.causes)]
                # The house's settings have no page that an auditor may open.
                assert [row for row in plain if "settings" not in row] == [], (kind, section.title)
        seen |= {each for each in addresses(page) if "/download" not in each}
    for address in seen:
        page = client.get(address)
        assert page.status_code == 200, address
        assert not getattr(page.context.get("filters"), "errors", None), address


def test_the_rows_past_the_first_page_are_on_screen_too(casino, table, monkeypatch):
    monkeypatch.setattr(reports, "ROWS_SHOWN", 1)
    table.play(f"{WIN}:1=35")
    last = table.play(f"{WIN}:1=987")
    page = signed_in(casino.auditor).get(f"/reports/{casino.report('exceptions')['id']}?section=2&page=2")
    assert "rows 2 to 2 of 2" in page.text
    assert f"/rounds/{last['id']}" in addresses(page)


@pytest.mark.parametrize("gone", [False, True])
def test_a_discrepancy_names_its_row_in_words_wherever_it_is_shown(casino, past, gone):
    bought = past.buy_in("500", player="<i>P</i>")
    rows = Exchange.objects.filter(id=bought["id"])
    rows.delete() if gone else rows.update(player="<b>Q</b>")
    day = past.shift["gaming_day"]
    report = casino.report(gaming_day=day)
    assert bought["id"] in report["result"]["discrepancies"][0]["detail"]
    client, finding = signed_in(casino.auditor), Finding.objects.get(code="discrepancy")
    pages = [
        client.get(each) for each in (f"/reports/{report['id']}", "/findings", f"/findings/{finding.id}")
    ]
    assert f"/reports/{report['id']}" in addresses(pages[-1])
    pages.append(client.post(f"/findings/{finding.id}", {"note": "Seen"}, follow=True))
    for page in pages:
        assert jargon_in(strip_tags(page.text)) == []
        assert (bought["id"][-6:] if gone else "[buy-in at BJ01, ") in strip_tags(page.text)
        assert "<b>Q" not in page.text


def test_each_flag_of_the_floor_leads_to_its_cause(casino, past):
    [finding] = past.play(f"{LOSS}:1=0")["findings"]
    slip, marker = (
        past.slip("fill", 5, signers=()),
        past.buy_in("100", tender="marker", player="P-1")["marker"],
    )
    Marker.objects.update(issued_at=F("issued_at") - timedelta(days=2))
    client, shift = signed_in(casino.pit), past.shift["id"]
    found = links(client.get("/floor"))
    assert found == {
        "BJ01": "/floor/BJ01",
        "1 finding": f"/findings/{finding['id']}",
        "1 slip to sign": f"/slips/{slip['id']}",
        "1 marker overdue": f"/markers/{marker}",
        "Opener unsigned": f"/shifts/{shift}/countersign?back=%2Ffloor",
        "Roll into today": f"/shifts/{shift}/close?back=%2Ffloor",
    }
    past.play(f"{LOSS}:1=0"), past.slip("fill", 5, signers=())
    for client in (signed_in(casino.pit), signed_in(casino.auditor)):
        pages = {text: client.get(address) for text, address in links(client.get("/floor")).items()}
        assert {page.status_code for page in pages.values()} == {200}
        assert [len(pages[text].context["rows"]) for text in ("2 findings", "2 slips to sign")] == [2, 2]


def test_the_floor_does_not_tell_the_pit_of_a_finding_that_is_kept_from_it(casino, table):
    table.play(f"{LOSS}:1=0")
    Finding.objects.update(confidential=True)
    assert "1 finding" not in links(signed_in(casino.pit).get("/floor"))
    assert "1 finding" in links(signed_in(casino.auditor).get("/floor"))


def test_a_round_is_flagged_once_it_has_been_in_play_for_longer_than_any_takes(casino, table):
    round_, pit = table.play("TS 9H"), signed_in(casino.pit)
    assert "stuck" not in strip_tags(pit.get("/floor").text)
    Round.objects.update(recorded_at=F("recorded_at") - timedelta(minutes=25))
    flag = "Round 1 stuck in play for 25 min"
    assert links(pit.get("/floor?show=attention"))[flag] == "/floor/BJ01"
    assert links(signed_in(casino.auditor).get("/floor"))[flag] == f"/rounds/{round_['id']}"


def test_a_finding_about_the_cage_leads_an_auditor_to_its_entry(casino):
    entry = casino.cage.post("/cage/redemptions", {"amount": "50", "player": "P 1&2"})
    address = f"/findings/{Finding.objects.get(code='outstanding_below_zero').id}"
    auditor = signed_in(casino.auditor)
    [to_the_cage] = [each for each in addresses(auditor.get(address)) if each.startswith("/cage")]
    assert f'id="entry-{entry["id"]}"' in auditor.get(to_the_cage).text
    assert to_the_cage not in addresses(signed_in(casino.pit).get(address))
