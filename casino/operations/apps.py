"""What is set up when Django starts: the default Celery application, and the reading of a Content-Type."""

from importlib import import_module

from django.apps import AppConfig
from django.core.signals import request_started

from casino.operations.content_type import drop_charset


class OperationsConfig(AppConfig):
    name = "casino.operations"

    def ready(self) -> None:
        # Without this, a `shared_task` would be sent to Celery's default application and its broker.
        import_module("casino.celery").app.set_default()
        # Not a middleware: Django reads the header as it makes the request, before any of those.
        request_started.connect(drop_charset)
