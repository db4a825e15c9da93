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


def postmaster(stack):
    return int((stack.home / "postgres" / "postmaster.pid").read_text().split()[0])


def everything(stack):
    return family(stack.process.pid) | family(parents()[postmaster(stack)])


def child(stack, role):
    return next(
        pid
        for pid, parent in parents().items()
        if parent == stack.process.pid
        and role.encode() in Path(f"/proc/{pid}/cmdline").read_bytes().split(b"\0")
    )
