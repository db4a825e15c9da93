from casino.celery import app
from casino.staff.models import Account
from tests.stack import Stack


def test_the_machines_time_zone_is_read_before_django_replaces_it(tmp_path):
    code = "from django.conf import settings as s; print(s.MACHINE_TIME_ZONE, s.TIME_ZONE)"
    assert Stack(tmp_path, env={"TZ": "Asia/Macau"}).python(code).stdout == "Asia/Macau UTC\n"


def test_a_password_is_hashed_with_scrypt_and_fits_its_column(tmp_path):
    code = "from django.contrib.auth.hashers import make_password; print(make_password('split aces'), end='')"
    stored = Stack(tmp_path).python(code).stdout
    assert stored.startswith("scrypt$")
    assert len(stored) <= Account._meta.get_field("password").max_length


def test_every_scheduled_task_exists():
    app.loader.import_default_modules()
    scheduled = {entry["task"] for entry in app.conf.beat_schedule.values()}
    assert "casino.audit.tasks.sweep" in scheduled
    assert scheduled <= app.tasks.keys()
