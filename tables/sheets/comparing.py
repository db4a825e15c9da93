"""List the differences between a sheet's round and the same round as it was recorded.

Each column that the sheet has is compared, and none that it lacks. An empty cell says "none" of a wager or an
action, and nothing of a name, a time or a payout.
"""

from collections.abc import Iterator, Sequence, Set
from datetime import date, datetime, timedelta
from typing import NamedTuple

from tables.blackjack.rules import Rules
from tables.blackjack.views import RoundView, SeatView
from tables.sheets.exporting import moves_of, rules_cell
from tables.sheets.hands import Move, SeatRow, SheetRound, When
from tables.sheets.headings import SIDE_BETS
from tables.sheets.outcomes import contradicts, in_words
from tables.sheets.payouts import doubles_of
from tables.sheets.same_cards import same_dealer_cards, same_hands
from tables.values.money import format_amount
from tables.values.players import same_player

NOT_SEEN = "not seen"
# A sheet may leave out the seconds, and its clock is not the server's.
_LEEWAY = timedelta(minutes=1)
# The column that tells of each move which the cards do not show, in a sheet without `actions`.
_TOLD_BY = {"double": "doubled", "surrender": "surrendered", "rescue": "surrendered"}

# A column, and what the sheet and the record have in it.
_Pair = tuple[str, str | None, str | None]


class Recorded(NamedTuple):
    """A closed round, from `at` `until` its last card, in the house's zone. `ruled` has the seats with a ruling."""

    view: RoundView
    at: datetime
    until: datetime
    gaming_day: date
    dealer: str | None
    preset: str
    rules: Rules
    ruled: Set[int | None]


class Difference(NamedTuple):
    """What each says in one column; None where it has nothing."""

    row: int
    seat: int | None
    column: str
    sheet: str | None
    record: str | None


def differences(sheet: SheetRound, record: Recorded, columns: Set[str]) -> list[Difference]:
    view = record.view
    found = [Difference(sheet.row, None, *pair) for pair in _of_the_round(sheet, record, columns)]
    seats = {seat.seat: seat for seat in view.seats}
    for row in sheet.seats:
        if seat := seats.pop(row.seat, None):
            pairs = [*_of_the_hand(row, seat), *_of_the_moves(row, seat, columns)]
            pairs += _of_the_amounts(row, seat, columns, ruled=seat.seat in record.ruled)
            if row.outcome and view.status == "settled" and contradicts(row.outcome, seat, view.dealer):
                pairs.append(("outcome", row.outcome.text, in_words(seat)))
            found += [Difference(row.row, row.seat, *pair) for pair in pairs]
        else:
            found.append(Difference(row.row, row.seat, "seat", str(row.seat), None))
    if "seat" in columns:
        found += [Difference(sheet.row, number, "seat", None, str(number)) for number in seats]
    return found


def is_the_same_deal(sheet: SheetRound, view: RoundView, columns: Set[str]) -> bool:
    """Whether cards, bets and payouts show the two to be one round, whatever else differs."""
    if "seat" not in columns:
        pairs = [(sheet.seats[0], likeliest_seat(sheet.seats[0], view))] if view.seats else []
    elif [row.seat for row in sheet.seats] == sorted(seat.seat for seat in view.seats):
        pairs = list(zip(sheet.seats, sorted(view.seats, key=lambda seat: seat.seat), strict=True))
    else:
        return False
    return not any(_of_the_deal(sheet, view)) and not any(any(_of_the_hand(*pair)) for pair in pairs)


def likeliest_seat(row: SeatRow, view: RoundView) -> SeatView:
    """The recorded seat that a row without a seat number differs least from, its player counting most."""
    return min(
        view.seats,
        key=lambda seat: (
            not same_player(row.player, seat.player),
            not same_hands(row, seat),
            len(list(_of_the_hand(row, seat))),
        ),
    )


def _of_the_deal(sheet: SheetRound, view: RoundView) -> Iterator[_Pair]:
    # With or without a column `void`, a row that is not marked so says that the round was played out.
    if bool(sheet.void) != (view.status == "void"):
        yield "void", "void" if sheet.void else "settled", view.status
    if not same_dealer_cards(sheet, view):
        yield "dealer_cards", " ".join(sheet.dealer_cards), " ".join(view.dealer.cards)


def _of_the_round(sheet: SheetRound, record: Recorded, columns: Set[str]) -> Iterator[_Pair]:
    yield from _of_the_deal(sheet, record.view)
    if sheet.dealer and not same_player(sheet.dealer, record.dealer):
        yield "dealer", sheet.dealer, record.dealer
    if sheet.when is not None and not _is_during(sheet.when, record):
        yield "time", _shown(sheet.when, record), _shown(record.at, record)
    if "rules" in columns and sheet.rules and sheet.rules != record.rules:
        yield "rules", rules_cell(record.preset, sheet.rules), rules_cell(record.preset, record.rules)
    yield from _of_the_banker(sheet, record, columns)


def _of_the_banker(sheet: SheetRound, record: Recorded, columns: Set[str]) -> Iterator[_Pair]:
    written, banker = sheet.banker, record.view.banker
    if written and banker:
        if not same_player(written.player, banker.player):
            yield "banker", written.player, banker.player
        if written.seat != banker.seat:
            yield "banker_seat", str(written.seat), str(banker.seat)
        amounts = ("banker_stake", written.stake, banker.stake), ("banker_fee", written.fee, banker.fee)
        yield from _unequal([each for each in amounts if each[0] in columns])
    elif written or (banker and "banker" in columns):
        yield "banker", written.player if written else None, banker.player if banker else None


def _is_during(when: When, record: Recorded) -> bool:
    zone = record.at.tzinfo
    if isinstance(when, datetime):
        moments = [when] if when.tzinfo else [when.replace(tzinfo=zone, fold=record.at.fold)]
    elif isinstance(when, date):
        return when in (record.at.date(), record.gaming_day)
    else:
        days = (record.at.date() + timedelta(days) for days in (-1, 0, 1))
        moments = [datetime.combine(day, when, zone) for day in days]
    return any(record.at - _LEEWAY < moment < record.until + _LEEWAY for moment in moments)


def _shown(when: When, record: Recorded) -> str:
    if isinstance(when, datetime):
        return f"{when.astimezone(record.at.tzinfo) if when.tzinfo else when:%Y-%m-%d %H:%M:%S}"
    return when.isoformat()


def _of_the_hand(row: SeatRow, seat: SeatView) -> Iterator[_Pair]:
    if not same_hands(row, seat):
        yield "cards", _by_hand(row.hands), _by_hand([hand.cards for hand in seat.hands])
    if row.player and not same_player(row.player, seat.player):
        yield "player", row.player, seat.player
    yield from _unequal([("bet", row.bet, seat.bet)])
    # The books take a payout that nobody saw to be what was due.
    if row.paid is not None and row.paid != seat.paid_or_due:
        yield "paid", format_amount(row.paid), NOT_SEEN if seat.paid is None else format_amount(seat.paid)


def _of_the_moves(row: SeatRow, seat: SeatView, columns: Set[str]) -> Iterator[_Pair]:
    """Hits, stands and splits may be left out, and the cards show them."""
    written = [[_named(move, moves) for move in moves] for moves in row.moves]
    recorded = moves_of(seat)
    told = {move for move, column in _TOLD_BY.items() if "actions" in columns or column in columns}
    told |= _TOLD_BY.keys() & {move for moves in written for move in moves}
    one, other = (
        [(hand, move) for hand, moves in enumerate(each) for move in moves if move in told]
        for each in (written, recorded)
    )
    if one != other:
        yield "actions", _by_hand(written) or None, _by_hand(_in_full(recorded, seat))
    even_money = seat.hands[0].ended_by == "even_money"
    if row.even_money != even_money and (row.even_money or "even_money" in columns or any(row.moves)):
        yield "even_money", "yes" if row.even_money else "no", "yes" if even_money else "no"
    doubles = doubles_of(row), [amount for hand in seat.hands for amount in hand.doubles]
    if "doubles" in columns and doubles[0] != doubles[1]:
        yield "doubles", _amounts(*doubles[0]), _amounts(*doubles[1])


def _named(move: Move, moves: Sequence[Move]) -> Move:
    if move in ("give_up", "surrender"):
        return "rescue" if "double" in moves else "surrender"
    return move


def _in_full(recorded: list[list[Move]], seat: SeatView) -> list[list[str]]:
    """With the hits too, or a stand where there is nothing else."""
    hands = []
    for moves, hand in zip(recorded, seat.hands, strict=True):
        splits, hits = moves.count("split"), len(hand.cards) - 2 - len(hand.doubles)
        hands.append([*moves[:splits], *["hit"] * hits, *moves[splits:]] or ["stand"])
    return hands


def _of_the_amounts(row: SeatRow, seat: SeatView, columns: Set[str], *, ruled: bool) -> Iterator[_Pair]:
    amounts = [
        ("insurance", row.insurance, seat.insurance.stake if seat.insurance else None),
        *(
            (name, row.side.get(name), seat.side[name].stake if name in seat.side else None)
            for name in SIDE_BETS
        ),
        ("fee", row.fee, seat.fee),
    ]
    told = columns | {"insurance"} if row.insurance or row.declined_insurance else columns
    yield from _unequal([each for each in amounts if each[0] in told])
    if "ruling" in columns and row.ruling != (ruling := seat.due if ruled else None):
        yield "ruling", _amounts(row.ruling), _amounts(ruling)


def _unequal(amounts: Sequence[tuple[str, int | None, int | None]]) -> Iterator[_Pair]:
    for column, written, recorded in amounts:
        if (written or 0) != (recorded or 0):
            yield column, _amounts(written or None), _amounts(recorded or None)


def _amounts(*amounts: int | None) -> str | None:
    return " ".join(format_amount(each) for each in amounts if each is not None) or None


def _by_hand(hands: Sequence[Sequence[str]]) -> str:
    return " / ".join(map(" ".join, hands))
