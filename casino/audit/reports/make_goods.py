"""List the short payouts that were made good, each with its round, for the reports that show them."""

from collections.abc import Iterator
from datetime import date, datetime
from typing import Any
from uuid import UUID

from django.db.models import F, Q
from msgspec import Struct

from casino.audit.reports.guesses import Guesses, with_guesses
from tables.models import Exchange
from tables.values.money import Amount


class ListedMakeGood(Struct, kw_only=True):
    """The exchange `id`, paid by `shift` at `table`, for a seat or a rider of round `number` at `round_table`.

    `reversed` says that it was taken back before its day was signed off, and so is not in the shift's figures.
    """

    id: UUID
    table: str
    shift: UUID
    gaming_day: date
    at: datetime
    by: str
    amount: Amount
    player: str | None
    finding: UUID | None
    round: UUID | None
    round_table: str | None
    number: int | None
    seat: int | None
    rider: int | None = None
    reversed: bool
    guesses: Guesses = []


def make_goods(paid_in: Q) -> list[ListedMakeGood]:
    return with_guesses(_listed(paid_in))


def _listed(paid_in: Q) -> Iterator[ListedMakeGood]:
    rows = Exchange.objects.filter(
        paid_in, kind=Exchange.Kind.MAKE_GOOD, shift__isnull=False, table__isnull=False
    )
    if not rows.exists():  # Most shifts have none, and the joins cost far more than this.
        return
    listed = rows.order_by("at", "id").values(
        *(
            "id",
            "table__code",
            "shift",
            "gaming_day",
            "at",
            "by",
            "amount",
            "player",
            "finding",
            "reversed_on",
        ),
        round=F("finding__round"),
        round_table=F("finding__table__code"),
        number=F("finding__round__number"),
        seat=F("finding__seat"),
        rider=F("finding__rider"),
    )
    for row in listed.iterator():
        fields: dict[str, Any] = {**row, "amount": Amount(row["amount"])}
        reversed_ = fields.pop("reversed_on") == row["gaming_day"]
        yield ListedMakeGood(table=fields.pop("table__code"), reversed=reversed_, **fields)
