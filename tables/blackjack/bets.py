"""The opening of a round, and bets that come as events."""

from tables.blackjack.events import Bet, PlaceBet
from tables.blackjack.refusals import BadOpening, CannotFollow
from tables.blackjack.state import Hand, Seat, State, Terms
from tables.blackjack.views import Finding
from tables.values.money import Amount, format_amount


def check_opening(terms: Terms) -> None:
    taken = set()
    for place, bet in enumerate(terms.bets):
        if bet.seat in taken:
            reason = f"Seat {bet.seat} is named twice. Send one bet for each seat."
            raise BadOpening(reason, f"/bets/{place}/seat", malformed=True)
        taken.add(bet.seat)
    for place, bet in enumerate(terms.bets):
        if not 1 <= bet.seat <= terms.seats:
            raise BadOpening(_no_such_seat(terms, bet.seat), f"/bets/{place}/seat")
    banker = terms.banker
    if banker is None:
        if terms.rules.bank == "player":
            raise BadOpening("A player banks this game. Name the `banker`, with player and seat.", "/banker")
    elif terms.rules.bank == "house":
        raise BadOpening("The house banks this game. Leave `banker` out.", "/banker")
    elif not 1 <= banker.seat <= terms.seats:
        raise BadOpening(_no_such_seat(terms, banker.seat), "/banker/seat")
    elif banker.seat in taken:
        raise BadOpening(f"Seat {banker.seat} has a bet, so the banker cannot sit there.", "/banker/seat")


def open_round(terms: Terms) -> State:
    state = State(terms, terms.rules)
    for bet in terms.bets:
        _place(state, bet)
    _line_up(state)
    return state


def place_bet(state: State, event: PlaceBet) -> None:
    if state.started:
        _change_too_late(state, event)
        return
    terms = state.terms
    if not 1 <= event.seat <= terms.seats:
        raise CannotFollow(_no_such_seat(terms, event.seat), "seat")
    if terms.banker and event.seat == terms.banker.seat:
        raise CannotFollow(f"The banker sits at seat {event.seat}, so it takes no bet.", "seat")
    if event.amount:
        _place(state, event)
    elif event.seat in state.seats:
        if state.seats[event.seat].ruled is not None:
            raise CannotFollow(f"Seat {event.seat} has a ruling, so its bet cannot be withdrawn.", "amount")
        del state.seats[event.seat]
    _line_up(state)


def _place(state: State, bet: Bet | PlaceBet) -> None:
    seat = state.seats.get(bet.seat)
    if seat is None:
        hand = Hand(bet.seat, bet.amount, state.rules.face_down)
        seat = state.seats[bet.seat] = Seat(bet.seat, bet.amount, bet.amount, [hand])
    else:
        seat.bet = seat.last_seen_bet = seat.hands[0].stake = bet.amount
    if bet.player is not None:
        seat.player = bet.player
    if bet.side is not None:
        seat.side = dict(bet.side)
    if bet.fee is not None:
        seat.fee = bet.fee


def _line_up(state: State) -> None:
    """Rising order; with a player bank, from the seat after the banker's and wrapping round."""
    if len(state.seats) > 1:
        banker = state.terms.banker.seat if state.terms.banker else 0
        order = sorted(state.seats, key=lambda number: (number < banker, number))
        state.seats = {number: state.seats[number] for number in order}
    state.hands = [seat.hands[0] for seat in state.seats.values()]


def _change_too_late(state: State, event: PlaceBet) -> None:
    seat = state.seat(event.seat)
    if event.amount != seat.last_seen_bet:
        change = f"its bet from {format_amount(seat.last_seen_bet)} to {format_amount(event.amount)}"
        amount = Amount(abs(event.amount - seat.last_seen_bet))
    elif event.side is not None and event.side != seat.side:
        change, amount = "its side bets", None
    else:
        return
    seat.last_seen_bet = event.amount
    detail = (
        f"Seat {seat.number} changed {change} after the first card (event {state.position}). "
        "It is settled on what it had bet at the first card."
    )
    state.found.append(Finding("bet_changed", seat.number, amount, None, detail))


def _no_such_seat(terms: Terms, number: int) -> str:
    return f"There is no seat {number}: the table has seats 1 to {terms.seats}."
