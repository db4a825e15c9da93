"""The process that runs a private PostgreSQL for as long as any command uses it. See cluster.py."""

import ctypes
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from casino.files import locks
from casino.local.postgres.cluster import Cluster, opened_for_server

FAST_SHUTDOWN = signal.SIGINT
PR_SET_PDEATHSIG = 1
# The backends of a killed server take a moment to notice, and keep a new one out until they have.
ATTEMPTS, PAUSE_SECONDS = 8, 0.4


def keep(cluster: Cluster, binaries: Path, keeper_lock: int) -> None:
    _stop_orphan(cluster)
    server = _start(cluster, binaries)
    failures = 0
    try:
        while failures < ATTEMPTS:
            with suppress(locks.Busy), locks.held(cluster.users_lock, wait=False):
                _stop(cluster, server)
                os.close(keeper_lock)  # first, or a newcomer could count on a keeper that is leaving
                return
            time.sleep(0.05)
            if server.poll() is not None:
                failures = failures + 1 if server.returncode > 0 else 0
                time.sleep(PAUSE_SECONDS)
                server = _start(cluster, binaries)
    except BaseException:
        _stop(cluster, server)
        raise
    _stop(cluster, server)


def _start(cluster: Cluster, binaries: Path) -> subprocess.Popen[bytes]:
    fixed = {
        "listen_addresses": "",
        "port": "5432",
        "unix_socket_directories": cluster.sockets,
        "fsync": "on" if cluster.durable else "off",
    }
    with opened_for_server(cluster.data) as (path, options):
        if (pid := _recorded_pid(cluster)) and _is_not_a_server(pid):
            # PostgreSQL would take a zombie, or a stranger given that id after a reboot, for a rival.
            # This is how pg_ctl tells it to disregard one id; its check of shared memory still applies.
            options["env"]["PG_GRANDPARENT_PID"] = str(pid)
        return subprocess.Popen(
            [binaries / "postgres", "-D", path, *(f"--{name}={value}" for name, value in fixed.items())],
            preexec_fn=_stop_with_parent,
            **options,
        )


def _stop(cluster: Cluster, server: subprocess.Popen[bytes]) -> None:
    while server.poll() is None:
        server.send_signal(FAST_SHUTDOWN)
        with suppress(subprocess.TimeoutExpired):
            server.wait(1)
    with suppress(OSError):
        cluster.sockets.rmdir()


def _stop_with_parent() -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, int(FAST_SHUTDOWN))


def _stop_orphan(cluster: Cluster) -> None:
    """Outside Linux, a server outlives a keeper that was killed."""
    with socket.socket(socket.AF_UNIX) as probe, suppress(OSError):
        probe.connect(str(cluster.sockets / ".s.PGSQL.5432"))
        if pid := _recorded_pid(cluster):
            os.kill(pid, FAST_SHUTDOWN)


def _recorded_pid(cluster: Cluster) -> int | None:
    try:
        return abs(int((cluster.data / "postmaster.pid").read_bytes().split()[0]))
    except (OSError, ValueError, IndexError):
        return None


def _is_not_a_server(pid: int) -> bool:
    try:
        program = Path(f"/proc/{pid}/cmdline").read_bytes().split(b"\0")[0]
    except OSError:
        return False
    return not program.endswith((b"postgres", b"postmaster"))


if __name__ == "__main__":
    home, binaries, fsync, lock = sys.argv[1:]
    # The command that started us may end long before we do, so it is left no child to wait for.
    if os.fork() == 0:
        os.chdir("/")
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        keep(Cluster(Path(home), durable=fsync == "on"), Path(binaries), int(lock))
