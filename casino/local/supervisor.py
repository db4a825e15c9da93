"""Run the child processes of `up`: restart one that dies, and let none outlive `up`."""

import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress

GRACE_SECONDS = 10
LONGEST_PAUSE_SECONDS = 30
# Leads a child's process group, and kills the group when its input closes, as it does when `up` dies.
TETHER = ["/bin/sh", "-c", "trap '' HUP INT TERM; read _; kill -s KILL 0"]


class Child:
    def __init__(self, name: str, command: Sequence[str], environment: Mapping[str, str]) -> None:
        self.name, self._command, self._environment = name, command, environment
        self._pause = 0.0
        self._restart_at: float | None = None
        self._start()

    def _start(self) -> None:
        self._started_at = time.monotonic()
        self._tether = subprocess.Popen(
            TETHER, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, process_group=0
        )
        self.process = subprocess.Popen(
            self._command,
            env=self._environment,
            stdin=subprocess.DEVNULL,
            stdout=2,  # standard output is for the address and the sign-ins
            process_group=self._tether.pid,
        )

    def kill(self) -> None:
        """With its own children, which would otherwise keep the port or go on taking tasks."""
        if self._tether.returncode is None:
            self._tether.communicate()
        self.process.kill()
        self.process.wait()

    def revive(self) -> None:
        if self.process.poll() is None:
            return
        now = time.monotonic()
        if self._restart_at is None:
            self.kill()
            settled = now - self._started_at > LONGEST_PAUSE_SECONDS
            self._pause = 0.5 if settled else min(max(0.5, 2 * self._pause), LONGEST_PAUSE_SECONDS)
            self._restart_at = now + self._pause
            warn(f"The {self.name} ended with status {self.process.returncode}. Starting it again.")
        elif now >= self._restart_at:
            self._restart_at = None
            self._start()


@contextmanager
def supervised(
    commands: Mapping[str, Sequence[str]], environment: Mapping[str, str]
) -> Iterator[list[Child]]:
    children: list[Child] = []
    try:
        children.extend(Child(name, command, environment) for name, command in commands.items())
        yield children
    finally:
        try:
            for child in children:
                child.process.terminate()
            deadline = time.monotonic() + GRACE_SECONDS
            for child in children:
                with suppress(subprocess.TimeoutExpired):
                    child.process.wait(max(0, deadline - time.monotonic()))
        finally:  # a second Ctrl-C cuts the wait short
            for child in children:
                child.kill()


def warn(line: str) -> None:
    with suppress(OSError):  # a closed terminal or pipe is no reason to stop the floor
        print(line, file=sys.stderr, flush=True)
