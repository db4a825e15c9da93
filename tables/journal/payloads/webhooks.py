"""The payloads of the records of webhooks. The record's subject is the webhook, and none holds its secret."""

from msgspec import Struct


class WebhookState(Struct):
    """The base of them all. Each holds all that is set."""

    url: str
    events: list[str]
    active: bool


class WebhookAdded(WebhookState):
    pass


class WebhookChanged(WebhookState):
    pass


class WebhookSecretChanged(WebhookState):
    pass
