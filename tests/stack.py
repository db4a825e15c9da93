"""Runs the real `manage.py up`, in a data folder of its own and on a free loopback port."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx
import psycopg

from casino import environment

MANAGE = Path(__file__).resolve().parents[1] / "manage.py"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, *, seconds=180):
    """The condition's first true value. Workers run at low priority, so beside other tests they take long."""
    start = time.monotonic()
    while not (value := condition()):
        waited = time.monotonic() - start
        assert waited < seconds, f"Still false after {seconds} seconds: {condition}"
        time.sleep(0.05 + waited / 50)  # asking takes the processor from the work that is waited for
    return value


class Stack:
    """`with Stack(folder).start() as stack:`. Commands work on a stack that is not started, too."""

    def __init__(self, home, *, port=None, env=None, run_as=(), program=MANAGE):
        self.home = Path(home)
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process = None
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("PITBOOK_", "PYTHONUNBUFFERED", "PYTHONDONTWRITE"))
            or name == "PITBOOK_POSTGRES_BIN"
        }
        self._env = {**inherited, "PITBOOK_HOME": str(home), **(env or {})}
        self._program = [*run_as, sys.executable, str(program)]

    def command(self, *arguments, check=True):
        """Runs `manage.py ARGUMENTS` to its end. The result has `stdout`, `stderr` and `returncode`."""
        done = subprocess.run(
            [*self._program, *map(str, arguments)],
            env=self._env,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert not check or done.returncode == 0, done.stderr
        return done

    def python(self, code):
        """Runs code under the real settings, with no database started for it."""
        env = {**self._env, "DJANGO_SETTINGS_MODULE": "casino.settings"}
        return subprocess.run(
            [sys.executable, "-c", code],
            env=env,
            cwd=MANAGE.parent,
            capture_output=True,
            text=True,
            timeout=60,
        )

    def spawn(self, *arguments, **options):
        return subprocess.Popen([*self._program, *arguments], env=self._env, text=True, **options)

    def start(self, *arguments, own_group=False):
        """Runs `up ARGUMENTS`, and returns once /healthz answers 200."""
        self._logs = tempfile.TemporaryDirectory(prefix="pitbook-logs-")
        with Path(self._logs.name, "out").open("w") as out, Path(self._logs.name, "err").open("w") as err:
            self.process = self.spawn(
                *("up", "--port", str(self.port), *arguments),
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
                start_new_session=own_group,
            )
        try:
            wait_until(lambda: self.process.poll() is not None or self.is_healthy())
            assert self.process.poll() is None, self.stderr
        except BaseException:
            self.stop()
            raise
        return self

    @property
    def stdout(self):
        return Path(self._logs.name, "out").read_text()

    @property
    def stderr(self):
        return Path(self._logs.name, "err").read_text()

    @property
    def is_running(self):
        return self.process is not None and self.process.poll() is None

    def is_healthy(self):
        try:
            # There is no TLS here, and loading the certificates at each poll would slow the start it waits for.
            return httpx.get(f"{self.url}/healthz", trust_env=False, verify=False).status_code == 200
        except httpx.TransportError:
            return False

    def connect(self):
        """A superuser's connection to the running database."""
        host = str(environment.socket_folder(self.home.resolve()))
        return psycopg.connect(host=host, user="pitbook", dbname="pitbook", autocommit=True)

    def stop(self):
        """Sends SIGTERM, and returns the exit status."""
        if self.process is None:
            return None
        self.process.terminate()
        try:
            return self.process.wait(60)
        finally:
            self.process.kill()

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.stop()
