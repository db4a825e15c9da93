"""The shape of a deployment, for real: two database roles, a broker, two web servers and two workers."""

import os
import re
import shutil

import httpx
import psycopg
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.casino.operations.deployment import HOST, THROUGH_PROXY, TOKEN, Deployment
from tests.fixtures import OPENER
from tests.notation import LOSS, WIN, round_of
from tests.stack import wait_until

pytestmark = pytest.mark.long

PARTS = ("web-1", "web-2", "worker-1", "worker-2", "signer-1", "beat-1")


@pytest.fixture(scope="module")
def house(tmp_path_factory):
    broker = shutil.which("valkey-server") or shutil.which("redis-server")
    if not broker:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Install valkey-server or redis-server")
    with Deployment(tmp_path_factory.mktemp("deployment")) as house:
        house.start_broker(broker)
        house.start_database()
        for name in PARTS:
            house.serve(name.partition("-")[0], name)
        key = house.machine("shell").command("createkey", "admin", "--role", "admin").stdout.strip()
        house.admin = house.client("web-1", key)
        house.keys, house.shifts = {}, {}
        for role in ("pit", "auditor"):
            house.admin.post("/accounts", {"name": role, "role": role})
            house.keys[role] = house.admin.post("/keys", {"account": role})["key"]
        house.pits = [house.client(name, house.keys["pit"]) for name in ("web-1", "web-2")]
        house.auditor = house.client("web-2", house.keys["auditor"])
        deal(house)
        yield house
        assert set(house.stop_parts().values()) == {0}


def deal(house):
    """Four shifts, each dealt through both web servers, with one overpaid round."""
    house.admin.post("/rulesets", {"code": "shoe", "preset": "shoe"})
    for code in ("BJ01", "BJ02", "BJ03", "BJ04"):
        house.admin.post("/tables", {"code": code, "ruleset": "shoe", "seats": 7, "min_bet": "5"})
        shift = house.pits[0].post(f"/tables/{code}/shifts", {"dealer": "D1", "chips": OPENER})
        house.shifts[code] = shift["id"]
        house.pits[0].post(f"/tables/{code}/shoes", {})
        for pit, script in zip(house.pits, (WIN, LOSS), strict=True):
            pit.post(f"/tables/{code}/rounds", round_of(script))
    house.pits[0].post("/tables/BJ01/rounds", round_of(f"{WIN}:1=15"))


def get(house, path, name="web-1", **headers):
    return httpx.get(house.parts[name].url + path, headers=headers, trust_env=False)


def figures(house, name):
    text = get(house, "/metrics", name, Authorization=f"Bearer {TOKEN}").text
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
    return {(sample.name, *sample.labels.values()): sample.value for sample in samples}


def test_two_workers_share_a_reconciliation(house):
    waiting = "SELECT application_name FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
    with house.connect("pitbook") as holder, house.connect("pitbook") as watcher, holder.transaction():
        holder.execute("LOCK tables_seatresult")  # so that neither can finish its part and take them all
        report = house.auditor.post("/reports", {"kind": "reconciliation"})
        wait_until(lambda: {("worker-1",), ("worker-2",)} <= set(watcher.execute(waiting)))
    path = f"/reports/{report['id']}"
    wait_until(lambda: house.auditor.get(path)["finished_at"])
    report = house.auditor.get(path)
    assert report["status"] == "done", report
    assert report["result"]["rounds"] == len(house.auditor.get("/rounds")["results"]) >= 9


def test_a_retry_at_the_other_web_server_is_not_doubled(house):
    headers = {"Idempotency-Key": "one-round"}
    first, again = (pit.post("/tables/BJ02/rounds", round_of(WIN), headers=headers) for pit in house.pits)
    assert first["id"] == again["id"]


def test_only_the_signers_folder_is_shared_and_what_is_sealed_there_verifies(house, tmp_path):
    house.pits[0].post(f"/shifts/{house.shifts['BJ04']}/close", {"chips": OPENER})
    with house.connect("pitbook_app") as app:
        wait_until(lambda: app.execute("SELECT FROM audit_sealed WHERE journal = 'table/BJ04'").rowcount)
    (tmp_path / "bundle.zip").write_bytes(house.auditor.http.get("/tables/BJ04/bundle").content)
    shell = house.machine("shell")
    shell.command("verify", tmp_path / "bundle.zip", "--key", shell.command("publickey").stdout.strip())
    assert [name for name in PARTS if house.parts[name].home.exists()] == []


@pytest.mark.parametrize(
    "statement",
    [
        "ALTER TABLE tables_record DISABLE TRIGGER append_only",
        "DROP TRIGGER append_only ON tables_record",
        "DROP FUNCTION refuse_change CASCADE",
        "SET session_replication_role = replica",
        "SET ROLE pitbook_owner",
        "UPDATE tables_record SET body = ''",
        "DELETE FROM tables_record",
        "TRUNCATE tables_record",
        "UPDATE ledger_transfer SET cents = 1",
        "UPDATE ledger_account SET balance = 0",
        "DELETE FROM tables_finding",
        "DELETE FROM django_migrations",
        "CREATE TABLE mine ()",
        "CREATE TEMPORARY TABLE mine ()",
    ],
)
def test_the_applications_role_cannot_edit_the_record_or_its_guards(house, statement):
    with house.connect("pitbook_app") as app, pytest.raises(psycopg.errors.InsufficientPrivilege):
        app.execute(statement)


def test_production_does_not_serve_as_the_owner(house):
    done = house.machine("owner", role="pitbook_owner").command("serve", "beat", check=False)
    assert done.returncode == 2
    assert "could disable the triggers" in done.stderr


def test_the_applications_role_can_sweep_and_use_the_databases_own_queue(house):
    house.serve("worker", "worker-3", CELERY_BROKER_URL="")
    code = "from casino.celery import app; app.send_task('casino.audit.tasks.sweep')"
    code += "; app.send_task('casino.audit.tasks.seal_all')"  # a queue that no migration made
    with house.connect("pitbook_app") as app:
        app.execute("INSERT INTO django_session VALUES ('old', '', '2000-01-01')")
        sent = house.machine("shell", CELERY_BROKER_URL="").python(code)
        assert sent.returncode == 0, sent.stderr
        wait_until(lambda: not app.execute("SELECT FROM django_session WHERE session_key = 'old'").rowcount)
        wait_until(lambda: not app.execute("SELECT FROM pgmq.q_celery").rowcount)
        assert app.execute("SELECT FROM pgmq.q_sealing").rowcount == 1
    assert house.output("worker-3") == ""


def test_only_probes_are_answered_over_plain_http_and_by_any_name(house):
    assert [get(house, path, Host="192.0.2.9").status_code for path in ("/livez", "/healthz")] == [200, 200]
    assert get(house, "/sign-in", Host=HOST).headers["Location"] == f"https://{HOST}/sign-in"
    assert get(house, "/sign-in", **THROUGH_PROXY | {"Host": "192.0.2.9"}).status_code == 400


def test_a_sign_in_at_one_web_server_holds_at_the_other(house):
    password = house.admin.post("/accounts", {"name": "ann", "role": "auditor"})["password"]
    page = get(house, "/sign-in", **THROUGH_PROXY)
    assert "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]
    assert "max-age" in page.headers["Strict-Transport-Security"]

    def sign_in(**more):
        cookie = page.headers["Set-Cookie"].partition(";")[0]
        return httpx.post(
            f"{house.parts['web-1'].url}/sign-in",
            data={"name": "ann", "password": password, **more},
            headers=THROUGH_PROXY | {"Origin": f"https://{HOST}", "Cookie": cookie},
            trust_env=False,
        )

    assert sign_in().status_code == 403
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page.text)[1]
    cookies = sign_in(csrfmiddlewaretoken=token).headers.get_list("Set-Cookie")
    assert all("; Secure" in cookie for cookie in cookies)
    sent = "; ".join(cookie.partition(";")[0] for cookie in cookies)
    assert "sign-in" not in get(house, "/", "web-2", **THROUGH_PROXY, Cookie=sent).headers.get("Location", "")
    with house.connect("pitbook_app") as app:
        assert app.execute("SELECT address::text FROM staff_signin").fetchone()[0].startswith("192.0.2.7")


def test_a_web_server_counts_the_requests_of_all_its_processes(house):
    refused = ("pitbook_request_duration_seconds_count", "4xx", "api")
    before = figures(house, "web-2")[refused]
    for _ in range(20):  # each on a new connection, which either process may take
        assert get(house, "/api/v1/tables", "web-2", **THROUGH_PROXY).status_code == 401
    assert figures(house, "web-2")[refused] == before + 20
    assert len({line["process"] for line in house.log("web-2")}) == 2
    assert figures(house, "web-1")["pitbook_open_findings", "overpaid"] == 1


def test_logs_are_json_with_the_requests_id_and_without_keys_or_cards(house):
    answer = house.pits[0].http.post("/tables/BJ03/rounds", json=round_of(WIN))
    [line] = [line for line in house.log("web-1") if line["request_id"] == answer.headers["X-Request-ID"]]
    assert (line["path"], line["status"], line["address"]) == ("/api/v1/tables/BJ03/rounds", 201, "192.0.2.7")
    for name in PARTS:
        assert not re.search(r"pb_|KD|9H", house.output(name))
        assert [line for line in house.log(name) if line["level"] == "error"] == []
