"""The codes of a second factor: an app's (TOTP, RFC 6238), and recovery codes. Nothing here is stored."""

import base64
import hashlib
import hmac
import re
import unicodedata

import pyotp
from cryptography.fernet import Fernet, InvalidToken
from django.utils import timezone
from django.utils.crypto import salted_hmac
from pyotp.exceptions import OTPVerificationError

from casino.staff.accounts import password_from
from casino.staff.models import Account
from tables.errors import Invalid

RECOVERY_CODES = 10
# Longer than any slip of the finger makes an app's six digits, and shorter than a recovery code.
_LONGEST_APP_CODE = 10


def new_key(account: Account) -> str:
    """A key for an app, encrypted as it is stored."""
    return _cipher(account).encrypt(pyotp.random_base32().encode()).decode()


def app_with(account: Account, encrypted_key: str) -> pyotp.TOTP:
    try:
        return pyotp.TOTP(_cipher(account).decrypt(encrypted_key).decode())
    except InvalidToken:
        raise Invalid(
            "Your app's codes cannot be checked, because the server's secret key has changed. "
            "Use a recovery code, or ask an admin to reset your second factor.",
            pointer="/code",
        ) from None


def step_of(typed: str, app: pyotp.TOTP) -> int | None:
    """The code's half minute, if that is this one or a neighbour: clocks differ, and typing takes time."""
    try:
        return app.verify_and_get_timecode(_tidy(typed), for_time=timezone.now(), valid_window=1)
    except OTPVerificationError:
        return None


def is_recovery_code(typed: str) -> bool:
    return len(_tidy(typed)) > _LONGEST_APP_CODE


def recovery_codes_from(seed: bytes) -> list[str]:
    """Make recovery codes from a seed of 32 bytes that nobody can guess."""
    return [password_from(hmac.digest(seed, bytes([number]), "sha256")) for number in range(RECOVERY_CODES)]


def recovery_digest(account: Account, typed: str) -> str:
    # A code is 79 random bits, so a fast hash will do. It takes no secret key, so that it outlasts the loss of that.
    return hashlib.sha256(f"{account.id} {_tidy(typed)}".encode()).hexdigest()


def _tidy(typed: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).lower()


def _cipher(account: Account) -> Fernet:
    """One for each account, so that a key that is copied to another's row opens nothing."""
    key = salted_hmac("pitbook.second_factor", str(account.id), algorithm="sha256").digest()
    return Fernet(base64.urlsafe_b64encode(key))
