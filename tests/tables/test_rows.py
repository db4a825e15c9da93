from django.utils import timezone

from ledger import sql
from tables.models import Shoe, rows


def test_a_row_written_in_sql_takes_the_defaults_that_nobody_mentioned(table):
    like = Shoe.objects.values("table_id", "shift_id", "last_shift_id", "ruleset_id").get()
    row = rows.with_defaults(Shoe, like | dict.fromkeys(("opened_at", "closed_at"), timezone.now()))
    sql.execute(rows.insert(Shoe, "shoes"), {"shoes": rows.as_json([row])})
    stored = Shoe.objects.get(id=row["id"])
    assert (stored.burned, stored.seen, stored.studied, stored.cut_by) == ([], {}, False, None)


def test_a_row_written_again_changes_in_every_column(table):
    [row] = rows.values_of(Shoe.objects.all())
    row |= {"studied": True, "cut_by": "Seat 3", "burned": ["2C"]}
    sql.execute(rows.insert(Shoe, "shoes", or_update=True), {"shoes": rows.as_json([row])})
    assert rows.values_of(Shoe.objects.all()) == [row]
