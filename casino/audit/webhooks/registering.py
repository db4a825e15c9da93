"""Adding and changing webhooks. None is deleted: the journal names it."""

import base64
import secrets
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from casino.audit.activity.events import EventType
from casino.audit.activity.gathering import last_position
from casino.audit.models import Webhook
from casino.audit.queue import enqueue
from casino.audit.webhooks.addresses import check_url
from tables.actors import Actor
from tables.errors import WrongState
from tables.forms import Form
from tables.journal.locked_house import HouseJournal, house_journal
from tables.journal.payloads.webhooks import WebhookAdded, WebhookChanged, WebhookSecretChanged

MAX_ACTIVE = 50
SECRET_PREFIX = "whsec_"

Url = Annotated[
    str, Meta(min_length=1, max_length=2000, description="The receiver's address, with http:// or https://.")
]
EventTypes = Annotated[list[EventType], Meta(min_length=1, max_length=100)]


class NewWebhook(Form):
    """A receiver of the events that happen from now on. Its secret is shown once."""

    url: Url
    events: EventTypes


class WebhookChange(Form):
    """While a webhook is not active, its events wait for it."""

    url: Url | UnsetType = UNSET
    events: EventTypes | UnsetType = UNSET
    active: bool | UnsetType = UNSET


def secret_from(seed: bytes) -> str:
    """Make a webhook's secret from a seed of 32 bytes that nobody can guess."""
    return SECRET_PREFIX + base64.b64encode(seed).decode()


def add_webhook(form: NewWebhook, *, by: Actor, seed: bytes | None = None) -> Webhook:
    webhook = Webhook(url=form.url.strip(), events=_in_order(form.events), created_by=by.name)
    check_url(webhook.url)
    _give_secret(webhook, seed)
    with house_journal(by=by) as journal:
        _check_room()
        webhook.created_at, webhook.through = journal.now, last_position()
        webhook.save(force_insert=True)
        _record(journal, WebhookAdded, webhook)
    return webhook


def change_webhook(webhook: Webhook, change: WebhookChange, *, by: Actor) -> Webhook:
    given = change.given()
    if "url" in given:
        given["url"] = given["url"].strip()
        check_url(given["url"])
    if "events" in given:
        given["events"] = _in_order(given["events"])
    with house_journal(by=by) as journal:
        webhook.refresh_from_db()
        if changes := {name: value for name, value in given.items() if getattr(webhook, name) != value}:
            if changes.get("active"):
                _check_room()
            vars(webhook).update(changes)
            webhook.save(update_fields=changes)
            _record(journal, WebhookChanged, webhook)
    return webhook


def renew_secret(webhook: Webhook, *, by: Actor, seed: bytes | None = None) -> Webhook:
    with house_journal(by=by) as journal:
        webhook.refresh_from_db()
        _give_secret(webhook, seed)
        webhook.save(update_fields=["secret"])
        _record(journal, WebhookSecretChanged, webhook)
    return webhook


def _in_order(events: list[EventType]) -> list[str]:
    return [each.value for each in EventType if each in events]


def _give_secret(webhook: Webhook, seed: bytes | None) -> None:
    webhook.secret = webhook.new_secret = secret_from(seed or secrets.token_bytes(32))


def _check_room() -> None:
    if Webhook.objects.filter(active=True).count() >= MAX_ACTIVE:
        raise WrongState(
            "too_many_webhooks", f"{MAX_ACTIVE} webhooks are on, which is the most. Switch one off first."
        )


def _record(
    journal: HouseJournal, kind: type[WebhookAdded | WebhookChanged | WebhookSecretChanged], webhook: Webhook
) -> None:
    journal.append(kind(webhook.url, webhook.events, webhook.active), subject=webhook.id)
    enqueue("send_activity")
