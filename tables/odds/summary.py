"""A rule set's odds, as they are kept and shown."""

from msgspec import Struct

from tables.blackjack.rules import Rules
from tables.odds.game import solve
from tables.odds.side_bets import side_bet_odds


class SideBetOdds(Struct):
    house_edge_percent: float
    variance: float


class GameOdds(Struct, omit_defaults=True):
    """For one seat and a full shoe, with best play by the cards in the hand and no insurance. Under a player
    bank the edge is the banker's. `strategy` gives the best first choice by hand, then by the dealer's cards;
    one that the house stakes is `free_double` or `free_split`. `free_hand_strategy` is the same for the new hand of
    a free split."""

    house_edge_percent: float
    side_bets: dict[str, SideBetOdds]
    strategy: dict[str, dict[str, str]]
    warnings: list[str]
    free_hand_strategy: dict[str, dict[str, str]] = {}


def odds_of(rules: Rules) -> GameOdds:
    solved = solve(rules)
    sides = {name: side_bet_odds(rules, table) for name, table in rules.side_bets.offered().items()}
    edges = {"The game": solved.house_edge} | {
        f"The side bet {name}": edge for name, (edge, _) in sides.items()
    }
    return GameOdds(
        round(100 * solved.house_edge, 4),
        {
            name: SideBetOdds(round(100 * edge, 4), round(variance, 4))
            for name, (edge, variance) in sides.items()
        },
        solved.chart,
        [f"{what} favours the player, by {-100 * edge:.2f}%." for what, edge in edges.items() if edge < 0],
        solved.free_hand_chart,
    )
