"""Webhooks that were added or changed. Each sends the floor's events out of the house's sight."""

from collections.abc import Iterator

from casino.audit.reports.kinds.exceptions.scope import Irregularity, Scope
from tables.journal.kinds import kinds_under
from tables.journal.payloads.webhooks import WebhookState


def changes(scope: Scope) -> Iterator[Irregularity]:
    """For one table too, since a webhook gets every table's events."""
    for record in scope.house_records(*kinds_under(WebhookState)):
        data = record.data
        assert isinstance(data, WebhookState), "only these kinds were asked for"
        gets = f"gets {', '.join(data.events)}" if data.active else "is switched off"
        yield scope.of_record(record, code=record.kind, detail=f"{data.url} {gets}.")
