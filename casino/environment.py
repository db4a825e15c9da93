"""Reads the environment variables that configure Pitbook. Nothing here writes or connects."""

import hashlib
import os
import re
import warnings
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from casino.errors import CannotStart

OLDEST_POSTGRESQL = 15
LOOPBACK_HOSTS = ["127.0.0.1", "localhost", "[::1]"]
BROKER_SCHEMES = ("redis", "rediss", "sentinel", "amqp", "amqps", "pyamqp", "pgmq")
NEEDED_IN_PRODUCTION = (
    "PITBOOK_SECRET_KEY",
    "DATABASE_URL",
    "PITBOOK_SIGNER_DIR",
    "PITBOOK_ALLOWED_HOSTS",
    "PITBOOK_TRUSTED_PROXIES",
)


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def whole_number(name: str, *, default: int, least: int, most: int) -> int:
    value = text(name)
    if not value:
        return default
    if not re.fullmatch(r"[0-9]{1,12}", value) or not least <= int(value) <= most:
        raise CannotStart(f"{name} is {value!r}. Set it to a whole number from {least} to {most:,}.")
    return int(value)


def choice(name: str, *choices: str, default: str) -> str:
    value = text(name).lower() or default
    if value not in choices:
        raise CannotStart(f"{name} is {text(name)!r}. Set it to {' or '.join(choices)}.")
    return value


def switch(name: str, *, default: bool) -> bool:
    return choice(name, "1", "0", default="1" if default else "0") == "1"


def secret(name: str, *, shortest: int) -> str:
    value = text(name)
    if value and (len(value) < shortest or len(set(value)) < 5 or value.startswith("django-insecure-")):
        raise CannotStart(
            f"{name} is too easy to guess. Use {shortest} random characters or more: `openssl rand -hex 32`."
        )
    return value


def production() -> bool:
    """In production nothing is made up: each machine would make up its own."""
    if not switch("PITBOOK_PRODUCTION", default=False):
        return False
    if missing := [name for name in NEEDED_IN_PRODUCTION if not text(name)]:
        raise CannotStart(f"PITBOOK_PRODUCTION is 1, so set {', '.join(missing)}. See docs/deploy.md.")
    secret("PITBOOK_SECRET_KEY", shortest=50)
    return True


def trusted_proxies() -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(each) for each in text("PITBOOK_TRUSTED_PROXIES").replace(",", " ").split()]
    except ValueError as error:
        raise CannotStart(
            f"PITBOOK_TRUSTED_PROXIES: {error}. List addresses or networks, such as 127.0.0.1,192.0.2.0/24."
        ) from None


def home() -> Path:
    if chosen := os.environ.get("PITBOOK_HOME"):
        folder = chosen
    elif os.geteuid() == 0:
        folder = "/var/lib/pitbook"
    else:
        folder = f"{text('XDG_DATA_HOME') or '~/.local/share'}/pitbook"
    # Unlike Path's methods, these do not raise on a link that loops or a "~name" that is nobody's.
    return Path(os.path.realpath(os.path.expanduser(folder)))  # noqa: PTH111


def signer_folder(home: Path) -> Path:
    chosen = text("PITBOOK_SIGNER_DIR")
    return Path(chosen).absolute() if chosen else home / "signer"


def runtime_folder() -> Path:
    # Not TMPDIR: it may be too long for a socket, and may differ between two shells of one user.
    return Path(f"/tmp/pitbook-{os.geteuid()}")


def socket_folder(home: Path) -> Path:
    return runtime_folder() / hashlib.sha256(os.fsencode(home)).hexdigest()[:20]


def database(home: Path) -> dict[str, Any]:
    """Where the database is, in the shape of an entry of Django's DATABASES."""
    parts: dict[str, Any]
    if url := text("DATABASE_URL"):
        parts = {"connect_timeout": 5, **_parse_database_url(url)}
    else:
        parts = {"host": str(socket_folder(home)), "port": "5432", "user": "pitbook", "dbname": "pitbook"}
    return {
        "NAME": parts.pop("dbname"),
        **{key.upper(): parts.pop(key, "") for key in ("host", "port", "user", "password")},
        "OPTIONS": parts,
    }


def _parse_database_url(url: str) -> dict[str, Any]:
    # Imported here so that the cluster's keeper, which lives as long as the database, stays small.
    from psycopg import ProgrammingError
    from psycopg.conninfo import conninfo_to_dict

    def malformed(fault: str) -> CannotStart:
        # Neither the URL nor libpq's complaint is repeated: both can hold the password.
        return CannotStart(
            f"DATABASE_URL {fault}. Write it as postgresql://USER:PASSWORD@HOST:PORT/NAME, "
            "with signs such as @ / % in the password percent-encoded."
        )

    if not url.startswith(("postgres://", "postgresql://")):
        raise malformed("is not a PostgreSQL address")
    try:
        parts: dict[str, Any] = conninfo_to_dict(url)
    except (ProgrammingError, UnicodeError):
        raise malformed("cannot be read") from None
    if "@" in parts.get("host", ""):
        raise malformed("has more than one @")
    for port in filter(None, parts.get("port", "").split(",")):
        if not re.fullmatch(r"[0-9]{1,5}", port) or not 0 < int(port) < 65536:
            raise malformed("has a port that is not a number from 1 to 65535")
    if not re.fullmatch(r"[0-9]{1,6}", parts.get("connect_timeout", "0")):
        raise malformed("has a connect_timeout that is not a number of seconds")
    if not parts.get("dbname"):
        raise malformed("names no database")
    return parts


def broker_url() -> str:
    url = text("CELERY_BROKER_URL")
    if not url:
        return ""
    from kombu.utils.url import parse_url

    try:
        readable = "://" in url and all(
            parse_url(one)["transport"] in BROKER_SCHEMES for one in url.split(";")
        )
    except ValueError:
        readable = False
    if not readable:
        raise CannotStart(
            "CELERY_BROKER_URL cannot be read. Write it as redis://HOST:PORT/0 (Redis or Valkey) or "
            "amqp://USER:PASSWORD@HOST:PORT/ (RabbitMQ), or unset it to queue tasks in the database."
        )
    return url


def allowed_hosts() -> list[str]:
    hosts = text("PITBOOK_ALLOWED_HOSTS").replace(",", " ").lower().split()
    for host in hosts:
        if not re.fullmatch(r"\*|[a-z0-9.-]+|\[[a-f0-9:.]+\]", host):
            raise CannotStart(
                f"PITBOOK_ALLOWED_HOSTS holds {host!r}. List names or addresses without a scheme or port, "
                "such as pit.example.com,192.0.2.7."
            )
    return [*LOOPBACK_HOSTS, *hosts]


def secret_key(home: Path) -> str:
    """Empty while there is none yet. Django then refuses to sign anything."""
    try:
        return text("PITBOOK_SECRET_KEY") or (home / "secret_key").read_text().strip()
    except OSError:
        return ""


def machine_time_zone() -> str:
    from tzlocal import get_localzone_name

    try:
        with warnings.catch_warnings(action="ignore"):
            return ZoneInfo(get_localzone_name() or "UTC").key
    except (LookupError, OSError, ValueError):
        return "UTC"


def use_private_services(home: Path) -> None:
    """Point this process and its children at `home` alone. Call it before the settings are read."""
    os.environ["PITBOOK_HOME"] = str(home)
    for name in (
        "PITBOOK_PRODUCTION",
        "DATABASE_URL",
        "PITBOOK_SIGNER_DIR",
        "CELERY_BROKER_URL",
        "CELERY_BROKER_READ_URL",
        "CELERY_BROKER_WRITE_URL",
    ):
        os.environ.pop(name, None)
    forget_libpq_variables()


def forget_libpq_variables() -> None:
    """PGHOSTADDR or PGSERVICE, set for other work, would send a private connection to another server."""
    for name in [name for name in os.environ if re.fullmatch(r"PG[A-Z]+", name)]:
        del os.environ[name]
