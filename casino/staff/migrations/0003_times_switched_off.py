from django.db import migrations, models

# Matched as text, so that a damaged record cannot stop the upgrade.
COUNT_FROM_THE_JOURNAL = """
WITH off AS MATERIALIZED (
    SELECT body FROM tables_record
    WHERE journal = 0 AND kind = 'account_changed' AND strpos(body, '"active":false') > 0
)
UPDATE staff_account SET times_switched_off = greatest(
    (SELECT count(*) FROM off WHERE strpos(body, '"account":{"id":' || id || ',') > 0), (NOT is_active)::int
)
"""


class Migration(migrations.Migration):
    dependencies = [("staff", "0002_triggers"), ("tables", "0002_triggers")]

    operations = [
        migrations.AddField("account", "times_switched_off", models.IntegerField(db_default=0, default=0)),
        migrations.RunSQL(COUNT_FROM_THE_JOURNAL, migrations.RunSQL.noop),
    ]
