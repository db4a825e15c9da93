from importlib import import_module

from django.apps import AppConfig


class LocalConfig(AppConfig):
    name = "casino.local"

    def ready(self) -> None:
        # Without this, a `shared_task` would be sent to Celery's default application and its broker.
        import_module("casino.celery").app.set_default()
