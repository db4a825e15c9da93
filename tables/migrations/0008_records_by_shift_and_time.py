from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tables", "0007_rounds_by_dealer_key")]

    operations = [
        migrations.AddIndex(
            model_name="record", index=models.Index(fields=["shift", "time"], name="record_by_shift")
        ),
        migrations.AlterField(model_name="record", name="shift", field=models.UUIDField(null=True)),
    ]
