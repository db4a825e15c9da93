"""JSON in and out, with amounts, cards and odds read exactly."""

from decimal import Decimal, InvalidOperation
from functools import cache, lru_cache
from typing import Any, TypeVar, overload

import msgspec

from tables.values.money import Cents, format_amount

T = TypeVar("T")


def dec_hook(type: Any, value: object) -> Any:
    """Read any type that has a `parse` classmethod. msgspec adds the path to its ValueError."""
    if value.__class__ is str and len(value) < 20:
        return _parse_text(type, value)
    return _parse(type, value)


def _parse(type: Any, value: object) -> Any:
    parse = getattr(type, "parse", None)
    if parse is None:
        raise NotImplementedError(f"{type} has no parse method")
    return parse(value)


# A floor sends the same few cards and amounts all day, and these hooks are most of the cost of a round's JSON.
_parse_text = lru_cache(maxsize=8192)(_parse)


@lru_cache(maxsize=8192, typed=True)
def enc_hook(value: object) -> str:
    if isinstance(value, Cents):
        return format_amount(value)
    if isinstance(value, str):
        return str(value)
    raise NotImplementedError(f"{type(value)} cannot be written as JSON")


def schema_hook(type: Any) -> dict[str, Any]:
    if not hasattr(type, "json_schema"):
        raise NotImplementedError(f"{type} has no json_schema method")
    schema: dict[str, Any] = type.json_schema()
    return schema


def default(value: T) -> T:
    """A Struct's default that is an amount or odds. msgspec cannot write a plain one into a schema."""
    made: T = msgspec.field(default_factory=lambda: value)
    return made


def _exact(number: str) -> Decimal:
    try:
        return Decimal(number)
    except InvalidOperation:
        raise ValueError("This number is out of range.") from None


@cache
def _decoder(type: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(type, dec_hook=dec_hook, float_hook=_exact)


@overload
def decode(data: bytes | str, type: type[T]) -> T: ...
@overload
def decode(data: bytes | str, type: Any) -> Any: ...
def decode(data: bytes | str, type: Any) -> Any:
    """Read JSON as `type`. Whatever is wrong with it raises `msgspec.DecodeError` or its subclass."""
    try:
        return _decoder(type).decode(data)
    except UnicodeError:
        raise msgspec.DecodeError("The JSON is not UTF-8 text") from None
    except RecursionError:
        raise msgspec.DecodeError("The JSON is nested too deeply") from None


_ENCODER = msgspec.json.Encoder(enc_hook=enc_hook, decimal_format="number")


def encode(obj: object) -> bytes:
    return _ENCODER.encode(obj)
