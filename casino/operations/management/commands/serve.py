"""The `serve` command: run one part of a deployment, such as the web server or a worker."""

from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser

from casino.errors import CannotStart
from casino.operations import database, parts, privileges
from casino.operations.address import Address


class Command(BaseCommand):
    help = "Run one part of Pitbook (web, worker, signer or beat), for a container or a service unit."
    needs_database = False  # it checks the database itself, and hands no connection to its forks
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("part", choices=["web", *parts.BACKGROUND])
        parser.add_argument("--port", type=int, default=8000, metavar="N", help="web's port (default 8000)")
        parser.add_argument(
            "--host",
            type=ip_address,
            default="127.0.0.1",
            metavar="IP",
            help="the address that web listens on (default 127.0.0.1, this machine only)",
        )

    def handle(self, *, part: str, host: IPv4Address | IPv6Address, port: int, **options: Any) -> None:
        if not 0 < port < 65536:
            raise CannotStart(f"{port} is not a port. Give a number from 1 to 65535.")
        if settings.PRIVATE_DATABASE:
            raise CannotStart("`serve` needs DATABASE_URL. With the private database, use `up`.")
        with database.connected():
            database.migrate(upgrade=False)
            if settings.PRODUCTION:
                privileges.refuse_owner()
        if part in parts.BACKGROUND:
            parts.BACKGROUND[part]()
        else:
            with Address(host, port).claimed():
                parts.web(str(host), port)
