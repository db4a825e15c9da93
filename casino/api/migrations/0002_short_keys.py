from django.db import migrations, models

# As `casino.resources.idempotency` shortens them.
SHORTEN = """
ALTER TABLE api_idempotencykey
    ALTER account_id TYPE integer,
    ALTER key TYPE bytea USING CASE
        WHEN length(convert_to(key, 'UTF8')) < 11 THEN convert_to(key, 'UTF8')
        ELSE substr(sha256(convert_to(key, 'UTF8')), 1, 11)
    END,
    ALTER fingerprint TYPE bytea USING substr(fingerprint, 1, 7)
"""


class Migration(migrations.Migration):
    dependencies = [("api", "0001_initial")]

    operations = [
        migrations.RunSQL(
            SHORTEN,
            state_operations=[
                migrations.RemoveField("idempotencykey", "account"),
                migrations.AddField("idempotencykey", "account_id", models.IntegerField()),
                migrations.AlterField("idempotencykey", "key", models.BinaryField()),
            ],
        ),
        migrations.AlterField(
            "idempotencykey", "model", models.TextField(null=True, help_text="Null for rounds.")
        ),
        migrations.AlterField(
            "idempotencykey", "ids", models.TextField(null=True, help_text="Parted by spaces.")
        ),
        migrations.AddField(
            "idempotencykey",
            "uuid",
            models.UUIDField(null=True, help_text="In the place of `ids`, if they are one UUID."),
        ),
    ]
