from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("audit", "0010_coupon_wins"),
    ]

    operations = [
        migrations.AddField(
            model_name="rating",
            name="inferred_rounds",
            field=models.IntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="rating",
            name="assumed_rounds",
            field=models.IntegerField(db_default=0, default=0),
        ),
    ]
