"""Django's sessions in the database, saved without a request's limit on waiting for a lock."""

from django.contrib.sessions.backends import db

from casino import lock_waits

# The encrypted key of the second factor that this session has passed, or is setting up.
FACTOR_KEY = "factor_key"


class SessionStore(db.SessionStore):
    def save(self, must_create: bool = False) -> None:
        """Two taps save one session at once, and Django takes a lock's timeout there for a sign-out."""
        with lock_waits.patiently():
            super().save(must_create)
