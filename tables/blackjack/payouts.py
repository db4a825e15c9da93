"""What one wager is due, given all the cards."""

from fractions import Fraction

from tables.blackjack.allowed import is_charlie
from tables.blackjack.bonuses import bonus_line
from tables.blackjack.cards import Card
from tables.blackjack.odds import Odds
from tables.blackjack.results import DealerHand, Ground, HandResult
from tables.blackjack.rules import Rules
from tables.blackjack.state import Hand, Seat


def win_at(rules: Rules, stake: int, odds: Fraction | Odds) -> int:
    win, per = (odds.win, odds.per) if isinstance(odds, Odds) else odds.as_integer_ratio()
    return stake if win == per else _rounded(rules, stake * win, per)


def _rounded(rules: Rules, cents: int, divisor: int) -> int:
    """The player's net of `cents / divisor`, in whole chips. Down is always in the house's favour."""
    chip = rules.round_to
    if rules.round_for == "house":
        return cents // (divisor * chip) * chip
    return -(-cents // (divisor * chip)) * chip


def _half_lost(rules: Rules, stake: int) -> int:
    # A large chip must not make a surrender cost more than losing would.
    return max(_rounded(rules, -stake, 2), -stake)


def insurance_due(rules: Rules, stake: int, dealer_natural: bool) -> int:
    return _rounded(rules, stake * 2, 1) if dealer_natural else -stake


def hand_result(
    rules: Rules, seat: Seat, hand: Hand, cards: list[Card], total: int, dealer: DealerHand
) -> HandResult:
    """`cards` are the hand's own, with something in the place of any `??`."""
    stake, end = hand.stake, hand.end
    if end == "even_money":
        return HandResult(stake, "even_money", "even_money")
    surrendered = end == "early_surrender" or end == "late_surrender"
    if total == 21 and len(cards) == 2 and not hand.split and not surrendered:
        return _natural(rules, stake, cards, dealer)
    if dealer.natural:
        return _against_natural(rules, seat, hand)
    if surrendered:
        return HandResult(_half_lost(rules, stake), "surrender", "surrender")
    if end == "rescue":
        back = hand.doubles[-1] if rules.double_rescue == "last_double" else sum(hand.doubles)
        return HandResult(back - stake, "rescue", "rescue")
    if total > 21:
        return HandResult(-stake, "bust", "bust")
    ground: Ground
    if is_charlie(rules, len(cards)):
        ground = "charlie"
    elif total == 21 and rules.player_21_wins:
        ground = "player_21"
    elif dealer.total > 21:
        ground = "dealer_bust"
    elif total > dealer.total:
        ground = "higher"
    elif total < dealer.total:
        return HandResult(-stake, "lose", "lower")
    else:
        return HandResult(0, "push", "tie") if rules.ties == "push" else HandResult(-stake, "lose", "tie")
    bonus = bonus_line(rules, hand, cards) if total == 21 else None
    if bonus:
        return HandResult(win_at(rules, stake, bonus.odds), "bonus", ground, bonus)
    return HandResult(stake, "charlie" if ground == "charlie" else "win", ground)


def _natural(rules: Rules, stake: int, cards: list[Card], dealer: DealerHand) -> HandResult:
    if dealer.natural and rules.natural_tie == "push":
        return HandResult(0, "push", "natural_tie")
    if rules.black_jack_pays and "AS" in cards and ("JS" in cards or "JC" in cards):
        return HandResult(win_at(rules, stake, rules.black_jack_pays), "natural", "black_jack")
    return HandResult(win_at(rules, stake, rules.natural_pays), "natural", "natural")


def _against_natural(rules: Rules, seat: Seat, hand: Hand) -> HandResult:
    takes_all = rules.natural_takes == "all"
    if hand.end == "early_surrender" and (takes_all or not hand.split):
        half = _half_lost(rules, hand.stake)
        return HandResult(half if takes_all else max(half, -seat.bet), "surrender", "surrender")
    if takes_all:
        return HandResult(-hand.stake, "lose", "dealer_natural")
    if hand is seat.hands[0]:
        return HandResult(-seat.bet, "lose", "dealer_natural")
    return HandResult(0, "push", "dealer_natural_returns")
