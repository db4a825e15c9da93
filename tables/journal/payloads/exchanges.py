"""The payloads of the records of exchanges and their reversals. A `marker` is given by its number."""

from uuid import UUID

from msgspec import UNSET, Struct, UnsetType

from tables.forms import ChipCount
from tables.journal.payloads.timed import Timed
from tables.values.money import Amount


class BoughtIn(Timed):
    amount: Amount
    player: str | None
    tender: str
    shift: UUID | None
    marker: int | UnsetType = UNSET


class MarkerRepaid(Timed):
    """Without an `amount`, all that was owed."""

    tender: str
    amount: Amount | None
    table: str | None
    shift: UUID | None
    marker: int


class MarkerToCage(Timed):
    marker: int


class MadeGood(Timed):
    table: str | None
    finding: UUID


class ChipsSold(Timed):
    amount: Amount
    player: str | None


class ChipsRedeemed(Timed):
    amount: Amount
    player: str | None


class ChipsIssued(Timed):
    chips: ChipCount


class ChipsWithdrawn(Timed):
    chips: ChipCount


class ExchangeReversed(Struct):
    """The base of the reversals. The record's subject is the exchange."""

    reason: str


class BuyInReversed(ExchangeReversed):
    pass


class RepaymentReversed(ExchangeReversed):
    pass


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
