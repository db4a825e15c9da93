"""Reading a request's body, as a route's form or as an uploaded sheet."""

from collections.abc import Mapping
from typing import IO, Any

import msgspec
from django.core.exceptions import RequestDataTooBig, SuspiciousOperation
from django.http import HttpRequest, UnreadablePostError
from django.http.multipartparser import MultiPartParserError
from rest_framework.parsers import BaseParser

from casino.audit.sheets.uploads import SheetFile
from tables.errors import Invalid, TooLarge
from tables.forms import Form
from tables.values import codec
from tables.values.parsing import is_crammed, read_json


class FormParser(BaseParser):
    """JSON, read by msgspec straight into the route's form."""

    media_type = "application/json"

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        assert parser_context
        return read_json(stream.read() or b"{}", parser_context["view"].route.hints.get("form", Form))


class SheetParser(BaseParser):
    """The body itself, or the one file of a multipart form."""

    media_type = "*/*"

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        assert parser_context
        request = parser_context["request"]._request
        if request.content_type != "multipart/form-data":
            return SheetFile(None, stream.read())
        try:
            [file] = request.FILES.values()
        except (ValueError, MultiPartParserError, SuspiciousOperation):
            raise Invalid("Send one file, as the body or in a multipart form.") from None
        with file:
            return SheetFile(file.name, file.read())


def body_of(request: HttpRequest) -> bytes:
    try:
        return request.body
    except RequestDataTooBig:
        raise TooLarge("A body may be 4 MiB at most. Send it in parts.") from None
    except (UnreadablePostError, ValueError):
        raise Invalid("The body was cut off, or its length is no number. Send it again.") from None


def asked_in(full_path: str, sent: bytes | SheetFile) -> bytes:
    """What a repeat of a request has in common with it."""
    return f"{full_path}\n".encode() + (sent.content if isinstance(sent, SheetFile) else _canonical(sent))


def _canonical(body: bytes) -> bytes:
    """JSON without its spacing and key order, which a client's library may change between attempts."""
    if is_crammed(body):
        return body
    try:
        return _SORTED.encode(codec.decode(body or b"{}", Any))
    except (msgspec.DecodeError, RecursionError):
        return body


_SORTED = msgspec.json.Encoder(order="sorted", decimal_format="number")
