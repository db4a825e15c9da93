"""The `audit` command: check a sheet of hands against the rules, with no server."""

import io
import os
import shutil
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any, BinaryIO

from django.core.management.base import BaseCommand, CommandError

from casino.audit.management.chosen_rules import ChosenRules
from casino.audit.management.printouts import Json, Table, Totals, harmless
from casino.audit.management.sheet_options import add_reading_options
from tables.blackjack.rules import PRESETS, InvalidRules
from tables.sheets.amounts import read_amount
from tables.sheets.checking import Checker, Terms
from tables.sheets.hands import BadRow, SheetRound, Unreadable
from tables.sheets.reading import MAX_BYTES, read_sheet
from tables.values.money import Stake


class Command(BaseCommand):
    help = (
        "Replay a sheet of hands (CSV, TSV, xlsx, xls or ods) and list what was not by the rules.\n"
        "Exits 0 when clean, 1 with findings, and 2 when the sheet or a row of it cannot be read."
    )
    needs_database = False
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", help="the sheet, or - for standard input")
        parser.add_argument(
            "--preset", choices=list(PRESETS), help="default: the sheet's own rules, else shoe"
        )
        parser.add_argument(
            "--set",
            nargs="+",
            action="extend",
            default=[],
            metavar="KEY=VALUE",
            help="change a setting, such as decks=8, natural_pays=6:5 or side_bets.perfect_pairs=yes",
        )
        parser.add_argument("--json", action="store_true", help="print one JSON object")
        add_reading_options(parser)
        parser.add_argument("--min-bet", type=_stake, default=0, metavar="AMOUNT", help="the table's minimum")
        parser.add_argument("--max-bet", type=_stake, metavar="AMOUNT", help="the table's maximum")

    def run_from_argv(self, argv: list[str]) -> None:
        # `--set` takes several values, and would take a FILE that follows them for one more.
        words: list[str] = []
        files, setting = [], False
        for word in argv[2:]:
            if setting and words[-1] != "--set" and "=" not in word and not word.startswith("--"):
                files.append(word)
            else:
                words.append(word)
                setting = word == "--set" or (setting and not word.startswith("-"))
        super().run_from_argv([*argv[:2], *files, *words])

    def handle(self, *, file: str, json: bool, **options: Any) -> None:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        width = shutil.get_terminal_size().columns if self.stdout.isatty() else 110
        printout = Json() if json else Table(max(width, 60))
        # These wait on disk: the totals come first in JSON.
        with _spool() as findings, _spool() as bad_rows, _spool() as messages:
            try:
                totals = self._audit(file, options, printout, findings, bad_rows, messages)
            except (Unreadable, InvalidRules, OSError) as error:
                reason = (
                    f"Cannot read {file}: {error.strerror}." if isinstance(error, OSError) else str(error)
                )
                self._print(printout.refusal(reason))
                raise CommandError(harmless(reason), returncode=2) from None
            self._print(printout.result(totals, _from_start(findings), _from_start(bad_rows)))
            for message in _from_start(messages):
                self.stderr.write(message, style_func=str)
        if totals.bad_rows:
            raise CommandError(totals.error, returncode=2)
        if totals.findings:
            sys.exit(1)

    def _audit(
        self,
        path: str,
        options: dict[str, Any],
        printout: Json | Table,
        findings: IO[str],
        bad_rows: IO[str],
        messages: IO[str],
    ) -> Totals:
        rules = ChosenRules(options["preset"], options["set"])
        least, most = options["min_bet"], options["max_bet"]
        if most is not None and least > most:
            raise InvalidRules("--min-bet is above --max-bet. Swap them.")
        limits = {"min_bet": least, "max_bet": most, "side_max_bet": most}
        checker = Checker(lambda sheet: Terms(rules.for_round(sheet.rules), **limits))
        with _opened(path) as file, _progress_bar(shown=self.stderr.isatty()) as progress:
            sheet = read_sheet(file, dates=options["dates"], payouts=options["payouts"], progress=progress)
            totals = Totals(checker, rules.used, sheet.layout)
            for item in sheet:
                checked = checker.check(item) if isinstance(item, SheetRound) else item
                if isinstance(checked, BadRow):
                    totals.bad_rows += 1
                    bad_rows.write(printout.bad_row(checked))
                    messages.write(harmless(str(checked)) + "\n")
                    continue
                rules.count(checked.play.rules)
                for finding in checked.findings:
                    totals.findings[finding.code] += 1
                    findings.write(printout.finding(checked, finding))
        if not checker.rounds and not totals.bad_rows:
            raise Unreadable("The sheet has a header and no hands. Write a row for each seat of each round.")
        if options["payouts"] == "net" and checker.rounds > totals.bad_rows:
            totals.suggestion = checker.payouts.suggestion(sheet.layout, "give --payouts gross")
        return totals

    def _print(self, parts: Iterable[str]) -> None:
        try:
            for part in parts:
                self.stdout.write(part, ending="")
            self.stdout.flush()
        except BrokenPipeError:  # as after `| head`; Python would flush again on its way out
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _stake(text: str) -> int:
    try:
        return read_amount(text, Stake, None)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None


def _spool() -> IO[str]:
    return TemporaryFile("w+", encoding="utf-8", newline="\n")


def _from_start(spool: IO[str]) -> IO[str]:
    spool.seek(0)
    return spool


@contextmanager
def _opened(path: str) -> Iterator[BinaryIO]:
    with ExitStack() as stack:
        file = sys.stdin.buffer if path == "-" else stack.enter_context(Path(path).open("rb"))
        if file.seekable():
            yield file
            return
        copy = stack.enter_context(TemporaryFile())
        while copy.tell() <= MAX_BYTES and (chunk := file.read(2**20)):
            copy.write(chunk)
        yield copy


@contextmanager
def _progress_bar(*, shown: bool) -> Iterator[Callable[[float], None] | None]:
    if not shown:
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("Auditing", total=1)
        yield lambda share: bar.update(task, completed=share)
