"""The real web server and its counts of requests, whether Python forks its workers or starts them afresh."""

import os
import signal
from pathlib import Path

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from casino.local.postgres.cluster import Cluster
from casino.operations import metrics_folder
from tests.processes import arguments, child, family, parents
from tests.stack import Stack, wait_until

pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(not Path("/proc/self/stat").exists(), reason="finds processes in /proc"),
]

TOKEN = "0123456789abcdef" * 2
SETTINGS = {"PITBOOK_METRICS_TOKEN": TOKEN, "PITBOOK_TASK_WORKERS": "1"}


def starting_by(method, folder):
    """Variables that give every Python this default. On Linux it is fork before 3.14, and forkserver since."""
    choice = f"import multiprocessing\nmultiprocessing.set_start_method({method!r})\n"
    (folder / "sitecustomize.py").write_text(choice)
    return {"PYTHONPATH": str(folder)}


@pytest.fixture(scope="module", params=["fork", "forkserver"])
def server(request, tmp_path_factory, with_database):
    folder = tmp_path_factory.mktemp(request.param)
    with Stack(
        with_database(folder / "home"), env=SETTINGS | starting_by(request.param, folder)
    ).start() as stack:
        stack.forks = request.param == "fork"
        stack.metrics = metrics_folder.path("127.0.0.1", stack.port)
        yield stack


def get(server, path, **headers):
    """On a new connection, which either worker may take."""
    return httpx.get(server.url + path, headers=headers, trust_env=False, verify=False)


def counts(server):
    text = get(server, "/metrics", Authorization=f"Bearer {TOKEN}").text
    return {
        (sample.labels["surface"], sample.labels["status"]): sample.value
        for metric in text_string_to_metric_families(text)
        for sample in metric.samples
        if sample.name == "pitbook_request_duration_seconds_count"
    }


def be_refused(server, times):
    for _ in range(times):
        assert get(server, "/api/v1/tables").status_code == 401


def workers(server):
    """Once there are two. Each names its file after its process id."""

    def both():
        counting = {int(file.stem.rpartition("_")[2]) for file in server.metrics.glob("*.db")}
        alive = counting & family(child(server, "web"))
        return alive if len(alive) == 2 else None

    return wait_until(both)


def test_workers_are_started_in_the_way_that_python_chooses(server):
    for pid in workers(server):
        assert (b"--multiprocessing-fork" not in arguments(pid)) == server.forks
    assert server.stderr == ""


def test_requests_are_added_up_over_workers_and_outlast_them(server):
    first = workers(server)
    before = counts(server)["api", "4xx"]
    be_refused(server, 20)
    assert counts(server)["api", "4xx"] == before + 20
    for pid in first:
        os.kill(pid, signal.SIGKILL)
        wait_until(lambda: pid not in parents())  # noqa: B023
        workers(server)
    wait_until(server.is_healthy)
    be_refused(server, 20)
    assert counts(server)["api", "4xx"] == before + 40


def test_a_server_that_was_killed_starts_from_zero_and_one_that_stops_leaves_no_file(server):
    be_refused(server, 1)
    doomed = family(child(server, "web"))
    os.kill(child(server, "web"), signal.SIGKILL)
    wait_until(lambda: not doomed & parents().keys())
    wait_until(server.is_healthy)
    assert counts(server) == {
        (surface, status): 0 for surface in ("api", "console") for status in ("2xx", "3xx", "4xx", "5xx")
    }
    assert server.stop() == 0
    assert not server.metrics.exists()


def test_serve_needs_no_fork_either(tmp_path):
    cluster = Cluster(tmp_path / "database", durable=False)
    url = f"postgresql://pitbook@/pitbook?host={cluster.sockets}"
    env = SETTINGS | {"DATABASE_URL": url} | starting_by("forkserver", tmp_path)
    with cluster.running(), Stack(tmp_path / "home", env=env) as server:
        server.process = server.spawn("serve", "web", f"--port={server.port}")
        wait_until(lambda: server.process.poll() is not None or server.is_healthy())
        assert get(server, "/sign-in").status_code == 200
        assert counts(server)["console", "2xx"] == 1
        assert server.stop() == 0
    assert not metrics_folder.path("127.0.0.1", server.port).exists()
