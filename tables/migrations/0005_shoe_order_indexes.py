import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tables", "0004_journalled_rows")]

    operations = [
        migrations.AddIndex(
            "record",
            models.Index(
                fields=["journal", "number"],
                condition=models.Q(body__contains='"type":"shuffle"'),
                name="shuffles",
            ),
        ),
        migrations.AddIndex("round", models.Index(fields=["shoe", "number"], name="round_by_shoe")),
        migrations.AlterField(
            "round",
            "shoe",
            models.ForeignKey(
                db_constraint=False,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="rounds",
                to="tables.shoe",
            ),
        ),
    ]
