"""What the `audit` command prints, as a table or as JSON. It is printed piece by piece, so none is kept."""

import json
import re
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from casino.audit.management.chosen_rules import nearest_preset
from tables.blackjack.rules import Rules
from tables.blackjack.views import Finding, RoundView
from tables.sheets.checking import CheckedRound, Checker
from tables.sheets.hands import BadRow, Layout
from tables.sheets.same_cards import extra_cards_at
from tables.values.codec import encode
from tables.values.money import format_amount


@dataclass
class Totals:
    """With `bad_rows`, they are those of the other rounds."""

    checker: Checker
    rules: Counter[Rules]
    layout: Layout
    findings: Counter[str] = field(default_factory=Counter)
    bad_rows: int = 0
    suggestion: str | None = None

    @property
    def error(self) -> str:
        done = "The result is partial" if self.checker.rounds else "Nothing was audited"
        return f"{done}. Correct the {self.bad_rows:,} fault{'s' * (self.bad_rows > 1)} listed."


def ignored_columns(headings: list[str]) -> str:
    names = ", ".join(f'"{heading}"' for heading in headings)
    return harmless(f"column{'s' * (len(headings) > 1)} {names}")


def harmless(text: str) -> str:
    """Text from a sheet must not move the cursor, or turn a line around."""
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() else " " if letter.isspace() else "?" for letter in text)


class Table:
    """For a person. The columns have fixed widths, because a row is made before later ones are known."""

    def __init__(self, width: int) -> None:
        self.width = width

    def finding(self, checked: CheckedRound, finding: Finding) -> str:
        sheet = checked.sheet
        name = f"{sheet.table} {sheet.name}" if sheet.table else sheet.name
        amount = "" if finding.amount is None else format_amount(finding.amount)
        named = (finding.seat, finding.rider)
        wager = next((each for each in checked.view.wagers if (each.seat, each.rider) == named), None)
        due, paid = (
            "" if cents is None else format_amount(cents)
            for cents in ((wager.due, wager.paid) if wager else (None, None))
        )
        seat = wager.key if wager else finding.seat or ""
        lines = [_columns(sheet.row_of(*named), name, seat, finding.code, amount, due, paid)]
        for text in (_hands(checked, finding.seat), finding.detail, *_why(checked, finding)):
            line = " " * 9 + harmless(text)
            lines += (
                [line]
                if len(line) <= self.width
                else textwrap.wrap(line, self.width, subsequent_indent=" " * 11)
            )
        return "\n".join(lines) + "\n\n"

    def result(self, totals: Totals, findings: Iterable[str], bad_rows: Iterable[str]) -> Iterator[str]:
        """The bad rows are on standard error."""
        checker, lines = totals.checker, []
        if totals.bad_rows and checker.rounds:
            yield "PARTIAL RESULT: rounds with a bad row are left out.\n\n"
        if totals.findings:
            heading = _columns("Row", "Round", "Seat", "Finding", "Amount", "Due", "Paid")
            yield f"{heading}\n{'-' * len(heading)}\n"
            yield from findings
        if checker.rounds:
            lines += self._totals(totals)
        if totals.layout.ignored:
            lines.append(("Ignored", ignored_columns(totals.layout.ignored)))
        if totals.suggestion:
            lines.append(("Note", totals.suggestion))
        for label, text in lines:
            # Neither a heading nor a flag is broken over two lines.
            whole = re.sub(r'"[^"]{,40}"|--\w+ \w+', lambda found: found[0].replace(" ", "\0"), text)
            wrapped = textwrap.fill(
                f"{label:<9}{whole}", self.width, subsequent_indent=" " * 9, break_on_hyphens=False
            )
            yield wrapped.replace("\0", " ") + "\n"

    def _totals(self, totals: Totals) -> list[tuple[str, str]]:
        checker, found = totals.checker, totals.findings
        lines = [
            (
                "Rounds",
                f"{checker.rounds:,}{' (partial: those without a bad row)' if totals.bad_rows else ''}",
            ),
            ("Due", f"{format_amount(checker.due)} (net, to the players)"),
            ("Paid", format_amount(checker.paid)),
        ]
        if "paid" not in totals.layout.columns:
            lines.append(("", "The sheet has no column of payouts, so none was checked. They count as due."))
        elif unreported := checker.payouts.unreported:
            lines.append(("", f"Payouts not on the sheet, counted as due: {unreported:,}"))
        kinds = ", ".join(f"{count:,} {code}" for code, count in found.most_common())
        none = "none in these rounds" if totals.bad_rows else "none"
        lines.append(("Findings", f"{found.total():,}: {kinds}" if found else none))
        if checker.guessed:
            marked = f"Rounds marked as inferred or assumed: {checker.guessed:,}."
            lines.append(("Guesses", f"{marked} Findings left out for that: {checker.excused:,}."))
        for rules, rounds in totals.rules.most_common():
            preset, changes = nearest_preset(rules)
            settings = "".join(
                f", {key}={encode(value).decode().strip(chr(34))}" for key, value in changes.items()
            )
            lines.append(
                ("Rules", preset + settings + (f" (rounds: {rounds:,})" if len(totals.rules) > 1 else ""))
            )
        if others := checker.rounds - totals.rules.total():
            lines.append(("Rules", f"others (rounds: {others:,})"))
        return lines

    def bad_row(self, bad: BadRow) -> str:
        return ""

    def refusal(self, reason: str) -> Iterator[str]:
        return iter(())


class Json:
    """For a program: one object, in ASCII, with a finding a line."""

    def finding(self, checked: CheckedRound, finding: Finding) -> str:
        sheet = checked.sheet
        fields = {
            "round": sheet.name,
            "seat": finding.seat,
            "code": finding.code,
            "amount": None if finding.amount is None else format_amount(finding.amount),
            "row": sheet.row_of(finding.seat, finding.rider),
            "rule": finding.rule,
            "table": sheet.table,
            "shoe": sheet.shoe,
            "detail": finding.detail,
        }
        if finding.rider:
            fields["rider"] = finding.rider
        return json.dumps(fields) + "\n"

    def result(self, totals: Totals, findings: Iterable[str], bad_rows: Iterable[str]) -> Iterator[str]:
        checker = totals.checker
        fields: dict[str, object]
        if totals.bad_rows:
            # No `due` or `paid`, which a program could take for those of the whole sheet.
            fields = {"error": totals.error, "partial": True, "rounds": checker.rounds}
            lists = {"bad_rows": bad_rows, "findings": findings}
        else:
            fields = {
                "rounds": checker.rounds,
                "due": format_amount(checker.due),
                "paid": format_amount(checker.paid),
            }
            lists = {"findings": findings}
        fields |= {
            "unreported": checker.payouts.unreported,
            "ignored_columns": totals.layout.ignored,
            "suggestion": totals.suggestion,
            "rulesets": [
                dict(zip(("preset", "rules", "rounds"), (*nearest_preset(rules), rounds), strict=True))
                for rules, rounds in totals.rules.most_common()
            ],
        }
        if checker.guessed:
            fields |= {"guessed": checker.guessed, "excused": checker.excused}
        return _with_lists(fields, lists)

    def bad_row(self, bad: BadRow) -> str:
        return json.dumps(bad._asdict()) + "\n"

    def refusal(self, reason: str) -> Iterator[str]:
        return _with_lists({"error": reason}, {"bad_rows": ()})


def _with_lists(fields: dict[str, object], lists: dict[str, Iterable[str]]) -> Iterator[str]:
    yield json.dumps(fields)[:-1]
    for key, lines in lists.items():
        yield f', "{key}": ['
        for count, line in enumerate(lines):
            yield f"{',' if count else ''}\n  {line.rstrip()}"
        yield "]"
    yield "}\n"


def _columns(*cells: object) -> str:
    return harmless("{:>7}  {:<12} {:>4}  {:<19} {:>10} {:>10} {:>10}".format(*cells)).rstrip()


def _hands(checked: CheckedRound, number: int | None) -> str:
    sheet, view = checked.sheet, checked.view
    parts = [
        f"Seat {seat.seat}{f' ({seat.player})' if seat.player else ''}, bet {format_amount(seat.bet)}: "
        + " / ".join(_counted(hand.cards, hand.total) for hand in seat.hands)
        + _beside(view, seat.seat)
        for seat in view.seats
        if number in (None, seat.seat)
    ]
    dealer = f"Dealer{f' ({sheet.dealer})' if sheet.dealer else ''}"
    return ". ".join([*parts, f"{dealer}: {_counted(view.dealer.cards, view.dealer.total)}."])


def _beside(view: RoundView, seat: int) -> str:
    cards = extra_cards_at(seat, view.extra_cards)
    return f", and {' '.join(cards)} extra" if cards else ""


def _counted(cards: Iterable[str], total: int | None) -> str:
    return (" ".join(cards) or "no cards") + (f" = {total}" if total else "")


def _why(checked: CheckedRound, finding: Finding) -> list[str]:
    return (
        checked.sentences(finding.seat, finding.rider)
        if finding.seat or finding.code.startswith("dealer_")
        else []
    )
