"""The findings for chips that the cage takes in or withdraws, and that the books do not have."""

from tables.accounting.chip_position import chip_position
from tables.books.exchange_kinds import about
from tables.journal.locked_house import HouseJournal
from tables.models import Exchange, Finding
from tables.values.finding_codes import PaperCode
from tables.values.money import format_amount


def overdrawn(journal: HouseJournal, exchange: Exchange) -> list[Finding]:
    """Call it before the exchange is posted."""
    withdrawal = exchange.kind == Exchange.Kind.WITHDRAWAL
    if not withdrawal and exchange.tender != "chips":
        return []
    journal.save()  # A correction has just reversed the exchange that this one replaces.
    position = chip_position()
    held, where = (position.cage, "in the cage") if withdrawal else (position.outstanding, "with patrons")
    if exchange.amount <= held:
        return []
    code: PaperCode = "cage_below_zero" if withdrawal else "outstanding_below_zero"
    detail = (
        f"{about(exchange.kind).title}: {format_amount(exchange.amount)}. "
        f"The books had only {format_amount(held)} in chips {where}."
    )
    lacking = exchange.amount - max(held, 0)
    return [journal.finding(code, detail, day=exchange.gaming_day, amount=lacking, player=exchange.player)]
