import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0003_players_and_cash_indexes"),
    ]

    operations = [
        migrations.AddField(
            model_name="exchange",
            name="replaces",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="replaced_by",
                to="tables.exchange",
            ),
        ),
        migrations.AddField(
            model_name="finding",
            name="subject",
            field=models.UUIDField(
                help_text="That of the record which raised it, such as an exchange.", null=True
            ),
        ),
        migrations.AlterField(
            model_name="marker",
            name="issued_at",
            field=models.DateTimeField(db_index=True),
        ),
        migrations.AlterField(
            model_name="limits",
            name="since",
            field=models.DateTimeField(db_index=True),
        ),
        migrations.AddIndex(
            model_name="limits",
            index=models.Index(fields=["table", "since"], name="limits_by_time"),
        ),
        migrations.AddIndex(
            model_name="record",
            index=models.Index(
                models.F("kind"),
                models.Func(
                    "body",
                    models.Value('"(?:gaming_)?day":"([0-9-]{10})"'),
                    function="substring",
                    output_field=models.TextField(),
                ),
                condition=models.Q(
                    ("journal", 0),
                    ("kind", "shift_opened"),
                    ("body__contains", '"corrects":'),
                    _connector="OR",
                ),
                name="record_by_day",
            ),
        ),
        migrations.AddIndex(
            model_name="record",
            index=models.Index(
                condition=models.Q(("journal", 0)), fields=["time"], name="house_record_by_time"
            ),
        ),
    ]
