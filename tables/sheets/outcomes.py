"""Read a result in words, such as win, push or "Dealer busts", and hold it against the cards."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from tables.blackjack.cards import UNSEEN, Card, count
from tables.blackjack.views import DealerView, Finding, HandView, RiderView, RoundView, SeatView, wager_name
from tables.sheets.grids import quoted
from tables.sheets.hands import Claim, Outcome, SheetRound
from tables.sheets.notation import NOTHING

_WORDS: dict[str, Claim] = {
    **dict.fromkeys(("w", "win", "wins", "won", "winner", "beats", "victory", "charlie"), "win"),
    **dict.fromkeys(("l", "lose", "loses", "loss", "lost", "loose", "loser", "defeat"), "lose"),
    **dict.fromkeys(("p", "t", "push", "pushed", "tie", "tied", "draw", "drew", "standoff", "even"), "push"),
    **dict.fromkeys(("bj", "blackjack", "natural"), "natural"),
    **dict.fromkeys(("bust", "busts", "busted", "22"), "bust"),
    **dict.fromkeys(("sur", "surr", "surrender", "surrenders", "surrendered", "rescue"), "surrender"),
    **dict.fromkeys(("dd", "double", "doubled"), "double"),
    "evenmoney": "even_money",
}
_OF_THE_DEALER: dict[Claim, Claim] = {
    "win": "lose",
    "lose": "win",
    "natural": "dealer_natural",
    "bust": "dealer_bust",
}
_PLAYER = frozenset({"player", "players", "you", "i", "me", "user"})
_DEALER = frozenset({"dealer", "dealers", "house", "casino", "bank"})
# These say how the hand was played, or nothing.
_FILLERS = frozenset(
    {"a", "and", "both", "by", "has", "had", "hand", "it", "is", "s", "the", "with", "outcome", "result"}
    | {"game", "against", "on", "to", "vs", "21", "down", "split", "insurance", "insured", "free"}
)
_PHRASES = re.compile(r"(black|even|stand)[ _-](?=jack|money|off)")
_RUN_TOGETHER = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=player|dealer)(?=[a-z]{2})", re.ASCII)
_BETWEEN_HANDS = re.compile(r"[/|,;]")


@lru_cache(maxsize=1024)
def read_outcome(text: str) -> Outcome | None:
    """None if it claims nothing. Raises a ValueError that says what to write."""
    if text.lower() in NOTHING:
        return None
    plain = _PHRASES.sub(r"\1", _RUN_TOGETHER.sub(" ", unicodedata.normalize("NFKC", text)).lower())
    parts = [re.findall(r"[^\W_]+", part) for part in _BETWEEN_HANDS.split(plain)]
    try:
        claims = tuple(_claims(words) for words in parts if words)
    except KeyError:
        raise ValueError(
            f"{quoted(text)} is not an outcome. Write win, lose, push, blackjack, bust or surrender."
        ) from None
    return Outcome(text, claims) if any(claims) else None


def _claims(words: list[str]) -> frozenset[Claim]:
    claims: set[Claim] = set()
    who = None
    for word in words:
        if word in _PLAYER or word in _DEALER:
            who = word
        elif word not in _FILLERS:
            claim = _WORDS[word]
            claims.add(_OF_THE_DEALER.get(claim, claim) if who in _DEALER else claim)
            who = None
    if who and not claims:  # under the heading Winner
        claims.add("lose" if who in _DEALER else "win")
    return frozenset(claims)


def outcome_findings(sheet: SheetRound, view: RoundView) -> Iterator[Finding]:
    for row in sheet.seats if view.status == "settled" else ():
        for number, wager in row.wagers:
            if wager.outcome is None:
                continue
            seat = next(seat for seat in view.seats if seat.seat == row.seat)
            played = as_a_seat(seat.riders[number - 1], seat) if number else seat
            if contradicts(wager.outcome, played, view.dealer):
                detail = (
                    f"The sheet has {quoted(wager.outcome.text)} for {wager_name(row.seat, number).lower()}, "
                    f"but the cards say {in_words(played)}."
                )
                yield Finding("outcome_differs", row.seat, detail=detail, rider=number)


def as_a_seat(rider: RiderView, seat: SeatView) -> SeatView:
    """The seat with only the hands that the rider is on, at the rider's stakes."""
    hands = [
        replace(seat.hands[each.hand - 1], stake=each.stake, outcome=each.outcome, due=each.due)
        for each in rider.hands
    ]
    return replace(seat, hands=hands, due=rider.due)


def in_words(seat: SeatView) -> str:
    words = {"natural": "blackjack", "even_money": "even money", "bonus": "win", "charlie": "win"}
    return " / ".join(words.get(hand.outcome or "", hand.outcome or "undecided") for hand in seat.hands)


def contradicts(outcome: Outcome, seat: SeatView, dealer: DealerView) -> bool:
    """A word for each hand is held against that hand. Otherwise the words are for the seat as a whole, and
    may be true of its hands together or of its net, as where insurance makes a loss a push."""
    if any(hand.due is None for hand in seat.hands):
        return False
    facts = [_facts(hand, dealer, split=len(seat.hands) > 1) for hand in seat.hands]
    if len(facts) == len(outcome.claims) > 1:
        return not all(map(_holds, outcome.claims, facts))
    whole = {fact for each in facts for fact in each} - {"win", "lose", "push"}
    whole |= {_result(sum(hand.due or 0 for hand in seat.hands)), _result(seat.due or 0)}
    return not _holds(outcome.all_claims, whole)


def _holds(claims: frozenset[Claim], facts: set[Claim]) -> bool:
    # In "win (bust)", "push 22" and "lose (blackjack)", the second word is the dealer's.
    if claims & {"win", "push"} and "dealer_bust" in facts:
        claims -= {"bust"}
    if "lose" in claims and "dealer_natural" in facts:
        claims -= {"natural"}
    return claims <= facts


def _facts(hand: HandView, dealer: DealerView, *, split: bool) -> set[Claim]:
    true: dict[Claim, bool] = {
        # A free hand that loses costs nothing.
        "lose": hand.outcome in ("lose", "bust"),
        _result(hand.due or 0): True,
        "natural": is_natural(hand.cards) and not split,
        "bust": (hand.total or 0) > 21,
        "surrender": hand.ended_by in ("surrender", "rescue"),
        "double": len(hand.cards) > 2,
        "even_money": hand.due == hand.stake,
        "dealer_natural": is_natural(dealer.cards[:2]) or UNSEEN in dealer.cards,
        "dealer_bust": (dealer.total or 0) > 21,
    }
    return {claim for claim, holds in true.items() if holds}


def is_natural(cards: list[Card]) -> bool:
    return len(cards) == 2 and count(cards)[0] == 21


def _result(due: int) -> Claim:
    return "win" if due > 0 else "lose" if due < 0 else "push"
