"""What any command can count on, and what it says when it cannot start."""

import socket
import subprocess
from urllib.parse import quote

import pytest
from django.conf import settings
from django.db import connection

from casino import environment
from tests.stack import Stack

COUNT_ACCOUNTS = "from django.contrib.auth import get_user_model as m; print(m().objects.count())"


def only_line(done):
    assert (done.returncode, done.stdout) == (2, "")
    [line] = done.stderr.splitlines()
    return line


@pytest.fixture
def closed_port():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield reserved.getsockname()[1]


@pytest.fixture
def empty_database_url(transactional_db):
    with connection.cursor() as cursor:
        cursor.execute('CREATE DATABASE "card room"')
        host = quote(str(environment.socket_folder(settings.PITBOOK_HOME)), safe="")
        yield f"postgresql://pitbook@{host}/card%20room"
        cursor.execute('DROP DATABASE "card room" WITH (FORCE)')


@pytest.mark.long
def test_commands_that_race_on_a_new_folder_share_one_migrated_database_and_then_stop_it(tmp_path):
    stack = Stack(tmp_path / "new", env={"PGHOSTADDR": "127.0.0.1", "PGOPTIONS": "-c nonsense=1"})
    racers = [stack.spawn("shell", "-v0", "-c", COUNT_ACCOUNTS, stdout=subprocess.PIPE) for _ in range(3)]
    assert [racer.communicate()[0] for racer in racers] == ["0\n"] * 3
    assert stack.command("migrate", "--check").returncode == 0
    assert not (stack.home / "postgres" / "postmaster.pid").exists()


@pytest.mark.parametrize("arguments", [["check"], ["migrate", "--help"], ["makemigrations", "--check"]])
def test_a_command_that_needs_no_database_writes_nothing(tmp_path, arguments):
    assert Stack(tmp_path / "home").command(*arguments).stderr == ""
    assert list(tmp_path.iterdir()) == []


def test_help_lists_our_commands_before_those_of_django(tmp_path):
    text = Stack(tmp_path).command("help").stdout
    assert text.index("  up ") < text.index("  test ") < text.index("makemigrations")


@pytest.mark.long
def test_an_outside_database_is_filled_when_empty_but_upgraded_only_on_request(tmp_path, empty_database_url):
    stack = Stack(tmp_path, env={"DATABASE_URL": empty_database_url})
    queue = "from casino.celery import app; app.send_task('x'); "
    assert stack.command("shell", "-v0", "-c", queue + COUNT_ACCOUNTS).stdout == "0\n"
    assert not (tmp_path / "postgres").exists()
    stack.command("migrate", "local", "zero")
    assert "Run `pitbook migrate`" in only_line(stack.command("shell", "-c", "pass", check=False))
    stack.command("migrate")  # finds pgmq installed already


def test_an_unreachable_database_gets_one_line_without_the_password(tmp_path, closed_port):
    stack = Stack(tmp_path, env={"DATABASE_URL": f"postgresql://pit:hunter2@127.0.0.1:{closed_port}/pit"})
    line = only_line(stack.command("migrate", check=False))
    assert "Cannot reach the database that DATABASE_URL names" in line
    assert "hunter2" not in line


def test_a_malformed_setting_gets_one_line(tmp_path):
    stack = Stack(tmp_path, env={"PITBOOK_KEY_RATE_LIMIT": "lots"})
    assert "PITBOOK_KEY_RATE_LIMIT is 'lots'" in only_line(stack.command("up", check=False))


def test_a_data_folder_that_is_a_file_gets_one_line(tmp_path):
    (tmp_path / "home").touch()
    assert "It is a file" in only_line(Stack(tmp_path / "home").command("migrate", check=False))


def test_programs_that_are_not_where_the_setting_says_get_one_line(tmp_path):
    stack = Stack(tmp_path, env={"PITBOOK_POSTGRES_BIN": str(tmp_path)})
    assert "PITBOOK_POSTGRES_BIN" in only_line(stack.command("migrate", check=False))


def test_the_demo_ignores_the_real_database_and_broker(tmp_path):
    # Either address would be refused. The demo gets as far as looking for PostgreSQL of its own.
    env = {"DATABASE_URL": "real", "CELERY_BROKER_URL": "real", "PITBOOK_POSTGRES_BIN": str(tmp_path)}
    stack = Stack(tmp_path, env=env)
    assert "PITBOOK_POSTGRES_BIN" in only_line(
        stack.command("up", "--demo", "--port", stack.port, check=False)
    )
    assert [path.name for path in tmp_path.iterdir()] == ["demo"]


@pytest.mark.long
@pytest.mark.parametrize("name", ["DATABASE_URL", "CELERY_BROKER_URL"])
def test_queueing_a_task_fails_instead_of_waiting_for_a_broker_that_is_away(tmp_path, closed_port, name):
    scheme = "postgresql" if name == "DATABASE_URL" else "amqp"
    stack = Stack(tmp_path, env={name: f"{scheme}://127.0.0.1:{closed_port}/pit"})
    code = "import django; django.setup(); from casino.celery import app; app.send_task('x')"
    assert "OperationalError" in stack.python(code).stderr.splitlines()[-1]
