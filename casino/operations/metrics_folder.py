"""The temporary folder in which a web server's processes keep their counts of requests."""

import fcntl
import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from casino import environment
from casino.errors import CannotStart

VARIABLE = "PROMETHEUS_MULTIPROC_DIR"


def path(host: str, port: int) -> Path:
    return environment.runtime_folder() / f"{host}-{port}.metrics"


@contextmanager
def in_use(host: str, port: int) -> Iterator[None]:
    """Enter it with the address claimed, and before prometheus_client is imported, which reads VARIABLE."""
    folder = path(host, port)
    shutil.rmtree(folder, ignore_errors=True)  # left by a server that was killed
    try:
        folder.mkdir(mode=0o700)
    except OSError as error:
        raise CannotStart(f"Cannot make the folder for metrics, {folder}: {error.strerror}.") from None
    with ExitStack() as stack:
        stack.callback(shutil.rmtree, folder, ignore_errors=True)
        descriptor = os.open(folder, os.O_RDONLY)
        stack.callback(os.close, descriptor)
        fcntl.flock(
            descriptor, fcntl.LOCK_SH
        )  # systemd clears old files from /tmp, but not in a locked folder
        os.environ[VARIABLE] = str(folder)
        yield
