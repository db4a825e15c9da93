import pytest

from casino.audit.models import Report
from casino.audit.reports import requesting
from casino.audit.reports.kinds import KINDS
from casino.console.pages.audit import reports
from tests.notation import WIN
from tests.pages import signed_in


def test_a_report_shows_its_progress_until_it_is_finished(casino):
    client = signed_in(casino.auditor)
    form = {"kind": "cash_log", "from_day": "2024-02-02", "table": "hidden", "once": "tap"}
    [address] = {client.post("/reports", form).url for _ in range(2)}
    assert "Waiting its turn" in client.get(address).text
    Report.objects.update(status="running", parts_done=2, parts_total=5)
    assert "2 of 5 parts" in client.get(address, headers={"X-Poll": "1"}).text
    assert client.get(f"{address}/download").status_code == 409
    Report.objects.update(status="failed", error="Its worker stopped.", finished_at="2024-02-03T00:00Z")
    assert client.get(address, headers={"X-Poll": "1"})["HX-Refresh"] == "true"
    assert "Its worker stopped." in client.get(address).text


@pytest.mark.parametrize(
    ("form", "says"),
    [
        ({"kind": "statement"}, "Name one of the accounts"),
        ({"kind": "dealers", "table": "BJ99"}, "No table has this code"),
        ({"kind": "dealers", "to_day": "2020-01-01"}, "runs forwards"),
        ({}, "Choose a report"),
    ],
)
def test_a_report_that_cannot_run_says_what_to_mend(casino, form, says):
    assert says in signed_in(casino.auditor).post("/reports", {"from_day": "2024-02-02", **form}).text
    assert not Report.objects.exists()


def test_every_kind_is_a_page_and_users_text_stays_text(casino, table):
    table.buy_in("100", tender="marker", player="<i>Q</i>")
    table.buy_in("5000", player="<i>P</i>"), table.play(f"{WIN}:1=35")
    client, pages = signed_in(casino.auditor), {}
    for kind in KINDS:
        made = casino.report(kind, **({"account": "tray:BJ01"} if kind == "statement" else {}))
        pages[kind] = client.get(f"/reports/{made['id']}").text
        assert "<tbody>" in pages[kind]
    assert "&lt;i&gt;P" in pages["cash_log"]
    assert "listed from 3,000.00" in pages["cash_log"]
    assert "&lt;i&gt;Q" in pages["marker_ageing"]


def test_a_long_section_is_cut_and_its_download_is_whole(casino, table, monkeypatch):
    monkeypatch.setattr(reports, "ROWS_SHOWN", 1)
    table.play(f"{WIN}:1=35"), table.play(f"{WIN}:1=987")
    client, address = signed_in(casino.auditor), f"/reports/{casino.report('exceptions')['id']}"
    page = client.get(address).text
    assert "first 1 of 2 rows" in page
    assert "977.00" not in page
    for kind, holds in (("csv", b"977.00"), ("xlsx", b"xl/workbook"), ("pdf", b"%PDF")):
        assert holds in b"".join(client.get(f"{address}/download?as={kind}").streaming_content)


def test_a_report_is_cancelled_from_its_page_and_the_cap_says_what_to_do(casino, monkeypatch):
    monkeypatch.setattr(requesting, "MAX_OF_ONE_ACCOUNT", 1)
    client, form = signed_in(casino.auditor), {"kind": "cash_log", "from_day": "2024-02-02"}
    address = client.post("/reports", form).url
    assert "or cancel one" in client.post("/reports", form).text
    assert f'action="{address}/cancel"' in client.get(address).text
    for _ in range(2):
        page = client.post(f"{address}/cancel", follow=True).text
        assert f"{casino.auditor.actor.name} cancelled this report" in page
    assert "Run again" in page
    assert "Cancelled" in client.get("/reports").text
