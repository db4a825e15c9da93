"""The `up` command: run a whole house on this machine."""

import os
import signal
import time
from argparse import ArgumentTypeError
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any, NoReturn

from django.conf import settings
from django.core.management import BaseCommand, CommandParser
from django.db import connections
from kombu.exceptions import OperationalError

from casino import environment
from casino.celery import app
from casino.errors import CannotStart
from casino.files import folders, locks
from casino.local import processes
from casino.local.postgres.cluster import Cluster, child_environment
from casino.local.postgres.on_demand import running_database
from casino.local.supervisor import Child, supervised, warn
from casino.operations import database
from casino.operations.address import Address
from tables.books.upgrading import book_unrecorded_play


class Command(BaseCommand):
    help = "Start everything: the database, the task worker and the web server. Ctrl-C stops it."
    needs_database = False  # it starts the database itself, once the folder and the port are its own
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.allow_abbrev = False  # the command line is searched for "--demo" before the settings are read
        parser.add_argument("--port", type=_port, default=8000, metavar="N", help="the port (default 8000)")
        parser.add_argument(
            "--host",
            type=_host,
            default="127.0.0.1",
            metavar="IP",
            help="the address to listen on (default 127.0.0.1, this machine only)",
        )
        parser.add_argument(
            "--demo", action="store_true", help="a simulated floor, kept apart from real data"
        )

    def handle(self, *, host: IPv4Address | IPv6Address, port: int, demo: bool, **options: Any) -> None:
        if demo and not (settings.PRIVATE_DATABASE and settings.PITBOOK_HOME.name == "demo"):
            raise CannotStart("The demo starts only as `up --demo`, which keeps it from real data.")
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup
                signal.signal(number, signal.default_int_handler)
        address = Address(host, port)
        with suppress(KeyboardInterrupt), _only_up(address), address.claimed(), running_database():
            database.migrate(upgrade=True)
            book_unrecorded_play()  # `migrate` does it too, but may have been stopped
            self._serve(address, demo=demo)

    def _serve(self, address: Address, *, demo: bool) -> None:
        commands = {
            "web server": processes.command("web", str(address.ip), str(address.port)),
            "task worker": processes.command("worker"),
            "signer": processes.command("signer"),
            "task scheduler": processes.command("beat"),
        }
        lines = []
        if demo:
            from casino.demo.floor import prepare

            warn("Setting up the demo floor ...")
            lines = prepare(address.url)
            commands["demo dealer"] = processes.command("dealer")
        _warn_of_doubts(address)
        with ExitStack() as running:
            with locks.held(settings.PITBOOK_HOME / processes.STARTING_LOCK):
                started = running.enter_context(supervised(commands, _environment(address)))
                _wait_for_web(started[0], address)
                if not demo:
                    from casino.staff.first_run import welcome

                    # Last of all: a first password is shown once, and a failed start must not use it up.
                    lines = welcome(address.url)
                self.stdout.write(f"Pitbook is running at {address.url} (Ctrl-C stops it)")
                self.stdout.write("\n".join([f"Data folder: {settings.PITBOOK_HOME}", *lines]))
                self.stdout.flush()
            connections.close_all()
            _watch(started)


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and 0 < int(text) < 65536):
        raise ArgumentTypeError(f"{text!r} is not a port. Give a number from 1 to 65535.")
    return int(text)


def _host(text: str) -> IPv4Address | IPv6Address:
    try:
        return ip_address("127.0.0.1" if text == "localhost" else text.strip("[]"))
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not an IP address. Give one such as 127.0.0.1.") from None


@contextmanager
def _only_up(address: Address) -> Iterator[None]:
    home = settings.PITBOOK_HOME
    folders.make_home(home)
    with ExitStack() as stack:
        try:
            stack.enter_context(locks.held(home / "up.lock", wait=False))
        except locks.Busy:
            other = (home / "up.lock").read_text() or "starting"
            raise CannotStart(
                f"Pitbook is already running on {home} ({other}). Stop it first, or set another PITBOOK_HOME."
            ) from None
        (home / "up.lock").write_text(f"{address.url}, process {os.getpid()}")
        yield


def _environment(address: Address) -> dict[str, str]:
    return child_environment() | {
        "TZ": settings.MACHINE_TIME_ZONE,  # Django has set ours to UTC
        "PITBOOK_HOME": str(settings.PITBOOK_HOME),
        "PITBOOK_ALLOWED_HOSTS": f"{environment.text('PITBOOK_ALLOWED_HOSTS')},{address.host}",
    }


def _warn_of_doubts(address: Address) -> None:
    if address.ip.is_unspecified and not environment.text("PITBOOK_ALLOWED_HOSTS"):
        warn("Other machines get 400 until PITBOOK_ALLOWED_HOSTS lists the name they use for this one.")
    if settings.BROKER_URL:
        try:
            with app.connection_for_write() as broker:
                broker.ensure_connection(max_retries=0)
        except OperationalError as error:
            warn(
                f"Cannot reach the broker that CELERY_BROKER_URL names: {database.first_line(error)}. "
                "Play is recorded, and reports wait for it."
            )


def _wait_for_web(web: Child, address: Address) -> None:
    # Twice in a row, because granian tries the port for an instant before its workers take it.
    accepted = 0
    while accepted < 2:
        if web.process.poll() is not None:
            raise CannotStart("The web server did not start. Its reason is above.")
        accepted = accepted + 1 if address.accepts() else 0
        time.sleep(0.05)


def _watch(started: list[Child]) -> NoReturn:
    cluster = Cluster(settings.PITBOOK_HOME)
    while True:
        time.sleep(0.2)
        for child in started:
            child.revive()
        if settings.PRIVATE_DATABASE and not cluster.is_kept():
            warn("The database stopped. Starting it again.")
            try:
                cluster.start()
            except CannotStart as error:
                warn(str(error))
                time.sleep(5)
