"""Turn closed rounds into the rows of a sheet, which can be audited again with the same dues."""

from collections.abc import Iterator
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple

from tables.blackjack.rules import PRESETS, Rules
from tables.blackjack.views import RoundView, SeatView
from tables.sheets.headings import SIDE_BETS
from tables.sheets.saving import Cell
from tables.sheets.telling import banker_of, each_in_full, moves_of
from tables.values import codec
from tables.values.money import format_amount

__all__ = ["banker_of", "each_in_full", "moves_of"]

COLUMNS = (
    *("table", "round", "time", "shoe", "dealer", "seat", "player", "bet", "cards", "actions", "insurance"),
    *("dealer_cards", "paid", "due", "findings", "doubles", "even_money", *SIDE_BETS, "fee", "banker"),
    *("banker_seat", "banker_stake", "banker_fee", "ruling", "void", "rules", "id"),
)
_LETTERS = {"split": "P", "double": "D", "hit": "H", "stand": "S"}


class Heading(NamedTuple):
    """What a round's view does not say. `findings` holds each one's code and seat."""

    id: str
    table: str
    number: int
    time: datetime
    shoe: str | None
    dealer: str | None
    rules: str
    findings: list[tuple[str, int | None]]


def rules_cell(preset: str, rules: Rules) -> str:
    """The preset, and the settings that differ from it."""
    base = PRESETS[preset]
    changes = {
        name: getattr(rules, name)
        for name in rules.__struct_fields__
        if getattr(rules, name) != getattr(base, name)
    }
    return codec.encode({"preset": preset, "rules": changes}).decode() if changes else preset


def rows_of(heading: Heading, view: RoundView) -> Iterator[list[Cell]]:
    """A row for each seat, in the order of COLUMNS."""
    shared: dict[str, Cell] = {
        "table": heading.table,
        "round": heading.number,
        "time": heading.time.isoformat(timespec="seconds"),
        "shoe": heading.shoe,
        "dealer": heading.dealer,
        "dealer_cards": " ".join(view.dealer.cards),
        "void": "yes" if view.status == "void" else None,
        "rules": heading.rules,
        "id": heading.id,
    }
    if banker := view.banker:
        shared |= {"banker": banker.player, "banker_seat": banker.seat}
        shared |= {"banker_stake": _amount(banker.stake), "banker_fee": _amount(banker.fee or None)}
    for seat in sorted(view.seats, key=lambda seat: seat.seat):
        found = [code for code, at in heading.findings if at in (None, seat.seat)]
        ruled = view.status == "settled" and ("ruling", seat.seat) in heading.findings
        cells = (
            shared
            | _seat_cells(seat)
            | {"findings": " ".join(found), "ruling": _amount(seat.due if ruled else None)}
        )
        yield [cells.get(column) for column in COLUMNS]


def _seat_cells(seat: SeatView) -> dict[str, Cell]:
    actions = [" ".join(_LETTERS.get(move, move) for move in moves) for moves in moves_of(seat)]
    doubles = [amount for hand in seat.hands for amount in hand.doubles]
    in_full = all(each_in_full(hand, seat.bet) for hand in seat.hands)
    return {
        "seat": seat.seat,
        "player": seat.player,
        "bet": _amount(seat.bet),
        "cards": " / ".join(" ".join(hand.cards) for hand in seat.hands),
        "actions": " / ".join(actions).strip() if any(actions) else None,
        "doubles": None if in_full else " ".join(map(format_amount, doubles)),
        "insurance": _amount(seat.insurance.stake) if seat.insurance else None,
        "even_money": "yes" if seat.hands[0].ended_by == "even_money" else None,
        "fee": _amount(seat.fee or None),
        "paid": _amount(seat.paid),
        "due": _amount(seat.due),
        **{name: _amount(side.stake) for name, side in seat.side.items() if name in SIDE_BETS},
    }


def _amount(cents: int | None) -> Decimal | None:
    return None if cents is None else Decimal(format_amount(cents))
