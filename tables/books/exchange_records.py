"""What the journal is told of each kind of exchange, and of its reversal."""

from collections.abc import Callable
from typing import assert_never

from tables.forms import FloorForm
from tables.journal.kinds import Payload
from tables.journal.payloads import exchanges as payloads
from tables.models import Exchange


def payload_of(exchange: Exchange, form: FloorForm) -> Payload:
    """The form as it was sent, and the marker or finding that the exchange is about."""
    fields = form.given()
    if exchange.marker:
        fields["marker"] = exchange.marker.number
    if exchange.finding_id:
        fields["finding"] = exchange.finding_id
    entered, _ = _payload_types(Exchange.Kind(exchange.kind))
    return entered(**fields)


def reversal_payload_of(exchange: Exchange, reason: str) -> Payload:
    _, reversed_ = _payload_types(Exchange.Kind(exchange.kind))
    return reversed_(reason)


def _payload_types(kind: Exchange.Kind) -> tuple[type[Payload], Callable[[str], Payload]]:
    match kind:
        case Exchange.Kind.BUY_IN:
            return payloads.BoughtIn, payloads.BuyInReversed
        case Exchange.Kind.REPAYMENT:
            return payloads.MarkerRepaid, payloads.RepaymentReversed
        case Exchange.Kind.MAKE_GOOD:
            return payloads.MadeGood, payloads.MakeGoodReversed
        case Exchange.Kind.PURCHASE:
            return payloads.ChipsSold, payloads.PurchaseReversed
        case Exchange.Kind.REDEMPTION:
            return payloads.ChipsRedeemed, payloads.RedemptionReversed
        case Exchange.Kind.ISSUE:
            return payloads.ChipsIssued, payloads.IssueReversed
        case Exchange.Kind.WITHDRAWAL:
            return payloads.ChipsWithdrawn, payloads.WithdrawalReversed
        case _:
            assert_never(kind)
