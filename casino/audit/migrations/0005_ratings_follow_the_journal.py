import django.db.models.deletion
from django.db import migrations, models

from tables.models.players import PlayerKey

# The old rows serve until the worker, which reads every journal from its start, reaches this shift and replaces them.
FIND_SHIFTS = """
UPDATE audit_rating rating SET shift_id = (
    SELECT shift_id FROM tables_round WHERE shoe_id = rating.shoe_id AND gaming_day = rating.gaming_day
    ORDER BY shift_id LIMIT 1
)
"""


class Migration(migrations.Migration):
    dependencies = [
        ("audit", "0004_report_runs"),
        ("tables", "0003_players_and_cash_indexes"),
    ]

    operations = [
        migrations.CreateModel(
            name="Rated",
            fields=[
                (
                    "table",
                    models.OneToOneField(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="tables.table",
                    ),
                ),
                ("through", models.BigIntegerField()),
            ],
        ),
        migrations.AddField(
            model_name="rating",
            name="shift",
            field=models.ForeignKey(
                db_constraint=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="tables.shift",
            ),
        ),
        migrations.AddField(
            model_name="theory",
            name="shoe",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="tables.shoe",
            ),
        ),
        migrations.AlterField(
            model_name="rating",
            name="player",
            field=models.TextField(),
        ),
        migrations.AlterField(
            model_name="rating",
            name="shoe",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="tables.shoe",
            ),
        ),
        migrations.AddIndex(
            model_name="rating",
            index=models.Index(
                PlayerKey("player"), condition=models.Q(("player__isnull", False)), name="rating_by_player"
            ),
        ),
        migrations.RunSQL(FIND_SHIFTS, migrations.RunSQL.noop),
    ]
