"""The IP address and port that the web server listens on, and the check that they are free."""

import errno
import socket
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address

from casino.errors import CannotStart
from casino.files import folders, locks

# The web server of an `up` that was just killed needs a moment to let go of the port.
PATIENCE_SECONDS = 1


@dataclass(frozen=True)
class Address:
    ip: IPv4Address | IPv6Address
    port: int

    @property
    def local_ip(self) -> IPv4Address | IPv6Address:
        """Where this machine reaches it."""
        if self.ip.is_unspecified:
            return ip_address("127.0.0.1" if self.ip.version == 4 else "::1")
        return self.ip

    @property
    def host(self) -> str:
        return str(self.local_ip) if self.ip.version == 4 else f"[{self.local_ip}]"

    @property
    def url(self) -> str:
        return f"http://{self.host}:{self.port}"

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """granian binds with SO_REUSEPORT, so left to itself it would share a port with another Pitbook.

        The trial bind finds a server that is listening, and the lock an `up` that is still starting.
        """
        with ExitStack() as stack:
            try:
                stack.enter_context(
                    locks.held(folders.make_runtime_folder() / f"{self.ip}-{self.port}", wait=False)
                )
            except locks.Busy:
                raise self._taken() from None
            deadline = time.monotonic() + PATIENCE_SECONDS
            while not self._is_free():
                if time.monotonic() > deadline:
                    raise self._taken()
                time.sleep(0.1)
            yield

    def accepts(self) -> bool:
        try:
            socket.create_connection((str(self.local_ip), self.port), timeout=1).close()
        except OSError:
            return False
        return True

    def _is_free(self) -> bool:
        try:
            with socket.socket(socket.AF_INET if self.ip.version == 4 else socket.AF_INET6) as trial:
                trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                trial.bind((str(self.ip), self.port))
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                return False
            raise CannotStart(
                f"Cannot listen on {self.ip} port {self.port}: {error.strerror}. Change --host or --port."
            ) from None
        return True

    def _taken(self) -> CannotStart:
        return CannotStart(
            f"Port {self.port} is already in use. Stop what is using it, or choose another with --port."
        )
