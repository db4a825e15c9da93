"""The worker's sending to webhooks, run in the test's own process."""

import time
from unittest.mock import patch

from casino.audit.models import Delivery
from casino.audit.webhooks import sending


def send_until(condition):
    give_up = time.monotonic() + 60
    with patch.object(sending, "LOOK_EVERY_SECONDS", 0.02):
        sending.send_activity(stop=lambda: condition() or time.monotonic() > give_up)
    assert condition()


def send_until_attempts(number):
    send_until(lambda: sum(Delivery.objects.values_list("attempts", flat=True)) >= number)
