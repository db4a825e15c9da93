"""The bets on a table's page: its fields as a round fills them, and as a person sends them."""

from collections import Counter
from collections.abc import Mapping
from itertools import takewhile
from typing import Any

from casino.console.forms.fields import plain_amount, typed_amount
from casino.console.pages.pit.key_events import Events
from tables.blackjack.events import MAX_RIDERS, Void
from tables.blackjack.play import Play
from tables.blackjack.side_bets import SideBets
from tables.blackjack.views import RoundView
from tables.errors import Invalid, Refused
from tables.models import Round, Table
from tables.rounds.forms import NewRound
from tables.rounds.reading import history_of
from tables.values import codec
from tables.values.parsing import read_form

# The page's rows for riders: each one's name, kind and label. A seat's riders are numbered in this order.
RIDER_ROWS = [
    (f"{kind}{number}", kind, label if number == 1 else f"{label} {number}")
    for kind, label in (("back", "Back bet"), ("tip", "Tip"))
    for number in range(1, MAX_RIDERS + 1)
]


def fields_of(round_: Round) -> dict[str, str]:
    """The fields that hold a round's bets."""
    view = _view_before_the_void(round_) if round_.status == Round.Status.VOID else round_.view
    amounts: dict[str, int | None] = {"fee": max((seat.fee for seat in view.seats), default=0)}
    texts = {f"player-{seat.seat}": seat.player for seat in view.seats if seat.player}
    for seat in view.seats:
        amounts[f"bet-{seat.seat}"] = seat.bet
        amounts |= {f"{name}-{seat.seat}": side.stake for name, side in seat.side.items()}
        amounts[f"coupon-{seat.seat}"] = seat.coupon.amount if seat.coupon else None
        rows: Counter[str] = Counter()
        for rider in seat.riders:
            rows[rider.kind] += 1
            row = f"{rider.kind}{rows[rider.kind]}"
            amounts[f"{row}-{seat.seat}"] = rider.amount
            texts |= {f"player-{row}-{seat.seat}": rider.player} if rider.player else {}
    if banker := view.banker:
        amounts |= {"banker-stake": banker.stake, "banker-fee": banker.fee}
        texts |= {"banker-seat": str(banker.seat), f"player-{banker.seat}": banker.player}
    return texts | {name: typed_amount(cents) for name, cents in amounts.items() if cents}


def carried_over(round_: Round) -> dict[str, str]:
    """The fields for the round after this one. A tip is for one hand, and a coupon stays only on a push."""
    fields = fields_of(round_)
    if round_.status == Round.Status.VOID:
        return fields
    dropped = {f"coupon-{seat.seat}" for seat in round_.view.seats if seat.coupon and seat.coupon.dropped}
    return {
        name: text
        for name, text in fields.items()
        if name not in dropped and not name.startswith(("tip", "player-tip"))
    }


def with_pushed_coupons(typed: Mapping[str, str], last: Round | None) -> dict[str, str]:
    """A page that is ahead of the table cannot know whether a coupon stayed, so it sends `if-pushed-3`."""
    seats = [name.removeprefix("if-pushed-") for name in typed if name.startswith("if-pushed-")]
    stayed = carried_over(last) if last and seats else {}
    coupons = [f"coupon-{seat}" for seat in seats if _amount(typed, f"bet-{seat}")]
    return {name: stayed[name] for name in coupons if name in stayed} | dict(typed)


def _view_before_the_void(round_: Round) -> RoundView:
    history = history_of(round_.id)
    return before_the_void(history.replay(round_.ruleset.rules)).view()


def before_the_void(play: Play) -> Play:
    """A void round's own view shows no fees, since they were given back."""
    return play.after(takewhile(lambda event: not isinstance(event, Void), play.events))


def _amount(typed: Mapping[str, str], name: str) -> str | None:
    text = plain_amount(typed.get(name, ""))
    return text if text.strip("0.") else None


def _player(typed: Mapping[str, str], place: object) -> str | None:
    return typed.get(f"player-{place}", "").strip() or None


def _bet(typed: Mapping[str, str], seat: int) -> dict[str, object] | None:
    stake, coupon = _amount(typed, f"bet-{seat}"), _amount(typed, f"coupon-{seat}")
    side = {
        name: each for name in SideBets.__struct_encode_fields__ if (each := _amount(typed, f"{name}-{seat}"))
    }
    riders = [
        {"kind": kind, "amount": each, "player": _player(typed, f"{row}-{seat}")}
        for row, kind, _ in RIDER_ROWS
        if (each := _amount(typed, f"{row}-{seat}"))
    ]
    if not stake:
        for what, placed in (("side bet", side), ("back bet or tip", riders), ("coupon", coupon)):
            if placed:
                raise Invalid(f"Seat {seat} has a {what} and no bet. Give it a bet, or clear the {what}.")
        return None
    if len(riders) > MAX_RIDERS:
        raise Invalid(f"Seat {seat} has {len(riders)} back bets and tips. A seat takes {MAX_RIDERS} at most.")
    bet = {"seat": seat, "amount": stake, "player": _player(typed, seat), "fee": _amount(typed, "fee")}
    return {**bet, "side": side or None, "coupon": coupon, "riders": riders or None}


def new_round(table: Table, typed: Mapping[str, str], *, banked: bool) -> NewRound:
    banking = typed.get("banker-seat")
    bets = [bet for seat in range(1, table.seats + 1) if (bet := _bet(typed, seat))]
    if not bets:
        raise Invalid("No seat has a bet. Press B and type one, or tap a chip under a seat.")
    banker = None
    if banked:
        if not (banking and _player(typed, banking)):
            raise Invalid("Choose the banker's seat, and type that player's card number under it.")
        banker = {
            "seat": banking,
            "player": _player(typed, banking),
            "stake": _amount(typed, "banker-stake"),
            "fee": _amount(typed, "banker-fee"),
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
