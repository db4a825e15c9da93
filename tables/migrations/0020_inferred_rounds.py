from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0019_side_limits"),
    ]

    operations = [
        migrations.AddField(
            model_name="draw",
            name="gap",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="It was let wait although a card before it is missing.",
            ),
        ),
        migrations.AddField(
            model_name="limits",
            name="decisions",
            field=models.TextField(db_default="keyed", default="keyed"),
        ),
        migrations.AddField(
            model_name="limits",
            name="round_pause",
            field=models.FloatField(null=True),
        ),
        migrations.AddField(
            model_name="round",
            name="assumed",
            field=models.BooleanField(db_default=False, default=False, help_text="It has the standing bets."),
        ),
        migrations.AddField(
            model_name="round",
            name="confidence",
            field=models.FloatField(help_text="That of `inferred_json`, to search by.", null=True),
        ),
        migrations.AddField(
            model_name="round",
            name="inferred_json",
            field=models.TextField(null=True),
        ),
        migrations.AddField(
            model_name="shift",
            name="assumed",
            field=models.BigIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="shift",
            name="inferred",
            field=models.BigIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="shift",
            name="standing_bets",
            field=models.JSONField(help_text="As the pit last set them, if it has.", null=True),
        ),
        migrations.AddField(
            model_name="shift",
            name="uncertain_squares",
            field=models.BigIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="shift",
            name="uncertain",
            field=models.BigIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="table",
            name="decisions",
            field=models.TextField(db_default="keyed", default="keyed"),
        ),
        migrations.AddField(
            model_name="table",
            name="round_pause",
            field=models.FloatField(null=True),
        ),
        migrations.AddIndex(
            model_name="round",
            index=models.Index(
                condition=models.Q(("confidence__isnull", False)),
                fields=["id", "confidence"],
                name="inferred_rounds",
            ),
        ),
    ]
