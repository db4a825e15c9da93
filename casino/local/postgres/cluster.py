"""Create and start the private PostgreSQL of a data folder, which all commands on that folder share.

Each such command holds a shared lock on `users.lock`. The first starts a keeper (see keeper.py), which
runs the server until it can take that lock for itself: that is, until the last user has left or died.
"""

import locale
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from casino import environment
from casino.errors import CannotStart
from casino.files import folders, locks
from casino.local.postgres import programs

# Written once, so that a house can tune them.
CONFIGURATION = """
# Pitbook
shared_buffers = 256MB
max_wal_size = 2GB
max_connections = 200
jit = off
# A failed statement, or the row it was about, can hold a hole card.
log_min_error_statement = panic
log_error_verbosity = terse
log_checkpoints = off
"""


@dataclass(frozen=True)
class Cluster:
    home: Path
    durable: bool = True  # only a cluster that is about to be thrown away may skip fsync

    @property
    def data(self) -> Path:
        return self.home / "postgres"

    @property
    def sockets(self) -> Path:
        return environment.socket_folder(self.home)

    @property
    def log(self) -> Path:
        return self.home / "postgres.log"

    @property
    def users_lock(self) -> Path:
        return self.home / "users.lock"

    @property
    def keeper_lock(self) -> Path:
        return self.home / "keeper.lock"

    @property
    def restoring(self) -> Path:
        return self.home / "restore.new"

    @property
    def version(self) -> int:
        try:
            return int((self.data / "PG_VERSION").read_text())
        except (OSError, ValueError):
            raise CannotStart(
                f"{self.data} holds no database that can be read. Restore it, or set another PITBOOK_HOME."
            ) from None

    def client(self, program: str, *arguments: str) -> list[str]:
        """The command that runs one of PostgreSQL's client programs on this database."""
        address = [f"--host={self.sockets}", "--port=5432", "--username=pitbook", "--dbname=pitbook"]
        return [str(programs.find(self.version) / program), *address, *arguments]

    @contextmanager
    def running(self) -> Iterator[None]:
        folders.make_home(self.home)
        try:
            with locks.held(self.users_lock, shared=True):
                self.start()
                yield
        finally:
            self._wait_for_stop()

    def start(self) -> None:
        """Return once the server answers. The caller holds the users' lock."""
        try:
            self._start()
        except OSError as error:  # a full disk, most often
            raise CannotStart(f"Cannot start the database in {self.home}: {error}.") from None

    def _start(self) -> None:
        folders.make_runtime_folder()
        with locks.held(self.home / "setup.lock") as setup_lock:
            if not self.data.exists():
                if self.restoring.exists():
                    raise CannotStart(f"A restore into {self.home} was cut short. Run it again.")
                self._create(programs.find(), setup_lock)
            if not self.is_kept():
                self._start_keeper()
            # No time limit: after a power cut the server takes as long as its log needs.
            while not self.answers():
                if not self.is_kept():
                    raise CannotStart(f"PostgreSQL did not start: {self._complaint()} (see {self.log}).")
                time.sleep(0.02)

    def is_kept(self) -> bool:
        return not locks.is_free(self.keeper_lock, shared=True)

    def answers(self) -> bool:
        from psycopg import pq

        address = f"host={self.sockets} port=5432 user=pitbook dbname=pitbook connect_timeout=5"
        return pq.PGconn.ping(address.encode()) == pq.Ping.OK

    def _create(self, binaries: Path, setup_lock: int) -> None:
        # Built aside and renamed, so that an interrupted first start leaves no half of a cluster.
        draft = self.home / "postgres.new"
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(mode=0o700)
        hand_over(draft)
        with opened_for_server(draft) as (path, options):
            options["pass_fds"].append(setup_lock)  # an initdb that outlives us keeps the next one out

            def run(program: str, *arguments: str, sql: str = "") -> None:
                done = subprocess.run(
                    [binaries / program, *arguments], input=sql, capture_output=True, text=True, **options
                )
                if done.returncode:
                    raise CannotStart(f"Cannot create the database in {self.home}: {gist(done.stderr)}.")

            # Trust is safe: there is no TCP port, and nobody else can enter the socket's folder.
            access = ["--username=pitbook", "--auth-local=trust", "--auth-host=reject"]
            text = ["--encoding=UTF8", "--locale=C", f"--lc-ctype={_unicode_locale()}"]
            run("initdb", "-D", path, "--data-checksums", "--no-sync", *access, *text)
            with (draft / "postgresql.conf").open("a") as file:
                file.write(CONFIGURATION)
            quick = ["-F", "-c", "exit_on_error=on"]
            run("postgres", "--single", "-D", path, *quick, "postgres", sql="CREATE DATABASE pitbook")
            if self.durable:
                run("initdb", "-D", path, "--sync-only")
        draft.rename(self.data)
        folders.sync(self.home)

    def _start_keeper(self) -> None:
        binaries = programs.find(self.version)
        self.sockets.mkdir(mode=0o700, exist_ok=True)
        hand_over(self.sockets)
        hand_over(self.data)
        self.log.touch(mode=0o600)
        fsync = "on" if self.durable else "off"
        # The keeper inherits its lock, so there is no moment at which a second could be started.
        with locks.held(self.keeper_lock) as lock, self.log.open("ab") as log:
            subprocess.run(
                [
                    sys.executable,
                    "-P",
                    "-m",
                    "casino.local.postgres.keeper",
                    self.home,
                    binaries,
                    fsync,
                    str(lock),
                ],
                env=child_environment(),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=[lock],
                start_new_session=True,  # a Ctrl-C for one user must not stop it for the others
            )

    def _wait_for_stop(self) -> None:
        """If we were the last user, do not return while the server still writes to the folder."""
        with suppress(FileNotFoundError):
            while self.is_kept():
                if not locks.is_free(self.users_lock) and locks.is_free(self.users_lock, shared=True):
                    return
                time.sleep(0.02)

    def _complaint(self) -> str:
        with self.log.open("rb") as log:
            log.seek(max(0, self.log.stat().st_size - 2000))
            return gist(log.read().decode(errors="replace"))


def child_environment() -> dict[str, str]:
    """For a Python child that must import this same copy of Pitbook, installed or not."""
    source = Path(__file__).resolve().parents[3]
    if not (source / "manage.py").exists():
        return dict(os.environ)
    paths = [str(source), os.environ.get("PYTHONPATH", "")]
    return {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, paths))}


def hand_over(folder: Path) -> None:
    """Under root, give a folder of ours to the server's user. A restored copy arrives as root's."""
    folder.chmod(0o700)
    user = programs.server_user()
    if user and folder.stat().st_uid != user.pw_uid:
        for path in (*folder.rglob("*"), folder.resolve()):
            os.chown(path, user.pw_uid, user.pw_gid, follow_symlinks=False)


@contextmanager
def opened_for_server(folder: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    """A path by which PostgreSQL reaches `folder`, and the `subprocess` options that make it work.

    On Linux the path goes through an inherited descriptor. The server's user then needs no way through
    the folders above, which may be root's alone, and the real path may be of any length.
    """
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        shortcut = Path(f"/proc/self/fd/{descriptor}")
        yield (
            str(shortcut if shortcut.is_dir() else folder),
            {**programs.process_options(), "pass_fds": [descriptor]},
        )
    finally:
        os.close(descriptor)


def _unicode_locale() -> str:
    """So that a search folds the case of letters outside ASCII too."""
    before = locale.setlocale(locale.LC_CTYPE)
    try:
        for name in ("C.UTF-8", "en_US.UTF-8"):
            with suppress(locale.Error):
                return locale.setlocale(locale.LC_CTYPE, name)
        return "C"
    finally:
        locale.setlocale(locale.LC_CTYPE, before)


def gist(output: str) -> str:
    lines = output.strip().splitlines() or ["it gave no reason"]
    faults = [line for line in lines if any(word in line for word in ("FATAL", "PANIC", "error:"))]
    return " ".join((faults or lines)[-1].split()).rstrip(".")
