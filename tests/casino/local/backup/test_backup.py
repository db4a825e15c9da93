"""`backup` of a house in play, and `restore`."""

import hashlib
import json
import shutil
import signal
import subprocess
from types import SimpleNamespace
from zipfile import ZipFile

import psycopg
import pytest

from casino.errors import CannotStart
from casino.local.backup import archive
from tests.casino.test_cli import only_line
from tests.load import Floor, Load
from tests.notation import WIN, round_of
from tests.stack import Stack, wait_until

pytestmark = pytest.mark.long

SMALL = {"PITBOOK_TASK_WORKERS": "1", "PITBOOK_WEB_WORKERS": "1"}


def held_by(folder):
    return sorted(path.name for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock")


@pytest.fixture(scope="module")
def lost(tmp_path_factory, with_database):
    """A house that was backed up while it dealt and sealed, and then went on."""
    folder = tmp_path_factory.mktemp("lost")
    file, kept = folder / "house.backup", folder / "kept"
    with Stack(with_database(folder / "home"), env=SMALL).start() as stack:
        floor = Floor(stack)
        floor.pit.post("/tables/LOAD1/rounds/batch", {"rounds": [round_of(WIN)] * 70})  # more than a tile
        with Load(floor) as load:
            load.goes_on()
            before = set().union(*list(floor.answered.values()))
            floor.auditor.http.get("/tables/LOAD1/bundle").raise_for_status()
            kept.write_bytes(floor.auditor.http.get("/tables/LOAD1/checkpoint").content)
            with stack.spawn("backup", file, stdout=subprocess.DEVNULL) as backup:
                while backup.poll() is None:
                    floor.auditor.http.get("/tables/LOAD1/bundle").raise_for_status()  # each one seals
                    load.goes_on()
            assert backup.returncode == 0
            load.goes_on()
            floor.auditor.http.get("/tables/LOAD1/bundle").raise_for_status()
        key = stack.command("publickey").stdout.strip()
    return SimpleNamespace(stack=stack, floor=floor, file=file, kept=kept, key=key, before=before)


def rewritten(source, target, members=(), **fields):
    """A backup that is sound as a file, with other members or another manifest."""
    with ZipFile(source) as old, ZipFile(target, "w") as new:
        contents = {name: old.read(name) for name in old.namelist()} | dict(members)
        manifest = json.loads(contents.pop(archive.MANIFEST))
        manifest["sha256"] = {name: hashlib.sha256(each).hexdigest() for name, each in contents.items()}
        for name, content in (contents | {archive.MANIFEST: json.dumps(manifest | fields)}).items():
            new.writestr(name, content)
    return target


def test_a_restore_that_was_killed_is_run_again_and_the_house_verifies_and_reconciles(lost, tmp_path):
    stack, bundle = Stack(tmp_path / "home", port=lost.stack.port, env=SMALL), tmp_path / "bundle.zip"
    with stack.spawn("restore", lost.file) as killed:
        wait_until((stack.home / "restore.new" / "postgres" / "postmaster.pid").exists)
        killed.send_signal(signal.SIGKILL)
    assert "cut short" in only_line(stack.command("publickey", check=False))
    stack.command("restore", lost.file)
    assert (stack.home / "secret_key").read_text() == (lost.stack.home / "secret_key").read_text()
    assert not (stack.home / "restore.new").exists()
    assert not [
        path for path in (*stack.home.iterdir(), *stack.home.glob("signer/*")) if path.stat().st_mode & 0o77
    ]

    floor = lost.floor  # with the API keys of the lost house
    with stack.start(), stack.connect() as database:
        floor.pit.post("/tables/LOAD1/rounds", round_of(WIN))
        stored = {id_ for (id_,) in database.execute("SELECT id::text FROM tables_round")}
        assert lost.before < stored
        result = floor.finished(floor.ask_for_report())["result"]
        assert (result["rounds"], result["discrepancies"]) == (len(stored), [])
        stack.command("export", "LOAD1", "--out", bundle)
        with pytest.raises(psycopg.errors.RestrictViolation):
            database.execute("DELETE FROM tables_record")
    verdict = stack.command("verify", bundle, "--key", lost.key, "--checkpoint", lost.kept)
    assert "The bundle is sound" in verdict.stdout


def test_a_signer_that_outlived_the_database_is_kept_and_sees_what_was_lost(lost, tmp_path):
    signer = shutil.copytree(lost.stack.home / "signer", tmp_path / "signer")
    stack = Stack(tmp_path / "home", env={"PITBOOK_SIGNER_DIR": str(signer)})
    assert "was kept" in stack.command("restore", lost.file).stdout
    assert "table/LOAD1 begins a new epoch" in stack.command("seal", "--after-restore", "a fire").stdout


def test_a_backup_is_its_owners_alone_and_leaves_no_draft(lost):
    assert lost.file.stat().st_mode & 0o777 == 0o600
    assert not list(lost.file.parent.glob(".*"))


def test_restore_never_goes_over_a_house(lost):
    assert "is not empty" in only_line(lost.stack.command("restore", lost.file, check=False))


def test_restore_never_goes_over_the_signer_of_another_house(lost, tmp_path):
    keys = json.loads((lost.stack.home / "signer" / "keys").read_text()) | {"identity": "pitbook/other"}
    (tmp_path / "keys").write_text(json.dumps(keys))
    stack = Stack(tmp_path / "home", env={"PITBOOK_SIGNER_DIR": str(tmp_path)})
    assert "another house's" in only_line(stack.command("restore", lost.file, check=False))
    assert held_by(tmp_path) == ["keys"]


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"migrations": ["tables.9999_later"]}, "newer Pitbook"),
        ({"members": {archive.DUMP: b"no dump"}}, "could not be loaded"),
    ],
)
def test_a_restore_that_fails_leaves_nothing(lost, tmp_path, change, complaint):
    stack, file = Stack(tmp_path / "home"), rewritten(lost.file, tmp_path / "file", **change)
    assert complaint in only_line(stack.command("restore", file, check=False))
    assert held_by(tmp_path) == ["file"]


def test_a_damaged_or_foreign_file_is_refused(lost, tmp_path):
    whole, file = lost.file.read_bytes(), tmp_path / "file"
    middle = len(whole) // 2

    def complaint():
        with pytest.raises(CannotStart) as refusal, archive.checked(file):
            pass
        return str(refusal.value)

    assert "no file" in complaint()
    for content in (b"", b"round,seat,bet", whole[:middle], b"PK\5\6" + bytes(18)):
        file.write_bytes(content)
        assert "not a Pitbook backup" in complaint()
    file.write_bytes(whole[:middle] + bytes([whole[middle] ^ 1]) + whole[middle + 1 :])
    assert "damaged" in complaint()
    for change in ({"members": {"signer/../outside": b""}}, {"sha256": {}}, {"made_at": 1}):
        rewritten(lost.file, file, **change)
        assert "damaged" in complaint()
    rewritten(lost.file, file, format=2)
    assert "newer Pitbook" in complaint()


def test_backup_refuses_to_save_the_wrong_thing_or_to_replace_another_file(lost, tmp_path):
    home, file = lost.stack.home, tmp_path / "file"
    for stack, target, complaint in (
        (Stack(tmp_path / "mistyped"), file, "no house"),
        (Stack(home, env={"PITBOOK_SIGNER_DIR": str(tmp_path / "mistyped")}), file, "signing key is not in"),
        (lost.stack, tmp_path / "mistyped" / "file", "no folder"),
        (lost.stack, lost.kept, "is not a backup"),
    ):
        assert complaint in only_line(stack.command("backup", target, check=False))
    assert list(tmp_path.iterdir()) == []
