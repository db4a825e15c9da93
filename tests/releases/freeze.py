"""Make a small house with a checkout of Pitbook, and keep all that it stored and answered.

    python -m tests.releases.freeze CHECKOUT tests/releases/N

The checkout is driven only through its commands and over HTTP. It takes a few minutes.
"""

import hashlib
import json
import re
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4
from zipfile import ZipFile

import httpx

from tables.journal.kinds import RecordKind
from tests.phone import SET_UP, Phone, recovery_codes_in
from tests.releases import house
from tests.releases.frozen import PREFIX, digests, parsed
from tests.stack import Stack, wait_until

PASSWORD = "the frozen house"


class CheckoutStack(Stack):
    """Runs another checkout's `manage.py`, in that checkout's own environment."""

    def __init__(self, checkout, home, **options):
        super().__init__(home, **options)
        self._program = [str(checkout / ".venv/bin/python"), str(checkout / "manage.py")]


class Staff:
    """Has a client for each account, such as `staff.pit`, and keeps the POSTs that they send."""

    def __init__(self, url):
        self.http = httpx.Client(base_url=url + PREFIX, trust_env=False, verify=False, timeout=60)
        self.keys, self.posts = {}, []

    def add(self, name, key):
        self.keys[name] = key
        setattr(self, name, Client(self, name))

    def send(self, request):
        headers = {"Authorization": f"Bearer {self.keys[request['by']]}"}
        if "key" in request:
            headers["Idempotency-Key"] = request["key"]
        return self.http.request(request["method"], request["path"], content=request["body"], headers=headers)

    def answered(self, request):
        response = self.send(request)
        assert response.is_success, (request, response.text)
        answer = parsed(response.headers["Content-Type"], response.content)
        return request | {"status": response.status_code, "answer": answer}

    def take_posts(self):
        posts, self.posts = self.posts, []
        return posts


class Client:
    def __init__(self, staff, name):
        self.staff, self.name = staff, name

    def request(self, method, path, body=""):
        return {"by": self.name, "method": method, "path": path, "body": body}

    def get(self, path):
        return self.staff.answered(self.request("GET", path))["answer"]

    def all(self, path):
        return self.get(f"{path}{'&' if '?' in path else '?'}limit=1000")["results"]

    def patch(self, path, form):
        self.staff.answered(self.request("PATCH", path, json.dumps(form)))

    def post(self, path, form=None, *, sheet=None):
        request = self.request("POST", path, sheet or json.dumps(form or {})) | {"key": uuid4().hex}
        self.staff.posts.append(self.staff.answered(request))
        return self.staff.posts[-1]["answer"]

    def refused(self, path, form):
        assert self.staff.send(self.request("POST", path, json.dumps(form))).is_client_error


def freeze(checkout, folder, scratch):
    signer = scratch / "signer"
    env = {"PITBOOK_SIGNER_DIR": str(signer), "TZ": "UTC"}
    lost = CheckoutStack(checkout, scratch / "lost", env=env)
    stack = CheckoutStack(checkout, scratch / "house", env=env, port=lost.port)
    staff = Staff(stack.url)
    staff.add("admin", lost.command("createkey", "admin", "--role", "admin").stdout.strip())
    with lost.start():
        days = play(staff, lost)
        (folder / "checkpoint").write_text(staff.auditor.get(f"/tables/{house.IN_PLAY}/checkpoint"))
        back_up_and_lose_a_record(staff, lost, scratch / "early.zip")
    stack.command("restore", scratch / "early.zip")
    stack.command("seal", "--after-restore", "the disk failed", "--new-key")
    write_spool(staff, stack, scratch)
    (folder / "feed.spool").write_bytes((scratch / "feed.spool").read_bytes())
    with stack.start():
        run_feed(staff, stack, scratch / "sent.spool")
        wait_for_ratings(stack)
        work_out_reports(staff, days)
        stack.command("seal")
        write_lines(folder / "posts.jsonl", map(staff.answered, staff.take_posts()))
        gets = [staff.answered(request) for request in questions(staff)]
        write_lines(folder / "gets.jsonl", gets)
        write_bundles(stack, folder)
        back_up(stack, folder / "backup.zip")
        sequels = play_on(staff, stack, scratch)
        check_nothing_is_missing(staff, gets)
    unpack_backup(folder)
    migrations = sorted(checkout.glob("[!.]*/**/migrations/0*.py"))
    about = {
        "commit": output_of("git", "-C", checkout, "rev-parse", "HEAD").strip(),
        "days": days,
        "keys": staff.keys,
        "sign_in": {"name": "auditor", "password": PASSWORD},
        "spooled_table": house.SPOOLED,
        "migrations": {
            str(path.relative_to(checkout)): hashlib.sha256(path.read_bytes()).hexdigest()
            for path in migrations
        },
    }
    (folder / "about.json").write_text(json.dumps(about, indent=1) + "\n")
    (folder / "sequels.json").write_text(json.dumps(sequels, indent=1) + "\n")
    (folder / "SHA256SUMS").write_text(digests(folder))


def play(staff, stack):
    house.set_up(staff)
    [auditor] = staff.admin.get("/accounts?name=auditor")["results"]
    change_password(stack, staff.admin.post(f"/accounts/{auditor['id']}/password")["password"])
    use_second_factors(staff, stack)
    days = house.gaming_days(staff)
    house.first_day(staff, days[0])
    house.second_day(staff, days[1])
    house.third_day(staff)
    # Shoes are studied in order, and the last one to close gives this lead.
    wait_until(lambda: staff.auditor.get("/findings?code=factory_order")["results"])
    edit_a_row_and_put_it_back(staff, stack, days[1])
    return days


def edit_a_row_and_put_it_back(staff, stack, day):
    """Between the two, a reconciliation raises the discrepancy."""
    stack.command("dbshell", "--", "-c", "UPDATE tables_table SET seats = seats + 1 WHERE retired")
    staff.auditor.post("/reports", {"kind": "reconciliation", "gaming_day": day})
    wait_until(lambda: all(report["finished_at"] for report in staff.auditor.all("/reports")))
    stack.command("dbshell", "--", "-c", "UPDATE tables_table SET seats = seats - 1 WHERE retired")


@contextmanager
def console(stack, name, password):
    """A browser that has signed in, for what only the console can do."""
    with httpx.Client(base_url=stack.url, trust_env=False, verify=False, timeout=60) as browser:
        assert send_form(browser, "/sign-in", name=name, password=password).is_redirect
        yield browser


def send_form(browser, path, **typed):
    hidden = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', browser.get(path).text)
    return browser.post(path, data=dict(hidden) | typed)


def change_password(stack, old):
    with console(stack, "auditor", old) as browser:
        assert send_form(browser, "/password", password=old, new=PASSWORD, again=PASSWORD).is_redirect


def use_second_factors(staff, stack):
    """One is renewed, removed and set up again, and stays. Another is reset."""

    def send(path, code):
        return recovery_codes_in(send_form(browser, path, code=code, password=account["password"]).text)

    for name in ("careful", "forgetful"):
        account = staff.admin.post("/accounts", {"name": name, "role": "security"})
        with console(stack, name, account["password"]) as browser:
            recovery = send(SET_UP, Phone(browser.get(SET_UP).text).code())
            if name == "careful":
                send("/second-factor/remove", send("/second-factor/recovery-codes", recovery[0])[0])
                assert send(SET_UP, Phone(browser.get(SET_UP).text).code())
    staff.admin.post(f"/accounts/{account['id']}/second-factor/reset")
    staff.admin.patch("/house", {"second_factor_roles": ["security"]})


def back_up_and_lose_a_record(staff, stack, backup):
    """The signer will remember a record that the backup lacks, so that journal begins a second epoch."""
    back_up(stack, backup)
    staff.pit.post(f"/tables/{house.RESTORED}/buy-ins", {"amount": "20"})
    staff.posts.pop()
    stack.command("seal")


def feed_command(staff, stack, spool):
    return "feed", "--url", stack.url, "--table", house.SPOOLED, "--key", staff.keys["shoe"], "--spool", spool


def run_feed(staff, stack, spool):
    stack.command(*feed_command(staff, stack, spool))


def write_spool(staff, stack, scratch):
    """Feed lines while the server is down. `sent.spool` is a copy from when there was only the first."""

    def take(lines, last):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with stack.spawn(*feed_command(staff, stack, scratch / "feed.spool"), "--ack", **pipes) as feed:
            feed.stdin.write(lines)
            feed.stdin.flush()
            assert f"spooled {last}\n" in feed.stdout
            feed.terminate()

    take(house.SENT_LINE, 1)
    (scratch / "sent.spool").write_bytes((scratch / "feed.spool").read_bytes())
    take(house.UNSENT_LINES, 1 + house.UNSENT_LINES.count("\n"))


def wait_for_ratings(stack):
    """Or the worker could change them between the answers that are kept and the backup."""
    behind = """
        SELECT code FROM tables_table t LEFT JOIN audit_rated r ON r.table_id = t.id
        WHERE coalesce(r.through, 0) < t.journal_length
    """
    wait_until(lambda: not stack.command("dbshell", "--", "-tAc", behind).stdout.strip())


def work_out_reports(staff, days):
    """Returns once the workers have nothing left to do, so that the house stands still."""
    auditor = staff.auditor
    wait_until(lambda: len({each["from_day"] for each in auditor.all("/reports?scheduled=true")}) == 2)
    for form in house.report_forms(days):
        auditor.post("/reports", form)
    wait_until(lambda: all(report["finished_at"] for report in auditor.all("/reports")))
    wait_until(lambda: staff.send(auditor.request("GET", "/rulesets/shoe/odds")).status_code == 200)


def questions(staff):
    """Every list that needs no id, each thing that is worked out when asked, and one of each other thing."""
    auditor = staff.auditor
    paths = []
    for path, methods in auditor.get("/schema")["paths"].items():
        if "get" in methods and "{" not in path and not path.endswith("/bundle"):
            is_list = any(each["name"] == "limit" for each in methods["get"].get("parameters", ()))
            paths.append(path.removeprefix(PREFIX) + "?limit=1000" * is_list)
    for table in auditor.all("/tables"):
        paths += [
            f"/tables/{table['code']}/{tail}" for tail in ("journal?limit=1000", "history", "checkpoint")
        ]
    for round_ in auditor.all("/rounds"):
        paths.append(f"/rounds/{round_['id']}/replay")
    for report in auditor.all("/reports"):
        if not report["scheduled"]:
            paths += [f"/reports/{report['id']}", f"/reports/{report['id']}/download?as=csv"]
    paths += [f"/sheets/{sheet['id']}" for sheet in auditor.all("/sheets")]
    papers = ("exchanges", "markers", "slips", "rating-slips")
    for things in ("rounds", "shoes", "shifts", "findings", *papers, "patrons", "refusals", "webhooks"):
        paths.append(f"/{things}/{auditor.all(f'/{things}')[-1]['id']}")
    shift = auditor.all("/shifts")[-1]
    paths += [f"/shifts/{shift['id']}/{tail}" for tail in ("dealers", "signatures", "counts", "rundowns")]
    [lead] = auditor.get("/findings?code=factory_order")["results"]
    paths += [
        f"/findings/{lead['id']}/lead",
        f"/ledger/entries/{auditor.all('/ledger/entries')[0]['id']}",
        f"/webhooks/{auditor.all('/webhooks')[0]['id']}/deliveries",
        "/ledger/accounts/tray:BJ01",
        "/accounts/1",
        "/rulesets/shoe",
        "/rulesets/shoe/versions/1",
        "/rulesets/shoe/odds",
        f"/tables/{house.IN_PLAY}",
        "/rounds?table=BJ01&status=void&order=oldest&limit=1",
        "/house/bundle",
        f"/tables/{house.RESTORED}/bundle",
        f"/rounds/{auditor.all('/rounds')[-1]['id']}/bundle",
    ]
    # A device and the pit see less than the auditor does.
    return [
        *(auditor.request("GET", path) for path in paths),
        staff.shoe.request("GET", "/rounds?status=in_play"),
        staff.shoe.request("GET", f"/draws?table={house.WAITING_DRAW}"),
        staff.pit.request("GET", f"/findings?table={house.WAITING_DRAW}"),
    ]


def write_bundles(stack, folder):
    bundles = folder / "bundles"
    bundles.mkdir()
    stack.command("export", "--house", "--out", bundles / "house.zip")
    stack.command("export", "BJ01", "--round", "1", "--out", bundles / "BJ01-round-1.zip")
    for code in house.GAMES:
        stack.command("export", code, "--out", bundles / f"{code}.zip")
    (folder / "public-keys").write_text(stack.command("publickey", "--all").stdout)


def play_on(staff, stack, scratch):
    """What the release itself did with the work that is left unfinished in the frozen house."""
    house.finish_round(staff)
    sequels = {"round": staff.take_posts()}
    house.play_waiting_draw(staff)
    sequels["draw"] = staff.take_posts()
    run_feed(staff, stack, scratch / "feed.spool")
    asked = staff.auditor.request("GET", f"/rounds?table={house.SPOOLED}")
    return sequels | {"spool": [staff.answered(asked)]}


def check_nothing_is_missing(staff, gets):
    auditor = staff.auditor
    schema = auditor.get("/schema")
    types = schema["components"]["schemas"]
    journals = [get["answer"]["results"] for get in gets if "/journal" in get["path"]]
    records = [line["record"] for journal in journals for line in journal]
    of_play = [record["data"] for record in records if record["kind"] in (RecordKind.ROUND, RecordKind.BURN)]
    asked = [PREFIX + get["path"].partition("?")[0] for get in gets]
    reads = {path for path, methods in schema["paths"].items() if "get" in methods}
    event_types = types["MoreEvents"]["properties"]["events"]["items"]["discriminator"]["mapping"]
    missing = {
        "records": set(RecordKind) - {record["kind"] for record in records},
        "events": set(event_types) - {event["type"] for data in of_play for event in data.get("events", ())},
        "presets": set(auditor.get("/presets")["presets"]) - set(house.GAMES.values()),
        "reports": set(types["NewReport"]["properties"]["kind"]["enum"])
        - {report["kind"] for report in auditor.all("/reports") if report["status"] == "done"},
        "reads": {
            path
            for path in reads
            if not any(re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", path), each) for each in asked)
        },
    }
    if any(missing.values()):
        sys.exit(f"The house lacks these. Add them to house.py or questions(): {missing}")


def back_up(stack, backup):
    """At a moment when no task is queued, since a task names the machine that sent it."""

    def caught_no_task():
        stack.command("backup", backup)
        return '"origin"' not in sql_of(backup)

    wait_until(caught_no_task)


def sql_of(backup):
    with ZipFile(backup) as zipped, tempfile.TemporaryDirectory() as scratch:
        dump = zipped.extract("database.dump", scratch)
        sql = output_of("pg_restore", "--no-owner", "--no-privileges", "--file=-", dump)
    # Comments name the server's build, and only a recent psql knows \restrict.
    sql = re.sub(r"(?m)^(--( .*)?|\\(un)?restrict .*)\n", "", sql)
    return re.sub(r"\n{3,}", "\n\n", sql).lstrip()


def unpack_backup(folder):
    """The SQL and the signer's folder are taken from the backup, so that all three are of one instant."""
    (folder / "database.sql").write_text(sql_of(folder / "backup.zip"))
    with ZipFile(folder / "backup.zip") as backup:
        backup.extractall(folder, [name for name in backup.namelist() if name.startswith("signer/")])


def write_lines(path, values):
    path.write_text("".join(json.dumps(value, separators=(",", ":")) + "\n" for value in values))


def output_of(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def main():
    parser = ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("checkout", type=Path, help="a clone at the release's commit, with its .venv")
    parser.add_argument("folder", type=Path, help="a new folder, such as tests/releases/2")
    arguments = parser.parse_args()
    if arguments.folder.exists():
        parser.error(f"{arguments.folder} exists. A frozen release is never made again.")
    arguments.folder.mkdir()
    with tempfile.TemporaryDirectory(prefix="pitbook-freeze-") as scratch:
        freeze(arguments.checkout.resolve(), arguments.folder.resolve(), Path(scratch))


if __name__ == "__main__":
    main()
