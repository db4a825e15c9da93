"""The queries behind a search for rounds. Each is written so that the database reads the index that suits it."""

from datetime import date
from typing import Any, Literal

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import (
    BooleanField,
    Case,
    Count,
    Exists,
    F,
    Func,
    Max,
    Min,
    OuterRef,
    Q,
    QuerySet,
    Subquery,
    When,
)
from django.db.models.lookups import IsNull

from casino.resources.listing import from_cursor
from casino.resources.rounds import ROUNDS, RoundFilters
from ledger import sql
from tables.actors import Actor
from tables.models import Finding, Round, SeatOrRiderResult, Table
from tables.models.results import PLAYERS_RESULTS
from tables.patrons.links import cards_of, of_patron, of_player, patron_of
from tables.values.gaming_day import storable

FirstBy = Literal["at"] | None

# Each day's lowest and highest id. Over several days at once, the database would read all their rounds.
_ENDS_OF_DAYS = """
SELECT (SELECT id FROM tables_round WHERE gaming_day = first + passed ORDER BY id LIMIT 1),
       (SELECT id FROM tables_round WHERE gaming_day = first + passed ORDER BY id DESC LIMIT 1)
FROM (
    SELECT min(gaming_day), max(gaming_day) FROM tables_round WHERE gaming_day BETWEEN %(first)s AND %(last)s
) days(first, last), generate_series(0, last - first) passed
"""


class _First(ArraySubquery):
    """The first `most` rows. The planner cannot see how many that is, so it reads in order and does not sort all."""

    template = "ARRAY(%(subquery)s LIMIT (SELECT %(most)d))"


def find_rounds(actor: Actor, query: RoundFilters) -> QuerySet[Round]:
    """All that fit, as for an export."""
    rows, bets = _of_any_bet(actor, query), _bets(query)
    if query.player:
        bets = bets.filter(of_player(query.player))
    if query.patron:
        bets = bets.filter(of_patron(query.patron))
    if (query.player or query.patron) and not _names_few_rounds(query):
        return rows.filter(_among(ArraySubquery(bets.values("round"))))
    if query.player or query.patron:
        return rows.filter(_one_by_one(bets.filter(round=OuterRef("id")), "round"))
    return rows if query.min_bet is None else rows.filter(Exists(bets.filter(round=OuterRef("id"))))


def find_for_page(actor: Actor, query: RoundFilters, first_by: FirstBy = None) -> QuerySet[Round]:
    """Enough of them for `listing.page`, with the same `first_by`, to cut the page that `query` asks for."""
    if (query.player or query.patron) and not _names_few_rounds(query):
        return _players_page(actor, query, first_by)
    rows = find_rounds(actor, query)
    if first_by and (query.gaming_day or query.shift or (query.from_day and query.to_day)):
        return _within_their_times(rows)
    return rows


def _of_any_bet(actor: Actor, query: RoundFilters) -> QuerySet[Round]:
    """By the filters that are about the round itself."""
    rows = ROUNDS.matching(actor, query, but=("player", "patron", "min_bet", "finding", "kind"))
    if code := query.table or actor.table:
        # Through a join on the code, the database would read and sort all of the table's rounds.
        rows = rows.filter(table=Table.objects.filter(code=code).values_list("id", flat=True).first())
    if query.finding:
        current = Finding.objects.exclude(status=Finding.Status.SUPERSEDED)
        rows = rows.filter(Exists(current.filter(round=OuterRef("id"), code=query.finding)))
    return rows


def _bets(query: RoundFilters) -> QuerySet[SeatOrRiderResult]:
    return PLAYERS_RESULTS.all() if query.min_bet is None else PLAYERS_RESULTS.filter(bet__gte=query.min_bet)


def _names_few_rounds(query: RoundFilters) -> bool:
    """Then it is quicker to go through those rounds than through a player's."""
    return bool(query.shift or query.shoe or query.reference or (query.table and query.number))


def _players_page(actor: Actor, query: RoundFilters, first_by: FirstBy) -> QuerySet[Round]:
    """Each card's index is read on from the cursor, only until it has given a page of rounds that fit."""
    rows = _of_any_bet(actor, query)
    fits = _one_by_one(rows.filter(id=OuterRef("round")), "id")
    bets = _bets(query).filter(_in_span(query), fits).annotate(id=F("round"))
    onward = from_cursor(bets, query, by="id", first_by=first_by, listed=Round)
    ids = onward.distinct(*filter(None, (first_by, "id"))).values("id")
    pages = (_First(ids.filter(card), most=query.limit + 1) for card in _each_card(query))
    return ROUNDS.rows.filter(_among(*pages))


def _each_card(query: RoundFilters) -> list[Q]:
    """What `of_player` and `of_patron` both pick, a card at a time: an index has only one card's rows in order."""
    patron = query.patron
    if query.player:
        holder = patron_of(query.player)
        if holder is None:
            # As a plain condition it would make the planner expect one row, and so read and sort them all.
            named = IsNull(Case(When(player__player_key=query.player, then=1)), False)
            return [] if patron else [Q(named, player__card_key=query.player)]
        if patron and patron != holder.id:
            return []
        patron = holder.id
    return [Q(player__card_key=card) for card in cards_of(patron)] if patron else []


def _in_span(query: RoundFilters) -> Q:
    """What the filters by time imply for a round's results, so that the index is read only that far."""
    span = Q()
    if query.since:
        span &= Q(at__gte=storable(query.since))
    if query.until:
        span &= Q(at__lt=storable(query.until))
    if query.gaming_day or query.from_day or query.to_day:
        first, last = query.gaming_day or query.from_day, query.gaming_day or query.to_day
        ends = sql.execute(_ENDS_OF_DAYS, {"first": first or date.min, "last": last or date.max})
        ids = [id_ for of_day in ends for id_ in of_day if id_]
        span &= Q(round__gte=min(ids), round__lte=max(ids)) if ids else Q(round=None)
    return span


def _within_their_times(rows: QuerySet[Round]) -> QuerySet[Round]:
    """Left to itself, the database would walk the index of times from today back to the day that is wanted."""
    # With the count, it cannot walk that index for the two ends either.
    span = rows.aggregate(first=Min("at"), last=Max("at"), count=Count("*"))
    return rows.filter(at__range=(span["first"], span["last"])) if span["count"] else rows.none()


def _among(*ids: ArraySubquery) -> Func | Q:
    """The ids are read first. The planner takes every card to be common, so in a join it reads all rounds for one."""
    if not ids:
        return Q(id__in=[])
    arrays = Func(*ids, template="%(expressions)s", arg_joiner=" || ")
    return Func(
        "id", arrays, template="(%(expressions)s))", arg_joiner=" = ANY(", output_field=BooleanField()
    )


def _one_by_one(rows: QuerySet[Any], column: str) -> IsNull:
    """As `Exists`, but the planner cannot make a join of it, and so begin at the wrong end."""
    return IsNull(Subquery(rows.values(column)[:1]), False)
