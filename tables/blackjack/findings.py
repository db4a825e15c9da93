"""The findings that a round's state gives. Those of a single event are in `State.found`."""

from tables.blackjack.dealer import dealer_hand, natural_is_found
from tables.blackjack.kept import minimum_for
from tables.blackjack.settlement import due_of
from tables.blackjack.state import Seat, State
from tables.blackjack.views import Finding
from tables.values.money import Amount, format_amount


def findings_of(state: State) -> list[Finding]:
    """None betrays a card: the dealer's draw, or a peek that finds a natural, shows the hole card."""
    found = state.found.copy()
    if state.status != "void":
        terms = state.terms
        for seat in state.seats.values():
            if seat.bet < terms.min_bet or (terms.max_bet is not None and seat.bet > terms.max_bet):
                found += _out_of_limits(state, seat)
            if seat.side:
                found += _side_bets_not_on_offer(state, seat)
        if state.player_drew and natural_is_found(state):
            detail = "A player drew although the dealer's first two cards made a natural."
            found.append(Finding("missed_natural", detail=detail))
        dealer = dealer_hand(state)
        if dealer.known and dealer.counted < len(state.dealer):
            found += map(_overdrawn, state.dealer_at[dealer.counted :])
    if state.status != "in_play":
        for seat in state.seats.values():
            if seat.paid is not None:
                found += _mispaid(state, seat, seat.paid)
    return found


def _out_of_limits(state: State, seat: Seat) -> list[Finding]:
    terms = state.terms
    minimum = minimum_for(seat.player, terms.kept, terms.min_bet)
    if terms.max_bet is not None and seat.bet > terms.max_bet:
        limit = f"above the table's maximum of {format_amount(terms.max_bet)}"
    elif seat.bet >= minimum:
        return []
    elif minimum < terms.min_bet:
        limit = f"below the minimum of {format_amount(minimum)} that its player was kept on"
    else:
        limit = f"below the table's minimum of {format_amount(terms.min_bet)}"
    detail = f"Seat {seat.number} bet {format_amount(seat.bet)}, {limit}."
    return [Finding("bet_out_of_limits", seat.number, Amount(seat.bet), None, detail)]


def _side_bets_not_on_offer(state: State, seat: Seat) -> list[Finding]:
    offered = state.rules.side_bets.offered()
    return [
        Finding(
            "rule_breach",
            seat.number,
            Amount(stake),
            "side_bets",
            f'Seat {seat.number} bet on "{name}", which is not on offer. The stake is returned.',
        )
        for name, stake in seat.side.items()
        if name not in offered
    ]


def _overdrawn(position: int) -> Finding:
    detail = f"The dealer had to stand, so the card of event {position} is not counted."
    return Finding("dealer_overdrew", detail=detail)


def _mispaid(state: State, seat: Seat, paid: int) -> list[Finding]:
    void = state.status == "void"
    due = 0 if void else due_of(seat, state.results[seat.number])
    if paid == due:
        return []
    owed = "the round is void" if void else f"it was due {_result(due)}"
    detail = f"Seat {seat.number} was settled as {_result(paid)}, but {owed}."
    return [
        Finding("overpaid" if paid > due else "underpaid", seat.number, Amount(abs(paid - due)), None, detail)
    ]


def _result(net: int) -> str:
    return f"a {'win' if net > 0 else 'loss'} of {format_amount(abs(net))}" if net else "a push"
