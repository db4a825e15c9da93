"""Accounts and their keys. There is no superuser: an account can do what its one role may."""

from typing import ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.db.models.functions import Upper

from ledger.ids import new_id
from tables.actors import Actor, Role


class AccountManager(BaseUserManager["Account"]):
    def get_by_natural_key(self, username: str | None) -> "Account":
        return self.get(name__iexact=username)


class Account(AbstractBaseUser):
    name = models.TextField(unique=True)
    badge = models.TextField(help_text="The person. Someone with two jobs has two accounts and one badge.")
    role = models.TextField(choices=[(role.value, role.value) for role in Role])
    is_active = models.BooleanField(default=True)
    times_switched_off = models.IntegerField(default=0, db_default=0)
    created_at = models.DateTimeField()

    has_second_factor = models.BooleanField(default=False, db_default=False)
    times_factor_reset = models.IntegerField(default=0, db_default=0)
    factor_key = models.TextField(default="", db_default="", help_text="The app's key, encrypted.")
    factor_step = models.BigIntegerField(default=0, db_default=0, help_text="The time step of the last code.")
    recovery_digests = models.JSONField(default=list, db_default=[], help_text="Of the codes that are left.")

    objects = AccountManager()

    USERNAME_FIELD = "name"

    class Meta:
        constraints = (models.UniqueConstraint(Upper("name"), name="account_name_in_any_case"),)

    # Set only on the instance that has just been given it.
    new_password: str | None = None

    def as_actor(self, table: str | None = None) -> Actor:
        return Actor(self.id, self.name, self.badge, Role(self.role), table)

    def get_session_auth_hash(self) -> str:
        """Django ends a session once this changes: with a new password, a switch-off or a second factor's reset."""
        of_password = super().get_session_auth_hash()
        endings = self.times_switched_off + self.times_factor_reset
        # Unmarked until the first, so that the sessions of an earlier release go on.
        return f"{of_password}:{endings}" if endings else of_password


class ApiKey(models.Model):
    id = models.UUIDField(primary_key=True, default=new_id)
    account = models.ForeignKey(Account, models.PROTECT, "keys")
    digest = models.TextField(unique=True)
    prefix = models.TextField(help_text="Enough of the key to tell it from the account's others.")
    table = models.TextField(null=True)
    created_at = models.DateTimeField()
    revoked_at = models.DateTimeField(null=True)

    # Set only on the instance that has just been issued.
    secret: str | None = None


class Throttle(models.Model):
    """How often something happened in one minute. In the database, so that every web process agrees."""

    subject = models.TextField(primary_key=True)
    minute = models.BigIntegerField()
    count = models.IntegerField()


class SignIn(models.Model):
    """An attempt with a password or a code. `name` is as it was typed, and need be no account's."""

    at = models.DateTimeField(db_index=True)
    name = models.TextField()
    address = models.TextField(null=True)
    purpose = models.TextField(help_text="What was checked and why: a SignInPurpose.")
    outcome = models.TextField(help_text="accepted, code_needed, refused or locked_out")


class Device(Account):
    """An account as the list of devices shows it."""

    objects: ClassVar[models.Manager["Device"]] = models.Manager()

    class Meta:
        proxy = True
