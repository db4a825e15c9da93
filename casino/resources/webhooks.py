"""Views and filters of webhooks and their deliveries."""

from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from msgspec import Meta, Struct

from casino.audit.activity.events import EventType
from casino.audit.models import Delivery, Webhook
from casino.audit.webhooks.messages import event_in
from casino.resources.listing import Paging
from casino.resources.registry import copied, resource
from tables.actors import Actor

DeliveryStatus = Literal["pending", "delivered", "failed"]


class WebhookView(Struct):
    """A receiver of events. `secret` is given once, when it is made."""

    id: UUID
    url: str
    events: list[EventType]
    active: bool
    created_at: datetime
    created_by: str
    secret: str | None
    behind_since: Annotated[
        datetime | None, Meta(description="The time of the oldest event that waits, and has no delivery yet.")
    ]


class DeliveryView(Struct):
    """One event for one webhook. It is `failed` once its retries have run out."""

    id: UUID
    webhook: UUID
    event: Annotated[UUID, Meta(description="The event's `id`, which is sent as `webhook-id`.")]
    type: str
    status: DeliveryStatus
    attempts: int
    created_at: datetime
    last_attempt_at: datetime | None
    last_status: Annotated[int | None, Meta(description="The HTTP status of the receiver's last answer.")]
    last_error: str | None
    next_attempt_at: datetime | None


@resource(Webhook.objects.all())
def WEBHOOKS(row: Webhook, actor: Actor) -> WebhookView:
    return copied(row, WebhookView, secret=row.new_secret)


@resource(Delivery.objects.prefetch_related("event"))
def DELIVERIES(row: Delivery, actor: Actor) -> DeliveryView:
    event = event_in(row)
    return copied(row, DeliveryView, event=event.id, type=event.type)


class WebhookFilters(Paging):
    active: bool | None = None


class DeliveryFilters(Paging):
    status: DeliveryStatus | None = None
