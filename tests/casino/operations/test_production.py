import pytest

from casino import environment
from casino.errors import CannotStart
from tests.casino.operations.deployment import production
from tests.stack import Stack


def test_production_settings_pass_djangos_deployment_checks(tmp_path):
    done = Stack(tmp_path, env=production(tmp_path)).command("check", "--deploy", "--fail-level=WARNING")
    assert "no issues (3 silenced)" in done.stdout


def test_production_names_all_that_it_lacks_in_one_line(tmp_path):
    done = Stack(tmp_path / "home", env={"PITBOOK_PRODUCTION": "1"}).command("serve", "web", check=False)
    [line] = done.stderr.splitlines()
    assert done.returncode == 2
    assert all(name in line for name in ("PITBOOK_SECRET_KEY", "DATABASE_URL", "PITBOOK_SIGNER_DIR"))
    assert not (tmp_path / "home").exists()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PITBOOK_SECRET_KEY", "change me"),
        ("PITBOOK_PRODUCTION", "yes"),
        ("PITBOOK_TRUSTED_PROXIES", "proxy"),
    ],
)
def test_a_weak_or_unreadable_setting_is_refused_by_name(tmp_path, monkeypatch, name, value):
    for setting in (production(tmp_path) | {name: value}).items():
        monkeypatch.setenv(*setting)
    with pytest.raises(CannotStart, match=name):
        environment.production() and environment.trusted_proxies()
