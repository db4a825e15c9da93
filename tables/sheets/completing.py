"""Take from the record what a sheet has no column for, so that a review finds no fault in what was left out.

Without this, a sheet with no `actions` would have each winning double down as overpaid.
"""

from collections.abc import Set

from msgspec.structs import replace

from tables.blackjack.cards import UNSEEN, Card
from tables.blackjack.views import ExtraCard, RoundView, SeatView
from tables.sheets.comparing import Recorded, likeliest_seat
from tables.sheets.draws import cards_lacking
from tables.sheets.following import choices_of
from tables.sheets.hands import RiderRow, SeatRow, SheetRound
from tables.sheets.payouts import doubles_of, staked
from tables.sheets.same_cards import extra_cards_at, same_dealer_cards, same_hands, same_in_order
from tables.sheets.same_riders import has_column, paired
from tables.sheets.telling import banker_of, row_of


def seated(sheet: SheetRound, view: RoundView, columns: Set[str]) -> SheetRound:
    """A sheet with no column `seat` follows one player, wherever they sat."""
    if "seat" in columns or not view.seats:
        return sheet
    (row,) = sheet.seats
    return replace(sheet, seats=[replace(row, seat=likeliest_seat(row, view).seat)])


def with_extra_cards_apart(sheet: SheetRound, view: RoundView) -> SheetRound:
    """A card that the record has as extra may be written at the end of its hand."""
    seats, rows, extra_cards = {seat.seat: seat for seat in view.seats}, [], list(sheet.extra_cards)
    for row in sheet.seats:
        seat, recorded = seats.get(row.seat), extra_cards_at(row.seat, view.extra_cards)
        if seat and recorded and len(row.hands) == len(seat.hands):
            cut = [(cards, len(hand.cards)) for cards, hand in zip(row.hands, seat.hands, strict=True)]
            hands = [cards[:held] for cards, held in cut]
            ends = [card for cards, held in cut for card in cards[held:]]
            if same_in_order(ends, recorded) and not any(map(cards_lacking, hands, row.moves)):
                rows.append(replace(row, hands=hands))
                extra_cards += [ExtraCard(row.seat, card) for card in ends]
                continue
        rows.append(row)
    return replace(sheet, seats=rows, extra_cards=extra_cards)


def completed(sheet: SheetRound, record: Recorded, columns: Set[str]) -> SheetRound:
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
        whole = _whole_row(row, seat, record, columns) if seat else row
        if whole.was_gross and whole.paid is not None:  # those wagers' stakes are in the payout too
            whole.paid -= staked(whole) - staked(row)
        rows.append(whole)
    dealer_cards = _better_known(sheet.dealer_cards, view.dealer.cards)
    # Where the hands agree, the record has settled which of their cards count.
    typed = sheet.typed and not all(row.seat in seats and same_hands(row, seats[row.seat]) for row in rows)
    return replace(
        sheet, seats=rows, dealer_cards=dealer_cards, typed=typed, note=sheet.note or "As the record says."
    )


def _whole_row(row: SeatRow, seat: SeatView, record: Recorded, columns: Set[str]) -> SeatRow:
    if not same_hands(row, seat):
        return row
    told = row_of(seat, record.rules, record.ruled)
    # A side bet that the record lacks may be the recorded one under a wrong name, so that is not added to it.
    recorded = seat.side if row.side.keys() <= seat.side.keys() else {}
    whole = replace(row, side={name: side.stake for name, side in recorded.items() if name not in columns})
    if whole.side:  # these need the suits
        whole.hands = [
            _better_known(*pair) for pair in zip(row.hands, (hand.cards for hand in seat.hands), strict=False)
        ]
    whole.side |= row.side
    if columns.isdisjoint(("actions", "doubled", "surrendered")) and not any(row.moves):
        whole.moves = told.moves
    doubles: list[int] = [amount for hand in seat.hands for amount in hand.doubles]
    if "doubles" not in columns and row.bet == seat.bet and len(doubles_of(whole)) == len(doubles):
        whole.doubles = doubles
    if seat.insurance and "insurance" not in columns and not (row.insurance or row.declined_insurance):
        whole.insurance = seat.insurance.stake
    if "even_money" not in columns and not any(row.moves):
        whole.even_money |= seat.hands[0].ended_by == "even_money"
    if "ruling" not in columns:
        whole.ruling = told.ruling
    if "coupon" not in columns:
        whole.coupon = told.coupon
    whole.riders = _whole_riders(whole, told, seat, record, columns)
    return whole


def _whole_riders(
    row: SeatRow, told: SeatRow, seat: SeatView, record: Recorded, columns: Set[str]
) -> list[RiderRow]:
    """In the record's order. One that the sheet has no column for matters only where it uses up a banker's stake."""
    limited = record.view.banker is not None and record.view.banker.stake is not None
    riders = []
    for written, rider in paired(row, seat):
        recorded = told.riders[rider.rider - 1] if rider else None
        if written and recorded:
            whole = replace(written, player=written.player or recorded.player)
            if not (written.follows or has_column(columns, written.kind, "follows")):
                whole.follows = recorded.follows.intersection(choices_of(row))
            if not has_column(columns, written.kind, "ruling"):
                whole.ruling = recorded.ruling
            if whole.was_gross and whole.paid is not None:
                whole.paid -= staked(row, whole) - staked(row, written)
            riders.append(whole)
        elif written:
            riders.append(written)
        elif recorded and limited and not has_column(columns, recorded.kind, "bet"):
            riders.append(replace(recorded, row=row.row, paid=None))
    return riders


def _better_known(written: list[Card], recorded: list[Card]) -> list[Card]:
    return written if UNSEEN in recorded or any(len(card) == 1 for card in recorded) else recorded
