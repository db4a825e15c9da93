"""Patrons and their cards, and apart from them the personal details that no journal holds."""

from datetime import date

from django.db import models

from ledger.ids import new_id


class Patron(models.Model):
    class Status(models.TextChoices):
        ACTIVE = "active"
        BARRED = "barred"
        SELF_EXCLUDED = "self_excluded"

    id = models.UUIDField(primary_key=True, default=new_id)
    status = models.TextField(choices=Status, default=Status.ACTIVE)
    until = models.DateField(null=True, help_text="The last gaming day of a bar or a self-exclusion.")
    id_on_file = models.BooleanField(default=False)
    credit_limit = models.BigIntegerField(null=True)
    merged_into = models.ForeignKey("self", models.PROTECT, "absorbed", null=True)
    added_at = models.DateTimeField()

    class Meta:
        indexes = (
            models.Index(fields=["id"], condition=models.Q(credit_limit__isnull=False), name="credit_lines"),
            models.Index(fields=["id"], condition=~models.Q(status="active"), name="barred_patrons"),
        )

    def status_on(self, day: date) -> str:
        return self.Status.ACTIVE if self.until and self.until < day else self.status


class CardLink(models.Model):
    """A card that is a patron's, or was. Earlier links stay, since a signed-off day goes by those of its time."""

    patron = models.ForeignKey(Patron, models.PROTECT, "links")
    card = models.TextField()
    # In the order of its bytes, so that the index finds the start of a card too.
    key = models.TextField(db_collation="C")
    linked_at = models.DateTimeField()
    unlinked_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ("id",)
        indexes = (models.Index(fields=["key"], name="link_by_key"),)
        constraints = (
            models.UniqueConstraint(
                fields=["key"], condition=models.Q(unlinked_at=None), name="one_patron_a_card"
            ),
        )


class PersonalDetails(models.Model):
    """They can be mended and erased, so nothing that is kept for good may copy them. An erased patron has none."""

    patron = models.OneToOneField(Patron, models.PROTECT, primary_key=True, related_name="details")
    name = models.TextField(null=True)
    id_document = models.TextField(null=True)
    reason = models.TextField(null=True, help_text="For the bar or the self-exclusion.")


class NameWord(models.Model):
    """One word of a patron's name, for the search. `words` has them all, each after a space."""

    patron = models.ForeignKey(Patron, models.PROTECT, "+")
    word = models.TextField(db_collation="C")
    words = models.TextField(db_collation="C")

    class Meta:
        indexes = (models.Index(fields=["word", "words", "patron"], name="patron_by_word"),)
