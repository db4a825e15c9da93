"""The base of the `backup` and `restore` commands, which turns a failure into a one-line error."""

import signal
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from casino.errors import CannotStart
from tables.errors import Refused


class PrivateHouseCommand(BaseCommand):
    needs_database = False  # laying one on would make a house where there is none
    requires_system_checks = ()
    failure: str

    def execute(self, *args: Any, **options: Any) -> str | None:
        if not settings.PRIVATE_DATABASE:
            raise CannotStart(
                "This is for the private database, and DATABASE_URL names another. "
                "Use that server's own backups, and copy the signer's folder before each."
            )
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that drafts are cleared away
        try:
            return super().execute(*args, **options)
        except OSError as error:
            where = f" ({error.filename})" if error.filename else ""
            raise CannotStart(f"{self.failure}: {error.strerror}{where}.") from None
        except Refused as refusal:
            raise CannotStart(f"{self.failure}. {refusal.detail}") from None
