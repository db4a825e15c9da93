"""The bonuses for a winning 21 that was not doubled."""

from tables.blackjack.cards import Card
from tables.blackjack.hands import Hand
from tables.blackjack.pay_tables import Line, best_line
from tables.blackjack.rules import Rules


def bonus_line(rules: Rules, hand: Hand, cards: list[Card]) -> Line | None:
    """What replaces the 1:1 on these cards, which make a winning 21."""
    if not rules.bonuses or hand.doubles or (hand.split and not rules.bonuses_after_split):
        return None
    held = len(cards)
    run = sorted(card[0] for card in cards) in (["6", "7", "8"], ["7", "7", "7"])
    suit = _common_suit(cards) if run else ""
    made = (
        ("seven_cards", held >= 7),
        ("six_cards", held >= 6),
        ("five_cards", held >= 5),
        ("spades", suit == "S"),
        ("suited", suit != ""),
        ("mixed", run),
    )
    return best_line(rules.bonus_pays, made)


def super_bonus(rules: Rules, hand: Hand, bet: int, up: Card) -> int:
    """The fixed sum that this winning hand gets on top, or 0."""
    cards = hand.cards
    if hand.split or hand.doubles or up[0] != "7" or [card[0] for card in cards] != ["7", "7", "7"]:
        return 0
    tiers = [tier for tier in rules.bonus_pays.super_bonus if bet >= tier.from_bet]
    return max(tiers, key=lambda tier: tier.from_bet).pays if tiers and _common_suit(cards) else 0


def _common_suit(cards: list[Card]) -> str:
    """Empty if the suits differ, or one is not recorded."""
    suits = {card[1:] for card in cards}
    return suits.pop() if len(suits) == 1 else ""
