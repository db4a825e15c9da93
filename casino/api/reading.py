"""A request's body and query string."""

from typing import Any

import msgspec
from django.core.exceptions import RequestDataTooBig, SuspiciousOperation
from django.http import HttpRequest, UnreadablePostError
from django.http.multipartparser import MultiPartParserError

from casino.audit.sheets.uploads import SheetFile
from tables.errors import Invalid, TooLarge
from tables.values import codec
from tables.values.parsing import is_crammed


def body_of(request: HttpRequest) -> bytes:
    try:
        return request.body
    except RequestDataTooBig:
        raise TooLarge("A body may be 4 MiB at most. Send it in parts.") from None
    except (UnreadablePostError, ValueError):
        raise Invalid("The body was cut off, or its length is no number. Send it again.") from None


def file_of(request: HttpRequest, body: bytes) -> SheetFile:
    """The body itself, or the one file of a multipart form."""
    if request.content_type != "multipart/form-data":
        return SheetFile(None, body)
    try:
        [file] = request.FILES.values()
    except (ValueError, MultiPartParserError, SuspiciousOperation):
        raise Invalid("Send one file, as the body or in a multipart form.") from None
    return SheetFile(file.name, file.read())  # type: ignore[union-attr]


def canonical(body: bytes) -> bytes:
    """JSON without its spacing and key order, which a client's library may change between attempts."""
    if is_crammed(body):
        return body
    try:
        return _SORTED.encode(codec.decode(body or b"{}", Any))
    except (msgspec.DecodeError, RecursionError):
        return body


_SORTED = msgspec.json.Encoder(order="sorted", decimal_format="number")
