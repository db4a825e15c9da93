"""Talking to a real `up` over HTTP."""

import os
from pathlib import Path

import httpx
import pytest

from tests.stack import wait_until


def shared_case(name):
    """A file of outside cases, from the folder that PITBOOK_CASES names."""
    if not os.environ.get("PITBOOK_CASES"):
        pytest.skip("PITBOOK_CASES names no folder of cases")
    return Path(os.environ["PITBOOK_CASES"], name)


class Remote:
    def __init__(self, url, key):
        self.key = key
        headers = {"Authorization": f"Bearer {key}"}
        self.http = httpx.Client(
            base_url=f"{url}/api/v1", headers=headers, trust_env=False, verify=False, timeout=60
        )

    def _ok(self, response):
        assert response.is_success, response.text
        return response.json()

    def get(self, path):
        return self._ok(self.http.get(path))

    def post(self, path, body=None, **options):
        return self._ok(self.http.post(path, json=body, **options))

    def report(self, **form):
        path = f"/reports/{self.post('/reports', form)['id']}"
        wait_until(lambda: self.get(path)["finished_at"])
        report = self.get(path)
        assert report["status"] == "done", report
        return report


def staff_of(stack, prefix, *roles):
    """A client for each role, with one `createkey` between them."""
    admin = Remote(stack.url, stack.command("createkey", f"{prefix}-admin", "--role", "admin").stdout.strip())
    clients = [admin]
    for role in roles:
        account = admin.post("/accounts", {"name": f"{prefix}-{role}-{len(clients)}", "role": role})
        clients.append(Remote(stack.url, admin.post("/keys", {"account": account["name"]})["key"]))
    return clients
