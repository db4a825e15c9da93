"""The Django application."""

from django.apps import AppConfig


class TablesConfig(AppConfig):
    name = "tables"

    def ready(self) -> None:
        from tables.models import Round
        from tables.rounds.reading import view_in_play

        # The models lie below the journal's format, and cannot import what reads it.
        Round.view_in_play = view_in_play
