"""Leaving out the findings that would accuse somebody on a guess."""

from tables.blackjack.views import Finding

_MISPAYS = ("overpaid", "underpaid")
_ABOUT_MONEY = (*_MISPAYS, "bet_changed", "bet_out_of_limits")


def not_excused(findings: list[Finding], *, bets_assumed: bool, dues_in_doubt: bool) -> list[Finding]:
    excused = _ABOUT_MONEY if bets_assumed else _MISPAYS if dues_in_doubt else ()
    return [each for each in findings if each.code not in excused]
