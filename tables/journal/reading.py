"""Reading a journal in order, up to the first record that could give a hidden card away."""

from typing import NamedTuple

from django.db.models import Min, QuerySet

from tables.models import Record, Round, Table
from tables.models.journal import HOUSE_JOURNAL


class Secret(NamedTuple):
    number: int
    what: str


def first_secret(table: Table) -> Secret | None:
    """The first record that could name a card which is still hidden."""
    in_play = table.rounds.filter(status=Round.Status.IN_PLAY).values_list("id", flat=True).first()
    opening = Record.objects.filter(subject=in_play).values_list("number", flat=True) if in_play else []
    secrets = [Secret(min(opening), "a round in play")] if opening else []
    if drawn := table.draws.filter(secret=True).aggregate(first=Min("record"))["first"]:
        secrets.append(Secret(drawn, "a card that is drawn and not yet played out"))
    return min(secrets, default=None)


def open_records(table: Table | None) -> QuerySet[Record]:
    """A table's journal, or the house's, up to its first secret. Use it inside one snapshot."""
    records = Record.objects.filter(journal=table.id if table else HOUSE_JOURNAL).order_by("number")
    if table and (secret := first_secret(table)):
        records = records.filter(number__lt=secret.number)
    return records
