"""The columns of a sheet of patrons, and how a row of it is read."""

import re
from datetime import date, datetime
from functools import partial

from casino.moving_in.cells import NAME_PARTS, full_name, one_of, read_identifier
from casino.moving_in.intake import Entry
from tables.journal.locked_house import the_house
from tables.patrons.register import MAX_CARDS
from tables.patrons.search import words_of
from tables.sheets import times
from tables.sheets.amounts import read_amount
from tables.sheets.grids import quoted
from tables.sheets.headings import key_of
from tables.sheets.list_header import ListOf, with_numbers
from tables.sheets.lists import Line, ListSheet
from tables.sheets.notation import NOTHING, read_flag, read_reason
from tables.values.money import Sum
from tables.values.players import card_key

_PERSON = ("patron", "player", "member", "guest", "customer")
_CARD = ("card", "player card", "players card", "loyalty card", "club card", "member card", "patron card")
_DOCUMENT = ("document", "id document", "id doc", "passport", "licence", "license", "drivers license")
_END = ("until", "through", "end", "ends", "end date", "expiry", "expires")

PATRONS = ListOf(
    "patrons",
    {
        "name": ("full name", *(f"{each} name" for each in _PERSON), *_PERSON),
        **NAME_PARTS,
        "cards": (
            *_CARD,
            *with_numbers(*_CARD),
            "card numbers",
            *with_numbers("loyalty", "membership", *_PERSON, "account"),
        ),
        "id_on_file": ("an id is on file", "has id", "id checked", "id verified", "id seen"),
        "id_document": ("which id", "identification", *_DOCUMENT, *with_numbers("id", *_DOCUMENT)),
        "status": ("patron status", "player status", "bar status"),
        "barred": ("banned", "excluded"),
        "self_excluded": ("self exclusion",),
        "until": (
            *(
                f"{bar} {end}"
                for bar in ("bar", "barred", "ban", "banned", "excluded", "exclusion")
                for end in _END
            ),
            *("last day", "last gaming day", "end date"),
        ),
        "reason": ("bar reason", "ban reason", "exclusion reason", "status reason", "reason for bar"),
        "credit_limit": ("credit line", "marker limit", "credit", "limit"),
    },
    needs=(("name", "first_name", "last_name"),),
    max_rows=5000,
    several=("cards",),
)

_STATUSES = {
    key_of(word): status
    for status, words in {
        "active": ("ok",),
        "barred": ("banned", "bar", "ban", "excluded", "trespassed"),
        "self_excluded": ("self exclusion", "self barred", "self banned"),
    }.items()
    for word in (status, *words)
}
_NO_END = NOTHING | {"never", "permanent", "lifetime", "life", "indefinite", "no end"}
# Other systems write the last day of their calendar for it.
_NO_END |= {"9999-12-31", "9999-12-31 00:00:00", "12/31/9999", "31/12/9999", "31.12.9999"}
_BETWEEN_CARDS = re.compile(r"[,;|\r\n]| / ")
_IN_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+")
_WITH_DECIMAL_COMMA = re.compile(r"\d+,00?|\d,\d+[eE]\+\d+")


class PatronRows:
    def __init__(self, sheet: ListSheet, dates: times.DateOrder | None) -> None:
        self._house = the_house()
        self._amount = partial(read_amount, kind=Sum, mark=sheet.decimal_mark("credit_limit"))
        shown = (times.order_shown(line.cells.get("until", "")) for line in sheet.lines)
        order = dates or next((each for each in shown if each is not None and each != "either"), None)
        self._calendar = times.Calendar(order, from_1904=sheet.from_1904)

    def entry(self, line: Line) -> Entry:
        name, cards = full_name(line), line.read("cards", _read_cards)
        status, until = _status(line), line.read("until", self._read_day, empty=_NO_END)
        words = set(words_of(name or ""))
        if not any(letter.isalpha() for letter in name or "") and not line.bad:
            line.refuse("name", "Write the patron's name.")
        # Most likely the cells are in the wrong columns.
        if any(words & set(words_of(card)) for card in cards or () if not any(map(str.isdigit, card))):
            line.refuse("cards", "This holds the patron's name. Cards are journalled, and cannot be erased.")
        if until and status in (None, "active") and not line.bad:
            line.refuse("until", "Only a bar or a self-exclusion has a last day. Write the status too.")
        values = {
            "name": name,
            "cards": cards or None,
            "id_on_file": line.read("id_on_file", read_flag),
            "id_document": line.read("id_document", read_identifier),
            "status": status,
            "until": until,
            "reason": line.read("reason", lambda text: read_reason(" ".join(text.split()))),
            "credit_limit": line.read("credit_limit", self._amount),
        }
        return Entry(line, values)

    def _read_day(self, text: str) -> date:
        if self._calendar.order is None and times.order_shown(text) == "either":
            raise ValueError(
                f"In {quoted(text)} day and month cannot be told apart, and no other row settles it. "
                "Say which comes first (Dates, or `dates` in the API), or write it like 2026-11-14."
            )
        try:
            when = times.read_when(text, "", self._calendar)
        except ValueError:
            when = None
        if isinstance(when, datetime):
            return self._house.gaming_day(when) if when.tzinfo else when.date()
        if not isinstance(when, date):
            order = {"dmy": " with the day first", "mdy": " with the month first", None: ""}[
                self._calendar.order
            ]
            raise ValueError(f"{quoted(text)} is not a date{order}. Write it like 2026-11-14.")
        return when


def _status(line: Line) -> str | None:
    """From a column of words, or from a column of yes and no for each bar."""
    written = line.read("status", lambda text: one_of(_STATUSES, text, "a status"))
    ticked = [column for column in ("self_excluded", "barred") if line.read(column, read_flag)]
    if written and ticked and written not in ticked:
        line.refuse("status", f"The column {ticked[0]} says otherwise. Make the two agree.")
    return written or next(iter(ticked), None)


def _read_cards(text: str) -> list[str]:
    cards: dict[str | None, str] = {}
    for cell in text.split("\n"):
        in_thousands = _IN_THOUSANDS.fullmatch(cell)
        if in_thousands and cell.index(",") == len("999"):
            raise ValueError(
                f"{quoted(cell)} may be one card or several. Leave the comma out, or part cards with a semicolon."
            )
        for part in (
            [cell] if in_thousands or _WITH_DECIMAL_COMMA.fullmatch(cell) else _BETWEEN_CARDS.split(cell)
        ):
            if part.strip().lower() not in NOTHING:
                card = read_identifier(part.strip())
                cards.setdefault(card_key(card), card)
    cards.pop(None, None)
    if len(cards) > MAX_CARDS:
        raise ValueError(f"A patron has {MAX_CARDS} cards at most.")
    return list(cards.values())
