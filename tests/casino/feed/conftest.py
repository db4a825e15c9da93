import subprocess
from functools import cache
from itertools import count

import pytest

from tables.blackjack.rules import Rules
from tables.values import codec
from tests.casino.feed.shoe import Shoe
from tests.remote import staff_of

NUMBERS = count(1)


class Table:
    """A table of its own at a real server, and `feed` aimed at it."""

    def __init__(self, stack, staff, folder):
        self.stack, self.code, self.spool = stack, f"FEED{next(NUMBERS)}", folder / "spool"
        self.admin, self.pit, self.device, self.auditor = staff
        self.admin.post("/tables", {"code": self.code, "ruleset": "feed", "min_bet": "5", "max_bet": "500"})
        self.pit.post(f"/tables/{self.code}/shifts", {"chips": {"100": 1000}})
        self.started = []

    def post(self, route, body=None):
        return self.pit.post(f"/tables/{self.code}/{route}", body or {})

    def change(self, **settings):
        self.admin.http.patch(f"/tables/{self.code}", json=settings).raise_for_status()

    def rules(self):
        return codec.decode(codec.encode(self.auditor.get("/rulesets/feed")["rules"]), Rules)

    def start(self, *options, stderr=subprocess.PIPE):
        aim = ("--url", self.stack.url, "--table", self.code, f"--key={self.device.key}")
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": stderr}
        self.started.append(self.stack.spawn("feed", *aim, "--spool", self.spool, *options, **pipes))
        return self.started[-1]

    def feed(self, text, *options):
        """The exit status and standard error of a whole run."""
        process = self.start(*options)
        errors = process.communicate(text, timeout=60)[1]
        return process.returncode, errors

    def listed(self, what):
        found, path = [], f"/{what}?table={self.code}&order=oldest&limit=1000"
        while path:
            page = self.auditor.get(path)
            found, path = found + page["results"], page["next"]
        return found

    def reconcile(self):
        day = self.listed("shifts")[0]["gaming_day"]
        return self.auditor.report(kind="reconciliation", from_day=day, to_day=day, table=self.code)["result"]

    def draws(self, *fields):
        return [tuple(draw[field] for field in fields) for draw in self.listed("draws")]


@pytest.fixture(scope="module")
def server(stack):
    return stack


@cache  # several modules share a server
def staff_at(server):
    staff = staff_of(server, "feed", "pit", "device", "auditor")
    staff[0].post("/rulesets", {"code": "feed", "preset": "shoe"})
    return staff


@pytest.fixture
def table(server, tmp_path):
    table = Table(server, staff_at(server), tmp_path)
    yield table
    for process in table.started:
        process.kill()
        process.wait()


@pytest.fixture
def shoe(tmp_path):
    shoe = Shoe(tmp_path / "ttyUSB0")
    yield shoe
    shoe.unplug()
