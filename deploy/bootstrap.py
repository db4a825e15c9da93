"""Makes `.venv` in the checkout from the pinned requirements, and moves `manage.py` into it.

This runs before anything is installed, on whatever Python the machine has: standard library only.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / "bin" / "python"
PINS = {
    "run": ROOT / "deploy" / "requirements.txt",
    "test": ROOT / "deploy" / "requirements-test.txt",
    "lint": ROOT / "deploy" / "requirements-lint.txt",
}
OLDEST_PYTHON = (3, 11)


def enter(arguments: list[str]) -> None:
    """Return if this process can run Pitbook; otherwise replace it with one that can."""
    groups = ["run", "test"] if arguments[:1] == ["test"] else ["run"]
    if Path(sys.prefix).resolve() == VENV.resolve() and (VENV / "run.stamp").exists():
        prepare(groups)
    elif sys.prefix == sys.base_prefix or not all(map(find_spec, ("django", "granian", "pgmq"))):
        # The second is somebody's environment for other work: it is left as it is.
        prepare(groups)
        os.execv(PYTHON, [str(PYTHON), str(ROOT / "manage.py"), *arguments])


def prepare(groups: list[str]) -> None:
    if os.name != "posix":
        sys.exit("Pitbook runs on Linux and macOS. On Windows, use WSL.")
    import fcntl

    with PINS["run"].open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # several commands may be the first
        stale = [group for group in groups if not _is_current(group)]
        if not stale:
            return
        if not os.access(VENV if VENV.exists() else ROOT, os.W_OK):
            sys.exit(f"Cannot write to {VENV}. Run this as the checkout's owner, or in a copy of your own.")
        print(f"Installing Pitbook's requirements in {VENV} ...", file=sys.stderr, flush=True)
        if not _is_current("venv"):
            _create()
            stale = groups
        pins = [f"--requirement={PINS[group].relative_to(ROOT)}" for group in stale]
        itself = ["--editable", "."] if "run" in stale else []
        # Python compiles the few modules that are used much sooner than pip compiles them all,
        # unless it is told to keep none: then every start would compile them again.
        compiling = "--compile" if sys.dont_write_bytecode else "--no-compile"
        pip = ["-m", "pip", "install", "-qq", "--disable-pip-version-check", compiling, "--no-deps"]
        _run(
            [str(PYTHON), *pip, *pins, *itself],
            "Installing failed, as pip says above. Fix that and try again.",
        )
        for group in stale:
            _stamp(group)


def _create() -> None:
    if VENV.exists() and any(VENV.iterdir()) and not (VENV / "pyvenv.cfg").exists():
        sys.exit(f"{VENV} is not a virtual environment. Move it away and try again.")
    _run(
        [_new_enough_python(), "-m", "venv", "--clear", str(VENV)],
        "Cannot make a virtual environment. On Debian or Ubuntu: sudo apt-get install python3-venv",
    )
    _stamp("venv")


def _new_enough_python() -> str:
    if sys.version_info[:2] >= OLDEST_PYTHON:
        return os.path.realpath(sys.executable)
    for minor in range(OLDEST_PYTHON[1], 20):
        found = shutil.which(f"python3.{minor}")
        if found:
            return found
    sys.exit(f"Pitbook needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")


def _run(command: list[str], on_failure: str) -> None:
    # Standard output is the command's own: a script may be reading a key from it.
    try:
        if subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode:
            sys.exit(on_failure)
    except KeyboardInterrupt:
        sys.exit(130)


def _fingerprint(group: str) -> str:
    # An environment holds absolute paths, so a checkout that was moved or copied needs a new one.
    sources = [] if group == "venv" else [PINS[group]]
    if group == "run":
        sources.append(ROOT / "pyproject.toml")
    return hashlib.sha256(os.fsencode(ROOT) + b"".join(path.read_bytes() for path in sources)).hexdigest()


def _is_current(group: str) -> bool:
    stamp = VENV / f"{group}.stamp"
    return all(map(os.path.exists, (PYTHON, stamp))) and stamp.read_text() == _fingerprint(group)


def _stamp(group: str) -> None:
    (VENV / f"{group}.stamp").write_text(_fingerprint(group))


if __name__ == "__main__":
    prepare(list(PINS))
