"""Turning a key that was pressed on a table's page into a call of the services that the API uses."""

from collections.abc import Mapping
from typing import Any

from casino.console.forms.fields import plain_amount
from tables import shoes
from tables.actors import Actor
from tables.blackjack.events import Burn
from tables.blackjack.side_bets import SideBets
from tables.errors import Invalid, Refused, WrongState
from tables.models import Round, Shoe, Table
from tables.rounds import recording
from tables.rounds.forms import NewRound, TableEvents
from tables.values.money import format_amount
from tables.values.parsing import read_form

Typed = Mapping[str, Any]


def perform(table: Table, typed: Typed, *, by: Actor) -> Round | Shoe:
    verb, *rest = typed.get("do", "").split() or [""]
    if verb == "shoe":
        return shoes.open_shoe(table.code, shoes.NewShoe(), by=by)
    if verb == "burn":
        return recording.record_table_events(table.code, TableEvents(events=[Burn()]), by=by)
    if verb == "deal":
        return recording.record_round(table.code, _new_round(table, typed), by=by)
    pin = read_form(
        {"round": typed.get("round"), "position": typed.get("position"), "events": [{"type": "peek"}]},
        TableEvents,
    )
    round_ = table.rounds.filter(id=pin.round).first() if pin.round else None
    if round_ is None or round_.view.position != pin.position or round_.view.next is None:
        raise WrongState("stale_position", "The table has moved on since you saw it. Look again.")
    form = {"round": pin.round, "position": pin.position, "events": _events(round_, verb, rest, typed)}
    return recording.record_table_events(table.code, read_form(form, TableEvents), by=by)


def _events(round_: Round, verb: str, rest: list[str], typed: Typed) -> list[dict[str, object]]:
    view = round_.view
    step = view.next
    assert step, "it is in play"
    match verb, rest:
        case "card", [card] if step.expects == "card":
            return [{"type": "card", "card": card}]
        case "card", [card]:
            # At the peek only a natural is turned up, and naming it tells the table that the check was made.
            peek: list[dict[str, object]] = [{"type": "peek"}] if step.expects == "peek" else []
            return [{"type": "reveal", "card": card, "to": step.to, "hand": step.hand}, *peek]
        case "settle", ["seen"]:
            return [
                {
                    "type": "settle",
                    "paid": {str(seat.seat): format_amount(seat.due or 0) for seat in view.seats},
                }
            ]
        case "settle", ["typed"]:
            paid = {str(seat.seat): plain_amount(typed.get(f"paid-{seat.seat}", "")) for seat in view.seats}
            return [{"type": "settle", "paid": {seat: amount for seat, amount in paid.items() if amount}}]
    return [{"type": verb, **dict(zip(("seat", "hand"), rest, strict=False))}]


def _new_round(table: Table, typed: Typed) -> NewRound:
    def amount(name: str) -> str | None:
        text = plain_amount(typed.get(name, ""))
        return text if text.strip("0.") else None

    def player(seat: object) -> str | None:
        return str(typed.get(f"player-{seat}", "")).strip() or None

    banking = typed.get("banker-seat")
    bets = [
        {
            "seat": seat,
            "amount": stake,
            "player": player(seat),
            "fee": amount("fee"),
            "side": {
                name: side for name in SideBets.__struct_encode_fields__ if (side := amount(f"{name}-{seat}"))
            }
            or None,
        }
        for seat in range(1, table.seats + 1)
        if (stake := amount(f"bet-{seat}")) and str(seat) != banking
    ]
    if not bets:
        raise Invalid("No seat has a bet. Press B and type one, or tap a chip under a seat.")
    banker = None
    if banking is not None:
        if not player(banking):
            raise Invalid("Choose the banker's seat, and type that player's card number under it.")
        banker = {
            "seat": banking,
            "player": player(banking),
            "stake": amount("banker-stake"),
            "fee": amount("banker-fee"),
        }
    try:
        return read_form({"bets": bets, "banker": banker}, NewRound)
    except Refused as refusal:
        _, field, *place = (refusal.pointer or "/").split("/")
        where = f"Seat {bets[int(place[0])]['seat']}" if field == "bets" and place else "The banker"
        raise Invalid(f"{where}: {refusal.detail}") from None
