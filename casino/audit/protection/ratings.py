"""Add up players' ratings from what was stored for each shoe and shift, and from their closed rating slips."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any
from uuid import UUID

from django.db.models import Min, QuerySet, Sum
from msgspec import Meta, Struct

from casino.audit.models import Rating
from casino.audit.protection.counted_play import CLOSED_SLIPS, CountedPlay, read_slips
from casino.audit.protection.following import rated_through
from casino.audit.protection.persons import Persons
from tables.models import RatingSlip
from tables.models.players import PlayerKey
from tables.protection.slip_shares import (
    ClosedSlip,
    Person,
    RecordedRound,
    Share,
    rounds_and_bets,
    seconds_of,
    shares_of,
)
from tables.values.money import Amount
from tables.values.players import player_key, shown_name

_SUMS = (
    "rounds",
    "seconds",
    "bets",
    "result",
    "theoretical",
    "departures",
    "departures_cost",
    "inferred_rounds",
    "assumed_rounds",
)


class PlayerRating(Struct, kw_only=True):
    """A player's closed rating slips, and their rounds but for those of a shoe and shift that are both still open.

    A patron has one for all their cards, and `player` is one of them. `minutes`, `average_bet` and
    `theoretical_loss` take in the slips; `rounds`, `result` and the departures are of recorded play alone.
    `result` is the player's net, make-goods included. `theoretical_loss` is what best play loses on those bets,
    and `departures_cost` what the player's other decisions are expected to lose on top of it. Back bets
    count like a seat's, but for the departures. Tips do not count.
    """

    player: str
    patron: UUID | None
    rounds: int
    minutes: int
    average_bet: Amount
    result: Amount
    theoretical_loss: Amount
    departures: int
    departures_cost: Amount
    slips: Annotated[int, Meta(description="Closed ones, also those whose play is all in recorded rounds.")]
    minutes_from_rounds: int
    minutes_from_slips: int
    theoretical_from_rounds: Amount
    theoretical_from_slips: Amount
    recorded_average_bet: Annotated[Amount | None, Meta(description="Of the recorded rounds alone.")]
    estimated_average_bet: Annotated[
        Amount | None, Meta(description="The supervisors' estimate, over all the time on the slips.")
    ]
    inferred_rounds: Annotated[
        int, Meta(description="Those of `rounds` with inferred decisions, which give no departures.")
    ]
    assumed_rounds: Annotated[int, Meta(description="Those with standing bets, which nobody saw.")]


@dataclass
class _Line:
    """`names` has a spelling for each of the person's keys, and `sums` those of their recorded rounds."""

    names: dict[str | None, str] = field(default_factory=dict)
    sums: Counter[str] = field(default_factory=Counter)
    slips: list[ClosedSlip] = field(default_factory=list)
    shares: list[Share] = field(default_factory=list)


def rated(
    rows: QuerySet[Rating], slips: QuerySet[RatingSlip], *, after: str | None, limit: int, card: str | None
) -> tuple[list[PlayerRating], str | None]:
    """A page of them, and the cursor of the next. A patron is shown by `card`, if given. Run it in one snapshot.

    They are in the order of the players' keys, and a patron stands at the first of theirs that has play.
    """
    keys = _first_keys(rows, slips, after, limit + 1)
    more, keys = len(keys) > limit, keys[:limit]
    persons = Persons(keys)
    lines = {persons.of(key) or key: _Line() for key in keys}
    _add_rows(lines, rows, persons)
    asked = _add_slips(lines, slips, persons)
    _count_once(lines, rows, persons)
    found, name = [], ""
    for key, line in zip(keys, lines.values(), strict=True):
        name, patron = line.names[key], persons.patron(key)
        shares = [share for share in line.shares if share.slip.id in asked]
        found.append(_rating(persons.shown(card if card and patron else name), patron, line, shares))
    return found, shown_name(name) if more else None


def _first_keys(
    rows: QuerySet[Rating], slips: QuerySet[RatingSlip], after: str | None, many: int
) -> list[str]:
    """The first key of each of so many persons, leaving out those who had their line by `after`."""
    first: dict[Person | None, str] = {}
    reached = after
    while len(first) < many:
        beyond = {"player__player_key__gt": reached} if reached else {"player__player_key__isnull": False}
        of_rows, of_slips = (_keys(each.filter(**beyond)).order_by("key")[:many] for each in (rows, slips))
        keys = list(of_rows.union(of_slips).order_by("key")[:many])
        persons, shown = Persons(keys), set[Person | None]()
        if after and any(map(persons.patron, keys)):
            for each in (rows, slips):
                shown.update(map(persons.of, _keys(each.filter(persons.rows, player__player_key__lte=after))))
        for key in keys:
            if persons.of(key) not in shown:
                first.setdefault(persons.of(key), key)
        if len(keys) < many:
            break
        reached = keys[-1]
    return list(first.values())[:many]


def _keys(rows: QuerySet[Any]) -> Any:
    return rows.annotate(key=PlayerKey("player")).values_list("key", flat=True).distinct()


def _add_rows(lines: Mapping[Person, _Line], rows: QuerySet[Rating], persons: Persons) -> None:
    sums: Any = (
        rows.filter(persons.rows)
        .values(key=PlayerKey("player"))
        .annotate(name=Min("player"), **{f"all_{name}": Sum(name) for name in _SUMS})
    )
    for each in sums:
        if line := lines.get(persons.of(each["key"]) or ""):
            line.names[each["key"]] = each["name"]
            line.sums.update({name: int(each[f"all_{name}"]) for name in _SUMS})


def _add_slips(lines: Mapping[Person, _Line], slips: QuerySet[RatingSlip], persons: Persons) -> set[UUID]:
    """Gives those that were asked for. Others of their time come along, since they may hold some of it."""
    asked: Any = list(slips.filter(persons.rows).values_list("id", "opened_at", "closed_at"))
    if not asked:
        return set()
    ids, opened, closed = zip(*asked, strict=True)
    near = CLOSED_SLIPS.filter(persons.rows, opened_at__lte=max(closed), closed_at__gte=min(opened))
    for slip in read_slips(near.order_by("id"), persons):
        if line := lines.get(slip.person):
            line.slips.append(slip)
            line.names.setdefault(player_key(slip.player), slip.player)
    return set(ids)


def _count_once(lines: Mapping[Person, _Line], rows: QuerySet[Rating], persons: Persons) -> None:
    """Take a round off that two of a patron's cards played, and work out what each slip adds."""
    doubtful = Persons(
        key for line in lines.values() if line.slips or len(line.names) > 1 for key in line.names
    )
    # Each stored row of theirs, by its person, shift and shoe.
    stored = Counter[tuple[Person | None, UUID, UUID | None]]()
    tables: dict[UUID, int] = {}
    theirs: Any = rows.filter(doubtful.rows).values_list("player", "shift", "shoe", "shift__table")
    for player, shift, shoe, table in theirs:
        stored[persons.of(player), shift, shoe] += 1
        tables[shift] = table
    played = {(person, shift) for person, shift, _ in stored}
    shared = {(person, shift) for (person, shift, _), many in stored.items() if many > 1}
    both = [slip for line in lines.values() for slip in line.slips if (slip.person, slip.shift) in played]
    rounds = _rounds_beside(both, shared, {key[1:] for key in stored}, tables, doubtful)
    for person, shift in shared:
        if line := lines.get(person or ""):
            counted = [each for each in rounds[person, shift] if each.counted]
            again = [each for each in counted for _ in range(_keys_in(each, person, persons) - 1)]
            line.sums["rounds"] -= len(again)
            line.sums["inferred_rounds"] -= sum(each.guessed for each in again)
            line.sums["assumed_rounds"] -= sum(each.assumed for each in again)
            line.sums["seconds"] -= round(sum(each.seconds for each in again))
    for line in lines.values():
        line.shares = shares_of(line.slips, lambda slip: rounds[slip.person, slip.shift])


def _rounds_beside(
    slips: Collection[ClosedSlip],
    shared: Collection[tuple[Person | None, UUID]],
    stored: Collection[tuple[UUID, UUID | None]],
    tables: Mapping[UUID, int],
    persons: Persons,
) -> Mapping[tuple[Person | None, UUID], list[RecordedRound]]:
    """Each person's rounds in the shifts of these slips, and in those where two of their cards `shared` a shoe."""
    found = defaultdict[tuple[Person | None, UUID], list[RecordedRound]](list)
    if not (slips or shared):
        return found
    through, shifts = rated_through(), {shift for _, shift in shared}
    marks = {
        shift: (tables[shift], through.get(tables[shift], 0))
        for shift in shifts | {slip.shift for slip in slips}
    }
    play = CountedPlay(marks, lambda shift, shoe: (shift, shoe) in stored)
    play.mark_replaced(slips, named=True)
    shifts |= {slip.shift for slip in slips if not slip.replaced}
    for shift, rounds in play.rounds(shifts, persons.rows).items():
        for each in rounds:
            for person in set(map(persons.of, each.players.values())):
                found[person, shift].append(each)
    return found


def _keys_in(round_: RecordedRound, person: Person | None, persons: Persons) -> int:
    return len({player_key(name) for name in round_.players.values() if persons.of(name) == person})


def _rating(player: str, patron: UUID | None, line: _Line, shares: Sequence[Share]) -> PlayerRating:
    sums = line.sums
    recorded = sums["rounds"], sums["bets"]
    rounds, bets = rounds_and_bets([(share.slip, share.betting) for share in shares])
    minutes, recorded_minutes = (
        round((sums["seconds"] + seconds_of(shares)) / 60),
        round(sums["seconds"] / 60),
    )
    from_slips = sum(share.theoretical for share in shares)
    return PlayerRating(
        player=player,
        patron=patron,
        rounds=sums["rounds"],
        minutes=minutes,
        average_bet=_average(sums["rounds"] + rounds, sums["bets"] + bets) or Amount(0),
        result=Amount(sums["result"]),
        theoretical_loss=Amount(sums["theoretical"] + from_slips),
        departures=sums["departures"],
        departures_cost=Amount(sums["departures_cost"]),
        slips=len(shares),
        minutes_from_rounds=recorded_minutes,
        minutes_from_slips=minutes - recorded_minutes,
        theoretical_from_rounds=Amount(sums["theoretical"]),
        theoretical_from_slips=Amount(from_slips),
        recorded_average_bet=_average(*recorded),
        estimated_average_bet=_average(
            *rounds_and_bets([(share.slip, share.slip.played) for share in shares])
        ),
        inferred_rounds=sums["inferred_rounds"],
        assumed_rounds=sums["assumed_rounds"],
    )


def _average(rounds: float, bets: float) -> Amount | None:
    """Down to the cent. The rounding first keeps an even bet from coming out a hair under itself."""
    return Amount(int(round(bets / rounds, 5))) if rounds > 0 else None
