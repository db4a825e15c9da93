"""Checking a password or a code. Each attempt is logged for the auditor, and that log is what locks a name out."""

import math
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta

from django.contrib.auth import authenticate
from django.db import connection, transaction
from django.db.models.functions import Upper
from django.utils import timezone

from casino.staff import codes
from casino.staff.models import Account, SignIn
from tables.errors import Invalid

FAILURES_ALLOWED = 5
FAILURES_FROM_ONE_ADDRESS = 50
LOCKED_FOR = timedelta(minutes=15)
CODE_PURPOSES = ("code", "recovery_code")
_RESETS = ("password_reset", "second_factor_reset")
# The first half of a two-part advisory lock; the name is the second.
_ATTEMPTS_LOCK = 1


def check_password(name: str, password: str, *, address: str | None, purpose: str) -> Account:
    """Call it outside any transaction that a refusal rolls back, or the failure would not be counted."""
    name = name.strip()[:100]

    def check() -> Account:
        account = authenticate(username=name, password=password)
        if not isinstance(account, Account):
            raise Invalid("That name and password do not match an active account.", pointer="/password")
        return account

    return _attempt(name, check, address=address, purpose=purpose)


def check_code(account: Account, typed: str, *, address: str | None) -> Account:
    """Use up an app's code or a recovery code. As with a password, a refusal must not be rolled back."""
    is_recovery = codes.is_recovery_code(typed)

    def check() -> Account:
        locked = Account.objects.select_for_update(no_key=True).get(id=account.id)
        if not locked.has_second_factor:
            raise Invalid("This account no longer has a second factor.")
        (_use_recovery_code if is_recovery else _use_app_code)(locked, typed)
        return locked

    return _attempt(account.name, check, address=address, purpose="recovery_code" if is_recovery else "code")


def _use_app_code(account: Account, typed: str) -> None:
    step = codes.step_of(typed, codes.app_with(account, account.factor_key))
    if step is None:
        raise Invalid("That code is wrong or too old. Type the one that your app shows now.", pointer="/code")
    if step <= account.factor_step:
        raise Invalid("That code has been used. Wait for your app to show the next one.", pointer="/code")
    account.factor_step = step
    account.save(update_fields=["factor_step"])


def _use_recovery_code(account: Account, typed: str) -> None:
    digest = codes.recovery_digest(account, typed)
    if digest not in account.recovery_digests:
        raise Invalid("That recovery code is wrong, or has been used.", pointer="/code")
    account.recovery_digests.remove(digest)
    account.save(update_fields=["recovery_digests"])


def _attempt(name: str, check: Callable[[], Account], *, address: str | None, purpose: str) -> Account:
    result: Account | Invalid
    with transaction.atomic():
        # One attempt at a time for a name, or guesses sent together would all come before the fifth.
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s, hashtext(upper(%s)))", [_ATTEMPTS_LOCK, name])
        now = timezone.now()
        until = locked_until(name, now) or _address_locked_until(address, now)
        try:
            if until:
                minutes = math.ceil((until - now).total_seconds() / 60)
                raise Invalid(
                    f"Too many wrong passwords or codes. Try again in {minutes} minutes, "
                    "or ask an admin for a new password."
                )
            result = check()
            outcome = "code_needed" if purpose == "sign_in" and result.has_second_factor else "accepted"
        except Invalid as refusal:
            result, outcome = refusal, "locked_out" if until else "refused"
        SignIn.objects.create(at=now, name=name, address=address, purpose=purpose, outcome=outcome)
    if isinstance(result, Invalid):
        raise result
    return result


def run_of_failures(attempts: Iterable[SignIn]) -> list[SignIn]:
    """The failures that still count after these attempts of one name, which come oldest first.

    A right password does not end a run that holds a wrong code, or whoever knows it could guess codes without end.
    """
    run: list[SignIn] = []
    for each in attempts:
        if each.outcome == "refused":
            run.append(each)
        elif each.outcome == "accepted" and (
            each.purpose in (*CODE_PURPOSES, *_RESETS) or not has_wrong_code(run)
        ):
            run = []
    return run


def has_wrong_code(run: Iterable[SignIn]) -> bool:
    return any(each.purpose in CODE_PURPOSES for each in run)


def locked_until(name: str, now: datetime) -> datetime | None:
    recent = SignIn.objects.filter(name__iexact=name, at__gt=now - LOCKED_FOR)
    run = run_of_failures(recent.filter(outcome__in=("accepted", "refused")).order_by("id"))
    return run[-FAILURES_ALLOWED].at + LOCKED_FOR if len(run) >= FAILURES_ALLOWED else None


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
