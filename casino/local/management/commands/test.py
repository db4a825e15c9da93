"""The `test` command: run pytest on the source checkout."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path

from django.conf import settings
from django.core.management import BaseCommand

import casino
from casino.errors import CannotStart

# A file's tests stay together, since they share its servers. They start in the order that conftest.py gives.
IN_PARALLEL = ["--numprocesses", "auto", "--dist", "loadfile", "--no-loadscope-reorder"]


class Command(BaseCommand):
    help = "Run the tests in parallel, on throw-away databases. --long adds the slow ones. Arguments go to pytest."
    needs_database = False

    def run_from_argv(self, argv: list[str]) -> None:
        checkout = Path(casino.__file__).resolve().parents[1]
        if not (checkout / "tests" / "conftest.py").exists():
            raise CannotStart("The tests come with Pitbook's source. Run `python3 manage.py test` there.")
        if not (find_spec("pytest_django") and find_spec("xdist")):
            raise CannotStart(
                "This environment has no test tools. Run `pip install -r deploy/requirements-test.txt`."
            )
        if not Path.cwd().is_relative_to(checkout):
            os.chdir(checkout)
        os.environ["TZ"] = settings.MACHINE_TIME_ZONE
        os.execv(sys.executable, [sys.executable, "-P", "-m", "pytest", *IN_PARALLEL, *argv[2:]])
