import json

import pytest
from django.db import connection

from casino.celery import app
from casino.operations.logs import Json


@pytest.mark.django_db
def test_a_failed_task_is_logged_by_kind_and_place_and_does_not_quote_its_data(caplog):
    @app.task
    def misread(card):
        with connection.cursor() as cursor:
            cursor.execute("SELECT %s::text::int", [card])

    misread.apply(["KD"])
    [record] = [record for record in caplog.records if record.levelname == "ERROR"]
    assert "KD" in record.getMessage()
    line = Json().format(record)
    assert "KD" not in line
    assert json.loads(line)["errors"][-1]["sqlstate"] == "22P02"
    assert "test_logs.py" in line
