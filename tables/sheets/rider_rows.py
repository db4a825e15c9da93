"""Read a seat's riders: from columns of the seat's own row, and from rows of their own."""

from tables.blackjack.events import MAX_RIDERS
from tables.blackjack.views import RiderKind
from tables.sheets import notation
from tables.sheets.card_notation import read_hands
from tables.sheets.cells import Cells
from tables.sheets.hands import BadRow, Choice, RiderRow, SeatRow
from tables.sheets.headings import SIDE_BETS
from tables.sheets.outcomes import read_outcome
from tables.sheets.rider_headings import ON_THE_SEATS_ROW, RiderColumns
from tables.sheets.rider_notation import read_followers, read_follows
from tables.sheets.sorting import Line

_OWN_ROW = RiderColumns()


def add_riders(
    cells: Cells, seat: SeatRow, seat_line: Line, own_rows: list[tuple[RiderKind, Line]], *, void: bool
) -> None:
    """Give a seat its riders: those on its own row first, and then the others in the order of their rows."""
    written = [
        (kind, seat_line, columns) for kind, columns in ON_THE_SEATS_ROW if columns.bet in seat_line[1]
    ]
    written += [(kind, line, _OWN_ROW) for kind, line in own_rows]
    found = [
        (rider, line, columns)
        for kind, line, columns in written
        if (rider := _rider(cells, kind, line, columns))
    ]
    _check_each_has_a_bet(cells, seat_line, {columns for _, _, columns in found})
    if len(found) > MAX_RIDERS:
        rider, _, columns = found[MAX_RIDERS]
        message = f"A seat may have {MAX_RIDERS} back bets and tips at most, and seat {seat.seat} has more."
        cells.bad.append(BadRow(rider.row, columns.bet, message))
    seat.riders = [rider for rider, _, _ in found]
    if not found:
        return
    by_the_seat = cells.read(seat_line, "follows", lambda text: read_followers(text, seat))
    for place, (rider, line, columns) in enumerate(found):
        follows = cells.read(line, columns.follows, lambda text: read_follows(text, seat))
        rider.follows = by_the_seat[place] if follows is None and by_the_seat else follows or frozenset()
        if columns is _OWN_ROW:
            _read_own_row(cells, rider, line, seat, void=void)
        cells.read_paid(line, columns.paid, rider, seat)


def _rider(cells: Cells, kind: RiderKind, line: Line, columns: RiderColumns) -> RiderRow | None:
    spelling = cells.spelling
    bet = cells.read(line, columns.bet, spelling.stake if columns is _OWN_ROW else spelling.side_stake)
    if bet is None:
        return None
    return RiderRow(
        row=line[0],
        kind=kind,
        bet=bet,
        player=cells.read(line, columns.player, notation.read_name),
        ruling=cells.read(line, columns.ruling, spelling.net),
    )


def _check_each_has_a_bet(cells: Cells, line: Line, with_a_bet: set[RiderColumns]) -> None:
    """A payout to a rider that has no bet must not drop out unseen."""
    for _, columns in ON_THE_SEATS_ROW:
        if columns in with_a_bet or any(bad[:2] == (line[0], columns.bet) for bad in cells.bad):
            continue
        for column in (columns.paid, columns.ruling):
            if cells.read(line, column, cells.spelling.net_or_nothing):
                cells.bad.append(BadRow(line[0], columns.bet, f"Write the bet that {column} is for."))


def _read_own_row(cells: Cells, rider: RiderRow, line: Line, seat: SeatRow, *, void: bool) -> None:
    row, texts = line
    hands = (
        cells.read(line, "cards", read_hands)
        if texts.get("cards", "").lower() not in notation.NOTHING
        else None
    )
    if hands and seat.hands and hands != seat.hands:
        message = (
            f"A rider is on the cards of its seat, in row {seat.row}. Write the same, or leave this empty."
        )
        cells.bad.append(BadRow(row, "cards", message))
    for column in (*SIDE_BETS, "coupon", "fee"):
        if cells.read(line, column, cells.spelling.side_stake):
            cells.bad.append(
                BadRow(row, column, "Only a seat's own bet has this. Write it on the seat's row.")
            )
    if "follows" not in cells.spelling.columns:
        rider.follows = cells.read(line, "actions", lambda text: read_follows(text, seat)) or frozenset()
        if cells.read(line, "doubled", notation.read_flag):
            rider.follows |= (
                cells.read(line, "doubled", lambda _: read_follows("double", seat)) or frozenset()
            )
    insurance, even_money = cells.read_insurance(line, rider.bet)
    if insurance and insurance != rider.bet // 2:
        cells.bad.append(BadRow(row, "insurance", "A rider insures for half its bet. Write that, or yes."))
    rider.follows |= {Choice("insure")} if insurance else set()
    rider.follows |= {Choice("even_money")} if even_money else set()
    rider.outcome = None if void else cells.read(line, "outcome", read_outcome)
