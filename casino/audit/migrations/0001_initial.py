import django.db.models.deletion
from django.db import migrations, models

import ledger.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("tables", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="KeptLead",
            fields=[
                (
                    "finding",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="tables.finding",
                    ),
                ),
                ("lead", models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name="KeptOdds",
            fields=[
                (
                    "ruleset",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="tables.ruleset",
                    ),
                ),
                ("asked_at", models.DateTimeField()),
                ("result", models.TextField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="KeptWatch",
            fields=[
                ("subject", models.TextField(primary_key=True, serialize=False)),
                ("state", models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name="Refusal",
            fields=[
                ("id", models.UUIDField(default=ledger.ids.new_id, primary_key=True, serialize=False)),
                ("at", models.DateTimeField(db_index=True)),
                ("account", models.TextField()),
                ("badge", models.TextField()),
                ("role", models.TextField()),
                ("request", models.TextField()),
                ("table", models.TextField(db_index=True, null=True)),
                ("code", models.TextField()),
                ("detail", models.TextField()),
                ("pointer", models.TextField(null=True)),
                ("body", models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name="Upload",
            fields=[
                ("id", models.UUIDField(default=ledger.ids.new_id, primary_key=True, serialize=False)),
                ("kind", models.TextField()),
                ("name", models.TextField(null=True)),
                ("sha256", models.TextField()),
                ("table", models.TextField(null=True)),
                ("shift", models.UUIDField(null=True)),
                ("at", models.DateTimeField()),
                ("by", models.TextField()),
                ("result", models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name="Rating",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("gaming_day", models.DateField(db_index=True)),
                ("player", models.TextField(db_index=True)),
                ("rounds", models.IntegerField()),
                ("seconds", models.IntegerField()),
                ("bets", models.BigIntegerField()),
                ("result", models.BigIntegerField()),
                ("theoretical", models.BigIntegerField()),
                ("departures", models.IntegerField()),
                ("departures_cost", models.BigIntegerField()),
                (
                    "shoe",
                    models.ForeignKey(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="tables.shoe",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                ("id", models.UUIDField(default=ledger.ids.new_id, primary_key=True, serialize=False)),
                ("kind", models.TextField()),
                ("from_day", models.DateField()),
                ("to_day", models.DateField()),
                ("table", models.TextField(null=True)),
                ("account", models.TextField(null=True)),
                ("scheduled", models.BooleanField(default=False)),
                ("requested_by", models.TextField()),
                ("requested_at", models.DateTimeField()),
                (
                    "status",
                    models.TextField(
                        choices=[
                            ("queued", "Queued"),
                            ("running", "Running"),
                            ("done", "Done"),
                            ("failed", "Failed"),
                        ],
                        default="queued",
                    ),
                ),
                ("stirred_at", models.DateTimeField()),
                ("parts_total", models.IntegerField(default=0)),
                ("parts_done", models.IntegerField(default=0)),
                ("finished_at", models.DateTimeField(null=True)),
                ("result", models.TextField(null=True)),
                ("error", models.TextField(null=True)),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("finished_at", None)),
                        fields=["stirred_at"],
                        name="unfinished_reports",
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("scheduled", True)),
                        fields=("kind", "from_day"),
                        name="one_scheduled_report_a_day",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="ReportPart",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.TextField()),
                ("attempts", models.IntegerField(default=0)),
                ("result", models.TextField(null=True)),
                (
                    "report",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="parts", to="audit.report"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Sealed",
            fields=[
                ("journal", models.TextField(primary_key=True, serialize=False)),
                ("size", models.BigIntegerField()),
                ("note", models.TextField()),
                ("signed_at", models.DateTimeField()),
                (
                    "table",
                    models.ForeignKey(
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="tables.table",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Theory",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("gaming_day", models.DateField(db_index=True)),
                ("studied_at", models.DateTimeField()),
                ("rounds", models.IntegerField()),
                ("win", models.BigIntegerField()),
                ("variance", models.FloatField()),
                ("due", models.BigIntegerField()),
                (
                    "shift",
                    models.ForeignKey(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="tables.shift",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Study",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("cards", models.TextField()),
                (
                    "shoe",
                    models.OneToOneField(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="tables.shoe",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="tables.table",
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["table", "id"], name="studies_by_table")],
            },
        ),
    ]
