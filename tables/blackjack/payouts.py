"""What one stake is due, given all the cards."""

from fractions import Fraction
from itertools import takewhile

from tables.blackjack.allowed import is_charlie
from tables.blackjack.bonuses import bonus_line
from tables.blackjack.cards import Card
from tables.blackjack.odds import Odds
from tables.blackjack.results import DealerHand, Ground, HandResult
from tables.blackjack.rules import Rules
from tables.blackjack.wagers import Staked, Wager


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
    rules: Rules, wager: Wager, staked: Staked, cards: list[Card], total: int, dealer: DealerHand
) -> HandResult:
    """`cards` are the hand's own, with something in the place of any `??`."""
    hand, stake = staked.hand, staked.amount
    end = hand.end
    if wager.even_money:
        return HandResult(stake, "even_money", "even_money")
    if end == "ruling" and len(cards) < 2:
        return HandResult(0, "push", "dead_hand")
    surrendered = end == "early_surrender" or end == "late_surrender"
    if total == 21 and len(cards) == 2 and not (hand.split or hand.reopened or surrendered):
        return _natural(rules, stake, cards, dealer, coupon=staked is wager.coupon)
    if dealer.natural:
        return _against_natural(rules, wager, staked, total)
    if surrendered:
        return HandResult(_half_lost(rules, staked.at_risk), "surrender", "surrender")
    if end == "rescue":
        return HandResult(_rescued(rules, staked) - staked.at_risk, "rescue", "rescue")
    if total > 21:
        return HandResult(-staked.at_risk, "bust", "bust")
    ground: Ground
    if rules.charlie and is_charlie(rules, len(cards)):
        ground = "charlie"
    elif total == 21 and rules.player_21_wins:
        ground = "player_21"
    elif dealer.total > 21:
        if dealer.total == 22 and rules.dealer_22 == "push":
            return HandResult(0, "push", "dealer_22")
        ground = "dealer_bust"
    elif total > dealer.total:
        ground = "higher"
    elif total < dealer.total:
        return HandResult(-staked.at_risk, "lose", "lower")
    elif rules.ties == "push":
        return HandResult(0, "push", "tie")
    else:
        return HandResult(-staked.at_risk, "lose", "tie")
    bonus = bonus_line(rules, hand, cards) if total == 21 else None
    if bonus:
        return HandResult(win_at(rules, stake, bonus.odds), "bonus", ground, bonus)
    return HandResult(stake, "charlie" if ground == "charlie" else "win", ground)


def natural_odds(rules: Rules, ground: Ground, *, coupon: bool) -> Odds:
    special = (
        rules.coupon_natural_pays if coupon else rules.black_jack_pays if ground == "black_jack" else None
    )
    return special or rules.natural_pays


def _natural(rules: Rules, stake: int, cards: list[Card], dealer: DealerHand, *, coupon: bool) -> HandResult:
    if dealer.natural and rules.natural_tie == "push":
        return HandResult(0, "push", "natural_tie")
    black_jack = rules.black_jack_pays and not coupon and "AS" in cards and ("JS" in cards or "JC" in cards)
    ground: Ground = "black_jack" if black_jack else "natural"
    return HandResult(win_at(rules, stake, natural_odds(rules, ground, coupon=coupon)), "natural", ground)


def _rescued(rules: Rules, staked: Staked) -> int:
    """The chips that come back. A rider that sat out the double gets none."""
    if not staked.doubles:
        return 0
    paid_for = (staked.doubles[0] - staked.free_double, *staked.doubles[1:])
    return paid_for[-1] if rules.double_rescue == "last_double" else sum(paid_for)


def _against_natural(rules: Rules, wager: Wager, staked: Staked, total: int) -> HandResult:
    hand, takes = staked.hand, rules.natural_takes
    if hand.end == "early_surrender" and (takes == "all" or not hand.split):
        half = _half_lost(rules, staked.at_risk)
        return HandResult(half if takes == "all" else max(half, -wager.bet), "surrender", "surrender")
    if takes == "all":
        return HandResult(-staked.at_risk, "lose", "dealer_natural")
    if total > 21 and takes != "original":
        return HandResult(-staked.at_risk, "bust", "bust")
    if loses_opening_bet(rules, wager, staked):
        return HandResult(0 if staked.opened_free else -staked.opening, "lose", "dealer_natural")
    return HandResult(0, "push", "dealer_natural_returns")


def loses_opening_bet(rules: Rules, wager: Wager, staked: Staked) -> bool:
    """Where a natural takes one opening bet, it takes it from the first hand that has one to lose."""
    earlier = list(takewhile(lambda each: each.hand is not staked.hand, wager.stakes))
    if rules.natural_takes == "busted_plus_one":
        return all(each.hand.total > 21 or each.opened_free for each in earlier)
    return rules.natural_takes == "original_and_busted" or not earlier
