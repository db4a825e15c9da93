"""Pitbook as docs/deploy.md sets it up, with each part a process that has a data folder of its own."""

import json
import os
import secrets
import subprocess
from contextlib import ExitStack

import psycopg

from casino.local.postgres import programs
from casino.local.postgres.cluster import Cluster
from tests.remote import Remote
from tests.stack import MANAGE, Stack, free_port, wait_until

HOST = "pit.example.com"
THROUGH_PROXY = {"Host": HOST, "X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.7"}
TOKEN = secrets.token_hex(32)


def production(folder):
    return {
        "PITBOOK_PRODUCTION": "1",
        "PITBOOK_SECRET_KEY": secrets.token_hex(32),
        "DATABASE_URL": f"postgresql:///pitbook?host={folder}",
        "PITBOOK_SIGNER_DIR": str(folder / "signer"),
        "PITBOOK_ALLOWED_HOSTS": HOST,
        "PITBOOK_TRUSTED_PROXIES": "127.0.0.1",
    }


class Deployment(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder, self.parts = folder, {}
        self.env = production(folder) | {
            "PITBOOK_METRICS_TOKEN": TOKEN,
            "PITBOOK_TASK_WORKERS": "1",
            "PITBOOK_WEB_WORKERS": "2",
        }

    def start_database(self):
        cluster = Cluster(self.folder / "postgres", durable=False)
        self.enter_context(cluster.running())
        self.sockets = cluster.sockets
        psql = [programs.find() / "psql", "-qX", "-h", self.sockets, "-U", "pitbook", "-d", "postgres"]
        subprocess.run(
            [*psql, "-c", "DROP DATABASE pitbook", "-f", MANAGE.parent / "deploy/roles.sql"],
            env=os.environ | {"PITBOOK_OWNER_PASSWORD": "owner's", "PITBOOK_APP_PASSWORD": "app's"},
            check=True,
        )
        self.machine("owner", role="pitbook_owner").command("grant", "pitbook_app")  # it migrates first

    def start_broker(self, program):
        port = free_port()
        options = ["--bind", "127.0.0.1", "--port", str(port), "--save", "", "--dir", self.folder]
        self._stop_later(subprocess.Popen([program, *options], stdout=subprocess.DEVNULL))
        self.env["CELERY_BROKER_URL"] = f"redis://127.0.0.1:{port}/0"

    def machine(self, name, *, role="pitbook_app", **env):
        url = f"postgresql://{role}@/pitbook?host={self.sockets}&application_name={name}"
        return Stack(self.folder / name, env=self.env | {"DATABASE_URL": url} | env)

    def serve(self, part, name, **env):
        machine = self.parts[name] = self.machine(name, **env)
        with (self.folder / f"{name}.log").open("w") as log:
            machine.process = machine.spawn("serve", part, f"--port={machine.port}", stdout=log, stderr=log)
        self._stop_later(machine.process)

    def client(self, name, key):
        """Of one web server, as the proxy would reach it."""
        machine = self.parts[name]
        wait_until(lambda: machine.process.poll() is not None or machine.is_healthy())
        assert machine.process.poll() is None, self.output(name)
        remote = Remote(machine.url, key)
        remote.http.headers.update(THROUGH_PROXY)
        self.callback(remote.http.close)
        return remote

    def connect(self, role):
        return psycopg.connect(host=str(self.sockets), user=role, dbname="pitbook", autocommit=True)

    def output(self, name):
        return (self.folder / f"{name}.log").read_text()

    def log(self, name):
        return [json.loads(line) for line in self.output(name).splitlines()]

    def stop_parts(self):
        """Their exit statuses."""
        for machine in self.parts.values():
            machine.process.terminate()
        return {name: machine.process.wait(60) for name, machine in self.parts.items()}

    def _stop_later(self, process):
        self.callback(process.wait, 60)
        self.callback(process.terminate)
