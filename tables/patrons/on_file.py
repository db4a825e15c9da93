"""Finding, for thousands of cards and names at once, the patrons whom they may mean."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple
from uuid import UUID

from ledger import sql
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


# It works out keys as `number_key` and `name_key` do. Of a name's rows, that of its first word is enough.
_ON_FILE = """
SELECT p.id, status, until, id_on_file, credit_limit, name, id_document, reason,
    ARRAY(SELECT card FROM tables_cardlink WHERE patron_id = p.id AND unlinked_at IS NULL ORDER BY id)
FROM tables_patron p LEFT JOIN tables_personaldetails ON patron_id = p.id
WHERE p.id IN (
    SELECT patron_id FROM tables_cardlink
    WHERE unlinked_at IS NULL AND ltrim(key, '0') IN (SELECT unnest(%(cards)s::text[]) COLLATE "C")
    UNION
    SELECT patron_id FROM tables_nameword
    WHERE word = split_part(words, ' ', 2)
        AND (SELECT string_agg(each, ' ' ORDER BY each COLLATE "C") FROM string_to_table(ltrim(words), ' ') each)
            IN (SELECT unnest(%(names)s::text[]) COLLATE "C")
)
ORDER BY p.id
"""


def number_key(card: str) -> str:
    """Without leading zeros, which a spreadsheet may have dropped."""
    return (card_key(card) or "").lstrip("0")


def name_key(name: str) -> str:
    """The same for the same words in any order, with or without their accents."""
    return " ".join(sorted(words_of(name)))


def holders_and_namesakes(cards: Iterable[str], name_keys: Iterable[str]) -> list[OnFile]:
    asked = {"cards": list(set(map(number_key, cards))), "names": list(set(name_keys))}
    return [OnFile(*row) for row in sql.execute(_ON_FILE, asked)]
