"""The paperwork of a shift and of the cage. Amounts are cents; `by` is an account's name."""

from django.db import models

from ledger.ids import new_id
from tables.models.floor import Shift, Table
from tables.models.players import by_player


class DealerTurn(models.Model):
    """Who dealt a shift from `since` on."""

    id = models.UUIDField(primary_key=True, default=new_id)
    shift = models.ForeignKey(Shift, models.PROTECT, "turns")
    dealer = models.TextField()
    since = models.DateTimeField()
    by = models.TextField()


class Marker(models.Model):
    """A patron's signed debt. It lies at its table until it is repaid or the cage takes it."""

    class Status(models.TextChoices):
        IN_PIT = "in_pit"
        IN_CAGE = "in_cage"
        REPAID = "repaid"
        VOID = "void"
        WRITTEN_OFF = "written_off"

    id = models.UUIDField(primary_key=True, default=new_id)
    number = models.BigIntegerField(unique=True)
    table = models.ForeignKey(Table, models.PROTECT, "markers")
    player = models.TextField(null=True)
    amount = models.BigIntegerField()
    owed = models.BigIntegerField()
    written_off = models.BigIntegerField(default=0, db_default=0)
    asking = models.JSONField(null=True, help_text="The change that waits for a second person.")
    status = models.TextField(choices=Status, default=Status.IN_PIT, db_index=True)
    issued_at = models.DateTimeField(db_index=True)
    # When the cage took it, and when it stopped being owed.
    transferred_at = models.DateTimeField(null=True)
    closed_at = models.DateTimeField(null=True)

    class Meta:
        indexes = (
            by_player("marker_by_player", "id"),
            models.Index(fields=["number"], condition=models.Q(asking__isnull=False), name="waiting_markers"),
        )


class Exchange(models.Model):
    """Chips, cash or credit changing hands, other than by a round or a slip. At the cage it has no shift."""

    class Kind(models.TextChoices):
        BUY_IN = "buy_in"  # at a table, for cash or a marker
        REPAYMENT = "repayment"  # of a marker, in chips or cash at a table or the cage, or by check
        MAKE_GOOD = "make_good"  # chips to a player who was underpaid
        PURCHASE = "purchase"  # chips for cash, at the cage
        REDEMPTION = "redemption"  # cash for chips, at the cage
        ISSUE = "issue"  # chips put into service
        WITHDRAWAL = "withdrawal"  # chips taken out of service

    id = models.UUIDField(primary_key=True, default=new_id)
    kind = models.TextField(choices=Kind)
    tender = models.TextField(help_text="What was handed in: cash, marker, chips or check.", null=True)
    amount = models.BigIntegerField()
    player = models.TextField(null=True)
    table = models.ForeignKey(Table, models.PROTECT, "exchanges", null=True)
    shift = models.ForeignKey(Shift, models.PROTECT, "exchanges", null=True)
    marker = models.ForeignKey(Marker, models.PROTECT, "exchanges", null=True)
    finding = models.ForeignKey("Finding", models.PROTECT, "exchanges", null=True)
    replaces = models.OneToOneField("self", models.PROTECT, related_name="replaced_by", null=True)
    gaming_day = models.DateField(db_index=True)
    at = models.DateTimeField()
    by = models.TextField()
    reference = models.TextField(null=True)
    warnings = models.JSONField(default=list, db_default=[], help_text="Each has a `code` and a `detail`.")
    reversed_at = models.DateTimeField(null=True)
    reversed_by = models.TextField(null=True)
    reason = models.TextField(null=True)
    # The gaming day its reversal is booked to: its own, unless that had been signed off.
    reversed_on = models.DateField(null=True)

    class Meta:
        indexes = (
            by_player("exchange_by_player", "id"),
            models.Index(fields=["at"], name="exchange_by_time"),
            models.Index(
                fields=["reversed_at"],
                condition=models.Q(reversed_at__isnull=False),
                name="reversed_exchanges",
            ),
        )

    @property
    def reversed_after_sign_off(self) -> bool:
        """Whether it was reversed after its day's sign-off. That day then still counts it."""
        return self.reversed_on not in (None, self.gaming_day)

    @property
    def entered_after_sign_off(self) -> bool:
        """Whether it corrects an exchange of a signed-off day, and so is booked to a later one."""
        return self.replaces is not None and self.gaming_day != (self.shift or self.replaces).gaming_day


class Slip(models.Model):
    """A fill (cage to tray) or a credit (tray to cage)."""

    class Status(models.TextChoices):
        PENDING = "pending"
        POSTED = "posted"
        VOID = "void"

    id = models.UUIDField(primary_key=True, default=new_id)
    number = models.BigIntegerField(unique=True)
    table = models.ForeignKey(Table, models.PROTECT, "slips")
    shift = models.ForeignKey(Shift, models.PROTECT, "slips")
    kind = models.TextField()
    chips = models.JSONField()
    amount = models.BigIntegerField()
    status = models.TextField(choices=Status, default=Status.PENDING, db_index=True)
    signers = models.JSONField(
        help_text="The roles that must sign, as the house asked when it was requested."
    )
    at = models.DateTimeField()
    by = models.TextField()
    badge = models.TextField()
    reference = models.TextField(null=True)
    posted_at = models.DateTimeField(null=True)
    voided_at = models.DateTimeField(null=True)


class Signature(models.Model):
    """One person's word for a slip, for its void or the withdrawal of that, or for a shift's opener or closer."""

    id = models.UUIDField(primary_key=True, default=new_id)
    paper = models.TextField(help_text="slip, void, void_withdrawal, opener or closer")
    shift = models.ForeignKey(Shift, models.PROTECT, "signatures")
    slip = models.ForeignKey(Slip, models.PROTECT, "signatures", null=True)
    role = models.TextField()
    by = models.TextField()
    badge = models.TextField()
    at = models.DateTimeField()
    reason = models.TextField(null=True)
    struck = models.BooleanField(
        default=False, help_text="The figure that it was given for has been corrected, or the void withdrawn."
    )

    class Meta:
        ordering = ("id",)
        constraints = (
            models.UniqueConstraint(
                fields=["slip", "paper", "badge"],
                condition=models.Q(paper__in=("slip", "void"), struck=False),
                name="nobody_signs_twice",
            ),
            models.UniqueConstraint(
                fields=["slip", "role"], condition=models.Q(paper="slip"), name="one_signer_a_role"
            ),
            models.UniqueConstraint(
                fields=["shift", "paper"],
                condition=models.Q(slip=None, struck=False),
                name="one_countersignature",
            ),
        )


class DropCount(models.Model):
    """One counter's figure for the cash and the coupons in a shift's drop box. Every figure is kept."""

    id = models.UUIDField(primary_key=True, default=new_id)
    shift = models.ForeignKey(Shift, models.PROTECT, "counts")
    cash = models.BigIntegerField()
    coupons = models.BigIntegerField(null=True)
    by = models.TextField()
    badge = models.TextField()
    at = models.DateTimeField()
    reference = models.TextField(null=True)
    struck = models.BooleanField(default=False, help_text="The count that it was part of has been reversed.")

    class Meta:
        ordering = ("id",)


class SignOff(models.Model):
    """An auditor's word that a gaming day is final."""

    gaming_day = models.DateField(primary_key=True)
    by = models.TextField()
    badge = models.TextField()
    at = models.DateTimeField()
    note = models.TextField(null=True)


class DropBox(Shift):
    """A shift as the count room knows it: a type of its own, so that its figures cannot be shown by mistake."""

    class Meta:
        proxy = True
