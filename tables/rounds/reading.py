"""Rounds read back from the journal."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import takewhile
from uuid import UUID

import msgspec
from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import Case, OuterRef, QuerySet, When

from ledger import sql
from tables.blackjack.play import BadOpening, CannotFollow, Play
from tables.blackjack.rules import Rules
from tables.blackjack.views import DealerView, RoundView
from tables.journal.kinds import RecordKind
from tables.journal.payloads.play import Opening, ShoeOpened
from tables.journal.records import read_record
from tables.models import Draw, Record, Round
from tables.rounds.history import BrokenHistory, History

_BODIES = f"""
SELECT subject, body FROM tables_record WHERE subject = ANY(%(ids)s::uuid[]) AND kind = '{RecordKind.ROUND}'
ORDER BY number
"""


def bodies_of(round_ids: Collection[UUID]) -> dict[UUID, list[str]]:
    bodies: dict[UUID, list[str]] = defaultdict(list)
    for subject, body in sql.execute(_BODIES, {"ids": sql.as_array(round_ids)}):
        bodies[subject].append(body)
    return bodies


def histories(round_ids: Iterable[UUID]) -> Iterator[tuple[UUID, History]]:
    """Each round's history, in the order given."""
    ids = list(round_ids)
    bodies = bodies_of(ids)
    return ((round_id, History(bodies[round_id])) for round_id in ids)


def history_of(round_id: UUID) -> History:
    return History(bodies_of([round_id])[round_id])


def with_records_in_play(rounds: QuerySet[Round]) -> QuerySet[Round]:
    """So that a round in play is shown as it was when its row was read, and with no query of its own."""
    records = Record.objects.filter(subject=OuterRef("id"), kind=RecordKind.ROUND).order_by("number")
    in_play = When(status=Round.Status.IN_PLAY, then=ArraySubquery(records.values("body")))
    return rounds.annotate(bodies_in_play=Case(in_play))


def view_in_play(round_: Round) -> RoundView:
    """If it has ended since its row was read, it is shown as it stood just before."""
    try:
        bodies = getattr(round_, "bodies_in_play", None)
        history = History(bodies) if bodies else history_of(round_.id)
        history.records[1:] = takewhile(lambda each: not each.data.outcome, history.records[1:])
        return history.replay(round_.ruleset.rules).view()
    except (BrokenHistory, BadOpening, CannotFollow, msgspec.DecodeError):
        # Its replay and the reconciliation name the damage. One such round must not fail a whole list.
        return RoundView("in_play", 0, None, DealerView([], None), [], None)


class ShoeRules:
    """The rules that rounds were dealt under. From the journal too, so that an edited rule set changes no replay."""

    def __init__(self) -> None:
        self._of_shoe: dict[UUID | None, Rules] = {}

    def read_for(self, openings: Iterable[Opening]) -> None:
        """In one query, for all the shoes that are not known yet."""
        shoes = {each.shoe for each in openings} - self._of_shoe.keys()
        records = Record.objects.filter(subject__in=shoes, kind=RecordKind.SHOE_OPENED)
        for body in records.values_list("body", flat=True):
            with suppress(msgspec.DecodeError):
                record = read_record(body)
                if isinstance(record.data, ShoeOpened):
                    self._of_shoe[record.subject] = record.data.rules

    def of(self, opening: Opening) -> Rules:
        if not opening.rules and opening.shoe not in self._of_shoe:
            self.read_for([opening])
        if rules := opening.rules or self._of_shoe.get(opening.shoe):
            return rules
        raise BrokenHistory("The journal does not have the round's shoe.")


def withheld_draws(round_: Round, play: Play) -> set[int]:
    """The positions of drawn cards that were struck out, and are still secret: they wait, or are in play again."""
    if not play.draws:
        return set()
    secret = Draw.objects.filter(table=round_.table_id, secret=True, record__in=play.draws.values())
    lies_at = {draw: (id_, at) for draw, id_, at in secret.values_list("record", "round", "position")}
    return {at for at, draw in play.draws.items() if draw in lies_at and lies_at[draw] != (round_.id, at)}
