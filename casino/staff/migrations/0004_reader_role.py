from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("staff", "0003_times_switched_off"),
    ]

    operations = [
        migrations.AlterField(
            model_name="account",
            name="role",
            field=models.TextField(
                choices=[
                    ("admin", "admin"),
                    ("pit", "pit"),
                    ("device", "device"),
                    ("dealer", "dealer"),
                    ("cage", "cage"),
                    ("security", "security"),
                    ("count", "count"),
                    ("auditor", "auditor"),
                    ("reader", "reader"),
                ]
            ),
        ),
    ]
