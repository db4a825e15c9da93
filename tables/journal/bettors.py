"""What a bet needs to know of patrons: who is barred, and which cards a kept player has.

Both are columns of the statement that locks the table. So they cost no round trip, and are never out of date.
"""

from collections.abc import Iterable
from datetime import date, time
from uuid import UUID

import msgspec

from ledger import sql
from tables.models import rows
from tables.values.players import card_key

# For the key of each card that is a patron's, all of that patron's cards.
Cards = dict[str, list[str]]


class Bar(msgspec.Struct):
    """A patron's status, with the house's clock to tell when it ends, and the table's shifts that have found them."""

    patron: UUID
    status: str
    until: date | None
    time_zone: str
    day_starts_at: time
    found_in: set[UUID]


# The keys travel as JSON. The planner would count an array's, and then plan the statement again for each request.
_KEYS = "json_array_elements_text(%(keys)s::json)"

# The `+ 0` keeps the planner to the index of patrons: a table may have any number of findings.
_BARS = f"""
SELECT json_object_agg(link.key, (
    SELECT json_build_object(
        'patron', patron.id, 'status', patron.status, 'until', patron.until,
        'time_zone', house.time_zone, 'day_starts_at', house.day_starts_at,
        'found_in', ARRAY(
            WITH RECURSIVE same(id) AS (
                SELECT patron.id
                UNION SELECT unnest(ARRAY(SELECT id FROM tables_patron WHERE merged_into_id = same.id)) FROM same
            )
            SELECT shift_id FROM tables_finding
            WHERE patron = ANY(ARRAY(SELECT id FROM same)) AND code = 'barred_patron' AND table_id + 0 = t.id
        )
    )
    FROM tables_patron patron, tables_house house
    WHERE patron.id = link.patron_id AND patron.status <> 'active' AND house.id = 1
))::text
FROM tables_cardlink link WHERE link.key = ANY(ARRAY(SELECT {_KEYS})) AND link.unlinked_at IS NULL
"""

# For a write that was worked out as if none were.
NONE_IS_BARRED = f"""
SELECT WHERE {sql.CHECKED} AND NOT EXISTS (
    SELECT FROM tables_cardlink link WHERE link.key = ANY(ARRAY(SELECT {_KEYS})) AND link.unlinked_at IS NULL
        AND (SELECT status FROM tables_patron WHERE id = link.patron_id) <> 'active'
)"""

_CARDS = """
SELECT json_object_agg(link.key, ARRAY(
    SELECT card FROM tables_cardlink WHERE patron_id = link.patron_id AND unlinked_at IS NULL ORDER BY key
))::text
FROM tables_cardlink link WHERE link.key = ANY(ARRAY(SELECT {keys})) AND link.unlinked_at IS NULL
"""

_KEPT_CARDS = _CARDS.format(keys="jsonb_object_keys(shift.kept)")

_READ_BARS = msgspec.json.Decoder(dict[str, Bar | None])
_READ_CARDS = msgspec.json.Decoder(Cards)


def columns(*, has_bets: bool, has_players: bool) -> str:
    """For a statement in which `t` is the table and `shift` its open shift. A card pays for neither look-up."""
    bars = f"({_BARS})" if has_players else "NULL"
    cards = f"CASE WHEN shift.kept IS NOT NULL THEN ({_KEPT_CARDS}) END" if has_bets else "NULL"
    return f"{bars}, {cards}"


def as_keys(players: Iterable[str | None]) -> str:
    """The parameter `keys`."""
    return rows.as_json([key for player in set(players) if (key := card_key(player))])


def read_bars(column: str | None) -> dict[str, Bar]:
    """By the key of each card whose patron is not active."""
    return {key: bar for key, bar in _READ_BARS.decode(column).items() if bar} if column else {}


def read_cards(column: str | None) -> Cards:
    return _READ_CARDS.decode(column) if column else {}


def cards_of_players(players: Iterable[str | None]) -> Cards:
    """In a statement of its own, for what is not a card's way."""
    [(column,)] = sql.execute(_CARDS.format(keys=_KEYS), {"keys": as_keys(players)})
    return read_cards(column)
