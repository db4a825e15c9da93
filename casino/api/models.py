"""Loads this app's one model, which the console uses too."""

from casino.resources.models import IdempotencyKey

__all__ = ["IdempotencyKey"]
