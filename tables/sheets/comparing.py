"""List the differences between a sheet's round and the same round as it was recorded.

Each column that the sheet has is compared, and none that it lacks. An empty cell says "none" of a wager or an
action, and nothing of a name, a time or a payout.
"""

from collections.abc import Iterator, Sequence, Set
from datetime import date, datetime, timedelta
from typing import NamedTuple

from tables.blackjack.paid import WagerKey
from tables.blackjack.rules import Rules
from tables.blackjack.views import RoundView, SeatView, WagerView
from tables.sheets.exporting import rules_cell
from tables.sheets.hands import Move, SeatRow, SheetRound, WagerRow, When
from tables.sheets.headings import SIDE_BETS
from tables.sheets.outcomes import as_a_seat, contradicts, in_words
from tables.sheets.payouts import doubles_of
from tables.sheets.rider_notation import follows_cell
from tables.sheets.same_cards import extra_cards_at, same_dealer_cards, same_hands, same_in_order
from tables.sheets.same_riders import has_column, paired
from tables.sheets.telling import followed_by, moves_of, row_of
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
    """A closed round, from `at` `until` its last card, in the house's zone. `ruled` has the wagers with a ruling."""

    view: RoundView
    at: datetime
    until: datetime
    gaming_day: date
    dealer: str | None
    preset: str
    rules: Rules
    ruled: Set[WagerKey]
    late_hole_card: bool = False


class Difference(NamedTuple):
    """What each says in one column; None where it has nothing. A `rider` has the record's number."""

    row: int
    seat: int | None
    column: str
    sheet: str | None
    record: str | None
    rider: int | None = None


def differences(sheet: SheetRound, record: Recorded, columns: Set[str]) -> list[Difference]:
    view = record.view
    found = [Difference(sheet.row, None, *pair) for pair in _of_the_round(sheet, record, columns)]
    seats = {seat.seat: seat for seat in view.seats}
    for row in sheet.seats:
        if seat := seats.pop(row.seat, None):
            pairs = [*_of_the_hand(row, seat), *_of_the_moves(row, seat, record.rules, columns)]
            pairs += _of_the_amounts(row, seat, columns)
            if "ruling" in columns:
                pairs += _of_the_ruling(row, seat, record)
            if row.outcome and view.status == "settled" and contradicts(row.outcome, seat, view.dealer):
                pairs.append(("outcome", row.outcome.text, in_words(seat)))
            found += [Difference(row.row, row.seat, *pair) for pair in pairs]
            found += _of_the_riders(row, seat, record, columns)
        else:
            found.append(Difference(row.row, row.seat, "seat", str(row.seat), None))
    if "seat" in columns:
        found += [Difference(sheet.row, number, "seat", None, str(number)) for number in seats]
    return found + list(_of_the_extra_cards(sheet, view, columns))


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
    if "late_hole_card" in columns and sheet.late_hole_card != record.late_hole_card:
        yield "late_hole_card", _yes_or_no(sheet.late_hole_card), _yes_or_no(record.late_hole_card)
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
    yield from _of_the_wager(row, seat)


def _of_the_wager(row: WagerRow, wager: WagerView) -> Iterator[_Pair]:
    if row.player and not same_player(row.player, wager.player):
        yield "player", row.player, wager.player
    yield from _unequal([("bet", row.bet, wager.bet)])
    # The books take a payout that nobody saw to be what was due.
    if row.paid is not None and row.paid != wager.paid_or_due:
        yield "paid", format_amount(row.paid), NOT_SEEN if wager.paid is None else format_amount(wager.paid)


def _of_the_ruling(row: WagerRow, wager: WagerView, record: Recorded) -> Iterator[_Pair]:
    if row.ruling != (ruling := wager.due if wager.key in record.ruled else None):
        yield "ruling", _amounts(row.ruling), _amounts(ruling)


def _of_the_riders(row: SeatRow, seat: SeatView, record: Recorded, columns: Set[str]) -> Iterator[Difference]:
    for written, rider in paired(row, seat):
        pairs: list[_Pair] = []
        if written and rider:
            pairs += _of_the_wager(written, rider)
            follows = followed_by(rider, seat, record.rules)
            # The record does not keep which of a hand's doubles a rider followed.
            if sorted(each[:2] for each in written.follows) != sorted(each[:2] for each in follows):
                told = follows_cell(written.follows, row), follows_cell(follows, row_of(seat, record.rules))
                pairs.append(("follows", *told))
            if has_column(columns, rider.kind, "ruling"):
                pairs += _of_the_ruling(written, rider, record)
            played = as_a_seat(rider, seat)
            if (
                written.outcome
                and record.view.status == "settled"
                and contradicts(written.outcome, played, record.view.dealer)
            ):
                pairs.append(("outcome", written.outcome.text, in_words(played)))
        elif written:
            pairs.append((f"{written.kind}_bet", _amounts(written.bet), None))
        elif rider and has_column(columns, rider.kind, "bet"):
            pairs.append((f"{rider.kind}_bet", None, _amounts(rider.bet)))
        at, number = (written or row).row, rider.rider if rider else None
        yield from (Difference(at, row.seat, *pair, number) for pair in pairs)


def _of_the_extra_cards(sheet: SheetRound, view: RoundView, columns: Set[str]) -> Iterator[Difference]:
    seats = {each.seat for each in sheet.extra_cards}
    if "extra_cards" in columns:
        seats |= {
            each.seat for each in view.extra_cards if "seat" in columns or each.seat == sheet.seats[0].seat
        }
    for seat in sorted(seats):
        written, recorded = (extra_cards_at(seat, each.extra_cards) for each in (sheet, view))
        if not same_in_order(written, recorded):
            told = " ".join(written) or None, " ".join(recorded) or None
            yield Difference(sheet.row_of(seat), seat, "extra_cards", *told)


def _of_the_moves(row: SeatRow, seat: SeatView, rules: Rules, columns: Set[str]) -> Iterator[_Pair]:
    """Hits, stands and splits may be left out, and the cards show them."""
    written = [[_named(move, moves) for move in moves] for moves in row.moves]
    recorded = [[_named(move, moves) for move in moves] for moves in moves_of(seat, rules)]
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
        yield "even_money", _yes_or_no(row.even_money), _yes_or_no(even_money)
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
        hands.append(
            [*moves[:splits], *["hit"] * (0 if "hit" in moves else hits), *moves[splits:]] or ["stand"]
        )
    return hands


def _of_the_amounts(row: SeatRow, seat: SeatView, columns: Set[str]) -> Iterator[_Pair]:
    amounts = [
        ("insurance", row.insurance, seat.insurance.stake if seat.insurance else None),
        *(
            (name, row.side.get(name), seat.side[name].stake if name in seat.side else None)
            for name in SIDE_BETS
        ),
        ("fee", row.fee, seat.fee),
        ("coupon", row.coupon, seat.coupon.amount if seat.coupon else None),
    ]
    told = columns | {"insurance"} if row.insurance or row.declined_insurance else columns
    yield from _unequal([each for each in amounts if each[0] in told])


def _unequal(amounts: Sequence[tuple[str, int | None, int | None]]) -> Iterator[_Pair]:
    for column, written, recorded in amounts:
        if (written or 0) != (recorded or 0):
            yield column, _amounts(written or None), _amounts(recorded or None)


def _yes_or_no(flag: bool) -> str:
    return "yes" if flag else "no"


def _amounts(*amounts: int | None) -> str | None:
    return " ".join(format_amount(each) for each in amounts if each is not None) or None


def _by_hand(hands: Sequence[Sequence[str]]) -> str:
    return " / ".join(map(" ".join, hands))
