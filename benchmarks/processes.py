"""The CPU time and the memory that a running house's processes use, from Linux's /proc."""

import os
import re
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from benchmarks.figures import say
from tests.stack import Stack


def _children(process: Path) -> list[Path]:
    pids = []
    for thread in process.glob("task/*/children"):
        with suppress(FileNotFoundError, ProcessLookupError):
            pids += thread.read_text().split()
    return [Path("/proc", pid) for pid in pids]


def _family(process: Path) -> list[Path]:
    return [process, *(each for child in _children(process) for each in _family(child))]


def _up(stack: Stack) -> Path:
    return Path(f"/proc/{stack.process.pid}")


def part_of(stack: Stack, name: str) -> list[Path]:
    """The processes of one of the parts that `up` starts, such as `web` or `worker`."""
    [first] = (each for each in _children(_up(stack)) if name in (each / "cmdline").read_text().split("\0"))
    return _family(first)


def _cpu_seconds(processes: list[Path]) -> float:
    """With that of their children that have ended."""
    ticks = 0
    for process in processes:
        with suppress(FileNotFoundError, ProcessLookupError):
            ticks += sum(map(int, (process / "stat").read_text().rpartition(")")[2].split()[11:15]))
    return ticks / os.sysconf("SC_CLK_TCK")


class CpuMeter:
    """Adds up the CPU time of all that runs inside `running`."""

    def __init__(self, stack: Stack) -> None:
        self._stack = stack
        self._microseconds: Counter[str] = Counter()

    @contextmanager
    def running(self) -> Iterator[None]:
        self._microseconds.subtract(self._so_far())
        yield
        self._microseconds.update(self._so_far())

    def say(self, each: str, count: int) -> None:
        parts = ", ".join(f"{name} {spent / count:,.0f}" for name, spent in self._microseconds.items())
        say(f"  microseconds of CPU for each {each}", parts)

    def _so_far(self) -> dict[str, int]:
        postmaster = (self._stack.home / "postgres" / "postmaster.pid").read_text().split()[0]
        web, database = part_of(self._stack, "web"), _family(Path("/proc", postmaster))
        rest = [each for each in _family(_up(self._stack)) if each not in web + database]
        seconds = {
            "web server": _cpu_seconds(web),
            "PostgreSQL": _cpu_seconds(database),
            "the rest": _cpu_seconds(rest),
            "the benchmark itself": time.process_time(),
        }
        return {name: round(1e6 * each) for name, each in seconds.items()}


def forget_peak_memory(processes: list[Path]) -> None:
    for process in processes:
        (process / "clear_refs").write_text("5")


def peak_megabytes(processes: list[Path]) -> float:
    """That of the largest."""
    peaks = (re.findall(r"VmHWM:\s+(\d+)", (each / "status").read_text())[0] for each in processes)
    return max(map(int, peaks)) / 1024
