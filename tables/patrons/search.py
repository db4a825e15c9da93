"""Finding patrons by the start of a card, or of the words of a name."""

import re
import unicodedata
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet, TextField, Value
from django.db.models.functions import Concat, Length

from tables.models import NameWord, Patron
from tables.patrons.links import CURRENT
from tables.values.players import card_key, player_key

# Some letters unfold into many, and an index takes no long text.
_LONGEST_NAME = 200
# The accents of Latin, Greek and Cyrillic, and the apostrophes of O'Neill.
_IGNORED = re.compile("[\u0300-\u036f'\u2019]")


def words_of(name: str) -> list[str]:
    plain = player_key(_IGNORED.sub("", unicodedata.normalize("NFKD", name))) or ""
    spaced = "".join(" " if unicodedata.category(letter)[0] in "CPZ" else letter for letter in plain)
    return list(dict.fromkeys(spaced[:_LONGEST_NAME].split()))


def word_rows(patron: UUID, name: str | None) -> list[dict[str, Any]]:
    words = words_of(name or "")
    together = "".join(f" {each}" for each in words)
    return [{"patron_id": patron, "word": word, "words": together} for word in words]


def name_words(patron: Patron, name: str | None) -> list[NameWord]:
    return [NameWord(**row) for row in word_rows(patron.id, name)]


def index_name(patron: Patron, name: str | None) -> None:
    NameWord.objects.filter(patron=patron).delete()
    NameWord.objects.bulk_create(name_words(patron, name))


def search(typed: str, limit: int) -> list[UUID]:
    """The patrons that match, those with such a card first.

    Each part reads an index in order, and stops at the limit.
    """
    found: dict[UUID, None] = {}
    if key := card_key(typed):
        _gather(found, CURRENT.filter(_starts("key", key)).order_by("key"), limit)
    if words := sorted(words_of(typed), key=len):
        others = [Q(words__contains=f" {word}") for word in words[:-1]]
        named = NameWord.objects.filter(_starts("word", words[-1]), *others)
        _gather(found, named.order_by("word", "words", "patron"), limit)
    return list(found)[:limit]


def namesakes(name: str, limit: int) -> list[UUID]:
    """The patrons whose names have the same words, in any order."""
    words = words_of(name)
    if not words:
        return []
    rows = NameWord.objects.alias(
        padded=Concat("words", Value(" "), output_field=TextField()), length=Length("words")
    )
    same = rows.filter(
        *(Q(padded__contains=f" {word} ") for word in words),
        word=max(words, key=len),
        length=sum(len(word) + 1 for word in words),
    )
    return list(same.order_by("words", "patron").values_list("patron", flat=True)[:limit])


def _starts(column: str, start: str) -> Q:
    return Q(**{f"{column}__gte": start, f"{column}__lt": f"{start}\U0010ffff"})


def _gather(found: dict[UUID, None], rows: QuerySet[Any], limit: int) -> None:
    """A patron can match by several cards or words, so one batch of rows may not be enough."""
    start, size = 0, 2 * limit
    while len(found) < limit:
        batch = list(rows.values_list("patron", flat=True)[start : start + size])
        found.update(dict.fromkeys(batch))
        if len(batch) < size:
            return
        start, size = start + size, 2 * size
