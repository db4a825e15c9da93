"""The findings for chips that the cage takes in or withdraws, and that the books do not have."""

from ledger.models import Account
from tables.accounting import chart
from tables.accounting.chip_position import chip_position
from tables.books.exchange_kinds import about
from tables.journal.locked_house import HouseJournal
from tables.models import Exchange, Finding, Shift
from tables.values.finding_codes import PaperCode
from tables.values.money import format_amount


def overdrawn(journal: HouseJournal, exchange: Exchange) -> list[Finding]:
    """The finding for an exchange that takes more chips than the books have. Call it before that is posted."""
    withdrawal = exchange.kind == Exchange.Kind.WITHDRAWAL
    if not withdrawal and exchange.tender != "chips":
        return []
    journal.save()  # A correction has just reversed the exchange that this one replaces.
    position = chip_position()
    held, where = (position.cage, "in the cage") if withdrawal else (position.outstanding, "with patrons")
    if exchange.amount <= held + (0 if withdrawal else _won_unseen_at_most()):
        return []
    code: PaperCode = "cage_below_zero" if withdrawal else "outstanding_below_zero"
    detail = (
        f"{about(exchange.kind).title}: {format_amount(exchange.amount)}. "
        f"The books had only {format_amount(held)} in chips {where}."
    )
    lacking = exchange.amount - max(held, 0)
    return [journal.finding(code, detail, day=exchange.gaming_day, amount=lacking, player=exchange.player)]


def _won_unseen_at_most() -> int:
    """Until its closer, patrons may have won any chip that the books have in the tray of a table that is not logged."""
    unlogged = Shift.objects.filter(status=Shift.Status.OPEN).exclude(coverage=Shift.Coverage.FULL)
    trays = [chart.tray(code) for code in unlogged.values_list("table__code", flat=True)]
    return sum(Account.objects.filter(code__in=trays).values_list("balance", flat=True))
