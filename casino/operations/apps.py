"""Make Pitbook's Celery application the default one when Django starts."""

from importlib import import_module

from django.apps import AppConfig


class OperationsConfig(AppConfig):
    name = "casino.operations"

    def ready(self) -> None:
        # Without this, a `shared_task` would be sent to Celery's default application and its broker.
        import_module("casino.celery").app.set_default()
