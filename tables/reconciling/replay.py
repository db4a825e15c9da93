"""An auditor's replay of one round: each event with its sender, and what disagrees with the journal."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any, NamedTuple

from ledger.snapshot import snapshot
from tables.actors import Actor, Role
from tables.blackjack.events import Event
from tables.blackjack.views import RoundView
from tables.journal.records import Envelope
from tables.models import Record, Round
from tables.reconciling.rounds import Checked, Checker
from tables.rounds.history import History
from tables.rounds.reading import withheld_draws
from tables.values import codec


class Step(NamedTuple):
    event: Event
    by: Actor
    received_at: datetime
    record: int
    after: RoundView


class Replay(NamedTuple):
    round: Round
    checked: Checked
    steps: list[Step]


def replay_round(round_: Round, *, by: Actor) -> Replay:
    with snapshot():
        [checked] = Checker(round_.table.code).check([round_.id])
        history, play = checked.history, checked.play
        if history is None or play is None:
            return Replay(round_, checked, [])
        withheld = withheld_draws(round_, play)
    records = list(_senders(history, round_.table_id))
    events = play.public_events(burns=by.role == Role.AUDITOR, withheld=withheld)
    told = zip(events, records, play.steps(withheld=withheld), strict=True)
    steps = [Step(event, record.by, record.time, record.number, after) for event, record, after in told]
    return Replay(round_, checked, steps)


def _senders(history: History, journal: int) -> Iterator[Envelope[Any]]:
    """For each event, the record that brought it: a drawn card's is the shoe's own."""
    numbers = [each.record for record in history.records for each in record.data.drawn]
    rows = Record.objects.filter(journal=journal, number__in=numbers).values_list("number", "body")
    draws = {number: codec.decode(body, Envelope[Any]) for number, body in rows}
    for record in history.records:
        drawn = {each.place: draws.get(each.record) for each in record.data.drawn}
        yield from (drawn.get(place) or record for place in range(len(record.data.events)))
