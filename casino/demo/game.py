"""One simulated table: its players and its dealer."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from random import Random

from msgspec.structs import replace

from casino.demo import cast
from casino.demo.paperwork import Paperwork
from tables import rulesets
from tables.actors import Actor
from tables.blackjack.events import Banker, Bet, Rider, Settle
from tables.blackjack.paid import Paid, wager_key
from tables.models import Table
from tables.protection.cheats import CrookedDealer
from tables.rounds.forms import NewRound
from tables.rounds.inferred_tables import open_shoe
from tables.rounds.recording import record_rounds
from tables.shoes import NewShoe
from tables.values.money import Stake, Sum

ERROR_RATE = 0.012
MISDEAL_RATE = 0.025
FOLLOW_RATE = 0.8


class Game:
    def __init__(self, table: cast.DemoTable, staff: Mapping[str, Actor], rng: Random) -> None:
        self.table, self.device, self.rng = table, staff["shoe-reader"], rng
        self.books = Paperwork(table, staff, rng)
        ruleset = rulesets.for_table(Table.objects.get(code=table.code))
        misdeals = MISDEAL_RATE if table.lively else 0
        self.dealer = CrookedDealer(
            ruleset.rules, rng, error_rate=ERROR_RATE, follow_rate=FOLLOW_RATE, misdeal_rate=misdeals
        )
        self.suspect, self.shoes_dealt = cast.SUSPECTS.get(table.planted or ""), 0
        self._plant()
        self.seated: dict[int, str] = {}
        # Who stands behind a seat and bets on its cards.
        self.behind: dict[int, str] = {}
        self.chips: dict[str, int] = {}
        self.bank_seat = 0

    def shuffle(self, at: datetime | None = None) -> None:
        self.books.between_shoes(at)
        self.shoes_dealt += 1
        if self.shoes_dealt == 3 and self.table.planted in ("false_shuffle", "factory_order"):
            self.dealer.next_shoe = self.table.planted
        self.dealer.shuffle()
        open_shoe(self.table.code, NewShoe(at=at), by=self.device)

    def next_round(self, at: datetime | None = None) -> NewRound:
        self._come_and_go(at)
        banker = self._banker() if self.dealer.rules.bank == "player" else None
        seats = [seat for seat in sorted(self.seated) if not banker or seat != banker.seat]
        bets = [self._bet(seat, fee=Sum(1_00) if banker else None) for seat in seats]
        bets = self.dealer.counted(bets, self.table.min_bet * 100)
        events = self.dealer.deal_round(bets, banker)
        self._take_winnings(bets, banker, events[-1])
        return NewRound(bets=bets, banker=banker, events=events, at=at)

    def play(self, start: datetime, end: datetime) -> None:
        """Deal shoe after shoe, as if between those times."""
        now = start
        while now < end:
            self.shuffle(now)
            forms: list[NewRound] = []
            while now < end and not (forms and self.dealer.needs_shuffle):
                form, now = self._timed(now + timedelta(seconds=self.rng.randint(20, 45)))
                forms.append(form)
            self._record(forms)

    def clear(self, at: datetime | None = None) -> None:
        for seat in list(self.seated):
            self._leave(seat, at)

    def _record(self, forms: Sequence[NewRound]) -> None:
        record_rounds(self.table.code, forms, by=self.device)

    def _plant(self) -> None:
        match self.table.planted:
            case "card_counting":
                self.dealer.counter = cast.SUSPECT_SEAT
            case "hole_card_play":
                self.dealer.hole_carder = cast.SUSPECT_SEAT
            case "one_way_mispays":
                self.dealer.friend, self.books.dealers = cast.SUSPECT_SEAT, cast.DEALERS[:1]
            case "short_shoe":
                self.dealer.missing = 0.2

    def _timed(self, now: datetime) -> tuple[NewRound, datetime]:
        form, events = self.next_round(now), []
        for event in form.events:
            now += timedelta(seconds=self.rng.randint(1, 4))
            events.append(replace(event, at=now))
        return replace(form, events=events), now

    def _bet(self, seat: int, fee: Sum | None) -> Bet:
        amount = Stake(self.table.min_bet * 100 * self.rng.choice((1, 1, 1, 2, 2, 3, 5, 10)))
        offered = self.dealer.rules.side_bets.offered()
        side = {name: self._side_stake() for name in offered if self.rng.random() < 0.15}
        bet = Bet(seat, amount, self.seated[seat], side or None, fee)
        return replace(bet, coupon=self._coupon(), riders=self._riders(seat)) if self.table.lively else bet

    def _side_stake(self) -> Stake:
        """Where there are limits, now and then the dealer lets twice the maximum stand."""
        if not self.table.side_limits:
            return Stake(5_00)
        least, most = self.table.side_limits
        [dollars] = self.rng.choices((least, most, 2 * most), weights=(80, 17, 3))
        return Stake(dollars * 100)

    def _coupon(self) -> Stake | None:
        has_one = self.dealer.rules.bank == "house" and self.rng.random() < 0.04
        return Stake(self.rng.choice((10_00, 10_00, 25_00))) if has_one else None

    def _riders(self, seat: int) -> tuple[Rider, ...] | None:
        riders = []
        if seat in self.behind:
            amount = Stake(self.table.min_bet * 100 * self.rng.choice((1, 1, 2, 3)))
            riders.append(Rider("back", amount, self.behind[seat]))
        if self.rng.random() < 0.05:
            riders.append(Rider("tip", Stake(self.rng.choice((1_00, 5_00)))))
        return tuple(riders) or None

    def _banker(self) -> Banker:
        """The bank moves on one player each round."""
        self.bank_seat = min(self.seated, key=lambda seat: (seat <= self.bank_seat, seat))
        return Banker(self.seated[self.bank_seat], self.bank_seat, Stake(150_00), Sum(2_00))

    def _take_winnings(self, bets: list[Bet], banker: Banker | None, last: object) -> None:
        paid = (isinstance(last, Settle) and last.paid) or Paid()
        for bet in bets:
            player = self.seated[bet.seat]
            self.chips[player] += paid.get(bet.seat, 0) - (bet.fee or 0)
            for number, rider in enumerate(bet.riders or (), 1):
                if rider.player:
                    self.chips[rider.player] += paid.get(wager_key(bet.seat, number), 0)
                else:
                    # A tip is the dealer's, win or lose.
                    self.chips[player] -= rider.amount
        if banker:
            self.chips[banker.player] -= sum(paid.values()) + (banker.fee or 0)

    def _come_and_go(self, at: datetime | None) -> None:
        for seat in list(self.seated):
            if self.rng.random() < 0.01:
                self._leave(seat, at)
        if self.suspect and cast.SUSPECT_SEAT not in self.seated:
            self.seated[cast.SUSPECT_SEAT], self.chips[self.suspect] = self.suspect, 0
        while len(self.seated) < 2 or (len(self.seated) < 5 and self.rng.random() < 0.04):
            seat = self.rng.choice([seat for seat in range(1, 8) if seat not in self.seated])
            self.seated[seat] = self._newcomer()
        if self.table.lively and not self.behind and self.rng.random() < 0.04:
            self.behind[self.rng.choice(sorted(self.seated))] = self._newcomer()
        for player in self.chips:
            while self.chips[player] < self.table.min_bet * 100 * 5:
                self.chips[player] += self.books.buy_in(player, at)

    def _newcomer(self) -> str:
        player = self.rng.choice([each for each in cast.PLAYERS if each not in self.chips])
        self.chips[player] = 0
        return player

    def _leave(self, seat: int, at: datetime | None) -> None:
        """Whoever stood behind the seat goes too."""
        for player in (self.seated.pop(seat), self.behind.pop(seat, None)):
            if player:
                self.books.cash_out(player, self.chips.pop(player), at)
