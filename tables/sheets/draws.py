"""Match a hand's written actions with its cards: which card was a hit, a double's, missing or extra."""

from collections.abc import Sequence

from tables.blackjack.cards import UNSEEN, Card, count
from tables.blackjack.rules import Rules
from tables.sheets.hands import Move


def gives_up(moves: Sequence[Move]) -> bool:
    return not {"surrender", "rescue", "give_up"}.isdisjoint(moves)


def played_past_21(cards: list[Card], moves: Sequence[Move]) -> bool:
    """Whether a card or a decision came on 21 or more."""
    decisions = max(len(cards) - 2, len(_written(moves))) + gives_up(moves)
    return any(count(cards[:held])[0] >= 21 for held in range(2, 2 + decisions))


def cards_lacking(cards: list[Card], moves: Sequence[Move]) -> int:
    return max(2 + len(_written(moves)) - len(cards), 0)


def cards_after_stand(cards: list[Card], moves: Sequence[Move]) -> int:
    """Hits may be left out, so a card came after the stand only if the stand cannot be true otherwise:
    a hit is written after it, or it would be a stand on a bust. The same holds for giving up."""
    if len(cards) < 3 or cards_lacking(cards, moves):
        return 0
    after = moves[moves.index("stand") :] if "stand" in moves else []
    if "hit" in after and "double" not in after:
        return after.count("hit")
    ended = after or (gives_up(moves) and "double" not in moves)
    if not ended or count(cards)[0] <= 21:
        return 0
    if written := _written(moves):
        return len(cards) - 2 - len(written)
    return len(cards) - next(held for held in range(2, len(cards)) if count(cards[: held + 1])[0] > 21)


def cards_after_double(cards: list[Card], moves: Sequence[Move], rules: Rules) -> int:
    """Of a hand with one D, no other draw and four cards or more. Hits may be left out, but nobody hits and then
    doubles a hard 12 or more against the rules, or hits a doubled 21: the double was on the first two cards."""
    if len(cards) < 4 or _written(moves) != ["double"] or gives_up(moves) or UNSEEN in cards:
        return 0
    total, soft = count(cards[:-1])
    hopeless = total >= 21 or (total >= 12 and not soft and rules.double_on != "any_cards")
    return len(cards) - 3 if hopeless and count(cards[:2])[0] >= 8 else 0


def in_regular_play(cards: list[Card], moves: Sequence[Move]) -> list[Move]:
    """A move for each card drawn. Where hits are left out, the doubles took the cards that must have lain
    face down, and then the last ones."""
    drawn, written = range(2, len(cards)), _written(moves)
    if not written or "hit" in written:
        return _hits(len(drawn) - len(written)) + written

    def claim(place: int) -> tuple[bool, bool, int]:
        before = cards[:place]
        ends_it = UNSEEN not in before and count(before)[0] < 21 <= count(cards[: place + 1])[0]
        return cards[place] == UNSEEN, ends_it, place

    doubled = sorted(drawn, key=claim)[-len(written) :]
    return ["double" if place in doubled else "hit" for place in drawn]


def in_a_misdeal(cards: list[Card], moves: Sequence[Move]) -> list[Move]:
    """The draws that the player asked for. One that is left out is never taken to be on 21 or more."""
    written = _written(moves)
    if "stand" in moves and "double" not in moves[moves.index("stand") :]:
        written = _written(moves[: moves.index("stand")])
    below_21 = next((held for held in range(2, len(cards)) if count(cards[:held])[0] >= 21), len(cards)) - 2
    return _hits(below_21 - len(written)) + written


def _written(moves: Sequence[Move]) -> list[Move]:
    return [move for move in moves if move in ("hit", "double")]


def _hits(number: int) -> list[Move]:
    return ["hit"] * number
