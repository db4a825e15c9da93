import json
from hashlib import sha256

import pytest
from django.utils import timezone

from casino.audit.models import Refusal
from casino.audit.refusals import (
    BODY_BYTES_KEPT,
    LONGEST_ADDRESS,
    LONGEST_DETAIL,
    keep_refusal,
    readable_body,
)
from tables.errors import Invalid
from tests.notation import round_of
from tests.pages import signed_in

SENT = ("body", "body_is_cut", "body_length", "body_sha256")


def shown(casino):
    """What the API says was sent in the only refusal, and its page."""
    [listed] = casino.auditor.all("/refusals")
    assert not listed.keys() & SENT
    full = casino.auditor.get(f"/refusals/{listed['id']}")
    return [full[name] for name in SENT], signed_in(casino.auditor).get(f"/logs/refusals/{listed['id']}").text


@pytest.mark.parametrize("role", ["pit", "count"])
def test_of_a_long_body_the_start_the_length_and_the_hash_are_kept(casino, table, role):
    body = ("x" + "é" * 2_000_000).encode()
    getattr(casino, role).refused(f"{table.path}/buy-ins", body)
    sent, page = shown(casino)
    assert sent == [body[: BODY_BYTES_KEPT - 1].decode(), True, 4_000_001, sha256(body).hexdigest()]
    assert Refusal.objects.get().body == sent[0]
    assert "4,000,001 bytes" in page
    assert sent[3] in page
    assert "Only this beginning is kept" in page


def test_the_length_and_the_hash_are_withheld_with_the_body(casino, table):
    body = json.dumps(round_of("TS 9H KD 8C stand:5")).encode()
    casino.pit.refused(f"{table.path}/rounds", body)
    sent, page = shown(casino)
    assert sent == [None] * 4
    assert sha256(body).hexdigest() not in page
    assert f"{len(body)} bytes" not in page
    table.close(10_000)
    assert shown(casino)[0] == [body.decode(), False, len(body), sha256(body).hexdigest()]


def test_every_other_field_is_bounded_and_a_long_address_still_withholds_cards(casino):
    long = "\0" * 100_000
    request = f"POST /{long}/events"
    keep_refusal(Invalid(long, pointer=long), by=casino.pit.actor, request=request, body=b"8C", path={})
    row = Refusal.objects.get()
    assert (len(row.request), len(row.pointer), len(row.detail)) == (
        LONGEST_ADDRESS,
        LONGEST_ADDRESS,
        LONGEST_DETAIL,
    )
    assert readable_body(row) is None


@pytest.mark.parametrize(("body", "exact"), [("é" * 60_000, True), ("\\xff", False)], ids=["text", "escaped"])
def test_a_body_that_release_1_kept_is_read_whole(casino, body, exact):
    Refusal.objects.create(at=timezone.now(), request="POST /api/v1/tables", body=body)
    sent, page = shown(casino)
    measured = [120_000, sha256(body.encode()).hexdigest()] if exact else [None, None]
    assert sent == [body, False, *measured]
    assert body[:100] in page
