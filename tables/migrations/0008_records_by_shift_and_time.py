from django.db import migrations, models

MINUTE = models.Func(
    "time", template="date_bin('1 minute', %(expressions)s, 'epoch')", output_field=models.DateTimeField()
)


class Migration(migrations.Migration):
    dependencies = [("tables", "0007_rounds_by_dealer_key")]

    operations = [
        migrations.AddIndex("record", models.Index(models.F("shift"), MINUTE, name="record_by_shift")),
        migrations.AlterField(model_name="record", name="shift", field=models.UUIDField(null=True)),
        migrations.RemoveIndex("record", "last_heard"),
        migrations.AddIndex(
            "record",
            models.Index(
                models.F("device"), MINUTE, condition=models.Q(device__isnull=False), name="last_heard"
            ),
        ),
    ]
