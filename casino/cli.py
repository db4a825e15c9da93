"""The `pitbook` command, which `manage.py` runs too: Django's commands, given a running database."""

import os
import signal
import sys
import textwrap
import warnings
from importlib import import_module
from importlib.metadata import PackageNotFoundError, version
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, ManagementUtility, get_commands, load_command_class

from casino import environment
from casino.errors import CannotStart

# Django's own commands cannot say `needs_database = False`, as ours do.
WITHOUT_DATABASE = {
    *("check", "diffsettings", "collectstatic", "findstatic", "compilemessages", "makemessages"),
    *("makemigrations", "optimizemigration", "squashmigrations", "startapp", "startproject"),
}
# These are for looking at or changing the schema, so they take it as they find it.
WITHOUT_MIGRATING = {"dbshell", "inspectdb", "showmigrations", "sqlmigrate"}
# These would change the house behind its journal's back. Each is given with what to do instead.
REFUSED = {
    "createsuperuser": "There is no superuser. Use `createkey NAME --role admin`.",
    "changepassword": "Use `resetpassword NAME`, which is journalled.",
    "loaddata": "Records come in only through the API and the commands that journal them.",
    "flush": "The record cannot be erased. For an empty house, set another PITBOOK_HOME.",
}


class Pitbook(ManagementUtility):
    def main_help_text(self, commands_only: bool = False) -> str:
        if commands_only:
            return super().main_help_text(commands_only)
        commands = get_commands()
        ours = [name for name, app in commands.items() if app.split(".")[0] in ("casino", "tables", "ledger")]
        lines = [f"Usage: {self.prog_name} COMMAND [options]", "", "Pitbook's commands:"]
        width = max(map(len, ours))
        for name in sorted(ours, key=lambda name: (name != "up", name == "test", name)):
            summary = load_command_class(commands[name], name).help.partition("\n")[0]
            start = f"  {name:<{width}}  "
            lines.append(
                textwrap.fill(summary, 100, initial_indent=start, subsequent_indent=" " * len(start))
            )
        others = ", ".join(sorted(commands.keys() - ours - REFUSED.keys()))
        return "\n".join(
            [
                *lines,
                "",
                "Django's commands:",
                textwrap.fill(others, 100, initial_indent="  ", subsequent_indent="  "),
                "",
                f"`{self.prog_name} help COMMAND` lists a command's options.",
                f"`{self.prog_name} up --demo` starts a floor to look around.",
                f"The data folder is {settings.PITBOOK_HOME}; PITBOOK_HOME names another.",
            ]
        )

    def fetch_command(self, subcommand: str) -> BaseCommand:
        if subcommand in REFUSED:
            raise CannotStart(REFUSED[subcommand])
        command = super().fetch_command(subcommand)
        if getattr(command, "needs_database", subcommand not in WITHOUT_DATABASE):
            _provide_database(command, subcommand)
        return command


def _provide_database(command: BaseCommand, name: str) -> None:
    """Wraps `execute`, which comes after parsing, so that --help or a mistyped option starts nothing."""
    from casino.local.postgres.on_demand import running_database
    from casino.operations import database

    execute = command.execute

    def execute_with_database(*args: Any, **options: Any) -> str | None:
        with running_database():
            if name == "migrate":
                with database.migration_lock():
                    return execute(*args, **options)
            if name not in WITHOUT_MIGRATING:
                database.migrate(upgrade=settings.PRIVATE_DATABASE)
            return execute(*args, **options)

    command.execute = execute_with_database  # type: ignore[method-assign]


def _version() -> str:
    try:
        return version("pitbook")
    except PackageNotFoundError:
        return "(not installed)"


def main() -> None:
    arguments = sys.argv[1:]
    if arguments in (["version"], ["--version"]):
        print("Pitbook", _version())
        return
    os.environ["DJANGO_SETTINGS_MODULE"] = "casino.settings"
    if arguments[:1] == ["up"] and "--demo" in arguments:
        environment.use_private_services(environment.home() / "demo")
    elif not environment.text("DATABASE_URL"):
        environment.forget_libpq_variables()
    # makemigrations looks for a database that it does not need.
    warnings.filterwarnings("ignore", "Got an error checking a consistent migration history")
    try:
        import_module("casino.settings")
        Pitbook(sys.argv).execute()
    except CannotStart as error:
        print(error, file=sys.stderr)
        sys.exit(2)  # not 1, which some commands use to say that they found something
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
