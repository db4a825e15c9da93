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
from casino.demo.inferred_game import InferredGame, cards_of
from tables.blackjack.events import Void
from tables.errors import Refused
from tables.journal.locked_house import the_house
from tables.models import Round, Table
from tables.rounds.draws import NewDraw, record_draw
from tables.rounds.forms import MoreEvents
from tables.rounds.recording import record_events, record_round
from tables.rounds.standing_bets import NewStandingBets, set_standing_bets

SECONDS_AN_EVENT = 1.2
EVENTS_BETWEEN_ROUNDS = 4


def keep_dealing() -> NoReturn:
    games = live_games()
    dealing = {game: deal(game) for game in games}
    while True:
        for game in games:
            try:
                next(dealing[game])
            except Refused:
                # A visitor has had a hand in this table. Start again from whatever they left.
                dealing[game] = deal(game)
        time.sleep(SECONDS_AN_EVENT)


def live_games() -> list[Game]:
    """A demo that an earlier release set up lacks the tables that have been added since."""
    present = set(Table.objects.values_list("code", flat=True))
    return [
        (InferredGame if table.round_pause else Game)(table, staff(), Random())
        for table in cast.TABLES
        if table.live and table.code in present
    ]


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
            yield from _draw_round(game) if game.table.round_pause else _key_round(game)
            yield from [None] * EVENTS_BETWEEN_ROUNDS


def _key_round(game: Game) -> Iterator[None]:
    form = game.next_round()
    round_ = record_round(game.table.code, replace(form, events=[]), by=game.device)
    for position, event in enumerate(form.events):
        yield
        record_events(round_.id, MoreEvents(events=[event], position=position), by=game.device)


def _draw_round(game: Game) -> Iterator[None]:
    """The pit keeps the standing bets up to date, and the shoe sends its cards."""
    form = game.next_round()
    set_standing_bets(game.table.code, NewStandingBets(bets=form.bets), by=game.books.pit)
    for card in cards_of(form):
        yield
        record_draw(game.table.code, NewDraw(card=card, at=timezone.now()), by=game.device)


def _be_in_todays_shift(game: Game) -> None:
    shift = game.books.shift
    if shift is None:
        game.books.open()
    elif shift.gaming_day != the_house().gaming_day(timezone.now()):
        game.books.count(game.books.close(roll=True))
