"""Counting the cards that leave a shoe against the pack. It spans rounds, so the caller keeps the count."""

from collections import Counter
from collections.abc import Iterable

from tables.blackjack.cards import CARDS, UNSEEN, VALUE, Card
from tables.blackjack.play import Drawn, Play
from tables.blackjack.rules import Rules
from tables.blackjack.views import Finding

# How many of each card, as it was recorded, have left the shoe since the last shuffle.
Seen = dict[str, int]

_OF_VALUE = {value: [card for card in CARDS if VALUE[card] == value] for value in range(1, 11)}
_SUITLESS = {value: [card for card in cards if len(card) == 1] for value, cards in _OF_VALUE.items()}


def count_round(rules: Rules, seen: Seen, play: Play) -> tuple[Seen, list[Finding]]:
    """The count after this round, from the count before it; and the findings that may be shown now."""
    drawn = play.drawn
    # A secret card is left out of the findings altogether, or a second one of it would give it away.
    shown = [each for each in drawn if not each.secret]
    after, found = _count(rules, seen, shown)
    if len(shown) < len(drawn):
        after, _ = _count(rules, seen, drawn)
    return {} if rules.continuous_shuffle else after, found


def has_shuffle(play: Play) -> bool:
    """The count then starts afresh within the round."""
    return any(each.card is None for each in play.drawn)


def count_burns(rules: Rules, seen: Seen, cards: Iterable[Card | None]) -> tuple[Seen, list[Finding]]:
    """The same for cards burned outside a round."""
    seen, found = dict(seen), []
    for card in cards:
        if card and card != UNSEEN and _take(rules, seen, card):
            number = sum(seen.values())
            detail = (
                f"A burned card, number {number} counted since the shuffle, is one more than the shoe holds."
            )
            found.append(Finding("impossible_card", detail=detail))
    return seen, found


def _count(rules: Rules, seen: Seen, drawn: list[Drawn]) -> tuple[Seen, list[Finding]]:
    seen, found = dict(seen), []
    for each in drawn:
        card, burned = each.card, each.burned
        if card is None:
            on_table = (other.card for other in drawn if other.position < each.position and not other.burned)
            seen = dict(Counter(str(card) for card in on_table if card and card != UNSEEN))
        elif card != UNSEEN and _take(rules, seen, card):
            what = "The card burned" if burned else f"The {card} dealt"
            detail = f"{what} at event {each.position} is one more than the shoe holds."
            found.append(Finding("impossible_card", detail=detail))
    return seen, found


def _take(rules: Rules, seen: Seen, card: Card) -> bool:
    """Count the card, and say whether it is one too many."""
    number = seen[str(card)] = seen.get(card, 0) + 1
    decks, spanish, rank, value = rules.decks, rules.pack == "spanish", card[0], VALUE[card]
    if len(card) == 2 and number > (0 if spanish and rank == "T" else decks):
        return True
    if seen.keys().isdisjoint(_SUITLESS[value]):
        return False
    alike = _OF_VALUE[value]
    if rank in "JQK" and sum(seen.get(each, 0) for each in alike if each[0] == rank) > 4 * decks:
        return True
    ranks = 1 if value < 10 else 3 if spanish else 4
    return sum(seen.get(each, 0) for each in alike) > 4 * ranks * decks
