"""The demo's live tables, dealt an event at a time."""

import time
from collections.abc import Iterator
from random import Random
from typing import NoReturn

from django.utils import timezone
from msgspec.structs import replace

from casino.demo import cast
from casino.demo.floor import staff
from casino.demo.game import Game
from tables.blackjack.events import Void
from tables.errors import Refused
from tables.journal.locked_house import the_house
from tables.models import Round
from tables.rounds.forms import MoreEvents
from tables.rounds.recording import record_events, record_round

SECONDS_AN_EVENT = 1.2
EVENTS_BETWEEN_ROUNDS = 4


def keep_dealing() -> NoReturn:
    games = [Game(table, staff(), Random()) for table in cast.TABLES if table.live]
    dealing = {game: deal(game) for game in games}
    while True:
        for game in games:
            try:
                next(dealing[game])
            except Refused:
                # A visitor has had a hand in this table. Start again from whatever they left.
                dealing[game] = deal(game)
        time.sleep(SECONDS_AN_EVENT)


def deal(game: Game) -> Iterator[None]:
    """Deal for ever, pausing after each event."""
    code, device = game.table.code, game.device
    for left in Round.objects.filter(table__code=code, status=Round.Status.IN_PLAY):
        record_events(
            left.id, MoreEvents(events=[Void(reason="The demo's dealer was interrupted.")]), by=device
        )
    while True:
        _be_in_todays_shift(game)
        game.shuffle()
        while not game.dealer.needs_shuffle:
            form = game.next_round()
            round_ = record_round(code, replace(form, events=[]), by=device)
            for position, event in enumerate(form.events):
                yield
                record_events(round_.id, MoreEvents(events=[event], position=position), by=device)
            yield from [None] * EVENTS_BETWEEN_ROUNDS


def _be_in_todays_shift(game: Game) -> None:
    shift = game.books.shift
    if shift is None:
        game.books.open()
    elif shift.gaming_day != the_house().gaming_day(timezone.now()):
        game.books.count(game.books.close(roll=True))
