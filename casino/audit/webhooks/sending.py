"""The one process in the house that keeps the feed up to date and sends it to the webhooks.

What is due is kept in the database, and is noted as delivered only after the receiver's answer. So a process
that is killed loses nothing, and the next may send a few events again.
"""

from collections import Counter
from collections.abc import Callable
from uuid import UUID

from django.db.models import Exists, OuterRef
from django.utils import timezone

from casino.audit.activity.gathering import catch_up, last_position
from casino.audit.models import Delivery, Webhook
from casino.audit.queue import job_named, only_worker
from casino.audit.webhooks.deliveries import next_due, note_attempts

LOOK_EVERY_SECONDS = 0.5
MOST_AT_A_TIME = 500


def send_activity(stop: Callable[[], bool]) -> None:
    """Goes on while any webhook is on or the feed is behind, unless it is told to stop."""
    with only_worker(job_named("send the activity feed")) as mine:
        while mine and not stop():
            if Webhook.objects.filter(active=True).exists():
                _send(stop)
            elif catch_up(LOOK_EVERY_SECONDS):
                return


def _send(stop: Callable[[], bool]) -> None:
    # Here, so that no process loads the HTTP client in a house without webhooks.
    from casino.audit.webhooks.posting import AT_ONCE, poster

    ended: Counter[UUID] = Counter()
    with poster() as posting:
        while not stop():
            catch_up(LOOK_EVERY_SECONDS)
            webhooks, last = _active_webhooks(), last_position()
            if not webhooks and posting.is_idle:
                return
            due, hurry = [], []
            for webhook in webhooks:
                if vars(webhook)["has_due"] or webhook.through < last:
                    # Twice what it has just got through: a quick receiver gets many, and a dead one few.
                    most = min(2 * (AT_ONCE + ended[webhook.id]), MOST_AT_A_TIME)
                    due += (its := next_due(webhook, most, last))
                    hurry += [webhook.id] if len(its) == most else []
            attempts = posting.run(due, LOOK_EVERY_SECONDS, hurry=hurry)
            note_attempts(attempts)
            ended = Counter(each.delivery.webhook_id for each in attempts)


def _active_webhooks() -> list[Webhook]:
    due = Delivery.objects.due(timezone.now()).filter(webhook=OuterRef("id"))
    return list(Webhook.objects.filter(active=True).annotate(has_due=Exists(due)))
