from datetime import timedelta

import pytest
from django.db import OperationalError, connection
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from casino.audit.evidence import sealing
from tests.notation import WIN

TOKEN = "0123456789abcdef" * 2


@pytest.fixture
def scrape(client, settings):
    settings.METRICS_TOKEN = TOKEN

    def scrape():
        text = client.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"}).text
        families = text_string_to_metric_families(text)
        return {sample.name: sample.value for family in families for sample in family.samples}

    return scrape


def test_metrics_take_an_admins_or_auditors_key(casino, client):
    def status(key):
        return client.get("/metrics", headers={"Authorization": f"Bearer {key}"}).status_code

    keys = [casino.admin.key, casino.auditor.key, casino.pit.key, "", "wrong-é"]
    assert list(map(status, keys)) == [200, 200, 403, 401, 401]


def test_sealing_lag_is_the_age_of_the_oldest_record_without_a_checkpoint(table, scrape, monkeypatch):
    assert scrape()["pitbook_unsealed_records"] == scrape()["pitbook_journal_records_total"] > 0
    sealing.seal_all()
    assert (scrape()["pitbook_unsealed_records"], scrape()["pitbook_sealing_lag_seconds"]) == (0, 0)
    table.play(WIN)
    later = timezone.now() + timedelta(hours=1)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert scrape()["pitbook_unsealed_records"] == 1
    assert scrape()["pitbook_sealing_lag_seconds"] == pytest.approx(3600, abs=60)


def test_a_scrape_is_four_statements_however_many_tables(casino, scrape, django_assert_num_queries):
    casino.table("BJ01"), casino.table("BJ02")
    with django_assert_num_queries(4):
        assert scrape()["pitbook_database_up"] == 1


def test_without_the_database_a_server_is_alive_but_not_ready_and_says_so(db, client, scrape):
    def away(*statement):
        raise OperationalError

    with connection.execute_wrapper(away):
        assert [client.get(path).status_code for path in ("/livez", "/healthz")] == [200, 503]
        assert scrape()["pitbook_database_up"] == 0
