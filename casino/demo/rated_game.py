"""One simulated table that logs no cards: a supervisor rates its players by eye, and takes rundowns."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from random import Random

from casino.demo import cast
from casino.demo.chips import chips_worth
from casino.demo.paperwork import Paperwork
from tables.actors import Actor
from tables.books import rating_slips, rundowns
from tables.models import RatingSlip
from tables.values.money import Stake

ROUNDS_A_STEP = 10
STEP = timedelta(minutes=ROUNDS_A_STEP)
STEPS_A_RUNDOWN = 3


@dataclass
class Seated:
    slip: RatingSlip
    bet: int
    chips: int = 0


class RatedGame:
    def __init__(self, table: cast.DemoTable, staff: Mapping[str, Actor], rng: Random) -> None:
        self.table, self.pit, self.rng = table, staff["pit"], rng
        self.books = Paperwork(table, staff, rng)
        self.seated: dict[int, Seated] = {}

    def play(self, start: datetime, end: datetime) -> None:
        steps = max((end - start) // STEP, 1)
        for step in range(steps):
            now = start + step * STEP
            self._come_and_go(now)
            for each in self.seated.values():
                won = max(each.bet * round(self.rng.gauss(-0.2, ROUNDS_A_STEP**0.5)), -each.chips)
                each.chips += won
                self.books.unrecorded -= won
            self.books.between_shoes(now)
            if (steps - 1 - step) % STEPS_A_RUNDOWN == 0 and (shift := self.books.shift):
                counted = rundowns.NewRundown(
                    chips=chips_worth(self.books.tray), at=max(min(now + STEP / 2, end), now)
                )
                rundowns.take_rundown(shift, counted, by=self.pit)

    def clear(self, at: datetime) -> None:
        for seat in list(self.seated):
            self._leave(seat, at)

    def seat(self, player: str, at: datetime) -> None:
        seat = self.rng.choice([seat for seat in range(1, 8) if seat not in self.seated])
        bet = Stake(self.table.min_bet * 100 * self.rng.choice((1, 2, 2, 4, 10)))
        form = rating_slips.NewRatingSlip(player=player, seat=seat, average_bet=bet, at=at)
        self.seated[seat] = Seated(rating_slips.open_rating_slip(self.table.code, form, by=self.pit), bet)

    def _come_and_go(self, at: datetime) -> None:
        for seat in list(self.seated):
            if self.rng.random() < 0.1:
                self._leave(seat, at)
        while len(self.seated) < 3 or (len(self.seated) < 6 and self.rng.random() < 0.2):
            there = {each.slip.player for each in self.seated.values()}
            self.seat(
                self.rng.choice([each for each in cast.REGULARS[self.table.code] if each not in there]), at
            )
        for each in self.seated.values():
            while each.chips < 3 * each.bet:
                each.chips += self.books.buy_in(each.slip.player, at)

    def _leave(self, seat: int, at: datetime) -> None:
        gone = self.seated.pop(seat)
        rating_slips.close_rating_slip(gone.slip, rating_slips.RatingClose(at=at), by=self.pit)
        self.books.cash_out(gone.slip.player, gone.chips, at)
