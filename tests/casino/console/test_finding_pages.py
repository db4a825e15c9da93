from uuid import uuid4

from django.utils import timezone

from tables.models import Finding
from tests.casino.console.test_round_pages import RIDDEN
from tests.page_forms import filled_in
from tests.pages import signed_in


def mispay(table, paid):
    return f"/findings/{table.play(f'TS 9H KD 8C stand:1 settle:1={paid}')['findings'][0]['id']}"


def test_resolving_goes_on_within_the_search_and_comes_round_to_what_was_skipped(casino, table):
    first, short, second, third = (mispay(table, paid) for paid in (15, 5, 20, 25))
    client, search = signed_in(casino.auditor), "?code=overpaid"
    assert f'href="{first}{search}">Work through' in client.get(f"/findings{search}").text
    for this, following in ((second, third), (third, first), (first, "/findings")):
        assert client.post(this + search, {"note": "Seen on video"}).url == following + search
    assert [f"/findings/{row.id}" for row in client.get("/findings").context["rows"]] == [short]
    assert len(client.get("/findings?status=any").context["rows"]) == 4


def test_a_finding_is_resolved_once_with_a_note_and_only_by_an_auditor(casino, table):
    path, client = mispay(table, 15), signed_in(casino.auditor)
    assert signed_in(casino.pit).post(path, {"note": "Fine"}).status_code == 403
    assert "Write what you found" in client.post(path, {"note": " "}).text
    for _ in range(2):
        assert client.post(path, {"note": "<b>Seen</b>", "once": "tap"}).status_code == 302
    late = client.post(path, {"note": "My own words"}).text
    assert all(text in late for text in ("resolved already", "My own words", "&lt;b&gt;Seen"))
    assert casino.auditor.get(path)["note"] == "<b>Seen</b>"


def test_the_pit_is_offered_to_make_an_underpay_good_until_it_has(casino, table):
    path, pit = mispay(table, 5), signed_in(casino.pit)
    assert "Make it good" in pit.get(path).text
    assert "Make it good" not in signed_in(casino.auditor).get(path).text
    assert "Make it good" not in pit.get(mispay(table, 15)).text
    casino.pit.post(f"{path}/make-good", {})
    assert "Make it good" not in pit.get(path).text
    assert "Made good" in pit.get(path).text


def test_a_finding_needs_no_round_or_table(casino):
    now = timezone.now()
    finding = Finding.objects.create(
        id=uuid4(), gaming_day=now.date(), code="odd_play", detail="Odd.", player="A&B", raised_at=now
    )
    client = signed_in(casino.auditor)
    page = client.get(f"/findings/{finding.id}").text
    assert "/rounds?player=A%26B" in page
    assert "Replay" not in page
    assert client.post(f"/findings/{finding.id}", {"note": "Luck"}).url == "/findings"
    assert "No finding is open" in client.get("/findings").text


def test_a_riders_finding_is_about_that_rider_alone_and_is_made_good_to_it(casino, table):
    round_ = table.play("TS 9H KD 8C stand:1 settle:1=15,1/1=12,1/2=0", bets=[RIDDEN])
    pit = signed_in(casino.pit)
    own, back, tip = (each["id"] for each in round_["findings"])
    pages = [pit.get(f"/findings/{each}") for each in (own, back, tip)]
    assert [{each.rider for each in page.context["payouts"]} for page in pages] == [{None}, {1}, {2}]
    assert all(words in pages[1].text for words in ("seat 1, rider 1</dd>", "A back bet", "player=P-2"))
    assert "Pay 5.00 to the dealer" in pit.get(f"/exchanges/make-good/{tip}").text
    form = pit.get(f"/exchanges/make-good/{back}")
    assert "Pay 8.00 to P-2" in form.text
    done = pit.post(f"/exchanges/make-good/{back}", filled_in(form), follow=True)
    assert "It is for seat 1, rider 1 of" in done.text
    assert "seat 1, rider 1" in signed_in(casino.auditor).get("/ledger/entries?kind=make_good").text
