"""Turn closed rounds into the rows of a sheet, which can be audited again with the same dues."""

from collections.abc import Iterator, Set
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple

from tables.blackjack.rules import PRESETS, Rules
from tables.blackjack.views import Finding, RoundView, SeatView
from tables.sheets.card_notation import NO_CARDS
from tables.sheets.hands import HowInferred, SeatRow, WagerRow
from tables.sheets.headings import SIDE_BETS
from tables.sheets.rider_notation import follows_cell
from tables.sheets.same_cards import extra_cards_at
from tables.sheets.saving import Cell
from tables.sheets.telling import had_late_hole_card, row_of, ruled_wagers
from tables.values import codec
from tables.values.money import format_amount

# These follow the others, in a sheet that has something to put in them.
WHERE_USED = (
    "kind",
    "follows",
    "coupon",
    "buster",
    "extra_cards",
    "late_hole_card",
    "inferred",
    "confidence",
    "assumed",
)
COLUMNS = (
    *("table", "round", "time", "shoe", "dealer", "seat", "player", "bet", "cards", "actions", "insurance"),
    *("dealer_cards", "paid", "due", "findings", "doubles", "even_money"),
    *(name for name in SIDE_BETS if name not in WHERE_USED),
    *("fee", "banker", "banker_seat", "banker_stake", "banker_fee", "ruling", "void", "rules", "id"),
)
_LETTERS = {"split": "P", "double": "D", "hit": "H", "stand": "S"}

Row = dict[str, Cell]


class Heading(NamedTuple):
    """What a round's view does not say. `rules` is their cell."""

    id: str
    table: str
    number: int
    time: datetime
    shoe: str | None
    dealer: str | None
    rules: str
    findings: list[Finding]
    inferred: HowInferred | None = None
    confidence: float | None = None
    assumed: bool = False


def columns_for(filled: Set[str]) -> list[str]:
    """The header over rows that have a value in these columns."""
    # Without `follows`, a review would not compare a rider that followed nothing.
    used = filled | {"follows"} if "kind" in filled else filled
    return [*COLUMNS, *(column for column in WHERE_USED if column in used)]


def rules_cell(preset: str, rules: Rules) -> str:
    """The preset, and the settings that differ from it."""
    base = PRESETS[preset]
    changes = {
        name: getattr(rules, name)
        for name in rules.__struct_fields__
        if getattr(rules, name) != getattr(base, name)
    }
    return codec.encode({"preset": preset, "rules": changes}).decode() if changes else preset


def rows_of(heading: Heading, view: RoundView, rules: Rules) -> Iterator[Row]:
    """A row for each seat, then one for each of its riders; and one for an empty seat that got a card.
    A row leaves out the columns that it has nothing for."""
    shared = _round_cells(heading, view)
    found = heading.findings
    ruled = ruled_wagers(found, view)
    seats = {seat.seat: seat for seat in view.seats}
    for number in sorted({*seats, *(each.seat for each in view.extra_cards)}):
        extra_cards = " ".join(extra_cards_at(number, view.extra_cards))
        rows: list[Row] = [{"bet": _amount(0)}]
        if seat := seats.get(number):
            # A breach of no setting is a decision on 21.
            played_on = any(
                (each.code, each.seat, each.rule) == ("rule_breach", number, None) for each in found
            )
            row = row_of(seat, rules, ruled)
            rows = [_seat_cells(row, seat, hits=played_on or rules.free_doubles != "none")]
            rows += [
                _wager_cells(rider, shown.due)
                | {"kind": rider.kind, "follows": follows_cell(rider.follows, row)}
                for rider, shown in zip(row.riders, seat.riders, strict=True)
            ]
        rows[0]["extra_cards"] = extra_cards or None
        # A finding may be about a rider that was put down too late, and so has no row.
        here = [
            (each.code, each.rider if each.rider in range(len(rows)) else 0)
            for each in found
            if each.seat in (None, number)
        ]
        for rider, cells in enumerate(rows):
            codes = [code for code, of in here if of == rider]
            cells |= {"seat": number, "findings": " ".join(codes)}
            yield {column: cell for column, cell in (shared | cells).items() if cell is not None}


def _round_cells(heading: Heading, view: RoundView) -> Row:
    shared: Row = {
        "table": heading.table,
        "round": heading.number,
        "time": heading.time.isoformat(timespec="seconds"),
        "shoe": heading.shoe,
        "dealer": heading.dealer,
        "dealer_cards": " ".join(view.dealer.cards),
        "void": "yes" if view.status == "void" else None,
        "rules": heading.rules,
        "id": heading.id,
        "late_hole_card": "yes" if had_late_hole_card(heading.findings) else None,
        "inferred": heading.inferred,
        "confidence": heading.confidence,
        "assumed": "yes" if heading.assumed else None,
    }
    if banker := view.banker:
        shared |= {"banker": banker.player, "banker_seat": banker.seat}
        shared |= {"banker_stake": _amount(banker.stake), "banker_fee": _amount(banker.fee or None)}
    return shared


def _wager_cells(wager: WagerRow, due: int | None) -> Row:
    amounts = {"bet": wager.bet, "paid": wager.paid, "due": due, "ruling": wager.ruling}
    return {"player": wager.player, **{column: _amount(cents) for column, cents in amounts.items()}}


def _seat_cells(row: SeatRow, seat: SeatView, *, hits: bool) -> Row:
    """Hits are left to the cards, unless `hits` or a missing card make their order matter."""
    actions = [
        " ".join(_LETTERS.get(move, move) for move in moves if move != "hit" or hits or hand.missing_card)
        for moves, hand in zip(row.moves, seat.hands, strict=True)
    ]
    doubles = [amount for hand in seat.hands for amount in hand.doubles]
    return _wager_cells(row, seat.due) | {
        "cards": " / ".join(map(" ".join, row.hands)) or (NO_CARDS if seat.hands[0].missing_card else ""),
        "actions": " / ".join(actions).strip() if any(actions) else None,
        "doubles": " ".join(map(format_amount, doubles)) if any(row.doubles) else None,
        "insurance": _amount(row.insurance),
        "even_money": "yes" if row.even_money else None,
        "fee": _amount(row.fee),
        "coupon": _amount(row.coupon),
        **{name: _amount(stake) for name, stake in row.side.items() if name in SIDE_BETS},
    }


def _amount(cents: int | None) -> Decimal | None:
    return None if cents is None else Decimal(format_amount(cents))
