"""`/metrics`, for Prometheus: the house's figures from the database, and this server's request times."""

import secrets
from collections.abc import Iterator
from typing import cast

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.db.models import Count, Min
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from rest_framework.request import Request

from casino import lock_waits
from casino.api import problems
from casino.api.access import BearerKey, KeyRateThrottle
from casino.audit.models import Report
from casino.operations import request_times
from casino.staff.rights import Right
from ledger import sql
from tables.actors import Actor
from tables.errors import Forbidden
from tables.models import Finding
from tables.models.journal import HOUSE_JOURNAL

# One look-up by key for each journal that is behind, however long it is.
_JOURNALS = """
SELECT coalesce(sum(length), 0), coalesce(sum(rounds), 0), coalesce(sum(greatest(length - sealed, 0)), 0),
    min((SELECT time FROM tables_record WHERE length > sealed AND journal = j.id AND number = sealed + 1))
FROM (
    SELECT t.id, t.journal_length, t.rounds_dealt, coalesce(s.size, 0)
    FROM tables_table t LEFT JOIN audit_sealed s ON s.table_id = t.id
    UNION ALL
    SELECT %(house)s, h.journal_length, 0, coalesce(s.size, 0)
    FROM tables_house h LEFT JOIN audit_sealed s ON s.journal = 'house'
) j(id, length, rounds, sealed)
"""
_WEBHOOKS = """
SELECT count(*) FILTER (WHERE status = 'pending'), count(*) FILTER (WHERE status = 'failed'), (
    SELECT min((SELECT timestamp FROM audit_activity WHERE position > through ORDER BY position LIMIT 1))
    FROM audit_webhook WHERE active
)
FROM audit_delivery JOIN audit_webhook w ON w.id = webhook_id WHERE active AND status <> 'delivered'
"""


@require_safe
@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    try:
        _admit(request)
    except Exception as error:
        lock_waits.run_again_after(error, request)
        if (problem := problems.problem_of(error)) is None:
            raise
        return problems.respond(problem, wait=getattr(error, "wait", None))
    return HttpResponse(generate_latest(_Figures(request)), "text/plain; version=0.0.4; charset=utf-8")


def _admit(request: HttpRequest) -> None:
    """The token needs no database, so it still works when the figures are most wanted."""
    scheme, _, secret = request.headers.get("Authorization", "").strip().partition(" ")
    token = settings.METRICS_TOKEN
    if token and scheme.lower() == "bearer" and secrets.compare_digest(secret.encode(), token.encode()):
        return
    caller = Request(request, authenticators=[BearerKey()])
    actor = cast(Actor, caller.user)
    KeyRateThrottle().allow_request(caller, None)
    if not Right.READ_METRICS.held_by(actor):
        raise Forbidden(f"The role {actor.role} may not read metrics. That takes: admin, auditor.")


class _Figures(Collector):
    def __init__(self, request: HttpRequest) -> None:
        self._request = request

    def collect(self) -> Iterator[Metric]:
        try:
            house = [*_journals(), _findings(), *_reports(), *_webhooks()]
        except (OperationalError, InterfaceError) as error:
            lock_waits.run_again_after(error, self._request)
            house = []
        yield GaugeMetricFamily("pitbook_database_up", "Whether the database answered.", bool(house))
        yield from house
        yield from request_times.collect()


def _journals() -> Iterator[Metric]:
    [(records, rounds, unsealed, oldest)] = sql.execute(_JOURNALS, {"house": HOUSE_JOURNAL})
    lag = max(0, (timezone.now() - oldest).total_seconds()) if oldest else 0
    yield CounterMetricFamily("pitbook_journal_records", "Records in all journals.", int(records))
    yield CounterMetricFamily("pitbook_rounds", "Rounds begun at all tables.", int(rounds))
    yield GaugeMetricFamily("pitbook_unsealed_records", "Records that no checkpoint covers.", int(unsealed))
    yield GaugeMetricFamily("pitbook_sealing_lag_seconds", "The age of the oldest unsealed record.", lag)


def _findings() -> Metric:
    family = GaugeMetricFamily("pitbook_open_findings", "Findings that nobody has resolved.", labels=["code"])
    by_code = Finding.objects.filter(status=Finding.Status.OPEN).order_by().values_list("code")
    # The one to be woken for is there even at 0, so that an alert can tell none from no answer.
    for code, number in sorted({"journal_broken": 0, **dict(by_code.annotate(number=Count("*")))}.items()):
        family.add_metric([code], number)
    return family


def _reports() -> Iterator[Metric]:
    waiting = Report.objects.filter(finished_at=None).aggregate(number=Count("*"), since=Min("requested_at"))
    wait = (timezone.now() - waiting["since"]).total_seconds() if waiting["since"] else 0
    yield GaugeMetricFamily("pitbook_unfinished_reports", "Reports queued or running.", waiting["number"])
    yield GaugeMetricFamily("pitbook_report_wait_seconds", "The age of the oldest unfinished report.", wait)


def _webhooks() -> Iterator[Metric]:
    [(pending, failed, oldest)] = sql.execute(_WEBHOOKS, {})
    family = GaugeMetricFamily("pitbook_undelivered_events", "Deliveries not yet through.", labels=["status"])
    family.add_metric(["pending"], pending)
    family.add_metric(["failed"], failed)
    yield family
    lag = max(0, (timezone.now() - oldest).total_seconds()) if oldest else 0
    yield GaugeMetricFamily(
        "pitbook_webhook_lag_seconds", "The age of the oldest event without a delivery.", lag
    )
