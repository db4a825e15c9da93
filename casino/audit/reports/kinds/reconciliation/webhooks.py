"""Webhooks, as the house's journal set them."""

from msgspec.structs import asdict

from casino.audit.models import Webhook
from tables.journal.kinds import kinds_under
from tables.journal.payloads.webhooks import WebhookState
from tables.reconciling.checking import Check
from tables.reconciling.set_up import house_records
from tables.reconciling.stored import Row, stored


def check_webhooks(check: Check) -> None:
    webhooks: dict[object, Row] = {}
    for record in house_records(check, *kinds_under(WebhookState)):
        if isinstance(record.data, WebhookState):
            first = {"id": record.subject, "created_at": record.time, "created_by": record.by.name}
            webhooks.setdefault(record.subject, first).update(asdict(record.data))
    check.compare(Webhook, webhooks.values(), stored(Webhook.objects.all()))
