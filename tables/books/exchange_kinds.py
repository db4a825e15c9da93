"""What sets each kind of exchange apart: its title, its journal records, and which way its cash goes."""

from collections.abc import Callable
from typing import Literal, NamedTuple, assert_never

from msgspec import UNSET

from tables.forms import FloorForm
from tables.journal.kinds import Payload
from tables.journal.payloads import exchanges as payloads
from tables.models import Exchange


class About(NamedTuple):
    """`cash` is the direction in which the cash log counts it. `at_the_cage` says whether the cage can make one.

    `tenders` are those to choose from, and `names_player` says whether its form has a player.
    """

    title: str
    entered: type[Payload]
    reversed: Callable[[str], Payload]
    cash: Literal["in", "out"] | None
    at_the_cage: bool
    tenders: tuple[str, ...] = ()
    names_player: bool = False


def about(name: str) -> About:
    match kind := Exchange.Kind(name):
        case Exchange.Kind.BUY_IN:
            return About(
                "Buy-in",
                payloads.BoughtIn,
                payloads.BuyInReversed,
                cash="in",
                at_the_cage=False,
                tenders=("cash", "marker"),
                names_player=True,
            )
        case Exchange.Kind.REPAYMENT:
            return About(
                "Repayment",
                payloads.MarkerRepaid,
                payloads.RepaymentReversed,
                cash="in",
                at_the_cage=True,
                tenders=("cash", "chips", "check"),
            )
        case Exchange.Kind.MAKE_GOOD:
            return About(
                "Payout made good", payloads.MadeGood, payloads.MakeGoodReversed, cash=None, at_the_cage=False
            )
        case Exchange.Kind.PURCHASE:
            return About(
                "Chips sold",
                payloads.ChipsSold,
                payloads.PurchaseReversed,
                cash="in",
                at_the_cage=True,
                names_player=True,
            )
        case Exchange.Kind.REDEMPTION:
            return About(
                "Chips redeemed",
                payloads.ChipsRedeemed,
                payloads.RedemptionReversed,
                cash="out",
                at_the_cage=True,
                names_player=True,
            )
        case Exchange.Kind.ISSUE:
            return About(
                "Chips put into service",
                payloads.ChipsIssued,
                payloads.IssueReversed,
                cash=None,
                at_the_cage=True,
            )
        case Exchange.Kind.WITHDRAWAL:
            return About(
                "Chips taken out of service",
                payloads.ChipsWithdrawn,
                payloads.WithdrawalReversed,
                cash=None,
                at_the_cage=True,
            )
        case _:
            assert_never(kind)


def payload_of(exchange: Exchange, form: FloorForm) -> Payload:
    """The form as it was sent, and the marker or finding that the exchange is about."""
    fields = form.given()
    fields["warnings"] = warnings_of(exchange) or UNSET
    if exchange.marker:
        fields |= {
            "marker": exchange.marker.number,
            "marker_id": exchange.marker.id,
            "player": exchange.player,
        }
    if exchange.finding_id:
        fields["finding"] = exchange.finding_id
    return about(exchange.kind).entered(**fields)


def warnings_of(exchange: Exchange) -> list[payloads.ExchangeWarning]:
    return [payloads.ExchangeWarning(**each) for each in exchange.warnings]


def reversal_payload_of(exchange: Exchange, reason: str) -> Payload:
    return about(exchange.kind).reversed(reason)
