"""What the `audit` command prints, as a table or as JSON. It is printed piece by piece, so none is kept."""

import json
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from casino.audit.management.chosen_rules import nearest_preset
from tables.blackjack.rules import Rules
from tables.blackjack.views import Finding
from tables.sheets.checking import CheckedRound, Checker
from tables.sheets.hands import BadRow
from tables.values.codec import encode
from tables.values.money import format_amount


@dataclass
class Totals:
    """`unreported` counts the seats whose payout the sheet leaves out."""

    checker: Checker
    rules: Counter[Rules]
    findings: Counter[str] = field(default_factory=Counter)
    unreported: int = 0
    bad_rows: int = 0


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
        seat = next((seat for seat in checked.view.seats if seat.seat == finding.seat), None)
        due, paid = (
            "" if cents is None else format_amount(cents)
            for cents in ((seat.due, seat.paid) if seat else (None, None))
        )
        lines = [_columns(_row(checked, finding), name, finding.seat or "", finding.code, amount, due, paid)]
        for text in (_hands(checked, finding.seat), finding.detail, *_why(checked, finding)):
            line = " " * 9 + harmless(text)
            lines += (
                [line]
                if len(line) <= self.width
                else textwrap.wrap(line, self.width, subsequent_indent=" " * 11)
            )
        return "\n".join(lines) + "\n\n"

    def whole(self, totals: Totals, findings: Iterable[str]) -> Iterator[str]:
        checker, found = totals.checker, totals.findings
        if found:
            heading = _columns("Row", "Round", "Seat", "Finding", "Amount", "Due", "Paid")
            yield f"{heading}\n{'-' * len(heading)}\n"
            yield from findings
        lines = [
            ("Rounds", f"{checker.rounds:,}"),
            ("Due", f"{format_amount(checker.due)} (net, to the players)"),
            ("Paid", format_amount(checker.paid)),
        ]
        if totals.unreported:
            lines.append(("", f"Payouts not on the sheet, counted as due: {totals.unreported:,}"))
        kinds = ", ".join(f"{count:,} {code}" for code, count in found.most_common())
        lines.append(("Findings", f"{found.total():,}: {kinds}" if found else "none"))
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
        for label, text in lines:
            yield textwrap.fill(f"{label:<9}{text}", self.width, subsequent_indent=" " * 9) + "\n"

    def bad_row(self, bad: BadRow) -> str:
        return ""

    def refusal(self, reason: str, bad_rows: Iterable[str]) -> Iterator[str]:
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
            "row": _row(checked, finding),
            "rule": finding.rule,
            "table": sheet.table,
            "shoe": sheet.shoe,
            "detail": finding.detail,
        }
        return json.dumps(fields) + "\n"

    def whole(self, totals: Totals, findings: Iterable[str]) -> Iterator[str]:
        checker = totals.checker
        fields = {
            "rounds": checker.rounds,
            "due": format_amount(checker.due),
            "paid": format_amount(checker.paid),
            "unreported": totals.unreported,
            "rulesets": [
                dict(zip(("preset", "rules", "rounds"), (*nearest_preset(rules), rounds), strict=True))
                for rules, rounds in totals.rules.most_common()
            ],
        }
        return _with_list(json.dumps(fields), "findings", findings)

    def bad_row(self, bad: BadRow) -> str:
        return json.dumps(bad._asdict()) + "\n"

    def refusal(self, reason: str, bad_rows: Iterable[str]) -> Iterator[str]:
        return _with_list(json.dumps({"error": reason}), "bad_rows", bad_rows)


def _with_list(fields: str, key: str, lines: Iterable[str]) -> Iterator[str]:
    yield f'{fields[:-1]}, "{key}": ['
    for count, line in enumerate(lines):
        yield f"{',' if count else ''}\n  {line.rstrip()}"
    yield "]}\n"


def _columns(*cells: object) -> str:
    return harmless("{:>7}  {:<12} {:>4}  {:<19} {:>10} {:>10} {:>10}".format(*cells)).rstrip()


def _row(checked: CheckedRound, finding: Finding) -> int:
    return next((seat.row for seat in checked.sheet.seats if seat.seat == finding.seat), checked.sheet.row)


def _hands(checked: CheckedRound, number: int | None) -> str:
    sheet, view = checked.sheet, checked.view
    parts = [
        f"Seat {seat.seat}{f' ({seat.player})' if seat.player else ''}, bet {format_amount(seat.bet)}: "
        + " / ".join(_counted(hand.cards, hand.total) for hand in seat.hands)
        for seat in view.seats
        if number in (None, seat.seat)
    ]
    dealer = f"Dealer{f' ({sheet.dealer})' if sheet.dealer else ''}"
    return ". ".join([*parts, f"{dealer}: {_counted(view.dealer.cards, view.dealer.total)}."])


def _counted(cards: Iterable[str], total: int | None) -> str:
    return (" ".join(cards) or "no cards") + (f" = {total}" if total else "")


def _why(checked: CheckedRound, finding: Finding) -> list[str]:
    return checked.sentences(finding.seat) if finding.seat or finding.code.startswith("dealer_") else []
