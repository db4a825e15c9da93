"""Finds PostgreSQL's programs on this machine, installs them if need be, and picks who runs them."""

import os
import pwd
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from casino import environment
from casino.environment import OLDEST_POSTGRESQL
from casino.errors import CannotStart
from casino.files import folders, locks

USUAL_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "home/linuxbrew/.linuxbrew/opt/postgresql*/bin",
    "Applications/Postgres.app/Contents/Versions/*/bin",
)


def server_user() -> pwd.struct_passwd | None:
    """Who runs PostgreSQL in place of root, whom it refuses. None for anyone but root."""
    if os.geteuid() != 0:
        return None
    for name in ("postgres", "nobody"):
        with suppress(KeyError):
            return pwd.getpwnam(name)
    raise CannotStart("PostgreSQL will not run as root. Add a user named postgres, or run as another user.")


def process_options() -> dict[str, Any]:
    """For `subprocess`: the right user, a folder it can be in, and none of our secrets or locale."""
    kept = {name: os.environ[name] for name in ("PATH", "LD_LIBRARY_PATH") if name in os.environ}
    options: dict[str, Any] = {"cwd": "/", "env": {**kept, "LC_ALL": "C", "TZ": "UTC"}}
    if user := server_user():
        options |= {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}
    return options


def find(version: int | None = None) -> Path:
    """The folder of the programs. A cluster that exists can be run only by its own major `version`."""
    if found := _search(version):
        return found
    wanted = f"PostgreSQL {version}" if version else f"PostgreSQL {OLDEST_POSTGRESQL} or newer"
    if chosen := environment.text("PITBOOK_POSTGRES_BIN"):
        raise CannotStart(
            f"PITBOOK_POSTGRES_BIN is {chosen}, where no {wanted} can be run. "
            "Set it to the folder that holds initdb and postgres, or unset it."
        )
    if version:
        raise CannotStart(
            f"The data folder was made with {wanted}, which is not on this machine. "
            "Install that version, or set PITBOOK_POSTGRES_BIN to the folder of its programs."
        )
    with locks.held(folders.make_runtime_folder() / "install.lock"):
        return _search(None) or _install(wanted)


def _search(version: int | None) -> Path | None:
    for folder in _candidates():
        found = _version(folder)
        if found >= OLDEST_POSTGRESQL and version in (None, found):
            return folder
    return None


def _candidates() -> Iterator[Path]:
    if chosen := environment.text("PITBOOK_POSTGRES_BIN"):
        yield Path(chosen).absolute()
        return
    if initdb := shutil.which("initdb"):
        yield Path(initdb).resolve().parent
    with suppress(OSError):
        yield Path(subprocess.run(["pg_config", "--bindir"], capture_output=True, text=True).stdout.strip())
    for pattern in USUAL_FOLDERS:
        with suppress(OSError):
            yield from sorted(Path("/").glob(pattern), reverse=True)
    yield _conda_prefix() / "bin"


def _version(folder: Path) -> int:
    """Zero where the server's user cannot run it, as in a conda environment under /root."""
    try:
        if not (folder / "initdb").exists():
            return 0
        said = subprocess.run([folder / "postgres", "--version"], capture_output=True, **process_options())
    except OSError:
        return 0
    number = re.search(rb"\d+", said.stdout)
    return int(number[0]) if number else 0


def _conda_prefix() -> Path:
    return Path("/opt/pitbook-postgresql") if os.geteuid() == 0 else Path.home() / ".local/pitbook-postgresql"


def _installers(*, at_terminal: bool) -> Iterator[list[list[str]]]:
    root = os.geteuid() == 0
    if shutil.which("brew") and not root:
        yield [["brew", "install", "postgresql@17"]]
    if shutil.which("apt-get") and (root or (at_terminal and shutil.which("sudo"))):
        apt = ["apt-get"] if root else ["sudo", "apt-get"]
        yield [[*apt, "update"], [*apt, "install", "-y", "--no-install-recommends", "postgresql"]]
    if shutil.which("micromamba"):
        yield [["micromamba", "create", "-y", "-p", str(_conda_prefix()), "-c", "conda-forge", "postgresql"]]


def _install(wanted: str) -> Path:
    at_terminal = sys.stdin.isatty() and sys.stderr.isatty()
    for steps in _installers(at_terminal=at_terminal):
        print(f"Pitbook needs {wanted}, and found none.", end=" ", file=sys.stderr)
        if at_terminal:
            print(f"Run `{shlex.join(steps[-1])}`? [Y/n] ", end="", file=sys.stderr, flush=True)
            if sys.stdin.readline().lower() not in ("\n", "y\n", "yes\n"):
                continue
        else:
            print(f"Running `{shlex.join(steps[-1])}`.", file=sys.stderr, flush=True)
        for step in steps:
            quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
            subprocess.run(step, stdin=subprocess.DEVNULL, stdout=2, env=quiet, umask=0o022)
        if found := _search(None):
            return found
    command = "brew install postgresql@17" if sys.platform == "darwin" else "sudo apt-get install postgresql"
    raise CannotStart(f"Pitbook needs {wanted}. Install it (`{command}`), or set DATABASE_URL to a server.")
