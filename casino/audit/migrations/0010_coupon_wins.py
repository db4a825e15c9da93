from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("audit", "0009_ratings_in_order"),
    ]

    operations = [
        migrations.AddField(
            model_name="theory",
            name="coupon_wins",
            field=models.BigIntegerField(db_default=0, default=0),
        ),
    ]
