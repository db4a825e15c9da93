"""The opening of a round, and bets that come as events."""

from itertools import zip_longest

from tables.blackjack.events import Bet, PlaceBet, Rider
from tables.blackjack.hands import Hand
from tables.blackjack.refusals import BadOpening, CannotFollow
from tables.blackjack.state import Lying, Seat, State, Terms
from tables.blackjack.views import Finding, wager_name
from tables.blackjack.wagers import Staked, Wager
from tables.values.money import Amount, format_amount


def check_opening(terms: Terms) -> None:
    taken: dict[int, int] = {}
    for bet in terms.bets:
        if bet.seat in taken:
            reason = f"Seat {bet.seat} is named twice. Send one bet for each seat."
            raise BadOpening(reason, f"/bets/{len(taken)}/seat", malformed=True)
        taken[bet.seat] = len(taken)
    for seat in taken:
        if not 1 <= seat <= terms.seats:
            raise BadOpening(_no_such_seat(terms, seat), f"/bets/{taken[seat]}/seat")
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
    state = State(terms)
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
        _line_up(state)
    elif event.seat in state.seats:
        _check_withdrawn(state.seats[event.seat].wagers, "amount")
        state.hands.remove(state.seats.pop(event.seat).hands[0])


def _place(state: State, bet: Bet | PlaceBet) -> None:
    seat, amount = state.seats.get(bet.seat), bet.amount
    if seat is None:
        hand = Hand(bet.seat, state.rules.face_down)
        own = Wager(bet.seat, None, "own", amount, [Staked(hand, amount, amount)])
        seat = state.seats[bet.seat] = Seat(bet.seat, [hand], own, [own])
        state.hands.append(hand)
    else:
        hand, own = seat.hands[0], seat.own
        own.bet, own.stakes = amount, [Staked(hand, amount, amount)]
    if bet.player is not None:
        own.player = bet.player
    if bet.side is not None:
        own.side = dict(bet.side)
    if bet.fee is not None:
        own.fee = bet.fee
    if bet.coupon is not None:
        own.coupon = Staked(hand, bet.coupon, bet.coupon, opened_free=True) if bet.coupon else None
    if bet.riders is not None:
        _place_riders(seat, bet.riders)


def _place_riders(seat: Seat, riders: tuple[Rider, ...]) -> None:
    """A ruling or a payout goes by the rider's number, so it stays with whoever has that number now."""
    were = seat.wagers[1:]
    _check_withdrawn(were[len(riders) :], "riders")
    seat.wagers = [seat.own]
    for number, rider in enumerate(riders, 1):
        stakes = [Staked(seat.hands[0], rider.amount, rider.amount)]
        seat.wagers.append(Wager(seat.number, number, rider.kind, rider.amount, stakes, rider.player))
    for was, now in zip(were, seat.wagers[1:], strict=False):
        now.ruled, now.paid = was.ruled, was.paid


def _check_withdrawn(wagers: list[Wager], field: str) -> None:
    for wager in wagers:
        if wager.ruled is not None:
            raise CannotFollow(f"{wager.name} has a ruling, so its bet cannot be withdrawn.", field)
        if wager.rider and wager.paid is not None:
            raise CannotFollow(f"{wager.name} has been paid, so its bet cannot be withdrawn.", field)


def _line_up(state: State) -> None:
    """Rising order; with a player bank, from the seat after the banker's and wrapping round."""
    if len(state.hands) > 1:
        banker = state.terms.banker.seat if state.terms.banker else 0
        state.hands.sort(key=lambda hand: (hand.seat < banker, hand.seat))
        state.seats = {hand.seat: state.seats[hand.seat] for hand in state.hands}


def _change_too_late(state: State, event: PlaceBet) -> None:
    seat = state.seat(event.seat)
    lying = seat.lying = seat.lying or _as_dealt(seat)

    def found(change: str, difference: int | None, rider: int | None = None) -> None:
        detail = (
            f"{wager_name(seat.number, rider)} changed {change} after the first card (event {state.position}). "
            "It is settled on what it had bet at the first card."
        )
        state.found.append(Finding("bet_changed", seat.number, Amount.of(difference), None, detail, rider))

    def compare(what: str, was: int, now: int, rider: int | None = None) -> None:
        if was != now:
            found(f"its {what} from {format_amount(was)} to {format_amount(now)}", abs(now - was), rider)

    if event.amount == lying.bet and event.side is not None and event.side != seat.own.side:
        found("its side bets", None)
    compare("bet", lying.bet, event.amount)
    lying.bet = event.amount
    if event.coupon is not None:
        compare("coupon", lying.coupon, event.coupon)
        lying.coupon = event.coupon
    if event.riders is not None:
        amounts = tuple(rider.amount for rider in event.riders)
        for number, (was, now) in enumerate(zip_longest(lying.riders, amounts, fillvalue=0), 1):
            compare("bet", was, now, number)
        lying.riders = amounts


def _as_dealt(seat: Seat) -> Lying:
    own, *riders = seat.wagers
    return Lying(own.bet, own.coupon.amount if own.coupon else 0, tuple(rider.bet for rider in riders))


def _no_such_seat(terms: Terms, number: int) -> str:
    return f"There is no seat {number}: the table has seats 1 to {terms.seats}."
