"""Running every game-protection test on a closed shoe, and giving the leads that result."""

from collections.abc import Callable, Iterator, Sequence
from uuid import UUID

from tables.blackjack.rules import Rules
from tables.odds.advice import advisor_for
from tables.protection import players, shoes
from tables.protection.owners import names_in
from tables.protection.players import Observation
from tables.protection.running_scores import LEAD_AT, Dealt, Lead, Point, Watch
from tables.values.players import player_key, shown_name

SHOES_COMPARED = 10

_DETAILS = {
    "card_counting": "The bets of {0} rose and fell with the true count, over {n} rounds.",
    "hole_card_play": "Of {n} departures from best play by {0}, too many fitted the hole card.",
    "one_way_mispays": "Of {n} mispays by dealer {1} to {0}, nearly all were {2}pays.",
    "short_shoe": "Too few tens and aces came from {n} of the shoes at {0}.",
}


def look_at(
    rules: Rules,
    table: str,
    shoe: UUID,
    rounds: Sequence[Dealt],
    earlier: Sequence[tuple[UUID, Sequence[str]]],
    watch_of: Callable[[tuple[str, ...]], Watch],
) -> Iterator[Lead]:
    """Run every test on a closed shoe, and give the leads.

    It adds to the scores that `watch_of` gives. `earlier` holds the cards of the table's last shoes.
    """
    advisor = advisor_for(rules)
    observations = [
        *players.counting(advisor, rounds),
        *players.hole_carding(advisor, rounds),
        *players.mispaying(rounds),
    ]
    cards, places = shoes.cards_in_order(rounds)
    if cards and not rules.continuous_shuffle:
        factor, came, seen, fair = shoes.shortness(rules, cards)
        point = Point(
            shoe=shoe, text=f"{came} tens and aces in {seen} cards, where {fair:.0f} are to be expected."
        )
        observations.append(Observation(("short_shoe", table), factor, [point]))
        yield from shoes.factory_order(rules, cards, places)
        yield from shoes.repeated_run(rules, cards, places, earlier)
    for (code, *about), factor, points, sample in observations:
        watch = watch_of((code, *about))
        watch.add(factor, points, sample)
        if watch.strength >= LEAD_AT:
            player = None if code == "short_shoe" else _name_of(about[0], rounds)
            yield Lead(
                code=code,
                detail=_DETAILS[code].format(player or table, *about[1:], n=watch.sample),
                sample=watch.sample,
                chance=1 / watch.strength,
                player=player,
                dealer=about[1] if code == "one_way_mispays" else None,
                points=watch.points,
            )
            watch.strength = 0


def _name_of(key: str, rounds: Sequence[Dealt]) -> str:
    names = names_in(each.view for each in rounds)
    return next(shown_name(name) for name in names if player_key(name) == key)
