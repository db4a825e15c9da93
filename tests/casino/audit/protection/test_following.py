from django.db import connection
from django.test.utils import CaptureQueriesContext

from casino.audit.protection.following import follow_journals, rated_through
from tables.models import Table
from tests.notation import WIN


def test_tables_whose_play_goes_on_cost_no_statement_each(casino):
    tables, counts = [casino.table(code) for code in ("BJ01", "BJ02", "BJ03")], []
    follow_journals(60)
    for playing in (tables[:1], tables):
        for table in playing:
            table.play(WIN)
        with CaptureQueriesContext(connection) as statements:
            assert follow_journals(60)
        counts.append(len(statements))
    assert counts[0] == counts[1]
    assert rated_through() == dict(Table.objects.values_list("id", "journal_length"))
