from django.db import migrations, models

# With a WHERE in either half, the database would no longer plan it as one table.
VIEW = """
CREATE VIEW tables_seatorriderresult AS
SELECT round_id, seat, 0::smallint AS rider, 'own'::text AS kind, player, bet, wagered, due, paid FROM tables_seatresult
UNION ALL
SELECT round_id, seat, rider, kind, player, bet, wagered, due, paid FROM tables_riderresult
"""


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0017_coupons"),
    ]

    operations = [
        migrations.RunSQL(VIEW, "DROP VIEW tables_seatorriderresult"),
        migrations.CreateModel(
            name="SeatOrRiderResult",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "round_id",
                        "seat",
                        "rider",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("seat", models.SmallIntegerField()),
                ("rider", models.SmallIntegerField()),
                ("kind", models.TextField()),
                ("player", models.TextField(null=True)),
                ("bet", models.BigIntegerField()),
                ("wagered", models.BigIntegerField()),
                ("due", models.BigIntegerField()),
                ("paid", models.BigIntegerField(null=True)),
            ],
            options={
                "managed": False,
            },
        ),
    ]
