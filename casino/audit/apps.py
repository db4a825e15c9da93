"""Bring an earlier release's books up to date once the database is migrated."""

from typing import Any

from django.apps import AppConfig
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.models.signals import post_migrate


class AuditConfig(AppConfig):
    name = "casino.audit"

    def ready(self) -> None:
        post_migrate.connect(_update_books, sender=self)


def _update_books(**_: Any) -> None:
    """Not a migration: it writes to the journals, and only today's services and tables can do that."""
    from tables.books.upgrading import book_unrecorded_play  # models cannot be imported before the apps

    migrations = MigrationExecutor(connection)
    if not migrations.migration_plan(migrations.loader.graph.leaf_nodes()):
        book_unrecorded_play()
