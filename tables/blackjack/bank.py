"""The finding for a player who banks too many rounds in a row. The caller counts the rounds."""

from tables.blackjack.rules import Rules
from tables.blackjack.views import Finding


def rotation_finding(rules: Rules, player: str, rounds_in_a_row: int) -> Finding | None:
    """`rounds_in_a_row` includes the round that the finding would belong to."""
    if rules.bank != "player" or rounds_in_a_row <= rules.bank_rounds:
        return None
    detail = f"{player} banked {rounds_in_a_row} rounds in a row, and the rules allow {rules.bank_rounds}."
    return Finding("bank_not_rotated", rule="bank_rounds", detail=detail)
