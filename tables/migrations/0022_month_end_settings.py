from django.db import migrations, models

import tables.values.account_numbers


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0021_second_factor"),
    ]

    operations = [
        migrations.AddField(
            model_name="house",
            name="account_numbers",
            field=models.JSONField(default=tables.values.account_numbers.usual_account_numbers),
        ),
        migrations.AddField(
            model_name="house",
            name="hold_threshold",
            field=models.FloatField(default=3.0, help_text="In percentage points."),
        ),
    ]
