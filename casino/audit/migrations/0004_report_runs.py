from django.db import migrations, models

OCCASIONS = [
    ("day_ended", "the day ended"),
    ("counted", "the last box was counted"),
    ("signed_off", "the day was signed off"),
]


class Migration(migrations.Migration):
    """`casino.audit.reports.schedule` reads when this was applied, by its name."""

    dependencies = [("audit", "0003_report_parameters")]

    operations = [
        migrations.RemoveConstraint("report", "one_scheduled_report_a_day"),
        migrations.AddField("report", "cancelled_by", models.TextField(null=True)),
        migrations.AddField("report", "counts", models.IntegerField(db_default=0, default=0)),
        migrations.AddField("report", "occasion", models.TextField(choices=OCCASIONS, null=True)),
        migrations.AddField("report", "run", models.UUIDField(null=True)),
        migrations.AddIndex(
            "reportpart",
            models.Index(fields=["report", "id"], condition=models.Q(result=None), name="parts_to_do"),
        ),
        migrations.AddConstraint(
            "report",
            models.UniqueConstraint(
                fields=["kind", "from_day", "occasion", "counts"],
                condition=models.Q(scheduled=True),
                name="one_report_an_occasion",
            ),
        ),
        migrations.RunSQL(
            [
                "UPDATE audit_report SET occasion = 'day_ended' WHERE scheduled",
                "UPDATE audit_report SET run = id WHERE status = 'running'",
            ],
            migrations.RunSQL.noop,
        ),
    ]
