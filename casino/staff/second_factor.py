"""Adding, removing and resetting an account's second factor. No record holds its key or a code."""

from collections.abc import Iterator
from contextlib import contextmanager

from casino.staff import codes
from casino.staff.models import Account, SignIn
from tables.actors import Actor
from tables.errors import Invalid, WrongState
from tables.journal.locked_house import HouseJournal, house_journal
from tables.journal.payloads.house import (
    RecoveryCodesRenewed,
    SecondFactorAdded,
    SecondFactorRemoved,
    SecondFactorReset,
)

_COLUMNS = ("has_second_factor", "times_factor_reset", "factor_key", "factor_step", "recovery_digests")


def add(account: Account, encrypted_key: str, code: str, *, seed: bytes) -> Account:
    """The code shows that the app has the key, and is used up by that. The seed gives the recovery codes."""
    with _changing(account, by=account.as_actor()) as journal:
        if account.has_second_factor:
            raise WrongState("already_exists", "You have a second factor already.")
        step = codes.step_of(code, codes.app_with(account, encrypted_key))
        if step is None:
            raise Invalid(
                "That is not the code for the key on this page. Type the one that the app shows now, "
                "and check that the phone's clock is right.",
                pointer="/code",
            )
        account.has_second_factor, account.factor_key, account.factor_step = True, encrypted_key, step
        _give_recovery_codes(account, seed)
        journal.append(SecondFactorAdded(account.as_actor()))
    return account


def renew_recovery_codes(account: Account, *, seed: bytes) -> Account:
    with _changing(account, by=account.as_actor()) as journal:
        _demand_factor(account)
        _give_recovery_codes(account, seed)
        journal.append(RecoveryCodesRenewed(account.as_actor()))
    return account


def remove(account: Account) -> Account:
    with _changing(account, by=account.as_actor()) as journal:
        _take_away(account)
        journal.append(SecondFactorRemoved(account.as_actor()))
    return account


def reset(account: Account, *, by: Actor) -> Account:
    """For a lost phone. It ends the account's sessions, and a lockout."""
    with _changing(account, by=by) as journal:
        _take_away(account)
        account.times_factor_reset += 1
        journal.append(SecondFactorReset(account.as_actor()))
        SignIn.objects.create(
            at=journal.now, name=account.name, purpose="second_factor_reset", outcome="accepted"
        )
    return account


@contextmanager
def _changing(account: Account, *, by: Actor) -> Iterator[HouseJournal]:
    with house_journal(by=by) as journal:
        # The row's own lock too: a sign-in uses up a code without the house's.
        account.refresh_from_db(fields=_COLUMNS, from_queryset=Account.objects.select_for_update(no_key=True))
        yield journal
        account.save(update_fields=_COLUMNS)


def _demand_factor(account: Account) -> None:
    if not account.has_second_factor:
        raise WrongState("no_second_factor", f"{account.name} has no second factor.")


def _take_away(account: Account) -> None:
    _demand_factor(account)
    account.has_second_factor, account.factor_key, account.factor_step = False, "", 0
    account.recovery_digests = []


def _give_recovery_codes(account: Account, seed: bytes) -> None:
    account.recovery_digests = [
        codes.recovery_digest(account, code) for code in codes.recovery_codes_from(seed)
    ]
