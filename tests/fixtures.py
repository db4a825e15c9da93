"""A house to test in."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import timedelta
from functools import cached_property
from itertools import count
from threading import Barrier

import pytest
from django.db import connection, transaction
from django.utils import timezone

from casino.audit.models import Report, ReportPart
from casino.audit.reports import running
from casino.staff.accounts import NewAccount, add_account
from casino.staff.keys import NewKey, issue_key
from tables.actors import SYSTEM, Role
from tests.client import Api
from tests.notation import events, round_of

OPENER = {"5": 200, "25": 160, "100": 50}
THEN = "2026-01-05T20:00:00Z"


class Casino:
    """Has a client for each role, such as `casino.pit`."""

    def __init__(self):
        self._numbers = count(1)

    def __getattr__(self, role):
        setattr(self, role, self.hire(role))
        return getattr(self, role)

    @cached_property
    def counters(self):
        return self.hire("count"), self.hire("count")

    def hire(self, role, *, badge=None, table=None):
        name = f"{role}-{next(self._numbers)}"
        account = add_account(
            NewAccount(name=name, role=Role(role), badge=badge), by=SYSTEM, with_password=False
        )
        return Api(issue_key(NewKey(account=name, table=table), by=SYSTEM).secret, account.as_actor(table))

    def table(self, code="BJ01", preset="shoe", rules=None, *, opened=True, **opener):
        self.admin.post("/rulesets", {"code": code, "preset": preset, "rules": rules or {}})
        self.admin.post(
            "/tables", {"code": code, "ruleset": code, "seats": 7, "min_bet": "5", "max_bet": "5000"}
        )
        table = OpenTable(self, code)
        if opened:
            table.open(**opener)
        return table

    def balance(self, account):
        return self.auditor.get(f"/ledger/accounts/{account}")["balance"]

    def findings(self, code=None, status="open"):
        """The code and amount of each, oldest first."""
        found = self.auditor.all(f"/findings?status={status}&order=oldest")
        return [(each["code"], each["amount"]) for each in found if code in (None, each["code"])]

    def report(self, kind="reconciliation", **form):
        """The worker's steps, run here. The end-to-end tests run them in a real worker."""
        report = self.auditor.post("/reports", {"kind": kind, **form})
        running.start(report["id"])
        for part in ReportPart.objects.filter(report=report["id"]):
            running.work_on(part.id)
        report = self.auditor.get(f"/reports/{report['id']}")
        assert report["status"] == Report.Status.DONE, report
        return report


class OpenTable:
    def __init__(self, casino, code):
        self.casino, self.code, self.path = casino, code, f"/tables/{code}"

    def open(self, chips=OPENER, **more):
        self.shift = self.casino.pit.post(f"{self.path}/shifts", {"chips": chips, "dealer": "D-114", **more})
        self.new_shoe()
        return self.shift

    def new_shoe(self, **form):
        self.shoe = self.casino.pit.post(f"{self.path}/shoes", form)
        return self.shoe

    def play(self, script, *amounts, **more):
        return self.casino.pit.post(f"{self.path}/rounds", round_of(script, *amounts, **more))

    def send(self, round_, script):
        return self.casino.pit.post(f"/rounds/{round_['id']}/events", {"events": events(script)})

    def close(self, dollars, **more):
        return self.casino.pit.post(f"/shifts/{self.shift['id']}/close", {"chips": {"1": dollars}, **more})

    def buy_in(self, amount, **more):
        return self.casino.pit.post(f"{self.path}/buy-ins", {"amount": amount, **more})

    def slip(self, kind, dollars, *, signers=("cage", "security", "dealer"), **more):
        slip = self.casino.pit.post(f"{self.path}/slips", {"kind": kind, "chips": {"1": dollars}, **more})
        for role in signers:
            slip = getattr(self.casino, role).post(f"/slips/{slip['id']}/signatures", {})
        return slip

    def count(self, cash):
        for counter in self.casino.counters:
            counter.post(f"/shifts/{self.shift['id']}/counts", {"cash": cash})
        return self.figures()

    def sign_off(self, closer, cash):
        self.close(closer), self.count(cash)
        return self.casino.auditor.post("/sign-offs", {"gaming_day": self.shift["gaming_day"]})

    def figures(self):
        return self.casino.auditor.get(f"/shifts/{self.shift['id']}")

    def reconcile(self):
        return self.casino.report(gaming_day=self.shift["gaming_day"])["result"]


@pytest.fixture
def casino(db, settings, tmp_path):
    settings.SIGNER_DIR = tmp_path / "signer"
    return Casino()


@pytest.fixture
def table(casino):
    return casino.table()


@pytest.fixture
def midday(casino):
    """The gaming day is half over, so that it does not end while a test runs. Ask for it before `table`."""
    began = timezone.now() - timedelta(hours=12)
    casino.admin.patch("/house", {"time_zone": "UTC", "day_starts_at": f"{began:%H:00}"})


@pytest.fixture
def past(casino):
    """A table whose gaming day, 2026-01-05, has ended."""
    casino.admin.patch("/house", {"time_zone": "UTC"})
    return casino.table(at=THEN)


@pytest.fixture
def committing_casino(transactional_db, settings, tmp_path):
    """For races: its writes really commit."""
    settings.SIGNER_DIR = tmp_path / "signer"
    return Casino()


def at_once(*jobs):
    """Run each job in a thread with a connection of its own, all from the same instant."""
    barrier = Barrier(len(jobs))

    def run(job):
        try:
            connection.ensure_connection()
            barrier.wait(10)
            return job()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


@contextmanager
def as_superuser():
    """A cursor that the triggers do not see."""
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET LOCAL session_replication_role = replica")
        yield cursor
        cursor.execute("SET LOCAL session_replication_role = DEFAULT")


def read_lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]
