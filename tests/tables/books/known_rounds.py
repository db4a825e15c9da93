"""Rounds at one seat whose results are written down here, so that a test knows them without the engine."""

from decimal import Decimal
from typing import NamedTuple

from tests.notation import events


class Script(NamedTuple):
    """A `+` stands where riders may follow. The results are in opening bets: `follower` is that of the seat
    and of a rider that follows it, and `bystander` that of one that does not. A coupon goes by `bystander`."""

    line: str
    follower: float
    bystander: float
    # Both again, under the rules of Free Bet.
    free: tuple[float, float] | None = None
    finding: str | None = None


SCRIPTS = (
    Script("T 9 K 8 stand:1", 1, 1),
    Script("T 9 7 K stand:1", -1, -1),
    Script("T 9 9 K stand:1", 0, 0),
    Script("A 9 K 8", 1.5, 1.5),
    Script("6 9 5 8 double:1+ 9", 2, 1),
    Script("6 9 5 K double:1+ 2", -2, -1, free=(-1, -1)),
    Script("8 7 8 T split:1+ T stand:1 5 stand:1", 0, 1, free=(1, 1)),
    Script("T 6 9 6 stand:1 T", 1, 1, free=(0, 0)),
    Script("T A 9 K insure:1+ peek", 0, -1),
    Script("A 9 K T hit:1! 5 stand:1", -1, -1, finding="rule_breach"),
    Script("T 9 K 8 stand:1 5>1!", 1, 1, finding="extra_card"),
    Script("6 9 5 8 double:1+ stand:1!", -2, -1, free=(-1, -1), finding="missing_card"),
    Script("T 9 K stand:1! 8", 1, 1, finding="dealt_out_of_order"),
)


class KnownRound:
    """`due` and `paid` are by the keys of a `paid` map, and `coupon` is what went into the box."""

    def __init__(self, rng, game, *, faulty):
        self.rng, self.banked = rng, game == "player_banker"
        script = rng.choice([each for each in SCRIPTS if faulty or not each.finding])
        follower, bystander = map(Decimal, (game == "free_bet" and script.free) or script[1:3])
        riders = [
            {"kind": rng.choice(["back", "tip"]), "amount": self._stake()} for _ in range(rng.randrange(3))
        ]
        followers = [number for number, _ in enumerate(riders, 1) if rng.random() < 0.5]
        self.line = script.line.replace("+", "+" + "".join(map(str, followers)))
        coupon = rng.choice([0, 0, 5, 25]) if faulty or not self.banked else 0
        self.coupon = coupon if bystander else 0
        self.bet = {"seat": 1, "amount": self._stake(), "coupon": coupon or None, "riders": riders}
        self.due = {"1": Decimal(self.bet["amount"]) * follower + coupon * max(bystander, 0)}
        for number, rider in enumerate(riders, 1):
            self.due[f"1/{number}"] = Decimal(rider["amount"]) * (
                follower if number in followers else bystander
            )
        self.findings = {script.finding} - {None}
        self.banker = self._bank() if self.banked else None
        self.by_rules, self.paid, self.mends = dict(self.due), dict(self.due), []
        if faulty:
            self._go_wrong(rng.choice(list(self.due)))

    def _stake(self):
        """In even cents, so that no payout is rounded."""
        return str(Decimal(self.rng.randrange(5_00, 200_00, 2)) / 100)

    def _bank(self):
        self.bet["fee"] = 1
        left = stake = self.rng.choice([100, 2000])
        for key, due in self.due.items():
            self.due[key] = max(-left, min(due, left))
            left -= abs(self.due[key])
        if self.bet["coupon"]:
            self.findings.add("rule_breach")
        return {"player": f"P-{self.rng.random()}", "seat": 7, "fee": 2, "stake": stake}

    def _go_wrong(self, key):
        match self.rng.choice(["mispay", "mispay", "ruling", "typo", None]):
            case "mispay":
                self.paid[key] += self.rng.choice([Decimal("-0.01"), -5, 40])
                self.findings.add("overpaid" if self.paid[key] > self.due[key] else "underpaid")
            case "ruling":
                self.due[key] = self.paid[key] = self.due[key] + Decimal("12.34")
                self.mends += [f"ruling:{key}={self.due[key]}"]
                self.findings.add("ruling")
            case "typo":
                self.mends += [f"payout:{key}=999", f"payout:{key}={self.paid[key]}"]

    @property
    def form(self):
        settle = {"type": "settle", "paid": {key: str(paid) for key, paid in self.paid.items()}}
        return {"bets": [self.bet], "banker": self.banker, "events": [*events(self.line), settle]}

    @property
    def gained(self):
        """What the tray was due. Under a player's bank it gets only the fees."""
        return 3 if self.banked else -sum(self.due.values())

    @property
    def mispaid(self):
        return 0 if self.banked else sum(self.due.values()) - sum(self.paid.values())

    @property
    def ruled(self):
        return 0 if self.banked else sum(self.by_rules.values()) - sum(self.due.values())
