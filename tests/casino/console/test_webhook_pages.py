import re
from html import unescape

from django.urls import reverse

from casino.audit.models import Delivery, Webhook
from tests.page_forms import filled_in
from tests.pages import signed_in
from tests.receiver import Receiver
from tests.sending import send_until_attempts


def secret_on(page):
    return unescape(re.search(r'id="secret">([^<]+)', page.text)[1])


def test_an_admin_adds_one_tests_it_and_sends_the_test_again(casino):
    admin = signed_in(casino.admin)
    with Receiver(lambda event: 503) as receiver:
        typed = filled_in(admin.get("/webhooks/new")) | {
            "url": f"{receiver.url}?<b>",
            "events": ["shift.closed"],
        }
        first, repeat = (secret_on(admin.post("/webhooks/new", typed)) for _ in range(2))
        webhook, receiver.webhook = Webhook.objects.get(), {"secret": first}
        admin.post(reverse("test_webhook", args=[webhook.id]))
        send_until_attempts(1)
        failing = admin.get(reverse("webhook", args=[webhook.id])).text
        listed = signed_in(casino.auditor).get("/webhooks").text

        receiver.answer = lambda event: 200
        admin.post(reverse("resend_delivery", args=[Delivery.objects.get().id]))
        send_until_attempts(2)
    assert first == repeat
    assert "It answered 503." in failing
    assert "1 to try again" in listed
    assert not any(each in page for each in ("whsec_", "<b>") for page in (failing, listed))
    assert receiver.events() == receiver.events(503)
    assert "Delivered</span>" in admin.get(reverse("webhook", args=[webhook.id])).text


def test_a_form_that_was_opened_earlier_undoes_no_change(casino):
    made = casino.admin.post("/webhooks", {"url": "http://127.0.0.1/old", "events": ["shift.closed"]})
    admin, page, path = signed_in(casino.admin), reverse("change_webhook", args=[made["id"]]), "/webhooks/"
    opened = filled_in(admin.get(page))
    casino.admin.patch(path + made["id"], {"url": "http://127.0.0.1/new"})
    again = admin.post(page, opened | {"events": "shift.opened"})
    assert admin.post(page, filled_in(again)).status_code == 302
    saved = casino.admin.get(path + made["id"])
    assert (saved["url"], saved["events"]) == ("http://127.0.0.1/new", ["shift.opened"])
