"""Take from the record what a sheet has no column for, so that a review finds no fault in what was left out.

Without this, a sheet with no `actions` would have each winning double down as overpaid.
"""

from collections.abc import Set

from msgspec.structs import replace

from tables.blackjack.cards import UNSEEN, Card
from tables.blackjack.views import RoundView, SeatView
from tables.sheets.comparing import Recorded, likeliest_seat
from tables.sheets.exporting import banker_of, moves_of
from tables.sheets.hands import SeatRow, SheetRound
from tables.sheets.payouts import doubles_of, staked
from tables.sheets.same_cards import same_dealer_cards, same_hands


def seated(sheet: SheetRound, view: RoundView, columns: Set[str]) -> SheetRound:
    """A sheet with no column `seat` follows one player, wherever they sat."""
    if "seat" in columns or not view.seats:
        return sheet
    (row,) = sheet.seats
    return replace(sheet, seats=[replace(row, seat=likeliest_seat(row, view).seat)])


def completed(sheet: SheetRound, record: Recorded, columns: Set[str], *, gross: bool) -> SheetRound:
    """Only a seat whose cards agree is completed: of other cards the record says nothing."""
    view = record.view
    if view.banker and "banker" not in columns:
        sheet = replace(sheet, banker=banker_of(view))
    if "player" not in columns:  # A player may have been kept on a lower minimum.
        players = {seat.seat: seat.player for seat in view.seats}
        sheet = replace(sheet, seats=[replace(row, player=players.get(row.seat)) for row in sheet.seats])
    if sheet.void or view.status == "void" or not same_dealer_cards(sheet, view):
        return sheet
    seats, rows = {seat.seat: seat for seat in view.seats}, []
    for row in sheet.seats:
        seat = seats.get(row.seat)
        whole = _whole_row(row, seat, columns, ruled=row.seat in record.ruled) if seat else row
        if gross and whole.paid is not None:  # those wagers' stakes are in the payout too
            whole.paid -= staked(whole) - staked(row)
        rows.append(whole)
    dealer_cards = _better_known(sheet.dealer_cards, view.dealer.cards)
    return replace(sheet, seats=rows, dealer_cards=dealer_cards, note=sheet.note or "As the record says.")


def _whole_row(row: SeatRow, seat: SeatView, columns: Set[str], *, ruled: bool) -> SeatRow:
    if not same_hands(row, seat):
        return row
    # A side bet that the record lacks may be the recorded one under a wrong name, so that is not added to it.
    recorded = seat.side if row.side.keys() <= seat.side.keys() else {}
    whole = replace(row, side={name: side.stake for name, side in recorded.items() if name not in columns})
    if whole.side:  # these need the suits
        whole.hands = [
            _better_known(*pair) for pair in zip(row.hands, (hand.cards for hand in seat.hands), strict=False)
        ]
    whole.side |= row.side
    if columns.isdisjoint(("actions", "doubled", "surrendered")) and not any(row.moves):
        whole.moves = moves_of(seat)
    doubles: list[int] = [amount for hand in seat.hands for amount in hand.doubles]
    if "doubles" not in columns and row.bet == seat.bet and len(doubles_of(whole)) == len(doubles):
        whole.doubles = doubles
    if seat.insurance and "insurance" not in columns and not (row.insurance or row.declined_insurance):
        whole.insurance = seat.insurance.stake
    if "even_money" not in columns and not any(row.moves):
        whole.even_money |= seat.hands[0].ended_by == "even_money"
    if ruled and "ruling" not in columns:
        whole.ruling = seat.due
    return whole


def _better_known(written: list[Card], recorded: list[Card]) -> list[Card]:
    return written if UNSEEN in recorded or any(len(card) == 1 for card in recorded) else recorded
