"""Read a cell that holds a date and time, such as 14/11/2026 21:02 or a spreadsheet's serial number."""

import re
import unicodedata
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from decimal import Decimal
from functools import lru_cache
from typing import Literal, NamedTuple

from dateutil import parser

from tables.sheets.clocks import ClockStyle, read_clock
from tables.sheets.grids import quoted
from tables.sheets.hands import When
from tables.sheets.notation import NOTHING

DateOrder = Literal["dmy", "mdy"]

_EITHER = re.compile(r"(?:[A-Za-z]{3,9},? )?(\d{1,2})([/.-])(\d{1,2})\2(\d{4}|\d{2})(?![\d:])(.*)", re.ASCII)
_CLOCK_FIRST = re.compile(r"(\d{1,2}(?::[\d:]+|\.\d\d)(?: ?[AP]M)?),? +(\d.*)", re.IGNORECASE)
_DOTTED_CLOCK = re.compile(r"(\d(?:T|,? |,? at )\d\d?)[.h](\d\d)(?:\.(\d\d))?(?![\d.])")
_CLOCK_WITH_ZONE = re.compile(r"\d\d?[:.h]\d\d")
_FOUR_DIGITS = re.compile(r"^([012]\d)([0-5]\d)$")
_SERIAL = re.compile(r"(\d{5})([.,]\d+)?", re.ASCII)
_YEAR_FIRST_OR_NAMED_MONTH = re.compile(
    r"^\d{4}|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec", re.IGNORECASE
)
_NAMED_OFFSET = re.compile(r"(?:UTC|GMT) ?(?=[+-]\d)")
# Two, so that a part of the date which the parser would fill in shows as a difference.
_DEFAULTS = (datetime.fromisoformat("2000-01-01"), datetime.fromisoformat("2004-03-03"))
_DAY_ZERO = {False: datetime.fromisoformat("1899-12-30"), True: datetime.fromisoformat("1904-01-01")}


class Calendar(NamedTuple):
    """How a sheet writes its dates and times."""

    order: DateOrder | None = None
    clock: ClockStyle | None = None
    from_1904: bool = False


def _tidy(text: str) -> str:
    text = " ".join(unicodedata.normalize("NFKC", text[:80]).split())
    if found := _CLOCK_FIRST.fullmatch(text):
        text = f"{found[2]} {found[1]}"
    return _DOTTED_CLOCK.sub(lambda found: ":".join(filter(None, found.groups())), text)


def dated(day: str, clock: str) -> str:
    """Which of a row's `date` and `time` cells has the date."""
    return clock if not day or (len(clock) > 8 and _EITHER.match(clock)) else day


def order_shown(text: str) -> DateOrder | Literal["either"] | None:
    """What a date says of the order of day and month; None if it reads the same both ways."""
    if text[:4].isdigit() or not (found := _EITHER.match(_tidy(text))):
        return None
    first, second = int(found[1]), int(found[3])
    if first == second or not 0 < min(first, second) <= 12 or max(first, second) > 31:
        return None
    return "dmy" if first > 12 else "mdy" if second > 12 else "either"


@lru_cache(maxsize=256)
def read_when(day: str, clock: str, calendar: Calendar) -> When | None:
    """Read a row's `date` and `time` cells. Either may be empty, or hold both."""
    day = "" if day.lower() in NOTHING else day
    clock = "" if clock.lower() in NOTHING else clock
    clock = clock if clock == day else _FOUR_DIGITS.sub(r"\1:\2", clock)
    if not day or not clock or day == clock:
        return _read_one(day or clock, calendar) if day or clock else None
    if of_day := read_clock(clock, calendar.clock):
        moment = _read_dated(day, calendar)
        return datetime.combine(moment.date(), of_day, moment.tzinfo)
    if _CLOCK_WITH_ZONE.match(clock) and dated(day, clock) == day:
        return _read_dated(f"{_read_dated(day, calendar).date()} {clock}", calendar)
    return _read_one(clock, calendar)


def _read_one(text: str, calendar: Calendar) -> When:
    # 14.11.26 is a date, and 23.30.15 can only be a time of day.
    either = _EITHER.fullmatch(text)
    if not (either and min(int(either[1]), int(either[3])) in range(1, 13)) and (
        of_day := read_clock(text, calendar.clock)
    ):
        return of_day
    moment = _read_dated(text, calendar)
    return moment.date() if moment.time() == time.min and not _shows_midnight(text, moment) else moment


def _shows_midnight(text: str, moment: datetime) -> bool:
    return moment.tzinfo is not None or ":" in _tidy(text)


def _read_dated(text: str, calendar: Calendar) -> datetime:
    order = calendar.order
    try:
        moment = _moment(text, order, calendar.from_1904)
        if 1970 <= moment.year < 2200:
            return moment
    except (ValueError, ArithmeticError):
        pass
    if order and order_shown(text) not in (order, "either", None):
        first = "day" if order == "dmy" else "month"
        raise ValueError(f"{quoted(text)} is not a date with the {first} first. Write it like 2026-11-14.")
    raise ValueError(
        f"{quoted(text)} is not a date and time. Write it like 2026-11-14 21:02 or 2026-11-14T21:02-08:00."
    )


def _moment(text: str, order: DateOrder | None, from_1904: bool) -> datetime:
    # Python would take the .30 of 23.30 for part of a second.
    if text[4:5] == "-" and text[13:14] not in (".", ","):
        try:
            return datetime.fromisoformat(text)
        except ValueError:
            pass
    if len(text) > 80:
        raise ValueError
    text = _tidy(text)
    if text.isdigit() and len(text) in (10, 13):
        return datetime.fromtimestamp(int(text[:10]), UTC)
    day, _, clock = text.partition(" ")
    if serial := _SERIAL.fullmatch(day):
        seconds = round(Decimal((serial[2] or "0").replace(",", ".")) * 86400)
        moment = _DAY_ZERO[from_1904] + timedelta(int(serial[1]), seconds)
        if not clock:
            return moment
        text = f"{moment.date()} {clock}"
    elif found := _EITHER.fullmatch(text):
        day, month = (found[3], found[1]) if order == "mdy" else (found[1], found[3])
        text = f"{found[4].rjust(4, '#').replace('##', '20')}-{month:0>2}-{day:0>2}{found[5]}"
    if not _YEAR_FIRST_OR_NAMED_MONTH.search(text):
        raise ValueError
    if iso := re.match(r"(\d{4})[/.-](\d\d?)[/.-](\d\d?)", text):
        # The parser would take month 14 for the day.
        text = f"{date(*map(int, iso.groups()))}{text[iso.end() :]}"
        if re.fullmatch(r"\S{10}(?: \d\d:\d\d(?::\d\d)?)?", text):
            return datetime.fromisoformat(text)
    if re.search(r" \d\d?[.,]\d(?: |$)", text):  # the parser would take 23.3 for 23:18
        raise ValueError
    # The parser reads "UTC+2" as POSIX does: two hours behind.
    text = _NAMED_OFFSET.sub("", text)
    one, other = (parser.parse(text, default=default, tzinfos=_zone) for default in _DEFAULTS)
    if one != other:
        raise ValueError
    return one


def _zone(name: str | None, seconds: int | None) -> tzinfo | None:
    if seconds is not None:
        return timezone(timedelta(seconds=seconds))
    if name:
        raise ValueError("Names such as CST stand for several zones.")
    return None
