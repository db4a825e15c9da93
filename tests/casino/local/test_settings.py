from casino.celery import app
from tests.stack import Stack


def test_the_machines_time_zone_is_read_before_django_replaces_it(tmp_path):
    code = "from django.conf import settings as s; print(s.MACHINE_TIME_ZONE, s.TIME_ZONE)"
    assert Stack(tmp_path, env={"TZ": "Asia/Macau"}).python(code).stdout == "Asia/Macau UTC\n"


def test_every_scheduled_task_exists():
    app.loader.import_default_modules()
    scheduled = {entry["task"] for entry in app.conf.beat_schedule.values()}
    assert "casino.audit.tasks.sweep" in scheduled
    assert scheduled <= app.tasks.keys()
