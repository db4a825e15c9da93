"""Taking a post of play past Django's handling of a request, which would cost as much as the card itself.

It takes only an address that Django has answered in one trip before, and repeats that answer's headers. So the host,
the scheme and the path have passed Django's checks, and nothing here knows what they are.
"""

from io import BytesIO
from wsgiref.types import StartResponse, WSGIEnvironment

from django.conf import settings
from django.http import HttpResponseBase

from casino.api import one_trip

# In the environ, for Django's view: that the one trip has been tried, and the error if it had one.
TRIED = "pitbook.one_trip_tried"
# From the view: the address, if it answered in one trip.
ANSWERED = "pitbook.one_trip_answered"

# An address with a round's id in it is of no use once that round is over.
_MOST_ADDRESSES = 20_000
_PARTS = ("REQUEST_METHOD", "wsgi.url_scheme", "HTTP_HOST", "SCRIPT_NAME", "PATH_INFO", "QUERY_STRING")

_known: dict[tuple[str | None, ...], tuple[one_trip.Address, str, list[tuple[str, str]]]] = {}


def answer(environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes] | None:
    known, body = _known.get(tuple(map(environ.get, _PARTS))), environ["wsgi.input"]
    # Pitbook's own server hands over a short body whole.
    if known is None or not isinstance(body, BytesIO):
        return None
    address, status, headers = known
    environ[TRIED] = None
    try:
        content = one_trip.answer(address, environ, body.getvalue())
    except Exception as error:
        environ[TRIED] = error
        return None
    if content is None:
        return None
    start_response(status, [*headers, ("Content-Length", str(len(content)))])
    return [content]


def learn(environ: WSGIEnvironment, response: HttpResponseBase) -> None:
    # Only the view counts a key's requests.
    if ANSWERED not in environ or settings.KEY_RATE_LIMIT:
        return
    if len(_known) >= _MOST_ADDRESSES:
        _known.clear()
    headers = [(name, value) for name, value in response.items() if name != "Content-Length"]
    status = f"{response.status_code} {response.reason_phrase}"
    _known[tuple(map(environ.get, _PARTS))] = environ[ANSWERED], status, headers
