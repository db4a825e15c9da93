"""A house behind a real web server, with what it takes to stall it."""

import re
from contextlib import contextmanager
from itertools import count

import httpx

from tests.notation import WIN, round_of
from tests.remote import staff_of

CLIENT_SECONDS = 4


class Served:
    def __init__(self, stack):
        self.stack, self._numbers = stack, count(1)
        self.admin, self.pit, self.auditor = staff_of(stack, "served", "pit", "auditor")
        self.admin.post("/rulesets", {"code": "served", "rules": {"continuous_shuffle": True}})
        self.other, _ = self.open_table()

    def open_table(self):
        """Its code and its shift."""
        code = f"T{next(self._numbers)}"
        self.admin.post("/tables", {"code": code, "ruleset": "served"})
        shift = self.pit.post(f"/tables/{code}/shifts", {"chips": {"100": 10000}})
        self.pit.post(f"/tables/{code}/shoes", {})
        return code, shift

    def play_elsewhere(self):
        for _ in range(3):
            assert self.pit.post(f"/tables/{self.other}/rounds", round_of(WIN))["status"] == "settled"

    def account(self, role):
        name = f"{role}-{next(self._numbers)}"
        return name, self.admin.post("/accounts", {"name": name, "role": role})["password"]

    def signed_in(self, role):
        name, password = self.account(role)
        pages = httpx.Client(base_url=self.stack.url, trust_env=False, verify=False, timeout=60)
        form = hidden_fields(pages.get("/sign-in")) | {"name": name, "password": password}
        assert pages.post("/sign-in", data=form).status_code == 302
        return pages

    def one(self, query, *values):
        with self.stack.connect() as database:
            return database.execute(query, values).fetchone()[0]

    @contextmanager
    def holding(self, statement, *values):
        """A transaction that is stuck for as long as the block lasts."""
        with self.stack.connect() as database, database.transaction(force_rollback=True):
            assert database.execute(statement, values).rowcount
            yield


def hidden_fields(page):
    return dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page.text))
