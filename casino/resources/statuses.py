"""The HTTP status of each kind of refusal."""

from casino.audit.reports.requesting import TooManyReports
from casino.resources.idempotency import KeyReused
from tables.errors import Busy, Forbidden, Invalid, NotFound, Refused, TooLarge, Unfollowable, WrongState

_STATUS: dict[type[Refused], int] = {
    Invalid: 400,
    Forbidden: 403,
    NotFound: 404,
    WrongState: 409,
    TooLarge: 413,
    Unfollowable: 422,
    KeyReused: 422,
    TooManyReports: 429,
    Busy: 503,
}


def status_of(refusal: Refused) -> int:
    return next(_STATUS[kind] for kind in type(refusal).__mro__ if kind in _STATUS)
