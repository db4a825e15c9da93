from django.db import migrations

from ledger.guards import append_only


class Migration(migrations.Migration):
    dependencies = [("audit", "0001_initial"), ("ledger", "0002_triggers")]
    operations = [append_only("audit_refusal")]
