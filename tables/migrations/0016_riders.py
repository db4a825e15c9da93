import django.db.models.deletion
from django.db import migrations, models

import tables.models.players


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0015_rating_slips_in_order"),
    ]

    operations = [
        migrations.AddField(
            model_name="finding",
            name="rider",
            field=models.SmallIntegerField(null=True),
        ),
        migrations.CreateModel(
            name="RiderResult",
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
                (
                    "round",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="rider_results",
                        to="tables.round",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        tables.models.players.CardKey("player"),
                        models.F("round"),
                        condition=models.Q(("player__isnull", False)),
                        name="rider_by_player",
                    )
                ],
            },
        ),
    ]
