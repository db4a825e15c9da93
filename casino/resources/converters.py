"""The types of the parameters in an address. Importing this registers them with Django."""

from django.urls import register_converter
from django.urls.converters import StringConverter, UUIDConverter

from tables.forms import CODE_PATTERN


class CodeConverter(StringConverter):
    regex = CODE_PATTERN


class AccountCodeConverter(StringConverter):
    regex = r"[A-Za-z0-9_.:-]{1,80}"


class AnyCaseUuidConverter(UUIDConverter):
    regex = UUIDConverter.regex.replace("a-f", "a-fA-F")


class NumberConverter(StringConverter):
    regex = r"[0-9]{1,9}"

    def to_python(self, value: str) -> int:  # type: ignore[override]
        return int(value)


register_converter(CodeConverter, "code")
register_converter(AccountCodeConverter, "account")
register_converter(AnyCaseUuidConverter, "id")
register_converter(NumberConverter, "number")
