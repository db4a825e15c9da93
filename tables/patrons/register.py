"""Adding, changing, merging and erasing patrons, and setting their credit limits. Each holds the house's lock."""

import re
import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date
from typing import Annotated, Any, Literal, NamedTuple
from uuid import UUID

from msgspec import UNSET, Meta, UnsetType, field

from ledger import sql
from tables.actors import Actor
from tables.errors import Invalid, WrongState
from tables.forms import Form
from tables.journal.kinds import Payload
from tables.journal.locked_house import HouseJournal, house_journal, locked_house
from tables.journal.payloads import patrons as payloads
from tables.models import CardLink, NameWord, Patron, PersonalDetails, rows
from tables.patrons.last_day import LastDay
from tables.patrons.links import CURRENT, cards_of, with_absorbed
from tables.patrons.search import index_name, word_rows
from tables.values.money import Amount, Sum
from tables.values.players import card_key, shown_name
from tables.values.text import Name, Reason

MAX_CARDS = 50
# As `unused_card` makes them.
MADE_UP_CARD = re.compile(r"PB\d{7}")
_PERSONAL = ("name", "id_document", "reason")
_MANY = 100
_ADD = f"""
patrons AS ({rows.insert(Patron, "patrons")}), links AS ({rows.insert_numbered(CardLink, "links")}),
details AS ({rows.insert(PersonalDetails, "details")}), words AS ({rows.insert_numbered(NameWord, "words")})
"""

Status = Literal["active", "barred", "self_excluded"]
Cards = Annotated[list[Name], Meta(max_length=MAX_CARDS, description="Letter case and spaces are ignored.")]
IdDocument = Annotated[Name, Meta(description="Which ID is on file, such as its kind and number.")]


class NewPatron(Form):
    """`name` and `id_document` are not journalled. The cards are, so a card must not be a name."""

    name: Name
    cards: Cards = []
    id_on_file: bool = False
    id_document: IdDocument | None = None


class PatronChange(Form):
    """What to change. `cards` is the whole list. A new `status` clears `reason` and `until`, unless they are given."""

    name: Name | UnsetType = UNSET
    cards: Cards | UnsetType = UNSET
    id_on_file: bool | UnsetType = UNSET
    id_document: IdDocument | UnsetType | None = UNSET
    status: Status | UnsetType = UNSET
    reason: (
        Annotated[Reason | None, Meta(description="For the status. It is not journalled.")] | UnsetType
    ) = UNSET
    until: LastDay | UnsetType | None = UNSET


class Merge(Form):
    """`from` is the same person, entered twice. The stricter status and the lower credit limit hold."""

    other: UUID = field(name="from")


class Erasure(Form):
    """The name, the ID and the reason for a bar go for good. The cards, status and credit stay."""


class CreditLine(Form):
    """The most that the patron may owe, or null for no credit line. The reason is journalled: keep names out."""

    limit: Sum | None
    reason: Reason | None = None


class Merged(NamedTuple):
    """What holds for two patrons once they are one."""

    name: str | None
    cards: list[str]
    status: str
    until: date | None
    reason: str | None
    id_on_file: bool
    id_document: str | None
    credit_limit: int | None


class Newcomer(NamedTuple):
    """A patron to add, with the bar and the credit limit that they are then given."""

    form: NewPatron
    status: Status = "active"
    until: date | None = None
    reason: str | None = None
    credit_limit: int | None = None


def add_patron(form: NewPatron, *, by: Actor) -> Patron:
    [patron] = add_patrons([Newcomer(form)], by=by)
    return patron


def add_patrons(newcomers: Sequence[Newcomer], *, by: Actor) -> list[Patron]:
    """In a few statements, however many they are, since every exchange waits for the house's lock."""
    patrons: list[Patron] = []
    links: list[dict[str, Any]] = []
    details: list[dict[str, Any]] = []
    places: dict[str, int] = {}
    with house_journal(by=by) as journal:
        for each in newcomers:
            patron = Patron(id_on_file=each.form.id_on_file, added_at=journal.now)
            wanted = _wanted(each.form.cards)
            places |= {key: place for key, (place, _) in wanted.items()}
            patrons.append(patron)
            links += _links(patron, wanted, journal)
            personal = {"name": each.form.name, "id_document": each.form.id_document, "reason": each.reason}
            details.append({"patron_id": patron.id, **_tidied(personal)})
            for payload in _arrival(patron, each, [card for _, card in wanted.values()]):
                journal.append(payload, subject=patron.id)
        if taken := CURRENT.filter(key__in=list(places)).order_by("key").first():
            raise _taken(taken, places[taken.key])
        journal.writes.add(
            _ADD,
            patrons=rows.as_json(rows.values_of(patrons)),
            links=rows.as_json(links),
            details=rows.as_json(details),
            words=rows.as_json([row for own in details for row in word_rows(own["patron_id"], own["name"])]),
        )
        if len(patrons) > _MANY:
            # The commit checks each row's patron. By a plan made for a small table, each check would read it all.
            sql.execute("DISCARD PLANS", {})
    return [rows.bare(Patron, values) for values in rows.values_of(patrons)]


def _arrival(patron: Patron, newcomer: Newcomer, cards: list[str]) -> Iterator[Payload]:
    """Bars the patron and gives them credit. The records are those of adding, barring and crediting one by one."""
    yield payloads.PatronAdded(**_state(patron, cards))
    if newcomer.status != "active" or newcomer.reason:
        patron.status, patron.until = newcomer.status, newcomer.until
        yield payloads.PatronChanged(**_state(patron, cards), details=["reason"] if newcomer.reason else [])
    if newcomer.credit_limit is not None:
        patron.credit_limit = newcomer.credit_limit
        yield payloads.CreditLimitSet(**_state(patron, cards), reason=None)


def change_patron(patron: Patron, change: PatronChange, *, by: Actor) -> Patron:
    with _held(patron, by) as journal:
        before, changes = _state(patron), change.given()
        if changes.get("status", patron.status_on(journal.today)) != patron.status_on(journal.today):
            changes = {"reason": None, "until": None} | changes
        if changes.get("until"):
            changes["until"] = changes["until"].gaming_day(journal.house)
        if "cards" in changes:
            _set_cards(patron, changes["cards"], journal)
        for name in changes.keys() & {"status", "until", "id_on_file"}:
            setattr(patron, name, changes[name])
        if patron.status == Patron.Status.ACTIVE:
            if changes.get("until"):
                raise Invalid("Only a bar or a self-exclusion has a last day.", pointer="/until")
            patron.until = None
        patron.save()
        details = _set_details(patron, {name: changes[name] for name in _PERSONAL if name in changes})
        if (after := _state(patron)) != before or details:
            journal.append(payloads.PatronChanged(**after, details=details), subject=patron.id)
    return patron


def merge_patrons(patron: Patron, form: Merge, *, by: Actor) -> Patron:
    with _held(patron, by) as journal:
        other = Patron.objects.filter(id=form.other).first()
        if other is None or other == patron:
            raise Invalid("Name another patron who is on file.", pointer="/from")
        _check_not_merged(other, pointer="/from")
        merged = once_merged(patron, other, journal.today)
        if len(merged.cards) > MAX_CARDS:
            raise Invalid(f"A patron has {MAX_CARDS} cards at most. Take some off first.", pointer="/from")
        patron.status, patron.until = merged.status, merged.until
        patron.credit_limit, patron.id_on_file = merged.credit_limit, merged.id_on_file
        patron.save()
        other.merged_into, other.credit_limit = patron, None
        other.save()
        index_name(other, None)
        _set_cards(other, [], journal)
        _set_cards(patron, merged.cards, journal)
        journal.append(payloads.PatronMerged(**_state(other), into=patron.id), subject=other.id)
        details = {name: getattr(merged, name) for name in _PERSONAL}
        # Two erased patrons have no name between them.
        changed = _set_details(
            patron, {name: value for name, value in details.items() if value or name != "name"}
        )
        journal.append(
            payloads.PatronChanged(**_state(patron), details=changed, absorbed=other.id), subject=patron.id
        )
    return patron


def once_merged(patron: Patron, other: Patron, today: date) -> Merged:
    ours, theirs = _details_of(patron), _details_of(other)
    stricter = max(patron, other, key=lambda each: _strictness(each, today))
    limits = [each.credit_limit for each in (patron, other) if each.credit_limit is not None]
    return Merged(
        name=ours.name or theirs.name,
        cards=cards_of(patron.id) + cards_of(other.id),
        status=stricter.status,
        until=stricter.until,
        reason=(ours if stricter is patron else theirs).reason,
        id_on_file=patron.id_on_file or other.id_on_file,
        id_document=ours.id_document or theirs.id_document,
        credit_limit=min(limits, default=None),
    )


def give_card(patron: Patron, *, by: Actor) -> Patron:
    """Make up a card for a patron who has none, since only a card can stand in `player`."""
    with locked_house():
        if cards_of(patron.id):
            patron.refresh_from_db()
            return patron
        return change_patron(patron, PatronChange(cards=[unused_card()]), by=by)


def unused_card() -> str:
    """One that nobody ever had. Its letters keep it apart from the numbers of printed cards."""
    while True:
        card = f"PB{secrets.randbelow(10**7):07}"
        if not CardLink.objects.filter(key=card_key(card) or "").exists():
            return card


def erase_patron(patron: Patron, form: Erasure, *, by: Actor) -> Patron:
    """Erase a patron's personal details, and those of all who were merged into them."""
    with _held(patron, by) as journal:
        erased, _ = PersonalDetails.objects.filter(patron__in=with_absorbed(patron.id)).delete()
        if erased or patron.id_on_file:
            index_name(patron, None)
            patron.id_on_file = False
            patron.save()
            journal.append(payloads.PatronErased(**_state(patron)), subject=patron.id)
    return patron


def set_credit_limit(patron: Patron, form: CreditLine, *, by: Actor) -> Patron:
    with _held(patron, by) as journal:
        if patron.credit_limit != form.limit:
            patron.credit_limit = form.limit
            patron.save()
            journal.append(payloads.CreditLimitSet(**_state(patron), reason=form.reason), subject=patron.id)
    return patron


@contextmanager
def _held(patron: Patron, by: Actor) -> Iterator[HouseJournal]:
    with house_journal(by=by) as journal:
        patron.refresh_from_db()
        _check_not_merged(patron)
        yield journal
        patron.refresh_from_db()  # It forgets the cards and details that it was read with.


def _check_not_merged(patron: Patron, pointer: str | None = None) -> None:
    if patron.merged_into_id:
        raise WrongState(
            "patron_merged", "This patron was merged into another. Use that one.", pointer=pointer
        )


def _strictness(patron: Patron, today: date) -> tuple[bool, date, bool]:
    """The bar that lasts longer is the stricter, and of two alike a self-exclusion."""
    if patron.status_on(today) == Patron.Status.ACTIVE:
        return False, date.min, False
    return True, patron.until or date.max, patron.status == Patron.Status.SELF_EXCLUDED


def _state(patron: Patron, cards: list[str] | None = None) -> dict[str, Any]:
    return {
        "cards": cards_of(patron.id) if cards is None else cards,
        "status": str(patron.status),
        "until": patron.until,
        "id_on_file": patron.id_on_file,
        "credit_limit": Amount.of(patron.credit_limit),
    }


def _set_cards(patron: Patron, cards: Sequence[str], journal: HouseJournal) -> None:
    wanted = _wanted(cards)
    for link in CURRENT.filter(key__in=list(wanted)).order_by("key"):
        place, _ = wanted.pop(link.key)
        if link.patron_id != patron.id:
            raise _taken(link, place)
    CURRENT.filter(patron=patron).exclude(key__in=list(map(card_key, cards))).update(unlinked_at=journal.now)
    CardLink.objects.bulk_create(CardLink(**row) for row in _links(patron, wanted, journal))


def _wanted(cards: Sequence[str]) -> dict[str, tuple[int, str]]:
    """Each card once, by its key, with its place in the list."""
    wanted: dict[str, tuple[int, str]] = {}
    for place, card in enumerate(cards):
        if (key := card_key(card)) is None:
            raise Invalid("A card cannot be blank.", pointer=f"/cards/{place}")
        wanted.setdefault(key, (place, shown_name(card)))
    return wanted


def _links(
    patron: Patron, wanted: Mapping[str, tuple[int, str]], journal: HouseJournal
) -> list[dict[str, Any]]:
    return [
        {"patron_id": patron.id, "card": card, "key": key, "linked_at": journal.now}
        for key, (_, card) in wanted.items()
    ]


def _taken(link: CardLink, place: int) -> WrongState:
    detail = f"Card {link.card} is another patron's. Take it off them first, or merge the two."
    return WrongState("card_taken", detail, pointer=f"/cards/{place}")


def _details_of(patron: Patron) -> PersonalDetails:
    return PersonalDetails.objects.filter(patron=patron).first() or PersonalDetails(patron_id=patron.id)


def _tidied(details: Mapping[str, str | None]) -> dict[str, str | None]:
    values = {name: shown_name(value or "") or None for name, value in details.items()}
    if values.get("name", "") is None:
        raise Invalid("Write the patron's name.", pointer="/name")
    return values


def _set_details(patron: Patron, values: Mapping[str, str | None]) -> list[str]:
    """Gives the names of those that changed."""
    details = _details_of(patron)
    values = _tidied(values)
    changed = [name for name, value in values.items() if getattr(details, name) != value]
    for name in changed:
        setattr(details, name, values[name])
    if changed:
        details.save()
    if "name" in changed:
        index_name(patron, details.name)
    return changed
