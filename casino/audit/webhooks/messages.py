"""What is posted to a receiver, and its signature."""

import base64
import hmac
from datetime import datetime
from typing import NamedTuple

from casino.audit.activity.events import ActivityEvent, as_event
from casino.audit.models import Delivery
from casino.audit.webhooks.registering import SECRET_PREFIX
from tables.values import codec

TEST_TYPE = "webhook.test"


def event_in(delivery: Delivery) -> ActivityEvent:
    if delivery.event:
        return as_event(delivery.event)
    return ActivityEvent(delivery.id, TEST_TYPE, delivery.created_at, {"id": delivery.webhook_id})


class Message(NamedTuple):
    body: bytes
    headers: dict[str, str]


def signed(event: ActivityEvent, secret: str, at: datetime) -> Message:
    """Each attempt is signed with its own time, since receivers refuse an old one."""
    body, seconds = codec.encode(event), int(at.timestamp())
    key = base64.b64decode(secret.removeprefix(SECRET_PREFIX))
    signature = hmac.digest(key, f"{event.id}.{seconds}.".encode() + body, "sha256")
    headers = {
        "content-type": "application/json",
        "webhook-id": str(event.id),
        "webhook-timestamp": str(seconds),
        "webhook-signature": f"v1,{base64.b64encode(signature).decode()}",
    }
    return Message(body, headers)
