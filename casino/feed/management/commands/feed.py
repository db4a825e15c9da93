"""The `feed` command: send a device's cards and events to the API, and keep them through an outage."""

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
from casino.feed.formats import FORMATS
from casino.feed.port import USUAL_BAUD, BadPort, Port
from casino.feed.server import Server
from casino.feed.spool import BadSpool, Spool
from casino.files import folders, locks
from tables.forms import Code


class Command(BaseCommand):
    help = "Send cards and events from a serial port or standard input to a table. It needs no database."
    needs_database = False
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--url", required=True, help="the server, with or without /api/v1")
        parser.add_argument("--table", required=True, metavar="CODE")
        parser.add_argument("--key", help="the device's API key; PITBOOK_KEY keeps it out of `ps`")
        parser.add_argument(
            "--port", metavar="DEVICE", help="a serial port to read in place of standard input"
        )
        parser.add_argument("--baud", type=int, metavar="N", help=f"the port's speed (default: {USUAL_BAUD})")
        parser.add_argument(
            "--format", choices=list(FORMATS), default="lines", help="what the device speaks (default: lines)"
        )
        parser.add_argument(
            "--spool", type=Path, metavar="PATH", help="where lines wait (default: in the data folder)"
        )
        parser.add_argument(
            "--ack", action="store_true", help="acknowledge each spooled line on standard output"
        )

    def handle(
        self,
        *,
        url: str,
        table: str,
        key: str | None,
        port: str | None,
        baud: int | None,
        format: str,
        spool: Path | None,
        ack: bool,
        **_: Any,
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
        if baud is not None and port is None:
            raise _unusable("--baud is the speed of a serial port. Name one with --port.")
        if baud is not None and not 0 < baud < 2**31:
            raise _unusable(f"--baud: Give the shoe's speed, such as {USUAL_BAUD}.")
        with ExitStack() as stack:
            try:
                path = (spool or _default_spool(server, table)).resolve()
                if path.is_dir():
                    path /= _name(server, table)
                path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                stack.enter_context(locks.held(path.with_name(f"{path.name}.lock"), wait=False))
                device = None if port is None else Port(port, baud or USUAL_BAUD)
                opened = Spool(path, table, alarm, format=format, resends=ack and not device)
            except locks.Busy:
                raise _unusable(f"Another feed is using {path}. Stop that one first.") from None
            except (BadPort, BadSpool) as error:
                raise _unusable(str(error)) from None
            except OSError as error:
                raise _unusable(
                    f"Cannot write the spool: {error}. Mend that, or name another with --spool."
                ) from None
            if opened.aside.exists():
                alarm.ring(
                    f"{opened.aside} holds lines that were not sent. Have them logged, then remove it."
                )
            if status := gateway.run(opened, server, device, acknowledge=ack):
                sys.exit(status)


def _default_spool(server: Server, table: str) -> Path:
    home: Path = settings.PITBOOK_HOME
    folders.make_home(home)
    return home / "feed" / _name(server, table)


def _name(server: Server, table: str) -> str:
    return f"{table}-{hashlib.sha256(server.address.encode()).hexdigest()[:12]}.spool"


def _unusable(why: str) -> CommandError:
    return CommandError(why, returncode=2)
