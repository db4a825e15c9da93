"""What is due to a webhook, what came of an attempt, and sending a test or an event again."""

import random
from collections.abc import Sequence
from datetime import datetime, timedelta
from http import HTTPStatus
from typing import NamedTuple

from django.db import transaction
from django.db.models import BooleanField, ExpressionWrapper, Q, QuerySet
from django.db.models.expressions import Combinable
from django.utils import timezone

from casino.audit.models import Delivery, Webhook
from casino.audit.webhooks.registering import WebhookChange, change_webhook
from ledger import sql
from ledger.ids import first_id_at
from tables.actors import SYSTEM
from tables.errors import WrongState
from tables.models import rows

# After each failure in a row. Together they are a little over a day.
PAUSES = (
    *(timedelta(seconds=each) for each in (5, 15)),
    *(timedelta(minutes=each) for each in (1, 5, 15, 30)),
    *(timedelta(hours=each) for each in (1, 2, 4, 7, 10)),
)
# A pause is longer by up to this share, so that what failed together does not come back together.
JITTER = 0.1
DELIVERED_KEPT_FOR = timedelta(days=7)

# Tests; then retries, those that have failed least first; then events that were never tried. False sorts first.
_BY_URGENCY: tuple[Combinable | str, ...] = (
    *(ExpressionWrapper(each, BooleanField()) for each in (Q(event__isnull=False), Q(attempts=0))),
    *("failures", "next_attempt_at", "id"),
)
_STORE = rows.insert(Delivery, "deliveries", or_update=True)


class Attempt(NamedTuple):
    """`status` is the receiver's, if it answered, and `error` says why the attempt failed."""

    delivery: Delivery
    ended_at: datetime
    status: int | None
    error: str | None


def next_due(webhook: Webhook, most: int, last_position: int) -> list[Delivery]:
    """An event gets its delivery only when there is room, so a long wait for it stores nothing."""
    now = timezone.now()
    found = list(webhook.deliveries.due(now).prefetch_related("event").order_by(*_BY_URGENCY)[:most])
    room = most - len(found)
    if room and webhook.through < last_position:
        events = list(webhook.not_yet_taken().filter(position__lte=last_position).order_by("position")[:room])
        new = [Delivery(webhook=webhook, event=each, created_at=now, next_attempt_at=now) for each in events]
        webhook.through = events[-1].position if len(events) == room else last_position
        with transaction.atomic():
            _store(new)
            webhook.save(update_fields=["through"])
        found += new
    return found


def note_attempts(attempts: Sequence[Attempt]) -> None:
    if not attempts:
        return
    with transaction.atomic():
        # Read again, since an admin may have sent one again while it was under way.
        stored = Delivery.objects.select_for_update().in_bulk([each.delivery.id for each in attempts])
        _store([_after(each, stored[each.delivery.id]) for each in attempts])
    # By the specification, this is how a receiver asks for no more.
    for webhook in {each.delivery.webhook for each in attempts if each.status == HTTPStatus.GONE}:
        change_webhook(webhook, WebhookChange(active=False), by=SYSTEM)


def _after(attempt: Attempt, delivery: Delivery) -> Delivery:
    delivery.attempts += 1
    delivery.last_attempt_at, delivery.last_status, delivery.last_error = attempt[1:]
    if delivery.next_attempt_at != attempt.delivery.next_attempt_at:
        return delivery  # it is due again, whatever came of this attempt
    delivery.next_attempt_at = None
    if attempt.error is None:
        delivery.status = Delivery.Status.DELIVERED
    elif delivery.failures < len(PAUSES):
        delivery.next_attempt_at = attempt.ended_at + PAUSES[delivery.failures] * random.uniform(
            1, 1 + JITTER
        )
        delivery.failures += 1
    else:
        delivery.status = Delivery.Status.FAILED
    return delivery


def send_test(webhook: Webhook) -> Delivery:
    _check_on(webhook)
    now = timezone.now()
    return webhook.deliveries.create(created_at=now, next_attempt_at=now)


def send_again(delivery: Delivery) -> Delivery:
    _start_afresh(delivery.webhook, Delivery.objects.filter(id=delivery.id))
    delivery.refresh_from_db()
    return delivery


def send_undelivered_again(webhook: Webhook) -> Webhook:
    """For a receiver that is back: what was given up, and what waits for its next retry."""
    _start_afresh(webhook, webhook.deliveries.undelivered())
    return webhook


def forget_old_deliveries() -> None:
    """One that was given up stays until it has been sent again."""
    old = Delivery.objects.filter(id__lt=first_id_at(limit := timezone.now() - DELIVERED_KEPT_FOR))
    old.filter(status=Delivery.Status.DELIVERED, last_attempt_at__lt=limit).delete()


def _start_afresh(webhook: Webhook, deliveries: QuerySet[Delivery]) -> None:
    _check_on(webhook)
    deliveries.update(status=Delivery.Status.PENDING, failures=0, next_attempt_at=timezone.now())


def _check_on(webhook: Webhook) -> None:
    if not webhook.active:
        raise WrongState(
            "webhook_off", "This webhook is switched off, so nothing is sent. Switch it on first."
        )


def _store(deliveries: Sequence[Delivery]) -> None:
    if deliveries:
        sql.execute(_STORE, {"deliveries": rows.as_json(rows.values_of(deliveries))})
