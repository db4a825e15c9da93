"""Makes the data folder, the secret key in it, and the folder for sockets."""

import os
import secrets
import stat
from pathlib import Path

from casino import environment
from casino.errors import CannotStart
from casino.files import locks


def make_home(home: Path) -> None:
    """A folder that exists already keeps its permissions; each thing put in it is private by itself."""
    lock = home / "setup.lock"
    try:
        if not home.parent.exists():
            home.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        home.mkdir(mode=0o700, exist_ok=True)
        if lock.exists() and (owner := lock.stat().st_uid) != os.geteuid():
            raise CannotStart(
                f"The data folder {home} is kept by the user with id {owner}. "
                "Run this as that user, or set PITBOOK_HOME to another folder."
            )
        lock.touch(mode=0o600)
    except OSError as error:
        reason = "It is a file" if isinstance(error, FileExistsError) else error.strerror
        raise CannotStart(
            f"Cannot use {home} as the data folder: {reason}. Set PITBOOK_HOME to a folder you can write to."
        ) from None


def make_secret_key(home: Path) -> str:
    make_home(home)
    with locks.held(home / "setup.lock"):
        if not environment.secret_key(home):
            draft = home / "secret_key.new"
            draft.touch(mode=0o600)
            with draft.open("w") as file:
                print(secrets.token_urlsafe(48), file=file, flush=True)
                os.fsync(file.fileno())
            draft.replace(home / "secret_key")
    return environment.secret_key(home)


def make_runtime_folder() -> Path:
    folder = environment.runtime_folder()
    folder.mkdir(mode=0o700, exist_ok=True)
    found = folder.lstat()
    # Anyone may create a name in /tmp, and whoever owned this one could pose as the database.
    if not stat.S_ISDIR(found.st_mode) or found.st_uid != os.geteuid():
        raise CannotStart(f"{folder} is not a folder of yours. Have it removed, then try again.")
    folder.chmod(0o711)  # under root, PostgreSQL's user must pass through to its socket
    return folder


def sync(path: Path) -> None:
    """Put a file, or a folder's list of names, on disk."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
