"""Today's code opens what each earlier release stored, and carries on from there."""

import csv
import hashlib
import io
import json
import re
import shutil
from collections import defaultdict
from datetime import date
from decimal import Decimal
from pathlib import Path
from zipfile import ZipFile

import httpx
import pytest
from django.core.management import call_command
from django.test import Client

from tables.books import upgrading
from tests.casino.audit.reports.month_end import assert_month_end_agrees
from tests.client import Api
from tests.fixtures import Casino
from tests.releases.frozen import PREFIX, differences, digests, of_release_1, parsed
from tests.stack import Stack

ROOT = Path(__file__).resolve().parents[2]
# Fields that tell of the present and not of what was stored: today's date, and today's rights.
OF_TODAY = {"/house": {"gaming_day"}, "/me": {"may"}}
# What differs between two runs of the same requests.
IDS_AND_TIMES = {"id", "round", "at", "received_at", "recorded_at", "closed_at"}


def send(release, request):
    """To today's code, in this process."""
    headers = headers_of(release, request)
    path = PREFIX + request["path"]
    response = Client().generic(request["method"], path, request["body"], "application/json", headers=headers)
    return httpx.Response(response.status_code, headers=response.headers.items(), content=response.getvalue())


def send_to(stack, release, request):
    url = stack.url + PREFIX + request["path"]
    options = {"headers": headers_of(release, request), "trust_env": False, "verify": False, "timeout": 60}
    return httpx.request(request["method"], url, content=request["body"], **options)


def headers_of(release, request):
    once = {"Idempotency-Key": request["key"]} if "key" in request else {}
    return {"Authorization": f"Bearer {release.about['keys'][request['by']]}", **once}


def changes(request, response, skip=frozenset()):
    """How today's response departs from the answer that was kept with the request."""
    path = request["path"]
    if response.status_code != request["status"]:
        return [f"{path} answered {response.status_code}: {response.text}"]
    then = request["answer"]
    now = parsed(response.headers["Content-Type"], response.content)
    if path.startswith("/rounds/export"):  # a sheet may gain columns
        then, now = (list(csv.DictReader(io.StringIO(sheet))) for sheet in (then, now))
    return list(differences(then, now, f"{path} ", skip=skip | OF_TODAY.get(path, set())))


def asked_again(release, requests, skip=frozenset()):
    assert requests
    return [change for request in requests for change in changes(request, send(release, request), skip)]


def kept(release, pattern):
    return [get for get in release.lines("gets.jsonl") if re.fullmatch(pattern, get["path"])]


def new_report(release, form):
    casino = Casino()
    casino.auditor = Api(release.about["keys"]["auditor"])
    return casino.report(**form)["result"]


def verify(release, bundle, *options):
    """The command exits, which fails the test, unless the bundle is sound."""
    out = io.StringIO()
    call_command("verify", bundle, "--key", release.folder / "public-keys", *options, stdout=out)
    return out.getvalue()


def journal_of(bundle):
    with ZipFile(bundle) as zipped:
        return zipped.read("journal.jsonl")


def test_the_frozen_files_are_unchanged(release):
    assert digests(release.folder) == (release.folder / "SHA256SUMS").read_text()


def test_the_releases_migrations_are_unchanged(release):
    then = release.about["migrations"]
    assert then
    assert {name: hashlib.sha256((ROOT / name).read_bytes()).hexdigest() for name in then} == then


def test_its_database_migrates_to_todays_models(old_house):
    call_command("migrate", check_unapplied=True)
    call_command("makemigrations", check_changes=True, dry_run=True, verbosity=0)


def test_every_read_gives_the_same_answer(old_house):
    assert asked_again(old_house, kept(old_house, ".*(?<!/replay)")) == []


def test_every_round_replays_to_the_same_result(old_house):
    replays = kept(old_house, ".*/replay")
    assert all(replay["answer"]["matches"] for replay in replays)
    assert asked_again(old_house, replays) == []


def test_every_report_is_worked_out_the_same_again(old_house):
    reports = [get["answer"] for get in kept(old_house, "/reports/[^/]+")]
    assert reports
    for report in reports:
        form = {name: report[name] for name in ("kind", "from_day", "to_day", "table", "account")}
        then, now = report["result"], new_report(old_house, form)
        if then.get("discrepancies"):  # made while a row was edited, which was then put back
            assert now["discrepancies"] == []
            continue
        if report["kind"] == "exceptions":
            for name in ("groups", "roles"):
                del now[name][len(then[name]) :]  # later releases add theirs at the end
            for group in then["groups"] + now["groups"]:  # those of one instant come in no set order
                group["items"].sort(key=lambda item: (item["at"], item["table"] or "", item["detail"]))
        # Release 1 left out the signed-off day: see test_ratings.py.
        if report["kind"] == "master_game" and old_house.number == 1:
            for result in (then, now):
                result["theoretical"] = [
                    each for each in result["theoretical"] if each["table"] not in ("BJ01", None)
                ]
        assert list(differences(then, now, report["kind"], skip={"may"})) == []


def assert_reconciles(release):
    days = release.about["days"]
    result = new_report(release, {"from_day": days[0], "to_day": days[-1]})
    assert result["discrepancies"] == []
    assert result["replayed"] == len(Api(release.about["keys"]["auditor"]).all("/rounds"))


def test_its_history_enters_the_feed_and_it_reconciles(old_house):
    auditor = Api(old_house.about["keys"]["auditor"])
    told = defaultdict(set)
    for event in auditor.all("/activity"):
        told[event["type"]].add(event["data"]["id"])

    def ids(path, *, unless=lambda each: False):
        return {each["id"] for each in auditor.all(path) if not unless(each)}

    assert told["round.closed"] == ids("/rounds", unless=lambda each: each["status"] == "in_play")
    assert told["shift.counted"] == ids("/shifts", unless=lambda each: each["status"] in ("open", "closed"))
    assert told["finding.raised"] == {
        each["id"] for each in Api(old_house.about["keys"]["pit"]).all("/findings")
    }
    assert told["report.done"] == ids("/reports?status=done")
    assert_reconciles(old_house)


def test_its_month_end_agrees_with_its_other_reports_before_and_after_its_unrecorded_play_is_moved(old_house):
    casino, days = Casino(), [date.fromisoformat(day) for day in old_house.about["days"]]
    casino.auditor = Api(old_house.about["keys"]["auditor"])
    before = assert_month_end_agrees(casino, days[0], days[-1])
    upgrading.book_unrecorded_play()
    assert assert_month_end_agrees(casino, days[0], days[-1])["win"] == before["win"] != 0


@of_release_1
def test_migrate_moves_its_unrecorded_play_from_over_short_to_the_patrons_once(old_house):
    auditor = Api(old_house.about["keys"]["auditor"])
    entries, shifts, chips = (
        auditor.all("/ledger/entries"),
        auditor.all("/shifts"),
        auditor.get("/cage/chips"),
    )
    call_command("migrate", verbosity=0), call_command("migrate", verbosity=0)
    now = auditor.all("/ledger/entries")
    added = [each for each in now if each not in entries]
    partial = [each for each in shifts if each["coverage"] != "full"]
    assert len(now) == len(entries) + len(added)
    assert {(each["kind"], each["shift"]) for each in added} == {
        ("unrecorded_play", each["id"]) for each in partial
    }
    # One of these shifts had its closer raised by 100 after the sign-off.
    won = sum(Decimal(each["win"]["unrecorded"]) for each in partial) + 100
    after = auditor.get("/cage/chips")
    assert [Decimal(after[name]) - Decimal(chips[name]) for name in ("outstanding", "short")] == [-won, won]
    assert auditor.all("/shifts") == shifts
    assert_reconciles(old_house)


def test_a_repeated_post_is_answered_from_its_idempotency_key(old_house):
    for request in old_house.lines("posts.jsonl"):
        response = send(old_house, request)
        assert changes(request, response) == []
        assert response.headers["Idempotent-Replayed"] == "true"
    assert asked_again(old_house, kept(old_house, ".*/journal.*")) == []


def test_its_bundles_verify(release):
    bundles = sorted((release.folder / "bundles").iterdir())
    assert bundles
    for bundle in bundles:
        assert "The bundle is sound." in verify(release, bundle)


def test_its_checkpoint_verifies(release):
    checkpoint = ("--checkpoint", release.folder / "checkpoint")
    assert "earlier checkpoint" in verify(release, release.folder / "bundles/BJ01.zip", *checkpoint)


@pytest.mark.parametrize("unfinished", ["round", "draw"])
def test_unfinished_play_goes_on_as_it_would_have_and_extends_the_journal(old_house, unfinished, tmp_path):
    requests = old_house.json("sequels.json")[unfinished]
    assert asked_again(old_house, requests, IDS_AND_TIMES) == []
    assert_reconciles(old_house)

    table = requests[0]["answer"]["table"]
    old, new = old_house.folder / f"bundles/{table}.zip", tmp_path / "new.zip"
    call_command("seal")
    call_command("export", table, "--out", new)
    with ZipFile(old) as zipped:
        checkpoint = zipped.extract("checkpoint", tmp_path)
    assert "earlier checkpoint" in verify(old_house, new, "--checkpoint", checkpoint)
    added = journal_of(new).removeprefix(journal_of(old)).splitlines()
    assert json.loads(added[0])["number"] == len(journal_of(old).splitlines()) + 1
    assert json.loads(added[-1])["data"]["outcome"]["status"] == "settled"


def test_the_houses_journal_is_extended(old_house, tmp_path):
    old, new = old_house.folder / "bundles/house.zip", tmp_path / "new.zip"
    Api(old_house.about["keys"]["cage"]).post("/cage/purchases", {"amount": "100"})
    call_command("export", "--house", "--out", new)
    with ZipFile(old) as zipped:
        checkpoint = zipped.extract("checkpoint", tmp_path)
    assert "earlier checkpoint" in verify(old_house, new, "--checkpoint", checkpoint)
    [added] = journal_of(new).removeprefix(journal_of(old)).splitlines()
    assert json.loads(added)["kind"] == "purchase"


@pytest.mark.long
def test_its_backup_is_restored(release, tmp_path):
    stack, bundle = Stack(tmp_path / "house"), tmp_path / "house.zip"
    stack.command("restore", release.folder / "backup.zip")
    stack.command("export", "--house", "--out", bundle)
    assert journal_of(bundle) == journal_of(release.folder / "bundles/house.zip")
    assert "The bundle is sound." in verify(release, bundle)


@pytest.mark.long
def test_the_restored_house_runs_and_takes_the_spool(release, tmp_path):
    about, stack = release.about, Stack(tmp_path / "house")
    stack.command("restore", release.folder / "backup.zip")
    with stack.start():
        # The running house schedules reports of its own, which enter the feed.
        moving = r"/reports\?|/activity"
        if release.number == 1:  # its ratings and unrecorded play are put right
            moving += r"|/ratings|/cage/chips|/ledger/(accounts\?|entries\?|trial)"
        for request in kept(release, f"(?!{moving}).*"):
            assert changes(request, send_to(stack, release, request)) == []

        with httpx.Client(base_url=stack.url, trust_env=False, verify=False, timeout=60) as browser:
            hidden = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', browser.get("/sign-in").text)
            assert browser.post("/sign-in", data=dict(hidden) | about["sign_in"]).is_redirect

        spool = shutil.copy(release.folder / "feed.spool", tmp_path)
        device = ("--table", about["spooled_table"], "--key", about["keys"]["shoe"])
        stack.command("feed", "--url", stack.url, *device, "--spool", spool)
        [rounds] = release.json("sequels.json")["spool"]
        assert changes(rounds, send_to(stack, release, rounds), {"closed_at"}) == []
