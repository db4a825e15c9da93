"""Webhooks, and each event's delivery to one."""

from datetime import datetime

from django.db import models

from casino.audit.models.activity import Activity
from ledger.ids import new_id


class Webhook(models.Model):
    id = models.UUIDField(primary_key=True, default=new_id)
    url = models.TextField()
    events = models.JSONField()
    active = models.BooleanField(default=True)
    secret = models.TextField(help_text="Kept as it is, since each message is signed with it.")
    created_at = models.DateTimeField()
    created_by = models.TextField()
    through = models.BigIntegerField(help_text="Its events have deliveries up to this position of the feed.")

    # Set only on the instance that has just been given it.
    new_secret: str | None = None

    def not_yet_taken(self) -> models.QuerySet[Activity]:
        """Its events that have no delivery yet. The time counts while the feed catches up on older play."""
        return Activity.objects.filter(
            position__gt=self.through, type__in=self.events, timestamp__gte=self.created_at
        )

    @property
    def behind_since(self) -> datetime | None:
        """The time of the oldest event that still waits for its turn."""
        return self.not_yet_taken().order_by("position").values_list("timestamp", flat=True).first()


class Deliveries(models.QuerySet["Delivery"]):
    def due(self, now: datetime) -> "Deliveries":
        return self.filter(status=Delivery.Status.PENDING, next_attempt_at__lte=now)

    def undelivered(self) -> "Deliveries":
        return self.exclude(status=Delivery.Status.DELIVERED)


class Delivery(models.Model):
    class Status(models.TextChoices):
        PENDING = "pending"
        DELIVERED = "delivered"
        FAILED = "failed"

    id = models.UUIDField(primary_key=True, default=new_id)
    webhook = models.ForeignKey(Webhook, models.PROTECT, "deliveries", db_index=False)
    event = models.ForeignKey(
        Activity,
        models.DO_NOTHING,
        "+",
        null=True,
        db_index=False,
        db_constraint=False,
        help_text="None in a test.",
    )
    created_at = models.DateTimeField()
    status = models.TextField(choices=Status, default=Status.PENDING)
    attempts = models.IntegerField(default=0)
    failures = models.IntegerField(default=0, help_text="Since it was made, or last sent again by hand.")
    next_attempt_at = models.DateTimeField(null=True)
    last_attempt_at = models.DateTimeField(null=True)
    last_status = models.IntegerField(null=True)
    last_error = models.TextField(null=True)

    objects = Deliveries.as_manager()

    class Meta:
        indexes = (
            models.Index(fields=["webhook", "id"], name="delivery_by_webhook"),
            models.Index(
                fields=["webhook", "status", "next_attempt_at"],
                condition=~models.Q(status="delivered"),
                name="undelivered",
            ),
        )
