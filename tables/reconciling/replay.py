"""An auditor's replay of one round: each event with its sender, and what disagrees with the journal."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any, NamedTuple

from ledger.snapshot import snapshot
from tables.actors import Actor, Role
from tables.blackjack.events import Deal, Event
from tables.blackjack.play import Play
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
    inferred: bool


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
    guessed = _guessed(history, play)
    steps = [
        Step(event, record.by, record.time, record.number, after, position in guessed)
        for position, (event, record, after) in enumerate(told)
    ]
    return Replay(round_, checked, steps)


def _guessed(history: History, play: Play) -> set[int]:
    """The positions of the events that a reading chose: not its cards, nor what somebody keyed."""
    chosen = range(play.position)[history.inferred.chosen] if history.inferred else ()
    keyed, guessed = [each.event for each in play.held], set()
    for position in chosen:
        if (event := play.events[position]) in keyed:
            keyed.remove(event)
        elif not isinstance(event, Deal):
            guessed.add(position)
    return guessed


def _senders(history: History, journal: int) -> Iterator[Envelope[Any]]:
    """For each event, the record that brought it: a drawn card's is the shoe's own."""
    told = history.in_order()
    rows = Record.objects.filter(journal=journal, number__in=told.drawn.values()).values_list(
        "number", "body"
    )
    draws = {number: codec.decode(body, Envelope[Any]) for number, body in rows}
    for position, record in enumerate(told.records):
        yield draws.get(told.drawn.get(position, 0)) or record
