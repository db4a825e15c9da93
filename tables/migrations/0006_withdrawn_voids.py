from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tables", "0005_shoe_order_indexes")]

    operations = [
        migrations.RemoveConstraint("signature", "nobody_signs_twice"),
        migrations.AddConstraint(
            "signature",
            models.UniqueConstraint(
                fields=["slip", "paper", "badge"],
                condition=models.Q(paper__in=("slip", "void"), struck=False),
                name="nobody_signs_twice",
            ),
        ),
        migrations.AlterField(
            "signature", "paper", models.TextField(help_text="slip, void, void_withdrawal, opener or closer")
        ),
        migrations.AlterField(
            "signature",
            "struck",
            models.BooleanField(
                default=False,
                help_text="The figure that it was given for has been corrected, or the void withdrawn.",
            ),
        ),
    ]
