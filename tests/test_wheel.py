"""The wheel, installed and run away from the checkout."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import httpx
import pytest

from tests.stack import Stack

pytestmark = pytest.mark.long

ROOT = Path(__file__).resolve().parents[1]
PACKAGES = ("casino", "ledger", "tables")


def pip(*arguments):
    done = subprocess.run(
        [sys.executable, "-m", "pip", "--disable-pip-version-check", *arguments],
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr


def source_files():
    paths = (path for package in PACKAGES for path in (ROOT / package).rglob("[!.]*"))
    return {path.relative_to(ROOT).as_posix() for path in paths if path.is_file() and path.suffix != ".pyc"}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from a copy, since setuptools would pack what an earlier build left in `build/`."""
    folder = tmp_path_factory.mktemp("wheel")
    leftovers = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "dist")
    pip(
        "wheel",
        "--no-deps",
        "--wheel-dir",
        folder,
        shutil.copytree(ROOT, folder / "source", ignore=leftovers),
    )
    [built] = folder.glob("*.whl")
    return built


def test_the_wheel_holds_every_file_of_the_three_packages_and_nothing_else(wheel):
    with ZipFile(wheel) as zipped:
        assert {name for name in zipped.namelist() if ".dist-info/" not in name} == source_files()


def test_installed_it_migrates_and_serves_pages_and_every_static_file(wheel, tmp_path, monkeypatch):
    site = tmp_path / "site"
    pip("install", "--no-deps", "--no-index", "--no-compile", "--target", site, wheel)
    monkeypatch.chdir(tmp_path)
    env = {"PYTHONPATH": os.fspath(site), "PITBOOK_TASK_WORKERS": "1", "PITBOOK_WEB_WORKERS": "1"}
    stack = Stack(tmp_path / "home", env=env, program=site / "bin" / "pitbook")
    with stack.start(), httpx.Client(base_url=stack.url, trust_env=False, follow_redirects=True) as browser:
        # An editable install of the checkout is within reach too, and must not be what answers.
        assert stack.command("findstatic", "-v0", "console/icon.svg").stdout.startswith(os.fspath(site))
        linked = set()
        for page in ("/", "/api/v1/docs"):
            linked.update(re.findall(r'"(/static/[^"]+)"', browser.get(page).raise_for_status().text))
        ours = {f"/static/{name.partition('/static/')[2]}" for name in source_files() if "/static/" in name}
        assert linked & ours
        assert [path for path in linked | ours if browser.get(path).status_code != 200] == []
        assert stack.stderr == ""
