"""Audit a sheet's rounds in order: total the dues, list the findings, and count each shoe's cards."""

from collections.abc import Callable
from typing import NamedTuple

from tables.blackjack.bank import rotation_finding
from tables.blackjack.excusing import not_excused
from tables.blackjack.pack import Seen, count_round
from tables.blackjack.play import Play
from tables.blackjack.views import Finding, RoundView
from tables.sheets.hands import BadRow, SheetRound
from tables.sheets.outcomes import outcome_findings
from tables.sheets.payouts import PayoutTally
from tables.sheets.playing import Terms, play_sheet
from tables.sheets.replay import Unplayable
from tables.values.players import same_player

__all__ = ["CheckedRound", "Checker", "Terms"]

# More than a floor has open at once. The count of a shoe not named for that long is let go.
SHOES_KEPT = 2000


class CheckedRound(NamedTuple):
    sheet: SheetRound
    play: Play
    view: RoundView
    findings: list[Finding]

    def sentences(self, seat: int | None, rider: int | None = None) -> list[str]:
        """Why that wager, or each of them, was due what it was."""
        return [
            each.text
            for each in self.play.explain()
            if seat is None or (seat, rider) == (each.seat, each.rider)
        ]


class Checker:
    """`due` and `paid` are cents from the players' side. A payout that the sheet leaves out counts as due.

    `guessed` counts the rounds that are marked as inferred or assumed, and `excused` the findings left out of them.
    """

    def __init__(self, rules_for: Callable[[SheetRound], Terms]) -> None:
        self.rules_for = rules_for
        self.rounds = self.due = self.paid = self.guessed = self.excused = 0
        self.payouts = PayoutTally()
        self._shoes: dict[tuple[str | None, str], Seen] = {}
        self._bankers: dict[str | None, tuple[str, int]] = {}

    def check(self, sheet: SheetRound) -> CheckedRound | BadRow:
        try:
            play = play_sheet(sheet, self.rules_for(sheet))
        except Unplayable as error:
            return error.bad_row
        view = play.view()
        self.rounds += 1
        wagers = view.wagers
        for wager in wagers:
            self.due += wager.due or 0
            self.paid += wager.paid_or_due
        self.payouts.add(wagers)
        found = [*self._not_excused(sheet, play.findings()), *outcome_findings(sheet, view)]
        return CheckedRound(sheet, play, view, found + self._count(sheet, play) + self._rotate(sheet, play))

    def _not_excused(self, sheet: SheetRound, findings: list[Finding]) -> list[Finding]:
        left = not_excused(findings, bets_assumed=sheet.assumed, dues_in_doubt=sheet.dues_in_doubt)
        self.guessed += sheet.inferred or sheet.assumed
        self.excused += len(findings) - len(left)
        return left

    def _count(self, sheet: SheetRound, play: Play) -> list[Finding]:
        if sheet.shoe is None:
            return count_round(play.rules, {}, play)[1]
        shoe = sheet.table, sheet.shoe
        self._shoes[shoe], found = count_round(play.rules, self._shoes.pop(shoe, {}), play)
        if len(self._shoes) > SHOES_KEPT:
            del self._shoes[next(iter(self._shoes))]
        return found

    def _rotate(self, sheet: SheetRound, play: Play) -> list[Finding]:
        if sheet.banker is None or sheet.void:
            return []
        player = sheet.banker.player
        last, run = self._bankers.get(sheet.table, (None, 0))
        run = run + 1 if same_player(last, player) else 1
        self._bankers[sheet.table] = player, run
        found = rotation_finding(play.rules, player, run)
        return [found] if found else []
