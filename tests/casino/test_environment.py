from pathlib import Path

import pytest

from casino import environment
from casino.errors import CannotStart


def test_a_database_url_keeps_its_encoded_password_and_its_options(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgres://pit:a%40b%20c@db.example:6432/floor?sslmode=verify-full")
    assert environment.database(Path("/unused")) == {
        "NAME": "floor",
        "HOST": "db.example",
        "PORT": "6432",
        "USER": "pit",
        "PASSWORD": "a@b c",
        "OPTIONS": {"connect_timeout": 5, "sslmode": "verify-full"},
    }


@pytest.mark.parametrize(
    "url",
    [
        "hunter2",
        "mysql://pit:hunter2@db/floor",
        "postgres://pit:hunter2@db",
        "postgres://pit:hunter2@db:port/floor",
        "postgres://pit:hunter2@db:70000/floor",
        "postgres://pit:hunter2%@db/floor",
        "postgres://pit:x@hunter2@db/floor",
        "postgres://pit:hunter2/x@db/floor",
        "postgres://pit:hunter2@[::1/floor",
        "postgres://pit:hunter2@db/floor?colour=green",
        "postgres://pit:hunter2@db/floor?connect_timeout=soon",
    ],
)
def test_a_malformed_database_url_is_refused_without_repeating_its_password(monkeypatch, url):
    monkeypatch.setenv("DATABASE_URL", url)
    with pytest.raises(CannotStart, match="DATABASE_URL") as refusal:
        environment.database(Path("/unused"))
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize("url", ["localhost", "http://localhost", "redis://localhost:port/0"])
def test_a_malformed_broker_url_is_refused(monkeypatch, url):
    monkeypatch.setenv("CELERY_BROKER_URL", url)
    with pytest.raises(CannotStart, match="CELERY_BROKER_URL"):
        environment.broker_url()


@pytest.mark.parametrize("value", ["-1", "1.5", "ten", "101", "9" * 5000], ids=lambda value: value[:5])
def test_a_number_out_of_range_is_refused(monkeypatch, value):
    monkeypatch.setenv("N", value)
    with pytest.raises(CannotStart, match="from 0 to 100"):
        environment.whole_number("N", default=0, least=0, most=100)


def test_allowed_hosts_add_to_loopback_and_are_names_not_urls(monkeypatch):
    monkeypatch.setenv("PITBOOK_ALLOWED_HOSTS", "Pit.example, 192.0.2.7,")
    assert environment.allowed_hosts() == ["127.0.0.1", "localhost", "[::1]", "pit.example", "192.0.2.7"]
    monkeypatch.setenv("PITBOOK_ALLOWED_HOSTS", "https://pit.example")
    with pytest.raises(CannotStart, match="without a scheme or port"):
        environment.allowed_hosts()
