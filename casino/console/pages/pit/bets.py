"""The bets on a table's page: its fields as a round fills them, and as a person sends them."""

from collections.abc import Mapping
from itertools import takewhile
from typing import Any

from casino.console.forms.fields import plain_amount, typed_amount
from casino.console.pages.pit.keys import Events
from tables.blackjack.events import Void
from tables.blackjack.side_bets import SideBets
from tables.blackjack.views import RoundView
from tables.errors import Invalid, Refused
from tables.models import Round, Table
from tables.rounds.forms import NewRound
from tables.rounds.reading import histories
from tables.values import codec
from tables.values.parsing import read_form


def fields_of(round_: Round) -> dict[str, str]:
    """The fields that would deal the same bets again."""
    view = _before_the_void(round_) if round_.status == Round.Status.VOID else round_.view
    amounts: dict[str, int | None] = {"fee": max((seat.fee for seat in view.seats), default=0)}
    texts = {f"player-{seat.seat}": seat.player for seat in view.seats if seat.player}
    for seat in view.seats:
        amounts[f"bet-{seat.seat}"] = seat.bet
        amounts |= {f"{name}-{seat.seat}": side.stake for name, side in seat.side.items()}
    if banker := view.banker:
        amounts |= {"banker-stake": banker.stake, "banker-fee": banker.fee}
        texts |= {"banker-seat": str(banker.seat), f"player-{banker.seat}": banker.player}
    return texts | {name: typed_amount(cents) for name, cents in amounts.items() if cents}


def _before_the_void(round_: Round) -> RoundView:
    """A void round's own view shows no fees, since they were given back."""
    [(_, history)] = histories([round_.id])
    play = history.replay(round_.ruleset.rules)
    return play.after(takewhile(lambda event: not isinstance(event, Void), play.events)).view()


def new_round(table: Table, typed: Mapping[str, str], *, banked: bool) -> NewRound:
    def amount(name: str) -> str | None:
        text = plain_amount(typed.get(name, ""))
        return text if text.strip("0.") else None

    def player(seat: object) -> str | None:
        return typed.get(f"player-{seat}", "").strip() or None

    banking = typed.get("banker-seat")
    bets = []
    for seat in range(1, table.seats + 1):
        stake = amount(f"bet-{seat}")
        side = {
            name: each for name in SideBets.__struct_encode_fields__ if (each := amount(f"{name}-{seat}"))
        }
        if side and not stake:
            raise Invalid(f"Seat {seat} has a side bet and no bet. Give it a bet, or clear the side bet.")
        if stake:
            bet = {"seat": seat, "amount": stake, "player": player(seat), "fee": amount("fee")}
            bets.append(bet | {"side": side or None})
    if not bets:
        raise Invalid("No seat has a bet. Press B and type one, or tap a chip under a seat.")
    banker = None
    if banked:
        if not (banking and player(banking)):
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


def changes(view: RoundView, form: NewRound) -> Events:
    """The events that give these bets to a round that has no card yet."""
    was, now = view.banker, form.banker
    if (was and (was.player, was.seat, was.stake, was.fee)) != (
        now and (now.player, now.seat, now.stake, now.fee or 0)
    ):
        raise Invalid("This round is open under another banker, stake or fee. Void it, and deal again.")
    # A bet event leaves a player or a fee as it was, so every seat is cleared first.
    cleared = [{"seat": seat.seat, "amount": "0"} for seat in view.seats]
    placed = codec.decode(codec.encode(form.bets), list[dict[str, Any]])
    return [{"type": "bet", **bet} for bet in (*cleared, *placed)]
