"""The import of patrons. One is known again by a card, and without a card by their name and their ID."""

from collections import defaultdict
from typing import NamedTuple
from uuid import UUID

from django.utils import timezone

from casino.audit.sheets.uploads import Dates
from casino.moving_in.intake import Entry, Intake, MoveInOptions
from casino.moving_in.patron_rows import PATRONS, PatronRows
from casino.staff.rights import Right
from tables.actors import Actor
from tables.journal.kinds import kinds_under
from tables.journal.locked_house import the_house
from tables.journal.payloads.patrons import PatronState
from tables.patrons import register
from tables.patrons.on_file import OnFile, holders_and_namesakes, name_key, number_key
from tables.sheets.lists import ListSheet
from tables.values.money import Amount
from tables.values.players import card_key

_MEND = "Mend the row, or change the patron on their page."
_TELL_APART = "If they are two people, give each a card or an ID."


class PatronOptions(MoveInOptions):
    dates: Dates = None


class _Person(NamedTuple):
    """A row, with the keys that it is compared by."""

    entry: Entry
    name: str
    cards: list[str]
    document: str | None


class Patrons(Intake):
    LIST = PATRONS
    TEMPLATE = ("name", "cards", "id_on_file", "id_document", "status", "until", "reason", "credit_limit")
    CHANGED_BY = tuple(kinds_under(PatronState))
    PERSONAL = True

    def __init__(self, sheet: ListSheet, id_: UUID, by: Actor, *, options: PatronOptions) -> None:
        super().__init__(sheet, id_, by)
        rows = PatronRows(sheet, options.dates)
        self.entries = [rows.entry(line) for line in sheet.lines]
        self._people = [_person(entry) for entry in self.entries if "name" in entry.given]
        _refuse_doubles(self._people)

    def match(self) -> None:
        self._today = the_house().gaming_day(timezone.now())
        on_file = holders_and_namesakes(
            [card for each in self._people for card in each.cards], [each.name for each in self._people]
        )
        by_card: dict[str, list[OnFile]] = defaultdict(list)
        by_name: dict[str | None, _Namesakes] = defaultdict(_Namesakes)
        for each in on_file:
            by_name[each.name and name_key(each.name)].add(each)
            for key in set(map(number_key, each.cards)):
                by_card[key].append(each)
        seen: dict[UUID, int] = {}
        for person in self._people:
            entry, namesakes = person.entry, by_name[person.name]
            if patron := (_holder(person, by_card) if person.cards else None) or namesakes.find(person):
                if entry.is_first(seen, patron.id, "name", "Both are of one patron on file. Keep one row."):
                    self._found(person, patron)
            else:
                self._new(entry, has_namesake=bool(namesakes.by_document))

    def store(self) -> None:
        new = [entry for entry in self.entries if entry.is_new]
        for entry, patron in zip(
            new, register.add_patrons(list(map(_newcomer, new)), by=self.by), strict=True
        ):
            entry.result.subject = str(patron.id)

    def _new(self, entry: Entry, *, has_namesake: bool) -> None:
        if "credit_limit" in entry.given and not Right.GIVE_CREDIT.held_by(self.by):
            message = (
                "Only the cage sets credit limits. Have the cage import the sheet, or empty this column."
            )
            entry.line.refuse("credit_limit", message)
        if entry.given.get("until", self._today) < self._today:
            entry.result.note = "The last day has passed, so they are active."
        elif has_namesake:
            entry.result.note = "A patron of this name is on file. If they are one person, merge them."

    def _found(self, person: _Person, patron: OnFile) -> None:
        entry, line = person.entry, person.entry.line
        if patron.name is None:
            line.refuse("cards", "This card's patron had their details erased. Take the row out.")
            return
        if name_key(patron.name) != person.name:
            line.refuse(
                "cards", f"This card is on file under another name, with or without leading zeros. {_MEND}"
            )
            return
        theirs = {key for card in patron.cards for key in (card_key(card), number_key(card))}
        if not theirs.issuperset(person.cards):
            line.refuse(
                "cards", f"This patron is on file, but not with each card as it is written here. {_MEND}"
            )
        # Neither is quoted, since a message is easily passed on.
        if person.document not in (None, card_key(patron.id_document)):
            line.refuse("id_document", f"This patron is on file with another ID, or with none. {_MEND}")
        if "reason" in entry.given and entry.given["reason"] != " ".join((patron.reason or "").split()):
            line.refuse("reason", f"This patron is on file with another reason, or with none. {_MEND}")
        has_ended = patron.until is not None and patron.until < self._today
        stored = {
            "status": "active" if has_ended and entry.given.get("status") == "active" else patron.status,
            "until": patron.until,
            "id_on_file": patron.id_on_file,
            "credit_limit": Amount.of(patron.credit_limit),
        }
        entry.found(str(patron.id), stored, "This patron", _MEND)


class _Namesakes:
    """The patrons on file who have one name."""

    def __init__(self) -> None:
        self.by_document: dict[str | None, list[OnFile]] = {}
        self._cardless: list[OnFile] = []

    def add(self, patron: OnFile) -> None:
        self.by_document.setdefault(card_key(patron.id_document), []).append(patron)
        if all(map(register.MADE_UP_CARD.fullmatch, patron.cards)):
            self._cardless.append(patron)

    def find(self, person: _Person) -> OnFile | None:
        """For a row none of whose cards is on file. It is refused if it may or may not be one of these."""
        if person.document and person.document in self.by_document:
            return self.by_document[person.document][0]
        if person.cards:
            return None
        if person.document is None and len(self._cardless) == 1:
            return self._cardless[0]
        if None in self.by_document or (self.by_document and person.document is None):
            message = (
                f"A patron of this name is on file. If this is the same, write their card. {_TELL_APART}"
            )
            person.entry.line.refuse("name", message)
        return None


def _person(entry: Entry) -> _Person:
    given = entry.given
    cards = [card_key(card) or "" for card in given.get("cards", ())]
    return _Person(entry, name_key(given["name"]), cards, card_key(given.get("id_document")))


def _holder(person: _Person, by_card: dict[str, list[OnFile]]) -> OnFile | None:
    """One who has the card as it is written comes before one who has it with other leading zeros."""
    holders = [patron for card in person.cards for patron in by_card.get(number_key(card), ())]
    exact = {each.id: each for each in holders if not set(map(card_key, each.cards)).isdisjoint(person.cards)}
    if len(exact) > 1:
        person.entry.line.refuse("cards", "These cards are of several patrons. Merge them, or mend the row.")
    return next(iter(exact.values() or holders), None)


def _refuse_doubles(people: list[_Person]) -> None:
    cards: dict[str, int] = {}
    documents: dict[tuple[str, str], int] = {}
    # By name and by whether it has a card and an ID, the first such row.
    firsts: dict[tuple[str, bool, bool], int] = {}
    for entry, name, keys, document in people:
        for key in keys:
            entry.is_first(
                cards, number_key(key), "cards", "A card is one patron's, and a patron has one row."
            )
        if document:
            entry.is_first(
                documents, (name, document), "id_document", "Put all of a patron's cards in one row."
            )
        for has_card, has_document in ((False, False), (False, True), (True, False), (True, True)):
            told_apart = (has_card and keys) or (has_document and document)
            if not told_apart and (first := firsts.get((name, has_card, has_document))):
                entry.line.refuse("name", f"Row {first} has the same. {_TELL_APART}")
        firsts.setdefault((name, bool(keys), bool(document)), entry.line.number)


def _newcomer(entry: Entry) -> register.Newcomer:
    given = entry.given
    form = {name: given[name] for name in register.NewPatron.__struct_fields__ if name in given}
    return register.Newcomer(
        register.NewPatron(**form), **{name: given[name] for name in given.keys() - form}
    )
