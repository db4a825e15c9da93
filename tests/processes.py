"""Finding the processes of a `Stack`, in /proc."""

from pathlib import Path


def parents():
    """Each live process, and its parent."""
    found = {}
    for stat in Path("/proc").glob("[0-9]*/stat"):
        try:
            state, parent = stat.read_text().rpartition(")")[2].split()[:2]
        except OSError:
            continue
        if state != "Z":
            found[int(stat.parent.name)] = int(parent)
    return found


def family(pid):
    return {pid}.union(*(family(child) for child, parent in parents().items() if parent == pid))


def arguments(pid):
    return Path(f"/proc/{pid}/cmdline").read_bytes().split(b"\0")


def postmaster(stack):
    pid = int((stack.home / "postgres" / "postmaster.pid").read_text().split()[0])
    # Tests kill what they find here. The file can outlive its server, and an orphan's parent is init.
    ours = {b"casino.local.postgres.keeper", bytes(stack.home.resolve())}
    assert ours <= set(arguments(parents()[pid])), f"Process {pid} is not run by the keeper of {stack.home}."
    return pid


def keeper_of(stack):
    return parents()[postmaster(stack)]


def everything(stack):
    return family(stack.process.pid) | family(keeper_of(stack))


def child(stack, role):
    return next(
        pid
        for pid, parent in parents().items()
        if parent == stack.process.pid and role.encode() in arguments(pid)
    )
