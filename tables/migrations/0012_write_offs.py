from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0011_rating_slip_endings"),
    ]

    operations = [
        migrations.AddField(
            model_name="marker",
            name="asking",
            field=models.JSONField(help_text="The change that waits for a second person.", null=True),
        ),
        migrations.AddField(
            model_name="marker",
            name="written_off",
            field=models.BigIntegerField(db_default=0, default=0),
        ),
        migrations.AlterField(
            model_name="exchange",
            name="tender",
            field=models.TextField(help_text="What was handed in: cash, marker, chips or check.", null=True),
        ),
        migrations.AlterField(
            model_name="marker",
            name="status",
            field=models.TextField(
                choices=[
                    ("in_pit", "In Pit"),
                    ("in_cage", "In Cage"),
                    ("repaid", "Repaid"),
                    ("void", "Void"),
                    ("written_off", "Written Off"),
                ],
                db_index=True,
                default="in_pit",
            ),
        ),
        migrations.AddIndex(
            model_name="marker",
            index=models.Index(
                condition=models.Q(("asking__isnull", False)), fields=["number"], name="waiting_markers"
            ),
        ),
    ]
