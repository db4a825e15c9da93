from django.db import migrations, models
from django.db.migrations.operations.base import Operation

import tables.models.players

HELP = "The round's, so that an index has a player's rounds in order of time."
# This writes the table afresh, where an UPDATE would leave it twice the size.
ADD_TIMES = """
CREATE FUNCTION time_of_round(uuid) RETURNS timestamptz LANGUAGE sql STABLE
    RETURN (SELECT at FROM tables_round WHERE id = $1);
ALTER TABLE {table} ADD at timestamptz;
ALTER TABLE {table} ALTER at TYPE timestamptz USING time_of_round(round_id);
DROP FUNCTION time_of_round;
"""
# With a WHERE in either half, the database would no longer plan it as one table.
VIEW = """
CREATE OR REPLACE VIEW tables_seatorriderresult AS
SELECT round_id, seat, 0::smallint AS rider, 'own'::text AS kind, player, bet, wagered, due, paid{more}
FROM tables_seatresult
UNION ALL
SELECT round_id, seat, rider, kind, player, bet, wagered, due, paid{more} FROM tables_riderresult
"""


def with_times(whose: str) -> list[Operation]:
    model = f"{whose}result"
    return [
        migrations.RunSQL(
            [ADD_TIMES.format(table=f"tables_{model}")],
            f"ALTER TABLE tables_{model} DROP at",
            state_operations=[
                migrations.AddField(model, "at", models.DateTimeField(null=True, help_text=HELP))
            ],
        ),
        migrations.AddIndex(
            model,
            models.Index(
                tables.models.players.CardKey("player"),
                models.F("at"),
                models.F("round"),
                condition=models.Q(("player__isnull", False)),
                name=f"{whose}_by_player_and_time",
            ),
        ),
    ]


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0023_cards_only_append"),
    ]

    operations = [
        *with_times("seat"),
        *with_times("rider"),
        migrations.RunSQL(
            VIEW.format(more=", at"), ["DROP VIEW tables_seatorriderresult", VIEW.format(more="")]
        ),
    ]
