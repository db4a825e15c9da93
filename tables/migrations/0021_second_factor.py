from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0020_inferred_rounds"),
    ]

    operations = [
        migrations.AddField(
            model_name="house",
            name="second_factor_roles",
            field=models.JSONField(db_default=[], default=list),
        ),
    ]
