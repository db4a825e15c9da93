"""Seeded requests of every kind that stores a row, many of them mistakes. Those that are refused do no harm."""

from datetime import timedelta

from django.utils import timezone

from tests.casino.audit.reports.month_end import entries_of
from tests.notation import LOSS, WIN, events, round_of

CARDS = [rank + suit for rank in "A23456789TJQK" for suit in "SH"]
PLAYERS = ["P-1", "p -1", "P-2", "P-3", "P-9"]
WHY = {"reason": "mistyped"}
GAMES = {
    "SHOE": ("shoe", {"decks": 1}),
    "BANK": ("player_banker", {}),
    "CSM": ("free_bet", {"continuous_shuffle": True, "side_bets": {"buster": {}}}),
    "READ": ("shoe", {"surrender": "late"}),
}
WHOLE_ROUNDS = [
    WIN,
    LOSS,
    f"{WIN}:1=5",
    f"{LOSS}:1/1=5",
    "6S 9H 5D 8C double:1+1 9S settle:1/1=0",
    "8S 6H 8D 6C split:1+2 TD stand:1 5C stand:1 TH settle",
    "TS 9H KD 8C stand:1 5H>3! settle",
    "6S 9H 5D 8C double:1 stand:1! settle",
]


class RandomFloor:
    def __init__(self, casino, rng):
        self.casino, self.rng = casino, rng
        casino.admin.patch("/house", {"time_zone": "UTC", "slip_signers": ["cage"]})
        for role in ("pit", "cage", "dealer", "auditor", "admin"):
            getattr(casino, role).checked = False
        self.first_day = (timezone.now() - timedelta(days=3)).date()
        self.back = 2
        self.patrons = [casino.pit.post("/patrons", {"name": "Ada", "cards": ["P-2"]})["id"]]
        for code, game in GAMES.items():
            casino.table(code, *game, **self.dated())
        casino.admin.patch("/tables/READ", {"decisions": "inferred", "round_pause": 10})
        self.shoe_time = timezone.now()

    def run(self, steps):
        play = [self.draw] * 5 + [self.event] * 6 + [self.whole_round] * 2 + [self.bet] * 2 + [self.cards]
        paper = [
            self.shoe,
            self.shift,
            self.exchange,
            self.exchange,
            self.mend,
            self.slip,
            self.count,
            self.rundown,
            self.review,
        ]
        people = [self.patron, self.credit, self.rating_slip, self.limits]
        for step in range(steps):
            self.code = self.rng.choice(list(GAMES))
            for _ in range(self.rng.choice([1, 4])):
                self.rng.choice(play + paper + people + [self.late, self.late, self.correct_shift])()
            if step == steps // 2:
                self.end_the_day()

    def post(self, path, body=None, by="pit"):
        client = getattr(self.casino, by) if isinstance(by, str) else by
        response = client.call("POST", path.replace("~", f"/tables/{self.code}"), body or {})
        assert response.status_code < 500
        return response.json() if response.status_code < 300 else None

    def any_of(self, path):
        found = self.casino.auditor.get(path.replace("~", f"table={self.code}"))["results"]
        return self.rng.choice(found) if found else {"id": "0" * 32}

    def dated(self):
        """On the day that is being played, or now and then ahead of the clock."""
        days = 40 if self.rng.random() < 0.1 and not self.back else -self.back
        return {"at": (timezone.now() + timedelta(days=days)).isoformat()} if days else {}

    def seats(self):
        banker = {"banker": {"player": self.rng.choice(["P-9", "P-9", "p-9", "P-8"]), "seat": 7}}
        bet = {"seat": 1, "amount": "10", "player": self.rng.choice(PLAYERS)}
        back = {"kind": "back", "amount": self.rng.choice(["2", "20.05"]), "player": self.rng.choice(PLAYERS)}
        extras = {"riders": [back, {"kind": "tip", "amount": "1"}], "coupon": "5", "side": {"buster": "5"}}
        chances = {"riders": 0.7, "coupon": 0.4, "side": 0.15}
        bet |= {name: value for name, value in extras.items() if self.rng.random() < chances[name]}
        return {"bets": [bet], **(banker if self.code == "BANK" else {})}

    def draw(self):
        for _ in range(3 if self.code == "READ" else 1):
            self.shoe_time += timedelta(seconds=self.rng.choice([1, 1, 1, 10]))
            draw = {"card": self.rng.choice(CARDS), "at": self.shoe_time.isoformat()}
            self.post("~/draws", draw | {"after_gap": self.rng.random() < 0.05})

    def bet(self):
        self.post(
            self.rng.choice(["~/rounds", "~/standing-bets"]) if self.code == "READ" else "~/rounds",
            self.seats(),
        )

    def cards(self):
        self.post("~/rounds", self.seats() | {"cards": self.rng.choices(CARDS, k=self.rng.randint(4, 7))})

    def event(self):
        card = self.rng.choice(CARDS)
        script = self.rng.choice(
            [
                card,
                f"burn:{card}",
                "undo",
                "undo undo",
                "hit:1",
                self.rng.choice(
                    ["hit:1!", "stand:1!", f"{card}>1!", f"{card}>2!", "double:1+2", "split:1+1"]
                ),
                "stand:1",
                "stand:1",
                "settle",
                "shuffle",
                "void",
            ]
        )
        self.post("~/events", {"events": events(script)})

    def whole_round(self):
        self.post("~/rounds", round_of(self.rng.choice(WHOLE_ROUNDS), **self.seats()))

    def late(self):
        round_ = self.any_of("/rounds?~")
        where = {"shift": round_.get("shift")}, {"shoe": round_.get("shoe")}, {"replaces": round_["id"]}
        if self.rng.random() < 0.5:
            mends = [
                events(each)
                for each in ("void", "payout:1=-50", "payout:1=10", "payout:1/1=-50", "ruling:1/2=3")
            ]
            misread = {"type": "correct", "position": 2, "event": {"type": "card", "card": "9D"}, **WHY}
            self.post(f"/rounds/{round_['id']}/events", {"events": self.rng.choice([*mends, [misread]])})
        else:
            script = self.rng.choice([WIN, f"shuffle {LOSS}"])
            self.post("~/rounds", round_of(script, **self.seats(), **self.rng.choice(where)))

    def shoe(self):
        self.post("~/shoes", {"burn": self.rng.sample(CARDS, self.rng.randrange(3))})

    def shift(self):
        self.close(roll=self.rng.random() < 0.7)
        coverage = self.rng.choice(["full", "none"])
        if self.post(
            "~/shifts", {"chips": {"1": 9000}, "dealer": "D-1", "coverage": coverage, **self.dated()}
        ):
            self.shoe()

    def close(self, **more):
        self.post("~/events", {"events": events("void")})
        closer = {"chips": {"1": self.rng.choice([9000, 10000])}, **more, **self.dated()}
        self.post(f"/shifts/{self.any_of('/shifts?~&status=open')['id']}/close", closer)

    def correct_shift(self):
        path, chips = (
            f"/shifts/{self.any_of('/shifts?~')['id']}",
            {"chips": {"1": self.rng.randrange(9000, 9100)}},
        )
        self.post(f"{path}/{self.rng.choice(['opener', 'closer'])}", chips | WHY)
        self.post(f"{path}/signatures", {}, "dealer")
        self.post(f"{path}/dealers", {"dealer": f"D-{self.rng.randrange(9)}", **self.dated()})
        self.casino.pit.call("PATCH", path, {"coverage": self.rng.choice(["full", "partial"])})

    def exchange(self):
        deal = {"amount": self.rng.choice(["100", "300"]), **self.dated()}
        cash = deal | self.rng.choice([{}, {"amount": "6000", "player": self.rng.choice(PLAYERS)}])
        marker, who = f"/markers/{self.any_of('/markers')['id']}", self.rng.choice(["pit", "cage"])
        self.post(
            *self.rng.choice(
                [
                    ("~/buy-ins", deal | {"tender": "marker", "player": "P-2"}),
                    ("~/buy-ins", cash),
                    (f"{marker}/repayments", deal | {"tender": self.rng.choice(["cash", "chips"])}, who),
                    (f"{marker}/repayments", {"tender": "cash", "table": self.code}),
                    (f"{marker}/transfer", self.dated(), "cage"),
                    (f"/cage/{self.rng.choice(['purchases', 'redemptions'])}", cash, "cage"),
                    (f"/cage/{self.rng.choice(['issues', 'withdrawals'])}", {"chips": {"5": 9}}, "cage"),
                    (
                        f"/findings/{self.any_of('/findings?code=underpaid')['id']}/make-good",
                        {"table": self.code},
                    ),
                ]
            )
        )

    def mend(self):
        path = f"/exchanges/{self.any_of('/exchanges')['id']}"
        right = self.rng.choice(
            [{}, {"amount": "200"}, {"player": "P-3"}, {"tender": "cash"}, {"tender": "marker"}]
        )
        for role in ("pit", "cage"):
            self.post(f"{path}/{'correct' if right else 'reverse'}", WHY | right, role)

    def slip(self):
        if slip := self.post("~/slips", {"kind": self.rng.choice(["fill", "credit"]), "chips": {"5": 20}}):
            self.post(f"/slips/{slip['id']}/signatures", self.dated(), "cage")
        for role in self.rng.sample(["pit", "cage", "dealer"], self.rng.randrange(3)):
            void = f"/slips/{self.any_of('/slips?~')['id']}/void"
            self.post(void, WHY, role)
            if self.rng.random() < 0.3:
                self.post(f"{void}/withdraw", self.dated(), role)

    def rundown(self):
        path = f"/shifts/{self.any_of('/shifts?~')['id']}/rundowns"
        taken = self.post(path, {"chips": {"100": self.rng.randrange(90, 110)}, **self.dated()})
        if taken and self.rng.random() < 0.3:
            self.post(f"/rundowns/{taken['id']}/void", WHY)

    def patron(self):
        path, cards = (
            f"/patrons/{self.rng.choice(self.patrons)}",
            self.rng.sample(PLAYERS, self.rng.randrange(3)),
        )
        if added := self.post("/patrons", {"name": "Ben", "cards": cards[:1], "id_on_file": not cards}):
            self.patrons.append(added["id"])
        bar = {"status": "barred", "reason": "Seen.", "until": str(self.first_day + timedelta(days=2))}
        change = self.rng.choice([{"cards": cards}, bar, {"status": "self_excluded"}, {"status": "active"}])
        assert self.casino.pit.call("PATCH", path, change).status_code < 500
        other = self.rng.choice(self.patrons)
        if self.rng.random() < 0.3:
            self.post(f"{path}/erase")
        elif self.post(f"{path}/merge", {"from": other}):
            self.patrons.remove(other)

    def credit(self):
        if self.rng.random() < 0.4:
            limit = {"limit": self.rng.choice([None, "200", "900", "900"])}
            self.post(f"/patrons/{self.rng.choice(self.patrons)}/credit", limit, "cage")
            self.casino.admin.patch("/house", {"enforce_credit": self.rng.random() < 0.5})
        self.post("~/buy-ins", {"amount": "300", "tender": "marker", "player": "P-2", **self.dated()})
        marker = f"/markers/{self.any_of('/markers')['id']}"
        self.post(f"{marker}/transfer", self.dated(), "cage")
        self.post(f"{marker}/repayments", {"tender": "check", "amount": "50", **self.dated()}, "cage")
        steps = [("", "cage"), ("", "pit"), (self.rng.choice(["/withdraw", "/reverse"]), "cage")]
        for step, role in steps:
            if self.rng.random() < 0.7:
                self.post(f"{marker}/write-off{step}", WHY, role)

    def rating_slip(self):
        seat, bet = {"seat": self.rng.choice([None, 1, 2])}, {"average_bet": self.rng.choice(["25", "60"])}
        late = {"shift": self.any_of("/shifts?~")["id"]} if self.rng.random() < 0.2 else {}
        sat_down = timezone.now() - timedelta(days=self.back, minutes=self.rng.randrange(90))
        who = {"player": self.rng.choice(PLAYERS), "at": sat_down.isoformat()}
        self.post("~/rating-slips", who | seat | bet | late)
        path, move = f"/rating-slips/{self.any_of('/rating-slips')['id']}", {"table": self.code, **seat}
        steps = [("average-bet", bet), ("pause", {}), ("resume", {}), ("move", move), ("close", bet)]
        for step, form in self.rng.sample(steps, 2):
            self.post(f"{path}/{step}", form | self.dated())
        if self.rng.random() < 0.2:
            self.post(f"{path}/void", WHY)

    def limits(self):
        keep, take_off = self.rng.sample(PLAYERS, 2), self.rng.sample(PLAYERS, self.rng.randrange(2))
        limits = {"min_bet": self.rng.choice([5, 15, 25]), "side_max_bet": self.rng.choice([None, 2, 25])}
        self.post("~/limits", limits | {"keep": keep, "take_off": take_off})

    def count(self):
        path = f"/shifts/{self.any_of('/shifts?~')['id']}/counts"
        if self.rng.random() < 0.3:
            self.post(f"{path}/reverse", WHY, "auditor")
        boxes = self.rng.sample([{"cash": 0}, {"cash": 100}, {"cash": 0, "coupons": 5}], 2)
        for counter in self.casino.counters * 2:
            self.post(path, self.rng.choice(boxes), counter)

    def review(self):
        auditor = self.casino.hire(
            "auditor", badge=self.rng.choice(["D-1", "A-1", self.casino.pit.actor.badge])
        )
        self.post(
            f"/findings/{self.any_of('/findings?status=open')['id']}/resolve", {"note": "Seen."}, auditor
        )
        self.casino.admin.patch(f"/tables/{self.code}", {"min_bet": self.rng.randrange(1, 20)})

    def end_the_day(self):
        for self.code in GAMES:
            self.close()
        for box in self.casino.auditor.all("/drops?waiting=true"):
            for counter in self.casino.counters * 2:
                self.post(f"/shifts/{box['shift']}/counts", {"cash": "0", "coupons": "5"}, counter)
        day = self.casino.auditor.all("/shifts")[0]["gaming_day"]
        self.casino.auditor.post("/sign-offs", {"gaming_day": day})
        self.signed_day, self.as_signed = day, entries_of(self.casino, day, day)
        self.back = 0
        for self.code in GAMES:
            self.shift()
