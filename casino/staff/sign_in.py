"""Checking a password. Each attempt is logged for the auditor, and that log is also what locks a name out."""

import math
from datetime import datetime, timedelta

from django.contrib.auth import authenticate
from django.db import connection, transaction
from django.db.models.functions import Upper
from django.utils import timezone

from casino.staff.models import Account, SignIn
from tables.errors import Invalid

FAILURES_ALLOWED = 5
FAILURES_FROM_ONE_ADDRESS = 50
LOCKED_FOR = timedelta(minutes=15)
# The first half of a two-part advisory lock; the name is the second.
_ATTEMPTS_LOCK = 1


def check_password(name: str, password: str, *, address: str | None, purpose: str) -> Account:
    """Call it outside any transaction that a refusal rolls back, or the failure would not be counted."""
    name = name.strip()[:100]
    with transaction.atomic():
        # One attempt at a time for a name, or guesses sent together would all come before the fifth.
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s, hashtext(upper(%s)))", [_ATTEMPTS_LOCK, name])
        now = timezone.now()
        until = locked_until(name, now) or _address_locked_until(address, now)
        account = None if until else authenticate(username=name, password=password)
        outcome = "locked_out" if until else "accepted" if account else "refused"
        SignIn.objects.create(at=now, name=name, address=address, purpose=purpose, outcome=outcome)
    if until:
        minutes = math.ceil((until - now).total_seconds() / 60)
        raise Invalid(
            f"Too many wrong passwords. Try again in {minutes} minutes, or ask an admin for a new one."
        )
    if not isinstance(account, Account):
        raise Invalid("That name and password do not match an active account.", pointer="/password")
    return account


def locked_until(name: str, now: datetime) -> datetime | None:
    recent = SignIn.objects.filter(name__iexact=name, at__gt=now - LOCKED_FOR).exclude(outcome="locked_out")
    last = list(recent.order_by("-id").values_list("outcome", "at")[:FAILURES_ALLOWED])
    locked = len(last) == FAILURES_ALLOWED and all(outcome == "refused" for outcome, _ in last)
    return last[-1][1] + LOCKED_FOR if locked else None


def lockouts(now: datetime) -> dict[int, datetime]:
    """Until when each account that is locked out stays so, by its id."""
    failures = SignIn.objects.filter(outcome="refused", at__gt=now - LOCKED_FOR)
    suspects = Account.objects.alias(key=Upper("name")).filter(key__in=failures.values(key=Upper("name")))
    return {each.id: until for each in suspects if (until := locked_until(each.name, now))}


def _address_locked_until(address: str | None, now: datetime) -> datetime | None:
    failures = SignIn.objects.filter(address=address, outcome="refused", at__gt=now - LOCKED_FOR).order_by(
        "-id"
    )
    return next(
        (
            each.at + LOCKED_FOR
            for each in failures[FAILURES_FROM_ONE_ADDRESS - 1 : FAILURES_FROM_ONE_ADDRESS]
        ),
        None,
    )
