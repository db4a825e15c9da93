"""Every patron and their cards, as the house's journal added, changed and merged them."""

from collections.abc import Iterable
from typing import Any
from uuid import UUID

from tables.journal.kinds import kinds_under
from tables.journal.payloads.patrons import PatronMerged, PatronState
from tables.journal.records import AnyRecord
from tables.models import CardLink, Patron, Record
from tables.models.journal import HOUSE_JOURNAL
from tables.reconciling.checking import Check
from tables.reconciling.stored import Row, stored
from tables.values.players import card_key

PATRONS_AT_A_TIME = 1000


def check_patrons(check: Check) -> None:
    """All of them, since a bar or a limit of any age governs today's play."""
    records = Record.objects.filter(journal=HOUSE_JOURNAL, kind__in=kinds_under(PatronState))
    named: set[Any] = {
        *records.values_list("subject", flat=True),
        *Patron.objects.values_list("id", flat=True),
        *CardLink.objects.order_by().values_list("patron", flat=True),
    }
    ids = sorted(named - {None})
    for start in range(0, len(ids), PATRONS_AT_A_TIME):
        some = ids[start : start + PATRONS_AT_A_TIME]
        span = (some[0], some[-1])
        patrons, links = _rows(check.read(records.filter(subject__range=span)))
        check.compare(Patron, patrons, stored(Patron.objects.filter(id__range=span)))
        check.compare(CardLink, links, stored(CardLink.objects.filter(patron__id__range=span).order_by()))


def _rows(records: Iterable[AnyRecord]) -> tuple[list[Row], list[Row]]:
    patrons: dict[UUID | None, Row] = {}
    links: list[Row] = []
    current: dict[UUID | None, dict[str, Row]] = {}
    for record in records:
        if not isinstance(data := record.data, PatronState):
            continue
        patron = patrons.setdefault(record.subject, {"id": record.subject, "added_at": record.time})
        patron |= {name: getattr(data, name) for name in ("status", "until", "id_on_file", "credit_limit")}
        patron["merged_into_id"] = data.into if isinstance(data, PatronMerged) else None
        theirs = current.setdefault(record.subject, {})
        for card in theirs.keys() - data.cards:
            theirs.pop(card)["unlinked_at"] = record.time
        for card in data.cards:
            if card not in theirs:
                theirs[card] = {"patron_id": record.subject, "card": card, "key": card_key(card)}
                theirs[card] |= {"linked_at": record.time, "unlinked_at": None}
                links.append(theirs[card])
    return list(patrons.values()), links
