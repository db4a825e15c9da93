from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def install_pgmq(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    from pgmq.install import get_embedded_install_sql

    with schema_editor.connection.cursor() as cursor:
        cursor.execute("SELECT to_regclass('pgmq.meta')")
        # The script cannot run twice, and the database may have pgmq already, as an extension.
        if cursor.fetchone() == (None,):
            cursor.execute(get_embedded_install_sql())
        cursor.execute("SELECT pgmq.create('celery')")


class Migration(migrations.Migration):
    operations = [migrations.RunPython(install_pgmq, migrations.RunPython.noop)]
