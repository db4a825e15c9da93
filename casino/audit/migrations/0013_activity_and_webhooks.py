import django.db.models.deletion
from django.db import migrations, models

import ledger.ids
from ledger.guards import append_only


class Migration(migrations.Migration):
    dependencies = [
        ("audit", "0012_moving_in"),
    ]

    operations = [
        migrations.CreateModel(
            name="Activity",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("position", models.BigIntegerField(unique=True)),
                ("type", models.TextField()),
                ("timestamp", models.DateTimeField()),
                (
                    "shift",
                    models.UUIDField(
                        help_text="That of its record, by which a reconciliation finds it.", null=True
                    ),
                ),
                ("data", models.TextField(help_text="JSON.")),
            ],
            options={
                "verbose_name": "activity event",
            },
        ),
        migrations.CreateModel(
            name="Delivery",
            fields=[
                ("id", models.UUIDField(default=ledger.ids.new_id, primary_key=True, serialize=False)),
                ("created_at", models.DateTimeField()),
                (
                    "status",
                    models.TextField(
                        choices=[("pending", "Pending"), ("delivered", "Delivered"), ("failed", "Failed")],
                        default="pending",
                    ),
                ),
                ("attempts", models.IntegerField(default=0)),
                (
                    "failures",
                    models.IntegerField(
                        default=0, help_text="Since it was made, or last sent again by hand."
                    ),
                ),
                ("next_attempt_at", models.DateTimeField(null=True)),
                ("last_attempt_at", models.DateTimeField(null=True)),
                ("last_status", models.IntegerField(null=True)),
                ("last_error", models.TextField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Gathered",
            fields=[
                ("journal", models.BigIntegerField(primary_key=True, serialize=False)),
                ("through", models.BigIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="Webhook",
            fields=[
                ("id", models.UUIDField(default=ledger.ids.new_id, primary_key=True, serialize=False)),
                ("url", models.TextField()),
                ("events", models.JSONField()),
                ("active", models.BooleanField(default=True)),
                (
                    "secret",
                    models.TextField(help_text="Kept as it is, since each message is signed with it."),
                ),
                ("created_at", models.DateTimeField()),
                ("created_by", models.TextField()),
                (
                    "through",
                    models.BigIntegerField(
                        help_text="Its events have deliveries up to this position of the feed."
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="report",
            name="announced",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddIndex(
            model_name="report",
            index=models.Index(
                condition=models.Q(("status", "done")),
                fields=["announced", "finished_at"],
                name="done_reports",
            ),
        ),
        migrations.AddIndex(
            model_name="activity",
            index=models.Index(fields=["type", "position"], name="activity_by_type"),
        ),
        migrations.AddIndex(
            model_name="activity",
            index=models.Index(
                condition=models.Q(("shift__isnull", False)), fields=["shift"], name="activity_by_shift"
            ),
        ),
        migrations.AddIndex(
            model_name="activity",
            index=models.Index(
                condition=models.Q(("shift", None)), fields=["timestamp"], name="house_activity_by_time"
            ),
        ),
        migrations.AddField(
            model_name="delivery",
            name="event",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                help_text="None in a test.",
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="audit.activity",
            ),
        ),
        migrations.AddField(
            model_name="delivery",
            name="webhook",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="deliveries",
                to="audit.webhook",
            ),
        ),
        migrations.AddIndex(
            model_name="delivery",
            index=models.Index(fields=["webhook", "id"], name="delivery_by_webhook"),
        ),
        migrations.AddIndex(
            model_name="delivery",
            index=models.Index(
                condition=models.Q(("status", "delivered"), _negated=True),
                fields=["webhook", "status", "next_attempt_at"],
                name="undelivered",
            ),
        ),
        append_only("audit_activity"),
    ]
