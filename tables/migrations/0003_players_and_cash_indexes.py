from django.db import migrations, models

from tables.models.players import PlayerKey, create_player_key


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0002_triggers"),
    ]

    operations = [
        create_player_key(),
        migrations.RemoveIndex(
            model_name="seatresult",
            name="seat_player",
        ),
        migrations.AlterField(
            model_name="exchange",
            name="player",
            field=models.TextField(null=True),
        ),
        migrations.AddIndex(
            model_name="exchange",
            index=models.Index(
                PlayerKey("player"),
                models.F("id"),
                condition=models.Q(("player__isnull", False)),
                name="exchange_by_player",
            ),
        ),
        migrations.AddIndex(
            model_name="exchange",
            index=models.Index(fields=["at"], name="exchange_by_time"),
        ),
        migrations.AddIndex(
            model_name="exchange",
            index=models.Index(
                condition=models.Q(("reversed_at__isnull", False)),
                fields=["reversed_at"],
                name="reversed_exchanges",
            ),
        ),
        migrations.AddIndex(
            model_name="finding",
            index=models.Index(
                PlayerKey("player"),
                models.F("id"),
                condition=models.Q(("player__isnull", False)),
                name="finding_by_player",
            ),
        ),
        migrations.AddIndex(
            model_name="marker",
            index=models.Index(
                PlayerKey("player"),
                models.F("id"),
                condition=models.Q(("player__isnull", False)),
                name="marker_by_player",
            ),
        ),
        migrations.AddIndex(
            model_name="seatresult",
            index=models.Index(
                PlayerKey("player"),
                models.F("round"),
                condition=models.Q(("player__isnull", False)),
                name="seat_by_player",
            ),
        ),
    ]
