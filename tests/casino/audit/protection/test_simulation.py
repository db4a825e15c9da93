"""A seeded floor whose rounds are mended in every way. The test keeps its own list of what stands."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from decimal import Decimal
from random import Random

import pytest

from casino.audit.protection import following
from tables.models import Table
from tests.casino.audit.protection.checking import departing_rows, study
from tests.casino.audit.reports.paperwork import ago
from tests.notation import LOSS, WIN, round_of

SPELLINGS = {"p-1": ["P-1", "p-1", " P-1 "], "zoë": ["Zoë", "ZOË"], "p-3": ["P-3"]}
EDGE = Decimal("0.004025")


@dataclass
class Hand:
    """A round of one seat. `paid` is None until a payout is seen."""

    id: str
    table: str
    shift: str
    shoe: str | None
    player: str
    bet: int
    due: int
    paid: int | None = None
    void: bool = False
    made_good: tuple[str, int] | None = None

    @property
    def short(self):
        return 0 if self.paid is None else self.due - self.paid

    @property
    def result(self):
        return self.due - self.short + (self.made_good[1] if self.made_good else 0)


class Floor:
    def __init__(self, casino, rng):
        self.casino, self.pit, self.rng = casino, casino.pit, rng
        self.pit.checked = False
        self.tables = [casino.table(code, at=ago(days=3)) for code in ("BJ01", "BJ02")]
        self.first_day = self.tables[0].shift["gaming_day"]
        self.hands, self.closed_shifts, self.as_signed, self.done = [], [], [], Counter()
        self.signed = set()
        self.shoes_of = {table.shift["id"]: [table.shoe["id"]] for table in self.tables}

    def deal(self, table, **more):
        player, bet, wins = (
            self.rng.choice(list(SPELLINGS)),
            self.rng.randrange(10, 200),
            self.rng.random() < 0.5,
        )
        bets = [{"seat": 1, "amount": bet, "player": self.rng.choice(SPELLINGS[player])}]
        made = self.pit.post(f"{table.path}/rounds", round_of(WIN if wins else LOSS, bets=bets, **more))
        self.hands.append(
            Hand(made["id"], table.code, made["shift"], made["shoe"], player, bet, bet if wins else -bet)
        )

    def pick(self, fits=lambda hand: not hand.made_good):
        hands = [hand for hand in self.hands if fits(hand)]
        return self.rng.choice(hands) if hands else None

    def send(self, hand, script):
        self.tables[0].send({"id": hand.id}, script)

    def live_round(self, table):
        self.deal(table)

    def late_round(self, table):
        shifts = [table.shift["id"], *(shift for its, shift in self.closed_shifts if its is table)]
        shift = self.rng.choice(shifts)
        self.deal(table, shift=shift, shoe=self.rng.choice([None, *self.shoes_of[shift]]))

    def sheet(self, table):
        name, shoe = f"S{len(self.hands)}-{self.rng.random()}", self.rng.choice(["", "A"])
        rows = f"round,shoe,seat,bet,cards,dealer_cards,player\n{name},{shoe},1,25,TS KD,9H 8C,zOë"
        self.pit.post(f"/shifts/{table.shift['id']}/imports", rows.encode())
        [made] = self.pit.all(f"/rounds?reference={name}")
        self.hands.append(Hand(made["id"], table.code, made["shift"], made["shoe"], "zoë", 25, 25))

    def new_shoe(self, table):
        self.shoes_of[table.shift["id"]].append(table.new_shoe()["id"])

    def payout(self, _):
        if hand := self.pick():
            hand.paid = hand.due + self.rng.choice([-9, -4, 0, 7])
            self.send(hand, f"payout:1={hand.paid}")

    def ruling(self, _):
        if hand := self.pick(lambda hand: not hand.made_good and not hand.void):
            hand.due += 3
            self.send(hand, f"ruling:1={hand.due}")

    def void(self, _):
        if hand := self.pick(lambda hand: not hand.made_good and not hand.void):
            hand.void, hand.due, hand.paid = True, 0, None
            self.send(hand, "void")

    def enter_again(self, table):
        if hand := self.pick(lambda hand: not hand.made_good and hand.table == table.code):
            self.hands.remove(hand)
            self.deal(table, replaces=hand.id)

    def make_good(self, table):
        if hand := self.pick(lambda hand: not hand.made_good and hand.short > 0):
            [finding] = self.pit.all(f"/findings?round={hand.id}&code=underpaid&status=open")
            paid = self.pit.post(f"/findings/{finding['id']}/make-good", {"table": table.code})
            hand.made_good = paid["id"], hand.short
            self.done["made good elsewhere" if hand.table != table.code else "made good"] += 1

    def reverse_make_good(self, _):
        if hand := self.pick(lambda hand: hand.made_good):
            self.pit.post(f"/exchanges/{hand.made_good[0]}/reverse", {"reason": "not paid after all"})
            hand.made_good = None
            self.done["reversed"] += 1

    def play(self, steps):
        kinds = [self.live_round] * 3 + [self.payout, self.make_good] * 3 + [self.late_round, self.sheet]
        kinds += [self.new_shoe, self.ruling, self.void, self.enter_again, self.reverse_make_good]
        for step in range(steps):
            self.rng.choice(kinds)(self.rng.choice(self.tables))
            if step % 5 == 0:
                # Also while the worker is behind, and at one table further than at the other.
                table = Table.objects.get(code=self.rng.choice(self.tables).code)
                read = following.rated_through().get(table.id, 0)
                following.take_in(
                    table.id, self.rng.randint(read, table.journal_length), following.rated_through()
                )
                assert departing_rows() == []
        self.check()

    def roll(self):
        """Into today, with the shoe still in use."""
        for table in self.tables:
            table.close(10000, roll=True)
            table.count(0)
            self.closed_shifts.append((table, table.shift["id"]))
            [table.shift] = self.pit.all(f"/shifts?status=open&table={table.code}")
            self.shoes_of[table.shift["id"]] = [table.shoe["id"]]

    def sign_off(self):
        self.casino.auditor.post("/sign-offs", {"gaming_day": self.first_day})
        self.signed = {shift for _, shift in self.closed_shifts}
        self.as_signed = [replace(hand) for hand in self.hands if hand.shift in self.signed]
        self.closed_shifts = []

    def over(self):
        going_on = {(table.shift["id"], table.shoe["id"]) for table in self.tables}
        return [hand for hand in self.hands if (hand.shift, hand.shoe) not in going_on]

    def check(self):
        self.check_theory()
        study()
        self.check_theory()
        self.check_ratings()
        assert departing_rows() == []

    def check_ratings(self):
        hands = defaultdict(list)
        for hand in self.over():
            if not hand.void or hand.result:
                hands[hand.player].append(hand)
        rated = {each["player"].lower(): each for each in self.pit.all("/ratings?limit=2")}
        assert list(rated) == sorted(hands)
        for player, theirs in hands.items():
            bets, rating = [hand.bet for hand in theirs if not hand.void], rated[player]
            assert (rating["rounds"], Decimal(rating["result"])) == (
                len(bets),
                sum(hand.result for hand in theirs),
            )
            assert Decimal(rating["average_bet"]) == Decimal(100 * sum(bets) // max(len(bets), 1)) / 100
            assert abs(Decimal(rating["theoretical_loss"]) - EDGE * sum(bets)) <= Decimal("0.005") * len(bets)

    def check_theory(self):
        """A signed-off shift stands as it was signed."""
        hands = [*self.as_signed, *(hand for hand in self.over() if hand.shift not in self.signed)]
        expected = defaultdict(lambda: [0, 0])
        for hand in hands:
            for table in (hand.table, None):
                expected[table][0] += not hand.void
                expected[table][1] -= hand.due
        lines = self.report("master_game", to_day=self.tables[0].shift["gaming_day"])["theoretical"]
        assert {each["table"]: [each["rounds"], Decimal(each["due"])] for each in lines} == expected

    def report(self, kind, to_day=None):
        return self.casino.report(kind, from_day=self.first_day, to_day=to_day or self.first_day)["result"]


@pytest.mark.long
@pytest.mark.parametrize("seed", [1, 2])
def test_ratings_and_the_theoretical_win_follow_the_record(casino, monkeypatch, seed):
    monkeypatch.setattr(following, "RECORDS_AT_A_TIME", 3)
    floor = Floor(casino, Random(seed))
    floor.play(50)
    floor.roll()
    floor.check()
    floor.play(40)
    floor.void(None)
    floor.sign_off()
    signed = floor.report("master_game")
    floor.play(50)
    assert floor.report("master_game") == signed
    assert signed["theoretical"][-1]["due"] == floor.report("reconciliation")["win"]["due"]
    assert set(floor.done) == {"made good", "made good elsewhere", "reversed"}
