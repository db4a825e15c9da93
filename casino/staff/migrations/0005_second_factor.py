from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("staff", "0004_reader_role"),
    ]

    operations = [
        migrations.AddField(
            model_name="account",
            name="factor_key",
            field=models.TextField(db_default="", default="", help_text="The app's key, encrypted."),
        ),
        migrations.AddField(
            model_name="account",
            name="factor_step",
            field=models.BigIntegerField(
                db_default=0, default=0, help_text="The time step of the last code."
            ),
        ),
        migrations.AddField(
            model_name="account",
            name="has_second_factor",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="account",
            name="recovery_digests",
            field=models.JSONField(db_default=[], default=list, help_text="Of the codes that are left."),
        ),
        migrations.AddField(
            model_name="account",
            name="times_factor_reset",
            field=models.IntegerField(db_default=0, default=0),
        ),
        migrations.AlterField(
            model_name="signin",
            name="outcome",
            field=models.TextField(help_text="accepted, code_needed, refused or locked_out"),
        ),
        migrations.AlterField(
            model_name="signin",
            name="purpose",
            field=models.TextField(help_text="What was checked and why: a SignInPurpose."),
        ),
    ]
