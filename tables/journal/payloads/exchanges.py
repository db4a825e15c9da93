"""The payloads of the records of exchanges and their reversals. A `marker` is given by its number."""

from datetime import datetime
from uuid import UUID

from msgspec import UNSET, Struct, UnsetType

from tables.forms import ChipCount
from tables.journal.payloads.timed import Timed
from tables.values.money import Amount


class ExchangeWarning(Struct, frozen=True):
    """What staff were told as the exchange was entered."""

    code: str
    detail: str


class Exchanged(Timed, kw_only=True):
    """The base of the records that enter an exchange."""

    warnings: list[ExchangeWarning] | UnsetType = UNSET


class BoughtIn(Exchanged):
    amount: Amount
    player: str | None
    tender: str
    shift: UUID | None
    marker: int | UnsetType = UNSET
    marker_id: UUID | UnsetType = UNSET


class MarkerRepaid(Exchanged):
    """Without an `amount`, all that was owed."""

    tender: str
    amount: Amount | None
    table: str | None
    shift: UUID | None
    marker: int
    marker_id: UUID | UnsetType = UNSET
    player: str | UnsetType | None = UNSET


class MarkerToCage(Timed):
    marker: int


class MadeGood(Exchanged):
    table: str | None
    finding: UUID
    shift: UUID | None = None


class ChipsSold(Exchanged):
    amount: Amount
    player: str | None


class ChipsRedeemed(Exchanged):
    amount: Amount
    player: str | None


class ChipsIssued(Exchanged):
    chips: ChipCount


class ChipsWithdrawn(Exchanged):
    chips: ChipCount


class ExchangeCorrected(Struct, kw_only=True):
    """The whole of the exchange that takes the place of a reversed one. The record's subject is the new one."""

    replaces: UUID
    reason: str
    kind: str
    tender: str | None
    amount: Amount
    player: str | None
    marker: int | None
    marker_id: UUID | None
    at: datetime
    reference: str | None
    warnings: list[ExchangeWarning] | UnsetType = UNSET


class ExchangeReversed(Struct):
    """The base of the reversals. The record's subject is the exchange."""

    reason: str


class BuyInReversed(ExchangeReversed):
    pass


class RepaymentReversed(ExchangeReversed):
    """`warnings` are added to the exchange's."""

    warnings: list[ExchangeWarning] | UnsetType = UNSET


class MakeGoodReversed(ExchangeReversed):
    pass


class PurchaseReversed(ExchangeReversed):
    pass


class RedemptionReversed(ExchangeReversed):
    pass


class IssueReversed(ExchangeReversed):
    pass


class WithdrawalReversed(ExchangeReversed):
    pass
