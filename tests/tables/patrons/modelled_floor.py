"""Seeded days of a floor with patrons, each request beside a simple model of what it should come to."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime, time, timedelta

from casino.audit.protection.odds import work_out
from tables.models import RuleSet
from tests.fixtures import OPENER
from tests.notation import events

LOGGED = ("BJ01", "BJ02")
# With their rounds an hour.
UNLOGGED = {"EYE1": 60, "EYE2": 85}
LOG_FROM, FLAG_ABOVE = 1000, 4000
WHY = {"reason": "mistyped"}
# Each person's cards. Nobody tells Pitbook at first that they belong together.
PEOPLE = [[f"c{person}{card}" for card in range(1 + person % 3)] for person in range(8)]


@dataclass
class Entry:
    """An exchange. `way` is in or out for cash, and a marker has what it `owes`."""

    id: str
    card: str
    day: str
    dollars: int
    way: str | None
    by: str
    marker: str | None = None
    owes: int = 0


@dataclass
class Sitting:
    """`parts` are its average bets, each with the rounds that it stood for."""

    id: str
    card: str
    table: str
    bet: int
    paused: bool = False
    parts: list = field(default_factory=list)


class ModelledFloor:
    def __init__(self, casino, rng):
        self.casino, self.rng, self.pit, self.cage = casino, rng, casino.pit, casino.cage
        self.pit.checked = self.cage.checked = False
        settings = {"time_zone": "UTC", "cash_log_from": LOG_FROM, "cash_flag_above": FLAG_ABOVE}
        casino.admin.patch("/house", settings)
        self.tables = {code: casino.table(code, opened=False) for code in (*LOGGED, *UNLOGGED)}
        for code, pace in UNLOGGED.items():
            casino.admin.patch(f"/tables/{code}", {"rounds_per_hour": pace})
        self.edge = work_out(RuleSet.objects.first()).house_edge_percent / 100
        self.owners, self.entries, self.sittings = {}, [], {}
        # By card: the dollars bet in recorded rounds, and by the supervisors' estimate.
        self.recorded, self.estimated = Counter(), Counter()
        self.signed_off, self.done = set(), Counter()

    # The model's answers.

    def whose(self, card):
        return self.owners.get(card, card)

    def cash_on(self, day):
        """By patron's id, or by card for a player who is no patron."""
        totals = Counter()
        for each in self.entries:
            if each.day == day and each.way:
                totals[self.whose(each.card), each.way] += each.dollars
        return totals

    def debts(self):
        totals = Counter(dict.fromkeys(self.owners.values(), 0))
        for each in self.entries:
            totals[self.whose(each.card)] += each.owes
        return totals

    def theoretical_losses(self):
        totals = Counter()
        for card, dollars in (self.recorded + self.estimated).items():
            totals[self.whose(card)] += dollars * self.edge
        return totals

    # A day.

    def play_a_day(self, day, steps):
        self.day, self.now = str(day), datetime.combine(day, time(7), UTC)
        self.shifts = []
        for code, table in self.tables.items():
            table.open(coverage="none" if code in UNLOGGED else "full", **self.at)
        work = [self.sit, self.sit, self.sit, self.deal, self.rate_logged_play, self.link, self.merge]
        work += [self.cash, self.cash, self.marker, self.repay, self.mend]
        for step in range(steps):
            self.wait()
            self.person = self.rng.randrange(len(PEOPLE))
            self.rng.choice(work)()
            if step % (steps // 3) == 0:
                self.close(self.rng.choice(list(self.tables)), roll=True)
        self.wait()
        for code in self.tables:
            self.close(code)
        for person in list(self.sittings):
            self.leave(person)

    def sign_off(self):
        for shift in self.shifts:
            for counter in self.casino.counters:
                counter.post(f"/shifts/{shift}/counts", {"cash": "0"})
        self.casino.auditor.post("/sign-offs", {"gaming_day": self.day})
        self.signed_off.add(self.day)

    @property
    def at(self):
        return {"at": self.now.isoformat()}

    def wait(self):
        minutes = self.rng.randrange(2, 7)
        self.now += timedelta(minutes=minutes)
        for each in self.sittings.values():
            if not each.paused:
                each.parts.append((each.bet, minutes / 60 * UNLOGGED[each.table]))

    def close(self, code, roll=False):
        table = self.tables[code]
        self.shifts.append(table.shift["id"])
        self.pit.post(f"/shifts/{table.shift['id']}/close", {"chips": OPENER, "roll": roll, **self.at})
        if roll:
            table.shift = {"id": self.pit.get(table.path)["shift"]}
            self.done["carried over"] += any(each.table == code for each in self.sittings.values())

    def a_card(self):
        return self.rng.choice(PEOPLE[self.person])

    def written(self, card):
        return self.rng.choice([card, card.upper(), f" {card} "])

    # Patrons.

    def link(self):
        if (card := self.a_card()) not in self.owners:
            self.owners[card] = self.pit.post("/patrons", {"name": "Test Patron", "cards": [card]})["id"]

    def merge(self):
        patrons = list(
            dict.fromkeys(self.owners[card] for card in PEOPLE[self.person] if card in self.owners)
        )
        if len(patrons) > 1:
            kept, gone = self.rng.sample(patrons, 2)
            self.cage.post(f"/patrons/{kept}/merge", {"from": gone})
            self.owners = {card: kept if owner == gone else owner for card, owner in self.owners.items()}
            self.done["merged"] += 1

    def find_everybody_out(self):
        """But for the first person, who stays no patron."""
        for self.person, cards in list(enumerate(PEOPLE))[1:]:
            while len({self.owners.get(card) for card in cards} | {None}) > 2 or not set(cards) <= set(
                self.owners
            ):
                self.link()
                self.merge()

    # Money.

    def cash(self):
        card, dollars = self.a_card(), self.rng.choice([300, 900, 2500])
        by, path, way = self.rng.choice(
            [
                ("pit", f"/tables/{self.rng.choice(list(self.tables))}/buy-ins", "in"),
                ("cage", "/cage/purchases", "in"),
                ("cage", "/cage/redemptions", "out"),
            ]
        )
        made = getattr(self, by).post(path, {"amount": dollars, "player": self.written(card), **self.at})
        self.enter(made, Entry(made["id"], card, self.day, dollars, way, by))

    def enter(self, made, entry):
        self.entries.append(entry)
        total = self.cash_on(entry.day)[self.whose(entry.card), entry.way]
        due = {
            "cash_log": total >= LOG_FROM,
            "cash_over_limit": total > FLAG_ABOVE,
            "id_needed": total > FLAG_ABOVE,
        }
        assert {each["code"] for each in made["warnings"]} == {code for code, is_due in due.items() if is_due}

    def marker(self):
        card, table = self.a_card(), self.tables[self.rng.choice(list(self.tables))]
        made = table.buy_in("2000", player=self.written(card), tender="marker", **self.at)
        self.enter(made, Entry(made["id"], card, self.day, 2000, None, "pit", made["marker"], owes=2000))

    def repay(self):
        if debts := [each for each in self.entries if each.owes]:
            debt, tender = self.rng.choice(debts), self.rng.choice(["cash", "chips", "check", "write-off"])
            path, dollars = f"/markers/{debt.marker}", min(debt.owes, 700)
            if debt.by == "pit":
                self.cage.post(f"{path}/transfer", self.at)
                debt.by = "cage"
            if tender == "write-off":
                for cashier in (self.cage, self.casino.hire("cage")):
                    cashier.post(f"{path}/write-off", {"reason": "Never paid"})
                debt.owes = 0
                return
            made = self.cage.post(f"{path}/repayments", {"tender": tender, "amount": dollars, **self.at})
            debt.owes -= dollars
            way = "in" if tender == "cash" else None
            self.enter(made, Entry(made["id"], debt.card, self.day, dollars, way, "nobody"))

    def mend(self):
        """Any cash, or a marker that still lies in the pit. A signed-off day keeps the cash that it had."""
        if open_to_it := [
            each for each in self.entries if each.by == "pit" or (each.by == "cage" and each.way)
        ]:
            wrong = self.rng.choice(open_to_it)
            client, path = getattr(self, wrong.by), f"/exchanges/{wrong.id}"
            card, dollars = self.a_card(), wrong.dollars + 100
            if self.rng.random() < 0.3:
                client.post(f"{path}/reverse", WHY)
                dollars, wrong.by = 0, "nobody"
            else:
                wrong.id = client.post(f"{path}/correct", WHY | {"amount": dollars, "player": card})["id"]
            if wrong.marker:
                wrong.card, wrong.dollars, wrong.owes = card, dollars, dollars
            elif wrong.day in self.signed_off:
                wrong.by = "nobody"
            else:
                wrong.card, wrong.dollars = card, dollars
            self.done["mended"] += 1

    # Play.

    def sit(self):
        bet, table = self.rng.choice([25, 50, 200]), self.rng.choice(list(UNLOGGED))
        if not (sitting := self.sittings.get(self.person)):
            card = self.a_card()
            form = {"player": self.written(card), "average_bet": bet, **self.at}
            made = self.pit.post(f"/tables/{table}/rating-slips", form)
            self.sittings[self.person] = Sitting(made["id"], card, table, bet)
            return
        path, what = (
            f"/rating-slips/{sitting.id}",
            self.rng.choice(["bet", "break", "move", "move", "close", "void"]),
        )
        if what == "bet":
            self.pit.post(f"{path}/average-bet", {"average_bet": bet, **self.at})
            sitting.bet = bet
        elif what == "break" or sitting.paused:
            self.pit.post(f"{path}/{'resume' if sitting.paused else 'pause'}", self.at)
            sitting.paused = not sitting.paused
        elif what == "move":
            [sitting.table] = set(UNLOGGED) - {sitting.table}
            sitting.id = self.pit.post(f"{path}/move", {"table": sitting.table, **self.at})["id"]
            self.done["moved"] += 1
        elif what == "close":
            self.pit.post(f"{path}/close", {"average_bet": bet, **self.at})
            sitting.parts = [(bet, rounds) for _, rounds in sitting.parts]
            self.leave(self.person)
        else:
            self.pit.post(f"{path}/void", WHY)
            del self.sittings[self.person]

    def leave(self, person):
        sitting = self.sittings.pop(person)
        self.estimated[sitting.card] += sum(bet * rounds for bet, rounds in sitting.parts)

    def deal(self, code=None):
        table, card, bet = (
            self.tables[code or self.rng.choice(LOGGED)],
            self.a_card(),
            self.rng.choice([100, 400]),
        )
        if self.person not in self.sittings:
            bets = [{"seat": 1, "amount": bet, "player": self.written(card)}]
            made = table.play("T 9 K 8 stand:1 settle", bets=bets, **self.at)
            if code is None and self.rng.random() < 0.2:
                self.pit.post(f"/rounds/{made['id']}/events", {"events": events("void")})
            else:
                self.recorded[card] += bet

    def rate_logged_play(self):
        """A slip under any of their cards, for play that is recorded too. It must add nothing."""
        if self.person not in self.sittings:
            code, form = self.rng.choice(LOGGED), {"player": self.a_card(), "seat": 1, "average_bet": 500}
            slip = self.pit.post(f"/tables/{code}/rating-slips", form | self.at)
            self.wait()
            self.deal(code)
            self.wait()
            self.pit.post(f"/rating-slips/{slip['id']}/close", self.at)
            self.done["rated and recorded"] += 1
