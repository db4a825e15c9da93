"""What an id stands for: its name in words, its page, and whether it was changed after its day's sign-off."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from urllib.parse import urlencode
from uuid import UUID

from django.db.models import F
from django.urls import reverse
from django.urls.converters import UUIDConverter
from django.utils import timezone
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from casino.audit.models import Refusal
from casino.audit.reports.after_sign_off import changed_shifts
from casino.audit.reports.cell_text import cell_text, in_words
from ledger.models import Entry
from tables.books.exchange_kinds import about
from tables.models import (
    DealerTurn,
    DropCount,
    Exchange,
    Finding,
    Marker,
    RatingSlip,
    Round,
    Rundown,
    Shift,
    Shoe,
    Signature,
    Slip,
)

_AN_ID = re.compile(f"({UUIDConverter.regex})", re.IGNORECASE)
_KIND_TITLES = {kind.value: about(kind).title.lower() for kind in Exchange.Kind}


@dataclass(frozen=True)
class Subject:
    name: str
    address: str
    changed_after_sign_off: bool = False


Known = dict[UUID | None, Subject]
Found = Iterator[tuple[UUID, Subject]]


def subjects(ids: Iterable[UUID | None]) -> Known:
    """A few queries for any number of ids. An id that nothing has is left out."""
    left = set(filter(None, ids))
    found: Known = {}
    for look_up in _LOOK_UPS:
        if left:
            found.update(look_up(left))
            left -= found.keys()
    return found


def ids_in(text: str) -> list[UUID]:
    return [UUID(each) for each in _AN_ID.findall(text)]


def in_plain_text(text: str) -> str:
    """The text, with a name in place of each id in it."""
    known = subjects(ids_in(text))
    return _AN_ID.sub(lambda id_: _name_of(UUID(id_[0]), known), text)


def in_linked_text(text: str, known: Known) -> SafeString:
    """The text as HTML, with a linked name in place of each id in it."""

    def named(id_: UUID) -> str:
        name = _name_of(id_, known)
        return format_html('<a href="{}">{}</a>', known[id_].address, name) if id_ in known else name

    # Splitting puts the ids at the odd places.
    parts = enumerate(_AN_ID.split(text))
    return mark_safe("".join(named(UUID(part)) if place % 2 else escape(part) for place, part in parts))


def _name_of(id_: UUID, known: Known) -> str:
    """Of an id that nothing has, the end is enough to tell it from others."""
    return f"[{known[id_].name}]" if id_ in known else f"\N{HORIZONTAL ELLIPSIS}{id_.hex[-6:]}"


def _page(name: str, id_: UUID | None) -> str:
    return reverse(name, args=[id_])


def _when(moment: datetime) -> str:
    return cell_text(moment, "time", timezone.get_current_timezone())


def _corrected(ids: Collection[UUID]) -> set[UUID | None]:
    return set(
        Entry.objects.filter(subject__in=ids, corrects__isnull=False).values_list("subject", flat=True)
    )


def _shifts(ids: Collection[UUID]) -> Found:
    shifts = Shift.objects.filter(id__in=ids)
    changed = set(changed_shifts(shifts).values_list("id", flat=True))
    for id_, table, opened_at in shifts.values_list("id", "table__code", "opened_at"):
        yield id_, Subject(f"{table}, opened {_when(opened_at)}", _page("shift", id_), id_ in changed)


def _changed_rounds(ids: Collection[UUID]) -> set[UUID | None]:
    # A round that was a push moved no chips, so only the finding tells of its void.
    late = Finding.objects.filter(round__in=ids, gaming_day__gt=F("shift__gaming_day"))
    return _corrected(ids) | set(late.values_list("round", flat=True))


def _rounds(ids: Collection[UUID]) -> Found:
    changed = _changed_rounds(ids)
    for id_, table, number in Round.objects.filter(id__in=ids).values_list("id", "table__code", "number"):
        yield id_, Subject(f"round {number} at {table}", _page("round", id_), id_ in changed)


def _findings(ids: Collection[UUID]) -> Found:
    """One counts as changed if its round does."""
    findings = list(Finding.objects.filter(id__in=ids).values_list("id", "code", "round"))
    changed = _changed_rounds([round_ for *_, round_ in findings if round_])
    for id_, code, round_ in findings:
        yield id_, Subject(f"finding: {in_words(code)}", _page("finding", id_), round_ in changed)


def _exchanges(ids: Collection[UUID]) -> Found:
    for each in Exchange.objects.filter(id__in=ids).select_related("table", "shift", "replaces"):
        where = each.table.code if each.table else "the cage"
        name = f"{_KIND_TITLES.get(each.kind, each.kind)} at {where}, {_when(each.at)}"
        yield (
            each.id,
            Subject(name, _list_with(each), each.reversed_after_sign_off or each.entered_after_sign_off),
        )


def _list_with(exchange: Exchange) -> str:
    """An exchange has no page of its own. The cage's list is narrowed, so that it is among the first rows."""
    if exchange.shift_id:
        return f"{_page('shift', exchange.shift_id)}#entry-{exchange.id}"
    filters = {"gaming_day": exchange.gaming_day, "kind": exchange.kind, "player": exchange.player or ""}
    return f"{reverse('cage')}?{urlencode(filters)}#entry-{exchange.id}"


def _slips(ids: Collection[UUID]) -> Found:
    changed = _corrected(ids)
    for id_, number in Slip.objects.filter(id__in=ids).values_list("id", "number"):
        yield id_, Subject(f"slip {number}", _page("slip", id_), id_ in changed)


def _rating_slips(ids: Collection[UUID]) -> Found:
    for id_, table, at in RatingSlip.objects.filter(id__in=ids).values_list("id", "table__code", "opened_at"):
        yield id_, Subject(f"rating slip at {table}, {_when(at)}", _page("rating_slip", id_))


def _markers(ids: Collection[UUID]) -> Found:
    for id_, number in Marker.objects.filter(id__in=ids).values_list("id", "number"):
        yield id_, Subject(f"marker {number}", _page("marker", id_))


def _entries(ids: Collection[UUID]) -> Found:
    """An entry leads to the round or paper that it books, or else to its shift."""
    entries = list(Entry.objects.filter(id__in=ids))
    booked = {each.id: (each.subject, each.period, each.corrects) for each in entries}
    known = subjects({id_ for its in booked.values() for id_ in its if id_ not in booked})
    for entry in entries:
        name = f"{in_words(entry.kind)}, posted {_when(entry.posted_at)}"
        its_day = f"{reverse('ledger_entries')}?{urlencode({'from_day': entry.day, 'to_day': entry.day})}"
        cause = next((known[id_] for id_ in booked[entry.id] if id_ in known), Subject(name, its_day))
        changed = bool(entry.corrects) or (entry.subject in known and cause.changed_after_sign_off)
        yield entry.id, replace(cause, name=name, changed_after_sign_off=changed)


def _refusals(ids: Collection[UUID]) -> Found:
    for id_, at in Refusal.objects.filter(id__in=ids).values_list("id", "at"):
        yield id_, Subject(f"request refused at {_when(at)}", _page("refusal", id_))


def _shoes(ids: Collection[UUID]) -> Found:
    for id_, table, at in Shoe.objects.filter(id__in=ids).values_list("id", "table__code", "opened_at"):
        yield id_, Subject(f"shoe of {_when(at)} at {table}", f"{reverse('rounds')}?shoe={id_}")


def _on_a_shifts_page(ids: Collection[UUID]) -> Found:
    for model, what in (
        (DropCount, "count"),
        (Signature, "signature"),
        (DealerTurn, "change of dealer"),
        (Rundown, "rundown"),
    ):
        rows = model.objects.filter(id__in=ids).values_list("id", "shift", "shift__table__code", "by")
        for id_, shift, table, by in rows:
            yield id_, Subject(f"{what} by {by} at {table}", _page("shift", shift))


# The commonest first, since the search ends once every id is found.
_LOOK_UPS: tuple[Callable[[Collection[UUID]], Found], ...] = (
    *(_shifts, _rounds, _findings, _exchanges, _slips, _markers),
    *(_entries, _refusals, _shoes, _rating_slips, _on_a_shifts_page),
)
