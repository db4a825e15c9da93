from django.db import migrations, models

# As `casino.resources.idempotency` shortens them. This writes the table afresh, which an UPDATE would not.
SHORTEN = """
ALTER TABLE api_idempotencykey
    ALTER key TYPE text USING CASE
        WHEN length(key) < 15 THEN key ELSE left(encode(sha256(convert_to(key, 'UTF8')), 'base64'), 15)
    END,
    ALTER fingerprint TYPE bytea USING substr(fingerprint, 1, 7)
"""


class Migration(migrations.Migration):
    dependencies = [("api", "0001_initial")]

    operations = [
        migrations.RunSQL(SHORTEN),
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
