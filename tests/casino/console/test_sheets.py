import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.casino.audit.sheets.test_sheets import PIT_LOG
from tests.notation import WIN
from tests.pages import signed_in

SHEET = PIT_LOG.read_bytes()


def send(client, path, content, **more):
    return client.post(path, {"file": SimpleUploadedFile("<b>.csv", content), **more}, follow=True)


def test_a_review_lists_findings_and_differences_from_the_record(casino, table):
    played = table.play(WIN)
    sheet = b"round,seat,bet,cards,dealer_cards,paid\n1,1,10,TS KD,9H 8C,35\n"
    page = send(signed_in(casino.auditor), "/sheets", sheet, table="BJ01", rules="preset:shoe").text
    assert "Overpaid" in page
    assert f"/rounds/{played['id']}" in page
    assert "<h1>&lt;b&gt;.csv" in page


def test_every_bad_row_is_listed(casino):
    page = send(
        signed_in(casino.auditor), "/sheets", SHEET.replace(b"TS 9D", b"TS 9X").replace(b"KC 7D", b"<i>")
    )
    assert page.status_code == 422
    assert [each.row for each in page.context["form"].bad_rows()["shown"]] == [2, 12]
    assert "<i>" not in page.text


@pytest.mark.parametrize(("over", "status"), [(1, 422), (100_000, 413)])
def test_a_sheet_over_the_limit_is_refused(casino, over, status):
    page = send(signed_in(casino.auditor), "/sheets", b"x" * (4 * 1024 * 1024 + over))
    assert page.status_code == status
    assert "4 MiB at most" in page.text


def test_only_the_sheet_that_was_previewed_is_imported_and_only_once(casino, table):
    client, path = signed_in(casino.pit), f"/shifts/{table.shift['id']}/import"
    preview = send(client, path, SHEET)
    assert "Import 6 rounds" in preview.text
    confirmed = {"previewed": preview.context["seal"]}
    assert "Preview of" in send(client, path, SHEET.replace(b"KC 7D", b"KC 7H"), **confirmed).text
    assert casino.pit.all("/rounds") == []
    for _ in range(2):
        assert "Imported 6 rounds, with 3 findings" in send(client, path, SHEET, once="tap", **confirmed).text
    assert casino.balance("tray:BJ01") == "8695.00"
    assert "nothing new to import" in send(client, path, SHEET).text
    assert signed_in(casino.auditor).get(path).status_code == 403


def test_a_review_with_a_bad_row_shows_the_other_rounds_as_partial(casino, table):
    table.play(WIN)
    sheet = b"round,seat,bet,cards,dealer_cards,paid,<i>\n1,1,10,TS KD,9H 8C,35\n2,1,10,TS 9X,9H 8C,10\n"
    page = send(signed_in(casino.auditor), "/sheets", sheet, table="BJ01")
    assert page.status_code == 422
    assert all(
        text in page.text for text in ("is not a card", "Partial", "Overpaid", "not seen", "&lt;i&gt;")
    )
    assert "record agree" not in page.text


def test_gross_payouts_are_suggested_and_get_a_preview_of_their_own(casino, table):
    client, path = signed_in(casino.pit), f"/shifts/{table.shift['id']}/import"
    gross = PIT_LOG.with_name("gross-payouts.csv").read_bytes()
    as_net = send(client, path, gross)
    assert "look as if they include the stake" in as_net.text
    as_gross = send(client, path, gross, payouts="gross", previewed=as_net.context["seal"])
    assert casino.pit.all("/rounds") == []
    done = send(client, path, gross, payouts="gross", previewed=as_gross.context["seal"])
    assert "Imported 3 rounds, with 0 findings" in done.text
    assert casino.balance("tray:BJ01") == "10000.00"
