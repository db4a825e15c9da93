from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("audit", "0002_triggers")]

    operations = [migrations.AddField("report", "other_parameters", models.JSONField(default=dict))]
