from django.db import migrations, models

import tables.models.play

WRITTEN_AT = """
UPDATE tables_table t SET written_at = (
    SELECT time FROM tables_record WHERE journal = t.id ORDER BY number DESC LIMIT 1
)
"""


class Migration(migrations.Migration):
    dependencies = [("tables", "0022_month_end_settings")]

    operations = [
        migrations.AddField(
            "table",
            "written_at",
            models.DateTimeField(null=True, help_text="The time of the journal's last record."),
        ),
        migrations.AlterField("round", "view_json", tables.models.play.ViewField()),
        migrations.RunSQL(WRITTEN_AT, migrations.RunSQL.noop),
        migrations.RunSQL("UPDATE tables_round SET view_json = '' WHERE status = 'in_play'"),
    ]
