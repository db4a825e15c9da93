"""The payloads of the house's own records: its set-up, accounts and keys, leads, and sealing."""

from uuid import UUID

from msgspec import UNSET, Struct, UnsetType

from tables.actors import Actor
from tables.blackjack.rules import Rules
from tables.inference.inferred import Decisions
from tables.values.account_numbers import AccountNumbers
from tables.values.money import Amount
from tables.values.names import RuleSetName


class SetUpChanged(Struct):
    """The base of what the exceptions report lists as rule, limit and setting changes. Each holds all that is set."""


class SettingsChanged(SetUpChanged):
    name: str
    time_zone: str
    day_starts_at: str
    currency: str
    tray_threshold: Amount
    drop_threshold: Amount
    cash_log_from: Amount
    cash_flag_above: Amount
    denominations: list[str]
    slip_signers: list[str]
    enforce_credit: bool = False
    second_factor_roles: list[str] = []
    hold_threshold: float = 3.0
    account_numbers: AccountNumbers = AccountNumbers()


class RuleSetPublished(SetUpChanged):
    ruleset: RuleSetName
    preset: str
    rules: Rules


class TableSetUp(SetUpChanged):
    table: str
    ruleset: str
    seats: int
    min_bet: Amount
    max_bet: Amount | None
    retired: bool
    rounds_per_hour: int = 60
    side_min_bet: Amount | None = None
    side_max_bet: Amount | None = None
    decisions: Decisions = "keyed"
    round_pause: float | None = None


class TableAdded(TableSetUp):
    pass


class TableChanged(TableSetUp):
    pass


class AccessChanged(Struct):
    """The base of what the exceptions report lists as changes to accounts, passwords, second factors and keys."""

    account: Actor


class AccountAdded(AccessChanged):
    pass


class AccountChanged(AccessChanged):
    active: bool


class PasswordReset(AccessChanged):
    pass


class PasswordChanged(AccessChanged):
    pass


class SecondFactorAdded(AccessChanged):
    pass


class SecondFactorRemoved(AccessChanged):
    """By its owner."""


class SecondFactorReset(AccessChanged):
    """By an admin, or on the server."""


class RecoveryCodesRenewed(AccessChanged):
    pass


class KeyIssued(AccessChanged):
    """`digest` is the key's hash, which opens nothing."""

    prefix: str
    digest: str | UnsetType = UNSET


class KeyRevoked(AccessChanged):
    prefix: str


class LeadRaised(Struct):
    code: str
    sample: int
    chance: float


class DiscrepanciesFound(Struct):
    """The reconciliation that found them. They are the record's findings."""

    report: UUID


class SigningKeyChanged(Struct):
    """Both are public keys."""

    old: str
    new: str


class JournalBroken(Struct):
    journal: str


class JournalRestored(Struct):
    journal: str
    reason: str
    last_checkpoint: str | None
