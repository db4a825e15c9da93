from django.db import migrations, models

import tables.models.players


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0006_withdrawn_voids"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="round",
            name="round_by_dealer",
        ),
        migrations.AddIndex(
            model_name="round",
            index=models.Index(
                tables.models.players.PlayerKey("dealer"), models.F("id"), name="round_by_dealer_key"
            ),
        ),
    ]
