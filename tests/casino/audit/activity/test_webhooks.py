import re
import socket
from datetime import timedelta
from itertools import pairwise

import pytest
from django.utils import timezone
from standardwebhooks import Webhook as Checker
from standardwebhooks import WebhookVerificationError

from casino.audit.activity.gathering import catch_up, last_position
from casino.audit.models import Delivery, Webhook
from casino.audit.webhooks import deliveries, posting, registering
from tests.database import tables_holding
from tests.notation import WIN
from tests.receiver import ANSWER, Receiver
from tests.sending import send_until, send_until_attempts

ROUNDS = {"events": ["round.closed"]}


def latest(casino, receiver):
    return casino.admin.get(f"{receiver.path}/deliveries")["results"][0]


def test_a_receiver_gets_the_feeds_events_of_its_types_from_then_on_and_signed(casino, table):
    table.play(WIN)
    with Receiver() as receiver:
        receiver.subscribe(casino.admin, "shift.closed", "round.closed")
        for _ in range(30):
            table.play(WIN)
        table.slip("fill", 100), table.close(9790)
        send_until_attempts(31)
    followed = casino.reader.all("/activity?type=round.closed,shift.closed")[1:]
    assert sorted(receiver.events(), key=followed.index) == followed
    body, headers, _ = receiver.posts[0]
    with pytest.raises(WebhookVerificationError):
        Checker(receiver.webhook["secret"]).verify(body.replace(b"10.00", b"11.00"), headers)
    assert latest(casino, receiver)["status"] == "delivered"
    assert tables_holding(ANSWER) == []


def test_the_secret_is_shown_once_and_a_new_one_takes_its_place(casino):
    with Receiver() as receiver:
        form = {"url": receiver.url, **ROUNDS}
        made, repeat = (casino.admin.post("/webhooks", form, key="k") for _ in range(2))
        path = f"/webhooks/{made['id']}"
        assert [repeat, casino.admin.get(path), *casino.auditor.all("/webhooks")] == [
            made | {"secret": None}
        ] * 3
        assert tables_holding(made["secret"]) == ["audit_webhook"]
        receiver.webhook = casino.admin.post(f"{path}/secret")
        test = casino.admin.post(f"{path}/test")
        send_until_attempts(1)
    assert receiver.webhook["secret"] != made["secret"]
    assert [(each["id"], each["type"]) for each in receiver.events()] == [(test["event"], "webhook.test")]


def test_a_failure_is_tried_again_for_a_day_under_one_id_and_can_then_be_sent_by_hand(casino, table):
    with Receiver(lambda event: 500) as receiver:
        receiver.subscribe(casino.admin, "round.closed")
        table.play(WIN)
        pauses = []
        while not pauses or pauses[-1]:
            Delivery.objects.update(next_attempt_at=timezone.now())
            send_until_attempts(len(pauses) + 1)
            row = Delivery.objects.get()
            pauses.append(row.next_attempt_at and row.next_attempt_at - row.last_attempt_at)
        failed = latest(casino, receiver)
        receiver.answer = lambda event: 200
        assert casino.admin.post(f"/deliveries/{failed['id']}/resend")["status"] == "pending"
        send_until_attempts(len(pauses) + 1)
    assert pauses.pop() is None
    assert pauses[0] + timedelta(seconds=posting.ANSWER_SECONDS) < timedelta(seconds=30)
    assert all(first < second for first, second in pairwise(pauses))
    assert timedelta(hours=24) < sum(pauses, timedelta()) < timedelta(hours=28)
    assert (failed["status"], failed["last_status"], failed["last_error"]) == (
        "failed",
        500,
        "It answered 500.",
    )
    assert receiver.events(500) == receiver.events() * (len(pauses) + 1)
    assert latest(casino, receiver)["status"] == "delivered"


def test_receivers_that_never_answer_delay_no_other_and_store_little(casino, table, caplog):
    with Receiver(lambda event: None) as stuck, Receiver() as sound:
        for _ in range(3):
            stuck.subscribe(casino.admin, "round.closed")
        sound.subscribe(casino.admin, "round.closed")
        for _ in range(25):
            table.play(WIN)
        send_until(lambda: len(sound.events()) == 25)
    waiting = casino.admin.all(f"{stuck.path}/deliveries")
    assert [each["attempts"] for each in waiting] == [0] * 2 * posting.AT_ONCE
    assert caplog.text == ""
    first_unlisted = casino.reader.all("/activity?type=round.closed")[len(waiting)]
    assert casino.admin.get(stuck.path)["behind_since"] == first_unlisted["timestamp"]
    assert casino.admin.get(sound.path)["behind_since"] is None
    scraped = casino.admin.client.get("/metrics").text
    assert float(re.search(r"(?m)^pitbook_webhook_lag_seconds (.*)", scraped)[1]) > 0


@pytest.fixture
def webhook(casino):
    """For tests that run no sender."""
    return Webhook.objects.get(
        id=casino.admin.post("/webhooks", {"url": "http://127.0.0.1/", **ROUNDS})["id"]
    )


def due_to(webhook):
    catch_up(60)
    return deliveries.next_due(webhook, 10, last_position())


def test_a_test_goes_first_and_then_a_first_retry(casino, table, webhook):
    for _ in range(3):
        table.play(WIN)
    untried, often, once = (each.id for each in due_to(webhook))
    for id_, failures in ((often, 3), (once, 1)):
        Delivery.objects.filter(id=id_).update(attempts=failures, failures=failures)
    test = deliveries.send_test(webhook)
    assert [each.id for each in due_to(webhook)] == [test.id, once, often, untried]


def test_sending_again_is_not_undone_by_an_attempt_that_was_under_way(casino, table, webhook):
    table.play(WIN)
    [under_way] = due_to(webhook)
    casino.admin.post(f"/deliveries/{under_way.id}/resend")
    deliveries.note_attempts([deliveries.Attempt(under_way, timezone.now(), 500, "It answered 500.")])
    assert [(each.id, each.attempts) for each in due_to(webhook)] == [(under_way.id, 1)]


def test_each_way_of_failing_is_told_and_a_redirect_is_not_followed(casino, monkeypatch):
    with (
        Receiver() as elsewhere,
        Receiver(lambda event: 307, Location=elsewhere.url) as moved,
        Receiver(lambda event: 200, **{"Not a header": ANSWER}) as garbled,
        Receiver(lambda event: None) as stuck,
        socket.socket() as deaf,
    ):
        deaf.bind(("127.0.0.1", 0))

        def error_from(url):
            path = f"/webhooks/{casino.admin.post('/webhooks', {'url': url, **ROUNDS})['id']}"
            test = casino.admin.post(f"{path}/test")
            send_until(Delivery.objects.filter(id=test["id"], attempts__gt=0).exists)
            return Delivery.objects.get(id=test["id"]).last_error

        assert error_from(moved.url) == "It answered 307. Redirects are not followed."
        assert error_from(garbled.url) == "Its answer was not HTTP."
        assert error_from(f"http://127.0.0.1:{deaf.getsockname()[1]}") == "No connection: Connection refused."
        assert error_from(elsewhere.url.replace("http", "https")) == "No TLS connection could be made."
        monkeypatch.setattr(posting, "ANSWER_SECONDS", 0.05)
        assert error_from(stuck.url) == "No answer within 0.05 seconds."
    assert elsewhere.posts == []


def test_one_that_is_gone_is_switched_off_and_misses_nothing_once_it_is_on_again(casino, table):
    with Receiver(lambda event: 410) as receiver:
        receiver.subscribe(casino.admin, "round.closed")
        rounds = [table.play(WIN)]
        send_until_attempts(1)
        rounds.append(table.play(WIN))
        assert casino.admin.refused(f"{receiver.path}/test")[:2] == (409, "webhook_off")
        receiver.answer = lambda event: 200
        casino.admin.patch(receiver.path, {"active": True})
        casino.admin.post(f"{receiver.path}/resend")
        send_until_attempts(3)
    assert {each["data"]["id"] for each in receiver.events()} == {each["id"] for each in rounds}
    listed = casino.report("exceptions")["result"]["groups"][-1]["items"]
    assert [(each["code"], each["by"], each["detail"].removeprefix(receiver.url)) for each in listed] == [
        ("webhook_added", casino.admin.actor.name, " gets round.closed."),
        ("webhook_changed", "(system)", " is switched off."),
        ("webhook_changed", casino.admin.actor.name, " gets round.closed."),
    ]
    assert table.reconcile()["discrepancies"] == []


# Nothing is sent in the tests of addresses: they run no sender.
@pytest.mark.parametrize(
    "url",
    [
        *(
            "",
            " ",
            "loyalty",
            "ftp://127.0.0.1/",
            "file:///etc/hosts",
            "http://",
            "http://[::1",
            "http://a b/",
        ),
        *(
            "http://127.0.0.1:99999/",
            "http://127.0.0.1:0/",
            "http://127.0.0.1/\r\nX: y",
            "http://127.0.0.1/\0",
        ),
        *("http://name:word@127.0.0.1/", f"http://{'a' * 64}.example/", "http://a..example/"),
        *("http://169.254.7.7/", "https://169.254.7.7.:8443/x", "http://2851997447/", "http://0xA9.254.7.7/"),
        *("http://[fe80::7]/", "http://[FE80::7%25eth9]/", "http://[::ffff:169.254.7.7]/"),
        "http://\N{FULLWIDTH DIGIT ONE}69.254.7.7/",
    ],
)
def test_an_address_that_is_broken_or_link_local_is_refused(casino, url):
    assert casino.admin.refused("/webhooks", {"url": url, **ROUNDS}) == (400, "invalid", "/url")


def test_the_houses_own_network_is_allowed_up_to_the_limit(casino, monkeypatch):
    urls = ["http://10.0.0.5:8080/a?b=c", "https://loyalty/", "http://[::1]:9/", " HTTP://localhost "]
    monkeypatch.setattr(registering, "MAX_ACTIVE", len(urls))
    path = [f"/webhooks/{casino.admin.post('/webhooks', {'url': url, **ROUNDS})['id']}" for url in urls][-1]
    assert casino.admin.refused(path, {"url": "http://169.254.7.7/"}, method="PATCH")[2] == "/url"
    casino.admin.patch(path, {"active": False}), casino.admin.post("/webhooks", {"url": urls[0], **ROUNDS})
    assert casino.admin.refused(path, {"active": True}, method="PATCH")[1] == "too_many_webhooks"
    assert casino.admin.refused("/webhooks", {"url": urls[0], **ROUNDS})[1] == "too_many_webhooks"


def test_what_a_name_stands_for_is_checked_before_each_connection(casino, monkeypatch):
    """The receiver's own address is passed off as link-local, so that a failing guard reaches nothing else."""
    with Receiver() as receiver:
        receiver.url = receiver.url.replace("127.0.0.1", "localhost")
        casino.admin.post(f"{receiver.subscribe(casino.admin, 'round.closed').path}/test")
        monkeypatch.setattr(posting, "is_link_local", lambda address: address in ("127.0.0.1", "::1"))
        send_until_attempts(1)
    assert latest(casino, receiver)["last_error"] == "A webhook may not go to a link-local address."
    assert receiver.posts == []


def test_only_what_was_delivered_is_forgotten(casino, monkeypatch):
    with Receiver(lambda event: 200 if event["id"] == through["id"] else 500) as receiver:
        path = receiver.subscribe(casino.admin, "round.closed").path
        through, stuck = (casino.admin.post(f"{path}/test") for _ in range(2))
        send_until_attempts(2)
    deliveries.forget_old_deliveries()
    assert Delivery.objects.count() == 2
    monkeypatch.setattr(deliveries, "DELIVERED_KEPT_FOR", timedelta(seconds=-2))
    deliveries.forget_old_deliveries()
    assert [each["id"] for each in casino.admin.all(f"{path}/deliveries")] == [stuck["id"]]
