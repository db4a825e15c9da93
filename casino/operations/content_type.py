"""Drop a request's charset before Django reads it. All that Pitbook takes is UTF-8, or a file."""

import re
from typing import Any
from wsgiref.types import WSGIEnvironment

_BOUNDARY = re.compile(r';\s*boundary\s*=\s*(?:"[^"]*"|[^;"]*)', re.IGNORECASE)


def drop_charset(environ: WSGIEnvironment | None = None, **_: Any) -> None:
    """Django would decode with any of Python's codecs, and fails on `rot13`, `idna` and the like.

    Every parameter can name one, as in `name*=rot13''x`, so only a multipart form's boundary is kept.
    """
    if environ and ";" in (line := environ.get("CONTENT_TYPE", "")):
        boundary = _BOUNDARY.search(line)
        environ["CONTENT_TYPE"] = line.partition(";")[0].strip() + (boundary[0] if boundary else "")
