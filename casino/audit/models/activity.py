"""The events of the activity feed, and how far each journal has been read for them."""

from django.db import models


class Activity(models.Model):
    """One event. They are numbered under one lock, so no later commit can bring a lower `position`."""

    id = models.UUIDField(primary_key=True)
    position = models.BigIntegerField(unique=True)
    type = models.TextField()
    timestamp = models.DateTimeField()
    shift = models.UUIDField(null=True, help_text="That of its record, by which a reconciliation finds it.")
    data = models.TextField(help_text="JSON.")

    class Meta:
        verbose_name = "activity event"
        indexes = (
            models.Index(fields=["type", "position"], name="activity_by_type"),
            models.Index(fields=["shift"], condition=models.Q(shift__isnull=False), name="activity_by_shift"),
            models.Index(fields=["timestamp"], condition=models.Q(shift=None), name="house_activity_by_time"),
        )


class Gathered(models.Model):
    """The feed has the events of this journal's records up to the number `through`."""

    journal = models.BigIntegerField(primary_key=True)
    through = models.BigIntegerField()
