"""How likely a real player is to make each choice: the best play mostly, a near miss sometimes, anything rarely."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from math import exp

from tables.blackjack.allowed import allowed
from tables.blackjack.cards import VALUE
from tables.blackjack.hands import Hand
from tables.blackjack.rules import Rules
from tables.blackjack.state import State
from tables.blackjack.views import Action
from tables.odds.advice import Known, advisor_for
from tables.odds.choices import NOT_ALLOWED

# Two ways to decide, by the chart and by feel: the share of decisions made so, and the loss, in bets, that makes a
# choice e times rarer.
MANNERS = ((0.65, 0.008), (0.35, 0.08))
# Added to every choice that someone might think right, whatever it costs.
SLIP = 0.012
# All the weight of a choice that hardly anyone makes, unless these rules bring it that near to the best.
WILD, NEAR = 0.0025, 0.05
INSURES = 0.1
TAKES_EVEN_MONEY = 0.35
# Against 1 for the full amount, where `wagered` leaves room for either.
FOR_LESS = 0.03
RIDER_FOLLOWS = 0.7
RIDER_FOLLOWS_FREE = 0.95
# No choice is worse than losing a redoubled stake. This stands in where the odds have no value for one.
_WORST = -8.0


class Players:
    """Of one rule set. Threads may share it: at worst two work out the same entry."""

    def __init__(self, rules: Rules) -> None:
        self._advisor = advisor_for(rules)
        self._known_cards = rules.dealer_cards_shown
        self._chances: dict[object, Mapping[Action, float]] = {}

    def chances(self, state: State, hand: Hand) -> Mapping[Action, float]:
        """Of each decision that the rules allow on a hand that has to decide. They add up to 1."""
        actions = allowed(state, hand)
        staked = state.seats[hand.seat].own.stake_on(hand)
        assert staked, "a seat's own wager is on each of its hands"
        cards = [VALUE[card] for card in hand.cards]
        held = (*sorted(cards[:2]), *sorted(cards[2:]))
        known = tuple(VALUE[card] for card in state.dealer[: self._known_cards])
        at_risk = staked.at_risk // staked.opening
        key = (held, known, hand.split, staked.opened_free, hand.doubles, at_risk, *actions)
        if key not in self._chances:
            values = self._values(hand, held, known, staked.opened_free, at_risk, actions)
            self._chances[key] = _chances_of(
                hand, {each: max(values.get(each, NOT_ALLOWED), _WORST) for each in actions}
            )
        return self._chances[key]

    def _values(
        self, hand: Hand, held: Known, known: Known, free: bool, at_risk: int, actions: Sequence[Action]
    ) -> Mapping[Action, float]:
        advisor = self._advisor
        if hand.doubles:
            # A double for less, or one against the rules, has no table.
            options = advisor.choices(known, free=free).after_double.get((hand.doubles, at_risk))
            place = advisor.hands.place(held)
            return {action: float(row[place]) for action, row in options.items()} if options else {"stand": 0}
        values = advisor.values(held, known, split=hand.split, free=free, rough=True)
        if hand.split and "split" in actions:
            return {**values, "split": advisor.rough_split_value(held[0], known, free=free)}
        return values


@lru_cache(maxsize=16)
def players_of(rules: Rules) -> Players:
    return Players(rules)


def _chances_of(hand: Hand, values: Mapping[Action, float]) -> dict[Action, float]:
    best = max(values.values())
    weights = dict.fromkeys(values, SLIP)
    for share, scale in MANNERS:
        appeal = {action: exp((value - best) / scale) for action, value in values.items()}
        for action in values:
            weights[action] += share * appeal[action] / sum(appeal.values())
    for action, value in values.items():
        if value < best - NEAR and _is_wild(action, hand.total, hand.soft):
            weights[action] = WILD
    whole = sum(weights.values())
    return {action: weight / whole for action, weight in weights.items()}


def _is_wild(action: Action, total: int, soft: bool) -> bool:
    match action:
        case "hit":
            return total >= (19 if soft else 17)
        case "stand":
            return total < (17 if soft else 12)
        case "double":
            return total >= 20 if soft else not 8 <= total <= 11
        case "surrender" | "rescue":
            return soft or not 12 <= total <= 17
        case "split":
            return False


def followers(riders: Sequence[int], *, free: bool = False) -> Iterator[tuple[tuple[int, ...], float]]:
    """Each set of these riders that could follow their seat, and its chance."""
    each = RIDER_FOLLOWS_FREE if free else RIDER_FOLLOWS
    for count in range(len(riders) + 1):
        for following in combinations(riders, count):
            yield following, each**count * (1 - each) ** (len(riders) - count)
