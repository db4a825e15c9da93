"""The `feed` command: send a device's lines to the API, and keep them through an outage."""

import hashlib
import re
import sys
from argparse import ArgumentParser
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from casino import environment
from casino.feed import gateway
from casino.feed.alarm import Alarm
from casino.feed.server import Server
from casino.feed.spool import BadSpool, Spool
from casino.files import folders, locks
from tables.forms import Code


class Command(BaseCommand):
    help = "Send a device's cards and events from standard input to a table. It needs no database."
    needs_database = False
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--url", required=True, help="the server, with or without /api/v1")
        parser.add_argument("--table", required=True, metavar="CODE")
        parser.add_argument("--key", help="the device's API key; PITBOOK_KEY keeps it out of `ps`")
        parser.add_argument(
            "--spool", type=Path, metavar="PATH", help="where lines wait (default: in the data folder)"
        )
        parser.add_argument(
            "--ack", action="store_true", help="acknowledge each spooled line on standard output"
        )

    def handle(
        self, *, url: str, table: str, key: str | None, spool: Path | None, ack: bool, **_: Any
    ) -> None:
        alarm, key = Alarm(), (key or environment.text("PITBOOK_KEY")).strip()
        if not re.fullmatch(r"[!-~]+", key):
            raise _unusable("Give the key that `createkey` printed, in PITBOOK_KEY or with --key.")
        try:
            Code.parse(table)
        except ValueError as error:
            raise _unusable(f"--table: {error}") from None
        try:
            server = Server(url, key, alarm)
        except ValueError:
            raise _unusable("--url: Write it as https://HOST or http://HOST:PORT.") from None
        with ExitStack() as stack:
            try:
                path = (spool or _default_spool(server, table)).resolve()
                if path.is_dir():
                    path /= _name(server, table)
                path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                stack.enter_context(locks.held(path.with_name(f"{path.name}.lock"), wait=False))
                opened = Spool(path, table, alarm, resends=ack)
            except locks.Busy:
                raise _unusable(f"Another feed is using {path}. Stop that one first.") from None
            except BadSpool as error:
                raise _unusable(str(error)) from None
            except OSError as error:
                raise _unusable(
                    f"Cannot write the spool: {error}. Mend that, or name another with --spool."
                ) from None
            if opened.aside.exists():
                alarm.ring(
                    f"{opened.aside} holds lines that were not sent. Have them logged, then remove it."
                )
            if status := gateway.run(opened, server, acknowledge=ack):
                sys.exit(status)


def _default_spool(server: Server, table: str) -> Path:
    home: Path = settings.PITBOOK_HOME
    folders.make_home(home)
    return home / "feed" / _name(server, table)


def _name(server: Server, table: str) -> str:
    return f"{table}-{hashlib.sha256(server.address.encode()).hexdigest()[:12]}.spool"


def _unusable(why: str) -> CommandError:
    return CommandError(why, returncode=2)
