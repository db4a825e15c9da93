"""Finding, for thousands of cards and names at once, the patrons whom they may mean."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple
from uuid import UUID

from django.db.models import F, Func, TextField, Value

from tables.models import NameWord, Patron, PersonalDetails
from tables.patrons.links import CURRENT
from tables.patrons.search import words_of
from tables.values.players import card_key


class OnFile(NamedTuple):
    """An erased patron has no name."""

    id: UUID
    status: str
    until: date | None
    id_on_file: bool
    credit_limit: int | None
    name: str | None
    id_document: str | None
    reason: str | None
    cards: list[str]


def number_key(card: str) -> str:
    """A card's key without leading zeros, which a spreadsheet may have dropped."""
    return (card_key(card) or "").lstrip("0")


def name_key(name: str) -> str:
    """The same for the same words in any order, with or without their accents."""
    return " ".join(sorted(words_of(name)))


def holders_and_namesakes(cards: Iterable[str], name_keys: Iterable[str]) -> list[OnFile]:
    """No statement joins two long lists: just after an import, the planner still takes the tables for small."""
    without_zeros = Func(F("key"), Value("0"), function="ltrim", output_field=TextField())
    links = CURRENT.alias(number=without_zeros).filter(number__in=set(map(number_key, cards)))
    ids = set(links.order_by().values_list("patron", flat=True))
    names = set(name_keys)
    alike = NameWord.objects.filter(word__in={max(name.split(" "), key=len) for name in names})
    for patron, words in alike.values_list("patron", "words"):
        if " ".join(sorted(words.split())) in names:
            ids.add(patron)
    held: dict[UUID, list[str]] = defaultdict(list)
    for patron, card in CURRENT.filter(patron__in=ids).values_list("patron", "card"):
        held[patron].append(card)
    details = PersonalDetails.objects.filter(patron__in=ids).values_list(
        "patron", "name", "id_document", "reason"
    )
    personal = {row[0]: row[1:] for row in details}
    patrons = Patron.objects.filter(id__in=ids).order_by("id")
    return [
        OnFile(*row, *personal.get(row[0], (None, None, None)), held[row[0]])
        for row in patrons.values_list("id", "status", "until", "id_on_file", "credit_limit")
    ]
