"""The findings that a round's state gives. Those of a single event are in `State.found`."""

from tables.blackjack.dealer import dealer_hand, natural_is_found
from tables.blackjack.limits import stake_findings
from tables.blackjack.settlement import due_of
from tables.blackjack.state import State
from tables.blackjack.views import Finding
from tables.blackjack.wagers import Wager
from tables.values.money import Amount, format_amount


def findings_of(state: State) -> list[Finding]:
    """None betrays a card: the dealer's draw, or a peek that finds a natural, shows the hole card."""
    found, status = state.found.copy(), state.status
    if status != "void":
        for seat in state.seats.values():
            found += stake_findings(state, seat)
        dealer = dealer_hand(state)
        if state.player_drew and dealer.natural and natural_is_found(state):
            detail = "A player drew although the dealer's first two cards made a natural."
            found.append(Finding("missed_natural", detail=detail))
        if dealer.known and dealer.counted < len(state.dealer):
            found += map(_overdrawn, state.dealer_at[dealer.counted :])
    if status != "in_play":
        for seat in state.seats.values():
            for wager in seat.wagers:
                if wager.paid is not None:
                    due = 0 if status == "void" else due_of(wager, state.results[wager])
                    if wager.paid != due:
                        found.append(_mispaid(wager, wager.paid, due, void=status == "void"))
    return found


def _overdrawn(position: int) -> Finding:
    detail = f"The dealer had to stand, so the card of event {position} is not counted."
    return Finding("dealer_overdrew", detail=detail)


def _mispaid(wager: Wager, paid: int, due: int, *, void: bool) -> Finding:
    owed = "the round is void" if void else f"it was due {_result(due)}"
    detail = f"{wager.name} was settled as {_result(paid)}, but {owed}."
    amount = Amount(abs(paid - due))
    return Finding("overpaid" if paid > due else "underpaid", wager.seat, amount, None, detail, wager.rider)


def _result(net: int) -> str:
    return f"a {'win' if net > 0 else 'loss'} of {format_amount(abs(net))}" if net else "a push"
