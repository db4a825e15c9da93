import django.db.models.deletion
import django.db.models.functions.text
from django.conf import settings
from django.db import migrations, models

import ledger.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="SignIn",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField(db_index=True)),
                ("name", models.TextField()),
                ("address", models.TextField(null=True)),
                (
                    "purpose",
                    models.TextField(help_text="sign_in, signature, password_change or password_reset"),
                ),
                ("outcome", models.TextField(help_text="accepted, refused or locked_out")),
            ],
        ),
        migrations.CreateModel(
            name="Throttle",
            fields=[
                ("subject", models.TextField(primary_key=True, serialize=False)),
                ("minute", models.BigIntegerField()),
                ("count", models.IntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="Account",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                ("last_login", models.DateTimeField(blank=True, null=True, verbose_name="last login")),
                ("name", models.TextField(unique=True)),
                (
                    "badge",
                    models.TextField(
                        help_text="The person. Someone with two jobs has two accounts and one badge."
                    ),
                ),
                (
                    "role",
                    models.TextField(
                        choices=[
                            ("admin", "admin"),
                            ("pit", "pit"),
                            ("device", "device"),
                            ("dealer", "dealer"),
                            ("cage", "cage"),
                            ("security", "security"),
                            ("count", "count"),
                            ("auditor", "auditor"),
                        ]
                    ),
                ),
                ("is_active", models.BooleanField(default=True)),
                ("created_at", models.DateTimeField()),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        django.db.models.functions.text.Upper("name"), name="account_name_in_any_case"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Device",
            fields=[],
            options={
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("staff.account",),
        ),
        migrations.CreateModel(
            name="ApiKey",
            fields=[
                ("id", models.UUIDField(default=ledger.ids.new_id, primary_key=True, serialize=False)),
                ("digest", models.TextField(unique=True)),
                (
                    "prefix",
                    models.TextField(help_text="Enough of the key to tell it from the account's others."),
                ),
                ("table", models.TextField(null=True)),
                ("created_at", models.DateTimeField()),
                ("revoked_at", models.DateTimeField(null=True)),
                (
                    "account",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="keys",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
    ]
