"""The API as a Django app."""

import gc

from django.apps import AppConfig


class ApiConfig(AppConfig):
    name = "casino.api"

    def ready(self) -> None:
        # A batch or a reconciliation keeps many objects alive and makes few cycles. At Python's default
        # of 700 the collector searches them again and again.
        gc.set_threshold(5_000, 20, 50)
