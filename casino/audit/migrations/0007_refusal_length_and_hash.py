from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("audit", "0006_watch_players_by_key")]

    operations = [
        migrations.AddField("refusal", "body_length", models.IntegerField(null=True)),
        migrations.AddField("refusal", "body_sha256", models.TextField(null=True)),
    ]
