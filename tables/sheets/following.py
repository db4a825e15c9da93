"""Which of a seat's decisions its riders can follow, and which they did."""

from collections.abc import Set

from tables.sheets.hands import BadRow, Choice, SeatRow
from tables.sheets.splits import split_offs


def choices_of(row: SeatRow) -> list[Choice]:
    """All that a rider of this seat could have followed, each split before the doubles on its hand."""
    choices = [Choice("insure")] if row.insurance else []
    choices += [Choice("even_money")] if row.even_money else []
    choices += [Choice("split", hand) for hand in range(2, len(row.hands) + 1)]
    for hand, moves in enumerate(row.moves, 1):
        choices += [Choice("double", hand, turn + 1) for turn in range(moves.count("double"))]
    return choices


def followers(row: SeatRow, choice: Choice) -> tuple[int, ...] | None:
    return tuple(number for number, rider in enumerate(row.riders, 1) if choice in rider.follows) or None


def hand_of(choice: Choice, row: SeatRow) -> int:
    """The hand that the decision was taken on. Only a rider that is on it can follow."""
    if choice.move != "split":
        return choice.hand
    return next(hand for hand, offs in enumerate(split_offs(row), 1) if choice.hand - 1 in offs)


def is_on_the_hand(follows: Set[Choice], choice: Choice, row: SeatRow) -> bool:
    hand = hand_of(choice, row)
    return hand == 1 or Choice("split", hand) in follows


def check_follows(row: SeatRow) -> BadRow | None:
    choices = choices_of(row)
    for rider in row.riders:
        for choice in sorted(rider.follows):
            if choice not in choices:
                message = f"Seat {row.seat} had no {in_words(choice)} for a rider to follow."
                return BadRow(rider.row, "follows", message)
            if not is_on_the_hand(rider.follows, choice, row):
                hand = hand_of(choice, row)
                message = f"A rider that sat out the {in_words(Choice('split', hand))} cannot follow the "
                return BadRow(rider.row, "follows", f"{message}{in_words(choice)}.")
    return None


def in_words(choice: Choice) -> str:
    double = "double" if choice.turn == 1 else f"double number {choice.turn}"
    return {
        "insure": "insurance",
        "even_money": "even money",
        "split": f"split that made hand {choice.hand}",
        "double": f"{double} on hand {choice.hand}",
    }[choice.move]
