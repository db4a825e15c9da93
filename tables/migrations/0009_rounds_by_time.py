from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tables", "0008_records_by_shift_and_time")]

    operations = [
        migrations.AddIndex("round", models.Index(fields=["table", "at"], name="round_by_table_and_time")),
    ]
