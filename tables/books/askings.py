"""Changes to a marker that take two people: the first asks, and the second confirms. A marker has one asking at most.

The caller holds the house's lock, and has read the marker under it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from tables.books.signatures import same_person
from tables.errors import Invalid, WrongState
from tables.forms import FloorForm
from tables.journal.locked_house import HouseJournal, house_journal
from tables.journal.payloads.markers import (
    Asking,
    Change,
    MarkerSignatureWithdrawn,
    MarkerSigned,
    RightBuyIn,
)
from tables.journal.writing import Journal
from tables.models import Exchange, Marker
from tables.values import codec
from tables.values.money import Amount
from tables.values.text import Reason

CHANGES: dict[Change, str] = {"write_off": "write-off", "reversal": "reversal", "correction": "correction"}


class AskingWithdrawal(FloorForm):
    """The marker is to stand after all."""

    reason: Reason | None = None


def asking_of(marker: Marker) -> Asking | None:
    return codec.decode(codec.encode(marker.asking), Asking) if marker.asking else None


def asking_about(exchange: Exchange) -> Asking | None:
    """The reversal or correction of a marker's buy-in that waits."""
    asking = asking_of(exchange.marker) if exchange.marker else None
    return asking if asking and asking.change != "write_off" and asking.buy_in == exchange.id else None


def as_stored(asking: Asking) -> Any:
    return codec.decode(codec.encode(asking), Any)


def said(marker: Marker, form: FloorForm, reason: str | None) -> dict[str, Any]:
    """What every record of a marker holds."""
    return {
        "marker": marker.number,
        "table": marker.table.code,
        "player": marker.player,
        "owed": Amount(marker.owed),
        "reason": reason,
        "at": form.at,
        "reference": form.reference,
    }


def sign(
    journal: HouseJournal,
    marker: Marker,
    change: Change,
    form: FloorForm,
    reason: str | None,
    correction: RightBuyIn | None = None,
) -> Asking | None:
    """The first signature is recorded as the asking. The second takes the asking off the marker, and gives it."""
    by, at = journal.by, form.when(journal.now)
    if asking := asking_of(marker):
        if (asking.change, asking.correction) != (change, correction):
            raise WrongState(
                "other_change_asked",
                f"{asking.by} has asked for something else: a {CHANGES[asking.change]} of marker {marker.number}. "
                "Confirm just that, or withdraw it first.",
            )
        if same_person(asking.badge, by.badge):
            raise WrongState(
                "same_person", f"This {CHANGES[change]} takes two people. Another person must confirm it."
            )
        _keep(marker, None)
        return asking
    if not reason:
        raise Invalid(f"Give the reason for the {CHANGES[change]}.", pointer="/reason")
    asking = Asking(
        change=change,
        correction=correction,
        reason=reason,
        buy_in=_buy_in_of(marker).id,
        owed=Amount(marker.owed),
        by=by.name,
        badge=by.badge,
        role=str(by.role),
        at=at,
    )
    _keep(marker, asking)
    journal.append(MarkerSigned(asking=asking, **said(marker, form, reason)), subject=marker.id)
    return None


def both_reasons(asking: Asking, second: str | None) -> str:
    return asking.reason if second in (None, asking.reason) else f"{asking.reason}; {second}"


def withdraw(journal: HouseJournal, marker: Marker, asking: Asking, form: AskingWithdrawal) -> None:
    """Anyone who could confirm it may, since whoever asked may have gone home."""
    form.when(journal.now)  # It refuses an impossible date.
    _keep(marker, None)
    data = MarkerSignatureWithdrawn(asking=asking, **said(marker, form, form.reason))
    journal.append(data, subject=marker.id)


@contextmanager
def house_journal_beside(journal: Journal) -> Iterator[HouseJournal]:
    """Askings are in the house's journal, also when the write at hand is to a table's."""
    if isinstance(journal, HouseJournal):
        yield journal
    else:
        with house_journal(by=journal.by) as house:
            yield house


def review(journal: Journal, marker: Marker) -> None:
    """After a change to the marker: an asking that no longer fits it lapses."""
    asking = asking_of(marker)
    why = asking and _why_it_lapses(marker, asking)
    if not asking or not why:
        return
    _keep(marker, None)
    data = MarkerSignatureWithdrawn(asking=asking, lapsed=True, **said(marker, FloorForm(), why))
    with house_journal_beside(journal) as house:
        house.append(data, subject=marker.id)


def _why_it_lapses(marker: Marker, asking: Asking) -> str | None:
    """A part repayment leaves a write-off waiting: whoever would write off more would write off less."""
    if Exchange.objects.get(id=asking.buy_in).reversed_at:
        return "The marker's buy-in was reversed or corrected."
    if asking.change == "reversal" and marker.owed < marker.amount:
        return "A repayment was taken."
    if asking.change == "write_off" and not marker.owed:
        return "The marker was repaid."
    if asking.change == "write_off" and marker.owed > asking.owed:
        return "More is owed than was to be written off."
    return None


def _buy_in_of(marker: Marker) -> Exchange:
    return marker.exchanges.get(kind=Exchange.Kind.BUY_IN, reversed_at=None)


def _keep(marker: Marker, asking: Asking | None) -> None:
    marker.asking = asking and as_stored(asking)
    marker.save(update_fields=["asking"])
