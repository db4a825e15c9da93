"""Many seeded shifts. The test keeps the real tray, drop box and coupons itself, and plants the losses."""

from datetime import date
from decimal import Decimal
from random import Random

import pytest

from tests.auditing import Auditor
from tests.casino.audit.reports.month_end import assert_month_end_agrees
from tests.notation import codes
from tests.tables.books.known_rounds import KnownRound

GAMES = {"HOUSE": "shoe", "FREE": "free_bet", "BANKED": "player_banker"}


def chips(amount):
    dollars, cents = divmod(int(amount * 100), 100)
    return {"1": dollars, "0.01": cents}


class SimulatedShift:
    def __init__(self, table, rng, tray, markers, game):
        self.table, self.casino, self.rng, self.markers, self.game = table, table.casino, rng, markers, game
        self.tray, self.box, self.coupons, self.unrecorded, self.rounds = tray, 0, 0, 0, []
        self.partial, self.faulty = rng.random() < 0.25, rng.random() < 0.6
        self.shift = table.open(chips(tray), coverage="partial" if self.partial else "full")
        # What is entered only after the closer, or after the count.
        self.late = []

    def sometime(self, entry):
        if self.rng.random() < 0.3:
            self.late.append(lambda: entry({"shift": self.shift["id"]}))
        else:
            entry({})

    def play(self):
        round_ = KnownRound(self.rng, self.game, faulty=self.faulty)
        if self.rng.random() < 0.15:
            voided = self.enter(round_)
            self.sometime(lambda _: self.table.send(voided, "void"))
            return
        self.tray += round_.gained + round_.mispaid
        self.coupons += round_.coupon
        if self.partial and self.rng.random() < 0.5:
            self.unrecorded += round_.gained + round_.mispaid
            return
        self.rounds.append(round_)
        if self.rng.random() < 0.15:
            misread = self.enter(KnownRound(self.rng, self.game, faulty=False))
            self.sometime(lambda late: self.enter(round_, replaces=misread["id"], **late))
        elif self.rng.random() < 0.5:
            entered = self.enter(round_, mended=False)
            self.sometime(lambda _: self.mend(round_, entered))
        else:
            self.sometime(lambda late: self.enter(round_, **late))

    def enter(self, round_, mended=True, **more):
        entered = self.casino.pit.post(f"{self.table.path}/rounds", round_.form | more)
        return self.mend(round_, entered) if mended else entered

    def mend(self, round_, entered):
        for script in round_.mends:
            entered = self.table.send(entered, script)
        [seat] = entered["seats"]
        wagers = [seat, *seat.get("riders", ())]
        assert [Decimal(each["due"]) for each in wagers] == list(round_.due.values()), round_.form
        assert set(codes(entered)) - {"late_entry"} == round_.findings, round_.form
        return entered

    def total(self, name):
        """Of the rounds that stand in the books."""
        return sum(getattr(each, name) for each in self.rounds)

    def count(self):
        form = {"cash": self.box - self.short, "coupons": self.coupons - self.pocketed}
        for counter in self.casino.counters:
            counter.post(f"/shifts/{self.shift['id']}/counts", form)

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
        self.pocketed = min(self.coupons, self.rng.choice([0, 5])) if self.faulty else 0
        self.tray -= self.missing
        mistyped, path = self.rng.random() < 0.3, f"/shifts/{self.shift['id']}"
        self.casino.pit.post(f"{path}/close", {"chips": chips(self.tray + 900 * mistyped)})
        self.late.append(self.count)
        if mistyped:
            self.late.append(
                lambda: self.casino.pit.post(f"{path}/closer", {"chips": chips(self.tray), "reason": "typo"})
            )
        self.rng.shuffle(self.late)
        for entry in self.late:
            entry()


@pytest.mark.long
@pytest.mark.parametrize("seed", [1, 2])
def test_each_planted_loss_shows_under_its_own_heading(casino, seed, tmp_path):
    rng, markers, shifts = Random(seed), {}, []
    for role in ("pit", "cage", "security", "dealer"):
        getattr(casino, role).checked = False
    for code, game in GAMES.items():
        table = casino.table(code, game, {"continuous_shuffle": True, "insurance": True}, opened=False)
        tray = 50_000
        for _ in range(6):
            shifts.append(SimulatedShift(table, rng, tray, markers, game))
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
        due, mispaid, tray = shift.total("gained"), shift.total("mispaid"), -shift.missing
        assert variance == {"payouts": mispaid, "tray": None if shift.partial else tray, "drop": -shift.short}
        assert (win["due"], win["rulings"], win["unrecorded"]) == (
            due,
            shift.total("ruled"),
            shift.unrecorded,
        )
        assert win["counted"] == due + shift.unrecorded + mispaid + tray - shift.short
        assert Decimal(figures["coupons"]) == shift.total("coupon")
        assert figures["coupon_variance"] == (None if shift.partial else f"{-shift.pocketed}.00")
        found = {each["code"] for each in result["findings"] if each["shift"] == figures["id"]} - {"voided"}
        assert ("tray_variance" in found, "drop_variance" in found) == (shift.missing > 25, shift.short > 25)
        assert ("coupon_variance" in found) == (shift.pocketed > 0 and not shift.partial)
        assert shift.faulty or not found
    for loss in ("missing", "short", "unrecorded", "pocketed"):
        assert any(getattr(each, loss) for each in shifts)
    parts = [result["win"]["due"], result["win"]["unrecorded"], *result["variance"].values()]
    assert (sum(map(Decimal, parts)), result["discrepancies"]) == (Decimal(result["win"]["counted"]), [])
    assert casino.auditor.get("/ledger/trial-balance")["balanced"]

    day = date.fromisoformat(table.shift["gaming_day"])
    posted = assert_month_end_agrees(casino, day, day)
    assert -posted["win"] == Decimal(result["win"]["counted"])
    assert -posted["chips_over_short"] == sum(each.missing for each in shifts)
    assert posted["markers"] == sum(markers.values())
    assert posted["over_short"] == posted["uncounted_drop"] == 0

    # A player's bank is no part of the win, so only its account shows that riders count against it.
    banked = [round_ for shift in shifts for round_ in shift.rounds if round_.banked]
    assert Decimal(casino.balance("banker:BANKED")) == -sum(sum(each.paid.values()) + 2 for each in banked)
    of_riders = {each["code"] for each in casino.auditor.all("/findings") if each["rider"]}
    assert of_riders == {"overpaid", "underpaid", "ruling"}
    auditor = Auditor(tmp_path)
    for code in GAMES:
        auditor.export(code)
        status, said = auditor.verify()
        assert status == 0, said
