"""Read a cell that holds an amount of money, such as $1,250.00 or 12,50."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

from tables.sheets.grids import quoted
from tables.values.money import Cents

_MINUS = str.maketrans("\u2212\u2012\u2013\u2014\u2019", "----'")
_CODES = "USD|EUR|GBP|CAD|AUD|NZD|CHF|HKD|SGD|MOP|ZAR|SEK|NOK|DKK|PLN|CZK|MXN|PHP|JPY|KRW|INR"
_CURRENCY = re.compile(rf"(?:US|CA?|AU?|NZ|HK|S|R)?\$|[€£¥₩₹₱]|{_CODES}|kr\.?|zł", re.IGNORECASE)
_SIGNED = re.compile(r"\( *(?P<owed>[^()]+?) *\)|(?P<before>[+-]?) *(?P<digits>[^()]+?) *(?P<after>-?)")
_EXPONENT = re.compile(r"\d(?:[.,]\d+)?[eE][+-]?\d{1,2}", re.ASCII)
_NUMBER = re.compile(
    r"(?P<whole>\d*|[1-9]\d{0,2}(?P<gap>[,. '])(?:\d{2,3}(?P=gap))*\d{3})(?:(?P<mark>[.,])(?P<part>\d+))?",
    re.ASCII,
)
_EITHER = re.compile(r"[1-9]\d{0,2}([.,])\d{3}", re.ASCII)
# It needs a sign or a currency, since the 20 of "Win 20" may be the hand's total.
_WORD_AND_AMOUNT = re.compile(
    r"(?:(?P<lost>los[est]s?|bust|l)|w[io]n|w|push|tie|blackjack|bj)[ :,]*\(?(?P<amount>[-+$€£][^()]+)\)?",
    re.IGNORECASE,
)
_DECIMALS = re.compile(r"\d([.,])\d{1,2}(?![\d.,])")


def decimal_marks(text: str) -> list[str]:
    """The marks that can only be decimal ones: those before a last one or two digits."""
    return _DECIMALS.findall(text)


@lru_cache(maxsize=4096)
def read_amount(text: str, kind: type[Cents], mark: str | None) -> Cents:
    """`mark` is the decimal mark of the sheet's other amounts, if they show one."""
    plain = unicodedata.normalize("NFKC", text[:60]).translate(_MINUS)
    plain, currencies = _CURRENCY.subn("", plain, count=1)
    plain = plain.strip()
    if plain == "-" and currencies:  # zero, in a spreadsheet's accounting format
        return kind.parse("0")
    signed = _SIGNED.fullmatch(plain)
    if signed and len(text) <= 60 and not (signed["before"] and signed["after"]):
        sign = "-" if signed["owed"] else signed["before"] or signed["after"]
        if digits := _digits(signed["owed"] or signed["digits"], mark):
            return kind.parse(sign + digits)
    raise ValueError(f"{quoted(text)} is not an amount. Write it in digits, such as 25 or 37.50.")


def read_net(text: str, mark: str | None) -> Cents:
    """A seat's result, which may follow a word: "Lost $50" is -50."""
    found = _WORD_AND_AMOUNT.fullmatch(text)
    amount = read_amount(found["amount"] if found else text, Cents, mark)
    return Cents(-abs(amount)) if found and found["lost"] else amount


def _digits(text: str, mark: str | None) -> str | None:
    if _EXPONENT.fullmatch(text):
        return format(Decimal(text.replace(",", ".")), "f")
    if either := _EITHER.fullmatch(text):
        thousands, decimals = text.replace(either[1], ""), text.replace(",", ".")
        if (either[1], mark) in ((",", "."), (",", None), (".", ",")):
            return thousands
        raise ValueError(
            f"{quoted(text)} may be {thousands} or {Decimal(decimals).normalize():f}. "
            "Write it with two decimals or none."
        )
    number = _NUMBER.fullmatch(text)
    if number is None or (number["gap"] and number["gap"] == number["mark"]):
        return None
    whole = re.sub(r"\D", "", number["whole"]) or "0"
    if number["part"] and len(number["part"]) > 10:  # a program's binary fraction: 7.499999999999999
        return f"{Decimal(f'{whole}.{number[4]}'):.9f}"
    return f"{whole}.{number['part'] or 0}"
