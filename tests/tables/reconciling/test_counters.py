from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from casino.audit.models import Report
from casino.audit.reports.kinds.reconciliation.checks import of_house
from tables.models import Table
from tests.notation import LOSS


def check_house():
    """The rows that are named, and the number of statements."""
    today = timezone.now().date()
    with CaptureQueriesContext(connection) as queries:
        found = of_house(Report(from_day=today, to_day=today))
    return [each.row for each in found], len(queries)


def test_more_tables_take_no_more_statements(casino, table):
    table.play(LOSS)
    few = check_house()
    for code in ("BJ02", "BJ03"):
        casino.table(code).play(LOSS)
    assert check_house() == few


def test_each_tables_bank_is_followed_back_as_far_as_its_own_run(casino):
    for code, bankers in {"ONE": "AB", "TWO": "ABBB", "NEW": ""}.items():
        table = casino.table(code, "player_banker")
        for player in bankers:
            table.play(LOSS, banker={"player": player, "seat": 7})
    assert check_house()[0] == []
    Table.objects.filter(banker="B").update(banker_run=3)
    assert check_house()[0] == [str(Table.objects.get(code="ONE").id)]
