from django.db import migrations, models

import ledger.ids


class Migration(migrations.Migration):
    dependencies = [
        ("audit", "0011_guesses_in_ratings"),
    ]

    operations = [
        migrations.CreateModel(
            name="MoveIn",
            fields=[
                ("id", models.UUIDField(default=ledger.ids.new_id, primary_key=True, serialize=False)),
                ("kind", models.TextField()),
                ("at", models.DateTimeField()),
                ("by", models.TextField()),
                ("result", models.TextField()),
            ],
            options={
                "verbose_name": "import",
            },
        ),
    ]
