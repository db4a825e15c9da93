"""The chart of accounts, and the purposes that transfers are booked under."""

from enum import StrEnum

ISSUED = "issued"
CAGE = "cage"
# Chips that patrons bought or redeemed at the cage. With each table's `players` and `banker`, the chips outstanding.
PLAYERS = "players"
PATRONS_CASH = "patrons_cash"
CAGE_CASH = "cage_cash"
PATRONS_CREDIT = "patrons_credit"
CAGE_MARKERS = "cage_markers"
WRITTEN_OFF = "written_off"
PATRONS_CHECKS = "patrons_checks"
CAGE_CHECKS = "cage_checks"


def tray(table: str) -> str:
    return f"tray:{table}"


def players(table: str) -> str:
    return f"players:{table}"


def banker(table: str) -> str:
    return f"banker:{table}"


def over_short(table: str) -> str:
    return f"over_short:{table}"


def drop(table: str) -> str:
    return f"drop:{table}"


def drop_over_short(table: str) -> str:
    return f"drop_over_short:{table}"


def markers(table: str) -> str:
    return f"markers:{table}"


def family_of(code: str) -> str:
    """An account without its table: `tray` of `tray:BJ01`."""
    return code.partition(":")[0]


HOUSE_ACCOUNTS = {
    **dict.fromkeys((ISSUED, CAGE, PLAYERS), "chips"),
    **dict.fromkeys((PATRONS_CASH, CAGE_CASH), "cash"),
    **dict.fromkeys((PATRONS_CREDIT, CAGE_MARKERS), "markers"),
}
# Opened at their first use, so that a house which needs none has none. A check is paper, as a marker is, and no cash.
WRITE_OFF_ACCOUNTS = {WRITTEN_OFF: "markers"}
CHECK_ACCOUNTS = dict.fromkeys((PATRONS_CHECKS, CAGE_CHECKS), "markers")


def table_accounts(table: str) -> dict[str, str]:
    return {
        **dict.fromkeys((tray(table), players(table), banker(table), over_short(table)), "chips"),
        **dict.fromkeys((drop(table), drop_over_short(table)), "cash"),
        markers(table): "markers",
    }


class Purpose(StrEnum):
    DUE = "due"
    RULING = "ruling"
    MISPAY = "mispay"
    FEE = "fee"
    FILL = "fill"
    CREDIT = "credit"
    BUY_IN = "buy_in"
    OPENER = "opener"
    OPENER_DIFFERENCE = "opener_difference"
    CLOSER_DIFFERENCE = "closer_difference"
    UNRECORDED = "unrecorded"
    REPAYMENT = "repayment"
    TO_CAGE = "to_cage"
    WRITE_OFF = "write_off"
    COUNT = "count"
    COUNT_DIFFERENCE = "count_difference"
    PURCHASE = "purchase"
    REDEMPTION = "redemption"
    ISSUE = "issue"
