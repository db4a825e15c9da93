"""Real processes are killed and starved under load. The tests share one `up`, and each leaves it whole."""

import errno
import os
import resource
import shutil
import signal
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random

import httpx
import psycopg
import pytest

from casino.audit.reports.running import MAX_ATTEMPTS
from tests.load import Floor, Load
from tests.notation import WIN, round_of
from tests.processes import child, family, keeper_of, parents, postmaster
from tests.receiver import Receiver
from tests.stack import Stack, free_port, wait_until

pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(not Path("/proc/self/stat").exists(), reason="finds processes in /proc"),
]

MIB = 1024 * 1024
REDIS = shutil.which("redis-server") or shutil.which("valkey-server")
SMALL = {"PITBOOK_TASK_WORKERS": "1", "PITBOOK_WEB_WORKERS": "1"}


@pytest.fixture(scope="module")
def disk(tmp_path_factory):
    """A small file system of its own, where mounting is allowed."""
    folder = tmp_path_factory.mktemp("disk")
    mount = ["mount", "-t", "tmpfs", "-o", "size=200m,mode=700", "tmpfs", folder]
    mounted = shutil.which("mount") and not subprocess.run(mount, capture_output=True).returncode
    yield folder
    if mounted:
        subprocess.run(["umount", "--lazy", folder], check=True)


@pytest.fixture(scope="module")
def shared_floor(disk, with_database):
    with Stack(with_database(disk / "home"), env=SMALL).start() as stack:
        yield Floor(stack), stack


@pytest.fixture
def floor(shared_floor):
    floor, stack = shared_floor
    floor.stack = stack if stack.process.poll() is None else stack.start()
    return floor


def kill(pids):
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)
    wait_until(lambda: not pids & parents().keys())


def test_killing_the_web_server_loses_no_answered_round_and_doubles_none(floor):
    with Load(floor) as load:
        load.goes_on()
        kill(family(child(floor.stack, "web")))
        load.goes_on()
    assert load.outcomes["lost"]
    floor.assert_books_hold_each_answered_round_once()


@pytest.mark.parametrize(("deaths", "status"), [(1, "done"), (MAX_ATTEMPTS, "failed")])
def test_a_report_whose_worker_is_killed_finishes_or_says_that_it_failed(floor, deaths, status):
    begun = (
        "SELECT id FROM audit_reportpart WHERE report_id = %s AND attempts > 0 AND result IS NULL ORDER BY id"
    )
    with Load(floor) as load, floor.stack.connect() as database, floor.stack.connect() as holder:
        load.goes_on()
        with holder.transaction():
            holder.execute("LOCK tables_signature")  # stops the worker in the middle of a part
            worker = family(child(floor.stack, "worker"))
            report = floor.ask_for_report()
            [part] = wait_until(lambda: database.execute(begun, [report]).fetchone())
            kill(worker)
            database.execute("UPDATE audit_reportpart SET attempts = %s WHERE id = %s", [deaths, part])
        load.goes_on()

    ended = floor.finished(report)
    assert ended["status"] == status
    assert ended["result"]["discrepancies"] == [] if status == "done" else "worker stopped" in ended["error"]
    floor.assert_books_hold_each_answered_round_once()


def test_with_the_worker_killed_at_random_a_follower_sees_each_event_once_and_a_receiver_gets_all(floor):
    rng, followed, pages = Random(1), [], [floor.auditor.get("/activity?order=newest&limit=1")]
    before = set().union(*floor.answered.values())

    def follow():
        pages.append(floor.auditor.get(f"/activity?type=round.closed&limit=5&cursor={pages[-1]['cursor']}"))
        followed.extend(pages[-1]["results"])
        return pages[-1]["next"] is None

    with Receiver(lambda event: 500 if rng.random() < 0.2 else 200) as receiver:
        receiver.subscribe(floor.admin, "round.closed")
        with Load(floor, pause=0.15) as load:
            for whole in (False, True):
                goal = len(receiver.posts) + rng.randint(1, 10)
                wait_until(lambda goal=goal: follow() and len(receiver.posts) >= goal)
                main = child(floor.stack, "worker")
                kill(family(main) if whole else family(main) - {main})
                load.goes_on()
        wait_until(follow)
        receiver.answer = lambda event: 200
        wait_until(lambda: len({each["id"] for each in receiver.events()}) >= len(followed))
        floor.admin.http.patch(receiver.path, json={"active": False})
    assert sorted(each["data"]["id"] for each in followed) == sorted(
        set().union(*floor.answered.values()) - before
    )
    assert {each["id"]: each for each in receiver.events()} == {each["id"]: each for each in followed}
    assert receiver.events(500)
    floor.assert_books_hold_each_answered_round_once()


def test_with_the_database_killed_clients_are_told_to_retry_and_nothing_is_lost(floor):
    stack = floor.stack
    keeper = keeper_of(stack)
    with Load(floor) as load:
        load.goes_on()
        os.kill(keeper, signal.SIGSTOP)  # or the outage would be over before it could be looked at
        try:
            kill(family(postmaster(stack)))
            wait_until(lambda: load.outcomes[503, "1"] > 2)
            answers = [
                floor.auditor.http.get("/rounds"),
                httpx.get(f"{stack.url}/healthz", trust_env=False),
                httpx.get(stack.url, headers={"Cookie": f"pitbook_session={'a' * 32}"}, trust_env=False),
            ]
        finally:
            os.kill(keeper, signal.SIGCONT)
        load.goes_on()
    assert [(each.status_code, each.headers.get("Retry-After")) for each in answers] == [(503, "1")] * 3
    floor.assert_books_hold_each_answered_round_once()


@contextmanager
def filled(disk):
    ballast = disk / "ballast"
    try:
        with ballast.open("wb", buffering=0) as file, pytest.raises(OSError, match=os.strerror(errno.ENOSPC)):
            file.writelines(bytes(MIB) for _ in range(201))
        yield
    finally:
        ballast.unlink()


@pytest.mark.parametrize("first_to_grow", ["a table", "the write-ahead log"])
def test_a_full_disk_refuses_writes_whole_and_play_resumes_once_there_is_room(floor, disk, first_to_grow):
    if not disk.is_mount():
        pytest.skip("mounting a tmpfs is not allowed here")
    stack = floor.stack
    with Load(floor) as load:
        load.goes_on()
        with filled(disk):
            if first_to_grow == "the write-ahead log":  # PostgreSQL then stops, and cannot start again
                with stack.connect() as database, pytest.raises(psycopg.OperationalError):
                    database.execute("SELECT pg_logical_emit_message(true, '', repeat('x', 64000000))")
            wait_until(lambda: load.outcomes[503, "1"] > 10)
            refused = stack.command("backup", disk / "backup.zip", check=False)
        load.goes_on()
    assert (refused.returncode, len(refused.stderr.splitlines())) == (2, 1), refused.stderr
    assert [each.name for each in disk.iterdir()] == ["home"]
    floor.assert_books_hold_each_answered_round_once()


@contextmanager
def memory_capped(pids, *, spare):
    before = {pid: resource.prlimit(pid, resource.RLIMIT_DATA) for pid in pids}
    for pid, (_, hard) in before.items():
        used = int(Path(f"/proc/{pid}/status").read_text().partition("VmData:")[2].split()[0]) * 1024
        resource.prlimit(pid, resource.RLIMIT_DATA, (used + spare, hard))
    try:
        yield
    finally:
        for pid, limits in before.items():
            with suppress(ProcessLookupError):
                resource.prlimit(pid, resource.RLIMIT_DATA, limits)


def crammed(name, item):
    """As many items as a body has room for."""
    return {"content": f'{{"{name}":[{",".join([item] * (4 * MIB // (len(item) + 1) - 20))}]}}'}


ROUNDS, BATCH = "/tables/LOAD1/rounds", "/tables/LOAD1/rounds/batch"
PAST_A_LIMIT = {
    "a byte too many": (ROUNDS, 413, lambda: {"content": b" " * (4 * MIB + 1)}),
    "a body of 60 MiB": (ROUNDS, 413, lambda: {"content": bytes(60 * MIB)}),
    "60 MiB in chunks": (ROUNDS, 413, lambda: {"content": (bytes(MIB) for _ in range(60))}),
    "501 events": (ROUNDS, 400, lambda: {"json": round_of("burn:2S " * 501)}),
    "4 MiB of events": (ROUNDS, 400, lambda: crammed("events", '{"type":"undo"}')),
    "1,001 rounds": (BATCH, 400, lambda: {"json": {"rounds": [round_of(WIN)] * 1001}}),
    "4 MiB of rounds": (BATCH, 400, lambda: crammed("rounds", "{}")),
    "300,000 rounds": (BATCH, 400, lambda: {"json": {"rounds": [{}] * 300_000}}),
    "4 MiB of numbers": (BATCH, 400, lambda: crammed("rounds", "1.0")),
    "4 MiB of brackets": (ROUNDS, 400, lambda: {"content": b"[" * (4 * MIB)}),
    "a cent too much": (ROUNDS, 400, lambda: {"json": round_of(WIN, "1000000000.01")}),
    "a vast exponent": (ROUNDS, 400, lambda: {"content": '{"bets":[{"seat":1,"amount":1e999999999}]}'}),
    "a million digits": (ROUNDS, 400, lambda: {"json": round_of(WIN, "9" * MIB)}),
    "a long note": (
        ROUNDS,
        400,
        lambda: {"json": round_of("", events=[{"type": "void", "reason": "x" * 2001}])},
    ),
}


@pytest.mark.parametrize("case", PAST_A_LIMIT)
def test_input_past_a_limit_is_refused_under_a_memory_cap(floor, case):
    path, status, body = PAST_A_LIMIT[case]
    web = family(child(floor.stack, "web"))
    with memory_capped(web, spare=128 * MIB):
        answer = floor.pit.http.post(path, headers={"Idempotency-Key": case}, timeout=10, **body())
    assert (answer.status_code, answer.json()["code"]) == (
        status,
        "invalid" if status == 400 else "too_large",
    )
    assert web <= parents().keys()


def test_a_page_too_long_and_a_run_of_bad_keys_are_refused_under_a_memory_cap(floor):
    with memory_capped(family(child(floor.stack, "web")), spare=128 * MIB):
        assert floor.auditor.http.get("/rounds?limit=1001").status_code == 400
        guesses = [floor.pit.http.get("/rounds", headers={"Authorization": "Bearer no"}) for _ in range(45)]
    assert {each.status_code for each in guesses} == {401, 429}


@contextmanager
def redis(port, folder):
    options = ["--bind", "127.0.0.1", "--port", str(port), "--save", "", "--dir", folder]
    with subprocess.Popen([REDIS, *options], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert any("Ready to accept" in line for line in server.stdout)
            yield
        finally:
            server.kill()


def test_recording_goes_on_without_the_broker_and_reports_wait_for_it(floor, tmp_path):
    if not REDIS and not os.environ.get("CI"):
        pytest.skip("redis-server is not installed")
    usual, port = floor.stack, free_port()
    usual.stop()
    env = {**SMALL, "CELERY_BROKER_URL": f"redis://127.0.0.1:{port}/0"}
    with Stack(usual.home, port=usual.port, env=env) as floor.stack:
        with redis(port, tmp_path):
            floor.stack.start()
            floor.assert_books_hold_each_answered_round_once()
        with Load(floor) as load:
            load.goes_on()
            report = floor.ask_for_report()
            load.goes_on()
        assert list(load.outcomes) == [(201, None)]
        assert floor.auditor.get(f"/reports/{report}")["status"] == "queued"
        with redis(port, tmp_path):
            assert floor.finished(report)["status"] == "done"
            floor.assert_books_hold_each_answered_round_once()
