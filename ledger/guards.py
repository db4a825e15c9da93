"""The migration step that makes a table append-only, for other packages whose rows are evidence too."""

from django.db import migrations


def append_only(*tables: str) -> migrations.RunSQL:
    """A migration step that makes the database refuse every UPDATE, DELETE and TRUNCATE of these tables."""
    when = "BEFORE UPDATE OR DELETE OR TRUNCATE"
    return migrations.RunSQL(
        [
            f"CREATE TRIGGER append_only {when} ON {table} EXECUTE FUNCTION refuse_change()"
            for table in tables
        ],
        [f"DROP TRIGGER append_only ON {table}" for table in tables],
    )
