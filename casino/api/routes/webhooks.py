"""Routes for webhooks and their deliveries."""

from uuid import UUID

from casino.api.routing import route
from casino.audit.models import Delivery, Webhook
from casino.audit.webhooks import deliveries, registering
from casino.resources.listing import Page, page
from casino.resources.webhooks import DELIVERIES, WEBHOOKS, DeliveryFilters, WebhookFilters
from casino.staff.rights import Right
from tables.actors import Actor


@route("POST", "/webhooks", Right.SET_UP)
def add_webhook(actor: Actor, form: registering.NewWebhook) -> Webhook:
    """Add a webhook."""
    return registering.add_webhook(form, by=actor)


@route("GET", "/webhooks", Right.READ_STAFF)
def list_webhooks(actor: Actor, query: WebhookFilters) -> Page[Webhook]:
    """List webhooks."""
    return page(WEBHOOKS.matching(actor, query), query)


@route("GET", "/webhooks/{id}", Right.READ_STAFF)
def read_webhook(actor: Actor, id: UUID) -> Webhook:
    """Read a webhook."""
    return WEBHOOKS.get(actor, id=id)


@route("PATCH", "/webhooks/{id}", Right.SET_UP)
def change_webhook(actor: Actor, id: UUID, form: registering.WebhookChange) -> Webhook:
    """Change a webhook, or switch it off or on."""
    return registering.change_webhook(WEBHOOKS.get(actor, id=id), form, by=actor)


@route("POST", "/webhooks/{id}/secret", Right.SET_UP)
def renew_webhook_secret(actor: Actor, id: UUID) -> Webhook:
    """Give a webhook a new secret. The old one signs nothing more."""
    return registering.renew_secret(WEBHOOKS.get(actor, id=id), by=actor)


@route("POST", "/webhooks/{id}/test", Right.SET_UP)
def test_webhook(actor: Actor, id: UUID) -> Delivery:
    """Send an event of the type `webhook.test`."""
    return deliveries.send_test(WEBHOOKS.get(actor, id=id))


@route("POST", "/webhooks/{id}/resend", Right.SET_UP, status=200)
def resend_undelivered(actor: Actor, id: UUID) -> Webhook:
    """Send now all that has failed or waits for a retry."""
    return deliveries.send_undelivered_again(WEBHOOKS.get(actor, id=id))


@route("GET", "/webhooks/{id}/deliveries", Right.READ_STAFF)
def list_deliveries(actor: Actor, id: UUID, query: DeliveryFilters) -> Page[Delivery]:
    """List a webhook's deliveries."""
    return page(DELIVERIES.matching(actor, query).filter(webhook=WEBHOOKS.get(actor, id=id)), query)


@route("POST", "/deliveries/{id}/resend", Right.SET_UP, status=200)
def resend_delivery(actor: Actor, id: UUID) -> Delivery:
    """Send an event again, under the same `webhook-id`."""
    return deliveries.send_again(DELIVERIES.get(actor, id=id))
