"""`up`, with real processes. A start takes seconds, so tests share one where they can."""

import os
import pwd
import shutil
import signal
import socket
import subprocess
from pathlib import Path

import httpx
import pytest

from casino.local.postgres.cluster import Cluster
from tests.processes import child, everything, family, keeper_of, parents, postmaster
from tests.stack import Stack, wait_until

pytestmark = pytest.mark.skipif(not Path("/proc/self/stat").exists(), reason="finds processes in /proc")

SMALL = {"PITBOOK_TASK_WORKERS": "1", "PITBOOK_WEB_WORKERS": "1", "PITBOOK_WEB_THREADS": "1"}


def assert_worker_runs_a_task(stack, mark):
    code = f"from tests.casino.local.probe import leave_mark; leave_mark.delay({str(mark)!r})"
    assert stack.command("shell", "-c", code).stderr == ""
    assert wait_until(mark.exists)


@pytest.fixture(scope="module")
def shared_floor(tmp_path_factory):
    """In a folder that only its owner may enter, on a path with spaces that is too long for a socket."""
    private = tmp_path_factory.mktemp("private")
    private.chmod(0o700)
    home = private.joinpath(*["the pit's data, é " * 12] * 6, "home")
    env = {**SMALL, "CELERY_CONFIG_MODULE": "tests.casino.local.probe"}
    with Stack(home, env=env).start(own_group=True) as stack:
        stack.private, stack.first_words, stack.first_complaints = private, stack.stdout, stack.stderr
        yield stack


@pytest.fixture
def floor(shared_floor):
    stopped = shared_floor.process.poll() is not None
    return shared_floor.start(own_group=True) if stopped else shared_floor


def test_a_first_start_prints_the_address_and_complains_of_nothing(floor):
    assert floor.url in floor.first_words
    assert floor.first_complaints == ""


def test_the_data_stays_private_and_no_folder_above_it_is_loosened(floor):
    for path in (floor.private, floor.home, *floor.home.iterdir(), Cluster(floor.home).sockets):
        assert path.stat().st_mode & 0o077 == 0, path


def test_the_database_is_durable_and_has_no_network_port(floor):
    with floor.connect() as database:
        names = ("fsync", "synchronous_commit", "data_checksums", "listen_addresses")
        assert [database.execute(f"SHOW {name}").fetchone()[0] for name in names] == ["on", "on", "on", ""]


def test_static_files_are_served_without_being_collected(floor):
    answer = httpx.get(
        f"{floor.url}/static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui.css", trust_env=False
    )
    assert answer.status_code == 200


def test_a_request_for_another_host_is_refused_and_not_logged(floor):
    before = floor.stderr
    assert (
        httpx.get(f"{floor.url}/healthz", headers={"Host": "pit.example"}, trust_env=False).status_code == 400
    )
    assert floor.stderr == before


def test_a_second_up_on_one_data_folder_is_told_where_the_first_is(floor):
    second = floor.command("up", check=False)
    [line] = second.stderr.splitlines()
    assert second.returncode == 2
    assert "already running" in line
    assert floor.url in line
    assert floor.is_healthy()


def test_a_port_that_another_program_holds_gets_one_line_and_starts_nothing(tmp_path):
    # With SO_REUSEPORT, as granian sets it, the kernel would let the two share the port.
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as other:
        port = other.getsockname()[1]
        refused = Stack(tmp_path).command("up", "--port", port, check=False)
    [line] = refused.stderr.splitlines()
    assert f"Port {port} is already in use" in line
    assert not (tmp_path / "postgres").exists()


def test_a_request_after_the_database_hung_up_gets_a_new_connection(floor):
    assert floor.is_healthy()
    with floor.connect() as database:
        ended = database.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
            " WHERE datname = 'pitbook' AND pid <> pg_backend_pid()"
        ).fetchall()
    assert ended
    assert floor.is_healthy()


@pytest.mark.long
@pytest.mark.parametrize("victims", ["children", "database", "keeper"])
def test_whatever_dies_is_started_again_and_the_worker_runs_tasks(floor, tmp_path, victims):
    pids = {
        "children": [child(floor, "web"), child(floor, "worker")],
        "database": [postmaster(floor)],
        "keeper": [keeper_of(floor)],
    }[victims]
    doomed = set().union(*map(family, pids))
    for pid in pids:
        os.kill(pid, signal.SIGKILL)
    wait_until(lambda: not doomed & parents().keys())
    wait_until(floor.is_healthy)
    assert_worker_runs_a_task(floor, tmp_path / "mark")


@pytest.mark.long
@pytest.mark.parametrize("victims", ["its process group", "every process"])
def test_after_kill_9_nothing_is_left_and_the_next_up_finds_the_data(floor, victims):
    key, before = (floor.home / "secret_key").read_text(), everything(floor)
    with floor.connect() as database:
        database.execute(f'CREATE TABLE "{victims}" AS SELECT 21 AS total')
    if victims == "every process":
        subprocess.run(["/bin/sh", "-c", 'kill -9 "$@"', "kill", *map(str, before)], capture_output=True)
    else:
        os.killpg(floor.process.pid, signal.SIGKILL)
    floor.process.wait()
    floor.start(own_group=True)
    assert not before & parents().keys()
    assert (floor.home / "secret_key").read_text() == key
    with floor.connect() as database:
        assert database.execute(f'SELECT total FROM "{victims}"').fetchall() == [(21,)]


@pytest.mark.long
def test_sigterm_stops_everything_but_the_database_of_a_command_still_running(floor):
    code = (
        "from django.db import connection; print(flush=True); input(); "
        "print(connection.cursor().execute('SELECT 21').fetchone())"
    )
    with floor.spawn("shell", "-v0", "-c", code, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as command:
        command.stdout.readline()
        processes, own = everything(floor), family(floor.process.pid)
        assert floor.stop() == 0
        wait_until(lambda: not own & parents().keys(), seconds=30)
        assert command.communicate("\n")[0] == "(21,)\n"
    assert not (floor.home / "postgres" / "postmaster.pid").exists()
    wait_until(lambda: not processes & parents().keys(), seconds=30)


@pytest.mark.long
def test_a_user_who_is_not_root_starts_it_and_ctrl_c_stops_everything(tmp_path):
    run_as = []
    if os.geteuid() == 0:
        nobody = pwd.getpwnam("nobody")
        os.chown(tmp_path, nobody.pw_uid, nobody.pw_gid)
        # It may read past permissions, since Python and the checkout may be under /root, but not write.
        run_as = ["setpriv", f"--reuid={nobody.pw_uid}", f"--regid={nobody.pw_gid}", "--clear-groups"]
        run_as += ["--inh-caps=+dac_read_search", "--ambient-caps=+dac_read_search"]
        if not shutil.which("setpriv") or subprocess.run([*run_as, "true"]).returncode:
            pytest.skip("setpriv cannot drop to another user here")
    with Stack(tmp_path / "a home", env=SMALL, run_as=run_as).start(own_group=True) as stack:
        assert (stack.home / "secret_key").stat().st_uid != 0
        processes = everything(stack)
        os.killpg(stack.process.pid, signal.SIGINT)
        assert stack.process.wait(60) == 0
        assert not (stack.home / "postgres" / "postmaster.pid").exists()
        wait_until(lambda: not processes & parents().keys(), seconds=30)
        assert "Traceback" not in stack.stderr
