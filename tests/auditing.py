"""Running `export` and `verify` as an auditor does."""

import io
from contextlib import redirect_stdout
from zipfile import ZipFile

from django.core.management import CommandError, call_command


def run(*arguments):
    """A command's exit status, and all that it said."""
    said = io.StringIO()
    try:
        with redirect_stdout(said):
            call_command(*map(str, arguments))
    except CommandError as error:
        return error.returncode, said.getvalue() + str(error)
    except SystemExit as error:
        return error.code, said.getvalue()
    return 0, said.getvalue()


class Auditor:
    def __init__(self, folder):
        self.zip, self.kept, self.key = folder / "bundle.zip", folder / "kept", run("publickey")[1].strip()

    def export(self, *what):
        return run("export", *(what or ["BJ01"]), "--out", self.zip)

    def member(self, name):
        with ZipFile(self.zip) as bundle:
            return bundle.read(name)

    def keep(self):
        assert self.export()[0] == 0
        self.kept.write_bytes(self.member("checkpoint"))

    def verify(self, *, kept=False):
        return run("verify", self.zip, "--key", self.key, *(["--checkpoint", self.kept] if kept else []))
