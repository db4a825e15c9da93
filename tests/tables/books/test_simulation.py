"""Many seeded shifts. The test keeps the real tray and drop box itself, and plants the losses."""

from decimal import Decimal
from random import Random

import pytest

from tests.notation import LOSS, WIN, round_of


class SimulatedShift:
    def __init__(self, table, rng, tray, markers, banked):
        self.table, self.casino, self.rng, self.markers, self.banked = (
            table,
            table.casino,
            rng,
            markers,
            banked,
        )
        self.tray, self.box, self.due, self.unrecorded, self.mispaid = tray, 0, 0, 0, 0
        self.partial, self.faulty = rng.random() < 0.25, rng.random() < 0.6
        self.shift = table.open({"1": tray}, coverage="partial" if self.partial else "full")
        # What is entered only after the closer, or after the count.
        self.late = []

    def sometime(self, entry):
        if self.rng.random() < 0.3:
            self.late.append(lambda: entry({"shift": self.shift["id"]}))
        else:
            entry({})

    def play(self):
        bet, wins = self.rng.randrange(5, 200), self.rng.random() < 0.5
        error = self.rng.choice([-5, 40]) if self.faulty and self.rng.random() < 0.3 else 0
        due = bet if wins else -bet
        form = round_of(
            f"{(WIN if wins else LOSS).replace('S ', ' ').replace('H ', ' ')}:1={due + error}", bet
        )
        if self.banked:
            form["bets"][0]["fee"], form["banker"] = (
                1,
                {"player": f"P-{self.rng.random()}", "seat": 7, "fee": 2},
            )
        gained, mispaid = (3, 0) if self.banked else (-due, -error)
        if self.rng.random() < 0.15:
            voided = self.casino.pit.post(f"{self.table.path}/rounds", form)
            self.sometime(lambda _: self.table.send(voided, "void"))
            return
        self.tray += gained + mispaid
        if self.partial and self.rng.random() < 0.5:
            self.unrecorded += gained + mispaid
            return
        self.due, self.mispaid = self.due + gained, self.mispaid + mispaid
        self.sometime(lambda late: self.casino.pit.post(f"{self.table.path}/rounds", form | late))

    def buy_in(self):
        amount = self.rng.randrange(100, 900)
        self.tray -= amount
        if self.rng.random() < 0.4:
            self.markers[self.table.buy_in(amount, tender="marker", player="P-1")["marker"]] = amount
            return
        self.box += amount
        if self.rng.random() < 0.3:
            typo = self.table.buy_in(amount * 10)
            self.sometime(
                lambda _: self.casino.pit.post(f"/exchanges/{typo['id']}/reverse", {"reason": "typo"})
            )
        self.sometime(lambda late: self.table.buy_in(amount, **late))

    def repay(self):
        if owing := [marker for marker, owed in self.markers.items() if owed]:
            marker, tender = self.rng.choice(owing), self.rng.choice(["chips", "cash"])
            amount = self.rng.randint(1, self.markers[marker])
            self.markers[marker] -= amount
            path, form = f"/markers/{marker}/repayments", {"tender": tender, "amount": amount}
            if self.rng.random() < 0.3:
                self.casino.cage.post(path, form)
                return
            self.tray, self.box = (
                self.tray + amount * (tender == "chips"),
                self.box + amount * (tender == "cash"),
            )
            self.sometime(lambda late: self.casino.pit.post(path, form | {"table": self.table.code} | late))

    def slip(self):
        kind, amount = self.rng.choice(["fill", "credit"]), self.rng.randrange(100, 900)
        self.tray += amount if kind == "fill" else -amount
        self.sometime(lambda late: self.table.slip(kind, amount, **late))

    def run(self):
        for _ in range(12):
            self.rng.choice([self.play, self.play, self.play, self.buy_in, self.repay, self.slip])()
        self.missing = self.rng.choice([0, 100]) if self.faulty and not self.partial else 0
        self.short = min(self.box, self.rng.choice([0, 60])) if self.faulty else 0
        self.tray -= self.missing
        mistyped, path = self.rng.random() < 0.3, f"/shifts/{self.shift['id']}"
        self.table.close(self.tray + 900 * mistyped)
        self.late.append(lambda: self.table.count(self.box - self.short))
        if mistyped:
            self.late.append(
                lambda: self.casino.pit.post(f"{path}/closer", {"chips": {"1": self.tray}, "reason": "typo"})
            )
        self.rng.shuffle(self.late)
        for entry in self.late:
            entry()


@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.long)])
def test_each_planted_loss_shows_under_its_own_heading(casino, seed):
    rng, markers, shifts = Random(seed), {}, []
    for role in ("pit", "cage", "security", "dealer"):
        getattr(casino, role).checked = False
    for code, preset in (("HOUSE", "shoe"), ("BANKED", "player_banker")):
        table, tray = casino.table(code, preset, {"continuous_shuffle": True}, opened=False), 50_000
        for _ in range(8):
            shifts.append(SimulatedShift(table, rng, tray, markers, banked=code == "BANKED"))
            shifts[-1].run()
            tray = shifts[-1].tray

    result = table.reconcile()
    reported = {each["id"]: each for each in result["shifts"]}
    for shift in shifts:
        figures = reported[shift.shift["id"]]
        win, variance = (
            {name: value and Decimal(value) for name, value in figures[part].items()}
            for part in ("win", "variance")
        )
        tray = None if shift.partial else -shift.missing
        assert variance == {"payouts": shift.mispaid, "tray": tray, "drop": -shift.short}
        assert (win["due"], win["unrecorded"]) == (shift.due, shift.unrecorded)
        assert win["counted"] == shift.due + shift.unrecorded + shift.mispaid - shift.missing - shift.short
        found = {each["code"] for each in result["findings"] if each["shift"] == figures["id"]} - {"voided"}
        assert ("tray_variance" in found, "drop_variance" in found) == (shift.missing > 25, shift.short > 25)
        assert shift.faulty or not found
    assert all(
        any(getattr(each, loss) for each in shifts) for loss in ("mispaid", "missing", "short", "unrecorded")
    )
    parts = [result["win"]["due"], result["win"]["unrecorded"], *result["variance"].values()]
    assert (sum(map(Decimal, parts)), result["discrepancies"]) == (Decimal(result["win"]["counted"]), [])
    assert casino.auditor.get("/ledger/trial-balance")["balanced"]
