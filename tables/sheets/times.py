"""Read a cell that holds a date and time, such as 14/11/2026 21:02 or a spreadsheet's serial number."""

import re
import unicodedata
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from decimal import Decimal
from functools import lru_cache
from typing import Literal

from dateutil import parser

from tables.sheets.grids import quoted

DateOrder = Literal["dmy", "mdy"]

_EITHER = re.compile(r"(?:[A-Za-z]{3,9},? )?(\d{1,2})([/.-])(\d{1,2})\2(\d{4}|\d{2})(?![\d:])(.*)", re.ASCII)
_CLOCK_FIRST = re.compile(r"(\d{1,2}:[\d:]+(?: ?[AP]M)?),? +(\d.*)", re.IGNORECASE)
_CLOCK = re.compile(r"\d{1,2}[:.h]\d\d(?:[:.]\d\d(?:\.\d+)?)?(?: ?[AP]\.?M\.?)?", re.IGNORECASE)
_SERIAL = re.compile(r"(\d{5})([.,]\d+)?", re.ASCII)
_FRACTION = re.compile(r"0[.,]\d+", re.ASCII)
_YEAR_FIRST_OR_NAMED_MONTH = re.compile(
    r"^\d{4}|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec", re.IGNORECASE
)
_NAMED_OFFSET = re.compile(r"(?:UTC|GMT) ?(?=[+-]\d)")
# Two, so that a part of the date which the parser would fill in shows as a difference.
_DEFAULTS = (datetime.fromisoformat("2000-01-01"), datetime.fromisoformat("2004-03-03"))
_DAY_ZERO = {False: datetime.fromisoformat("1899-12-30"), True: datetime.fromisoformat("1904-01-01")}


def _tidy(text: str) -> str:
    text = " ".join(unicodedata.normalize("NFKC", text[:80]).split())
    return f"{found[2]} {found[1]}" if (found := _CLOCK_FIRST.fullmatch(text)) else text


def order_shown(text: str) -> DateOrder | Literal["either"] | None:
    """What a date says of the order of day and month; None if it reads the same both ways."""
    if text[:4].isdigit() or not (found := _EITHER.match(_tidy(text))):
        return None
    first, second = int(found[1]), int(found[3])
    if first == second or not 0 < min(first, second) <= 12 or max(first, second) > 31:
        return None
    return "dmy" if first > 12 else "mdy" if second > 12 else "either"


def joined(date: str, time: str) -> str:
    """One text for a sheet's `date` and `time` columns."""
    if not date or not time:
        return date or time
    if _FRACTION.fullmatch(time) or time == "0":
        seconds = min(round(Decimal(time[:20].replace(",", ".")) * 86400), 86399)
        time = f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"
    elif not _CLOCK.match(time) or _EITHER.match(time):
        return time
    return f"{re.sub(r'[ T]0?0:00(:00)?$', '', date)} {time}"


@lru_cache(maxsize=256)
def read_time(text: str, order: DateOrder | None, from_1904: bool = False) -> datetime | None:
    """None for a time of day without a date, which places a round nowhere."""
    try:
        moment = _moment(text, order, from_1904)
        if moment is None or 1970 <= moment.year < 2200:
            return moment
    except (ValueError, ArithmeticError):
        pass
    if order and order_shown(text) not in (order, "either", None):
        first = "day" if order == "dmy" else "month"
        raise ValueError(f"{quoted(text)} is not a date with the {first} first. Write it like 2026-11-14.")
    raise ValueError(
        f"{quoted(text)} is not a date and time. Write it like 2026-11-14 21:02 or 2026-11-14T21:02-08:00."
    )


def _moment(text: str, order: DateOrder | None, from_1904: bool) -> datetime | None:
    if text[4:5] == "-":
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
    elif _CLOCK.fullmatch(text) or _FRACTION.fullmatch(text) or text == "0":
        return None
    if not _YEAR_FIRST_OR_NAMED_MONTH.search(text):
        raise ValueError
    if iso := re.match(r"(\d{4})[/.-](\d\d?)[/.-](\d\d?)", text):
        # The parser would take month 14 for the day.
        date = datetime.fromisoformat(f"{iso[1]}-{iso[2]:0>2}-{iso[3]:0>2}").date()
        text = f"{date}{text[iso.end() :]}"
        if re.fullmatch(r"\S{10}(?: \d\d:\d\d(?::\d\d)?)?", text):
            return datetime.fromisoformat(text)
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
