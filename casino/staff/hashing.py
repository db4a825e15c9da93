"""The hash of a password that Pitbook made up, where hundreds are needed at once.

scrypt is slow so that a password which a person chose cannot be guessed. One of ours has 79 random bits, and needs no
such help. So it gets scrypt at a low cost, which Django raises to the usual one when the password is first used.
"""

from django.contrib.auth.hashers import ScryptPasswordHasher

_LOW_COST = 64


class Hasher(ScryptPasswordHasher):
    def harden_runtime(self, password: str, encoded: str) -> None:
        """A wrong password takes the usual time, or a quick refusal would tell that the account exists."""
        self.encode(password, self.salt())


def quick_hash(password: str) -> str:
    hasher = Hasher()
    return hasher.encode(password, hasher.salt(), n=_LOW_COST, p=1)


def is_quick(encoded: str) -> bool:
    """Whether the password is still unused."""
    return encoded.startswith(f"{Hasher.algorithm}${_LOW_COST}$")


def is_quick_hash_of(password: str, encoded: str) -> bool:
    return is_quick(encoded) and Hasher().verify(password, encoded)
