from django.db import migrations

# Its statements are planned once. A plan made while the ledger was small would go on scanning it as it grew.
FORWARD = """
ALTER FUNCTION keep_balances SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off
"""
BACKWARD = "ALTER FUNCTION keep_balances RESET plan_cache_mode RESET enable_seqscan RESET jit"


class Migration(migrations.Migration):
    dependencies = [("ledger", "0002_triggers")]
    operations = [migrations.RunSQL(FORWARD, BACKWARD)]
